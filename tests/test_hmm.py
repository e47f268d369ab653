"""The HMMs, against a corpus that is small enough to work by hand."""

import itertools
import math
import random
from collections import Counter

import pytest
from helpers import tagged, tags_of, words_of
from pytest import approx

from postagger import DataError, OptionError, Tagger
from postagger.core.batch import batch_of
from postagger.core.hashing import number_key, word_key
from postagger.model.hmm.baum_welch import reestimate
from postagger.model.hmm.generative import Outcomes
from postagger.model.hmm.inventory import unknown_share

CORPUS = tagged("dogs/N fish/V", "fish/N swim/V", "dogs/N eat/V fish/N")


def counts(model, table, key):
    table = model.tables[table]
    return {model.tags[tag]: count for tag, count in table.row_counts(table.find(key)).items()}


def transition(model, previous, tag):
    index = model.tags.index
    return math.exp(model.arrays["transitions"][index(previous) * len(model.tags) + index(tag)])


def test_counts():
    model = Tagger.train(CORPUS).model
    assert counts(model, "forms", word_key("fish")) == {"N": 2, "V": 1}
    rows = {tag: counts(model, "bigrams", number_key(n)) for n, tag in enumerate(model.tags)}
    assert rows == {"": {"N": 3}, "N": {"V": 3, "": 1}, "V": {"": 2, "N": 1}}
    assert (model.origin.sentences, model.origin.tokens) == (3, 7)


def test_transitions_are_witten_bell_smoothed():
    model = Tagger.train(CORPUS).model
    # N was left 4 times, for 2 different tags. Of all 10 steps, 3 enter V and 4 enter N.
    assert transition(model, "N", "V") == approx((3 + 2 * 0.3) / 6)
    assert transition(model, "N", "N") == approx((0 + 2 * 0.4) / 6)


def test_words_sway_transitions():
    tagger = Tagger.train(CORPUS)
    second = tagger.explain(["dogs", "swim"])[0].steps[1].candidates[0]
    step = (3 + 2 * 0.3) / 6
    after_dogs = (2 + 5 * step) / (2 + 5)
    before = step * (4 / 7) / (3 / 7)
    before_swim = (1 + 5 * before) / (1 + 5)
    assert (second.backpointer, second.tag) == ("N", "V")
    assert second.transition == approx(math.log(after_dogs * before_swim / before), abs=1 / 16)


def test_unsmoothed_likelihood():
    tagger = Tagger.train(CORPUS, "plain-hmm", smoothed=False)
    # Only N V is possible: start N, dogs|N, N V, fish|V, V end.
    assert math.exp(tagger.log_likelihood(["dogs", "fish"])) == approx(
        1 * 2 / 4 * 3 / 4 * 1 / 3 * 2 / 3
    )
    assert tagger.perplexity([["dogs", "fish"]]) == approx(12 ** (1 / 3))
    assert tagger.perplexity([]) is None
    assert tagger.log_likelihood(["cats"]) == -math.inf
    with pytest.raises(DataError, match="unsmoothed"):
        tagger.tag(["cats"])


def test_unknown_words_go_by_suffix_shape_and_other_casings():
    corpus = tagged(
        *(f"so/X {word}" for word in ["a1ly/D", "badly/R", "sadly/R", "Oslo/P", "Rome/P"])
    )
    tagger = Tagger.train([*corpus, *tagged("so/X walking/G", "so/X baking/G", "so/X 7/D") * 2])
    guesses = [
        tagger.tag(["so", word])[1][1] for word in ["madly", "zorbing", "Paris", "42", "BADLY"]
    ]
    assert guesses == ["R", "G", "P", "D", "R"]


def test_a_script_without_capitals_never_borrows_from_names():
    names = [[(f"Name{letter}", "P")] for letter in "abcdefghijklmnop"]
    tagger = Tagger.train([*names, *tagged("走了/V", "来了/V", "书/N")])
    assert tagger.using(decoder="unigram").tag(["吃了"]) == [("吃了", "V")]


def test_one_word_sentences_sum_as_the_transitions_say():
    """Summing likelihoods over one word of every class tests the normalisation from outside."""
    tagger = Tagger.train(tagged("ab/N b/V", "b/N"), "plain-hmm")
    known = ["ab", "b"]
    recased = ["Ab", "AB", "aB", "B"]
    by_suffix = ["zab", "zb", "z", "Z"]  # -ab, -b, the bare shape, and an unseen shape.
    total = sum(math.exp(tagger.log_likelihood([word])) for word in known + recased + by_suffix)
    model = tagger.model
    assert total == approx(sum(transition(model, "", t) * transition(model, t, "") for t in "NV"))


def test_unknown_words_have_the_stated_share():
    model = Tagger.train(CORPUS, "plain-hmm").model
    assert unknown_share(model) == approx((2 + 1) / (7 + 2))
    outcomes = Outcomes(model)
    assert sum(map(outcomes.probability, model.words())) == approx(1 - 3 / 9)


def test_samples_follow_the_model():
    tagger = Tagger.train(CORPUS, "plain-hmm", smoothed=False)
    samples = tagger.sample(4000, seed=1)
    assert samples[:5] == tagger.sample(5, seed=1) != tagger.sample(5, seed=2)
    seen = Counter(tuple(words_of(sentence)) for sentence in samples)
    for words in [("dogs",), ("dogs", "fish"), ("fish", "eat", "dogs")]:
        assert seen[words] / 4000 == approx(math.exp(tagger.log_likelihood(words)), abs=0.015)


@pytest.mark.parametrize("method", ["hmm", "crf"])
def test_only_plain_hmm_is_generative(method):
    with pytest.raises(OptionError, match="plain-hmm"):
        Tagger.train(CORPUS, method).log_likelihood(["fish"])
    with pytest.raises(OptionError, match="plain-hmm"):
        Tagger.train(CORPUS, method, smoothed=False)


def random_corpus(chance, size):
    return [
        [(chance.choice("abcd"), chance.choice("XYZ")) for _ in range(chance.randint(1, 4))]
        for _ in range(size)
    ]


@pytest.mark.parametrize("seed", range(10))
def test_unsmoothed_model_equals_the_textbook_by_enumeration(seed):
    chance = random.Random(seed)
    corpus = random_corpus(chance, 60)
    emitted = Counter(pair for sentence in corpus for pair in sentence)
    steps = Counter(p for s in corpus for p in itertools.pairwise(["", *tags_of(s), ""]))
    left = Counter(previous for previous, _ in steps.elements())

    def joint(words, tags):
        path = math.prod(steps[a, b] / left[a] for a, b in itertools.pairwise(["", *tags, ""]))
        return path * math.prod(
            emitted[pair] / left[pair[1]] for pair in zip(words, tags, strict=True)
        )

    tagger = Tagger.train(corpus, "plain-hmm", smoothed=False)
    words = chance.choices("abcd", k=4)
    paths = {tags: joint(words, tags) for tags in itertools.product("XYZ", repeat=4)}
    assert tagger.log_likelihood(words) == approx(math.log(sum(paths.values())))
    assert paths[tuple(tags_of(tagger.tag(words)))] == approx(max(paths.values()))

    allowed = {tags: p for tags, p in paths.items() if tags[1] == "Y"}
    given = [None, "Y", None, None]
    assert paths[tuple(tags_of(tagger.tag(words, given)))] == approx(max(allowed.values()))
    token = tagger.probabilities(words, given)[2]
    through = sum(p for tags, p in allowed.items() if tags[2] == token.tag)
    assert token.probability == approx(through / sum(allowed.values()))

    limited = tagger.using(lexicon={words[0]: ["X", "Z"]})
    allowed = [p for t, p in paths.items() if (words[0], "Y") not in zip(words, t, strict=True)]
    best = sorted(allowed, reverse=True)[:5]
    assert [p for p, _ in limited.n_best(words, 5)] == approx([p / sum(allowed) for p in best])


@pytest.mark.parametrize("seed", range(5))
def test_unsmoothed_baum_welch_never_lowers_the_likelihood(seed):
    chance = random.Random(seed)
    model = Tagger.train(random_corpus(chance, 60), "plain-hmm", smoothed=False).model
    text = [chance.choices("abcd", [5, 1, 1, 2], k=chance.randint(1, 6)) for _ in range(30)]
    likelihoods = []
    for _ in range(8):
        likelihoods.append(sum(map(Tagger(model).log_likelihood, text)))
        model = reestimate(model, [], [batch_of(text)])
    assert all(after > before - 1e-4 for before, after in itertools.pairwise(likelihoods))
    assert likelihoods[-1] > likelihoods[0] + 1


def test_baum_welch_is_dropped_when_it_does_not_help():
    corpus = tagged("a/X b/Y") * 10
    tagger = Tagger.train(corpus)
    after, rounds = tagger.reestimated(corpus, [["b", "a", "c"]] * 5)
    assert (rounds.kept, rounds.set_aside, after.knows("c")) == (0, 2, False)
    with pytest.raises(OptionError, match="crf"):
        Tagger.train(corpus, "crf").reestimated(corpus, [["a"]])


def helped_by_baum_welch():
    """Only the text shows that the new word "c" is mostly a Y, which the last sentences need."""
    corpus = tagged("a/X b/Y", "b/Y") * 4 + tagged("d/Z", "e/Z", "f/Z", "c/Y", "c/Y")
    return corpus, [["a", "c"]] * 30


@pytest.mark.parametrize("method", ["hmm", "plain-hmm"])
def test_baum_welch_keeps_the_models_settings(method):
    corpus, text = helped_by_baum_welch()
    model = Tagger.train(corpus, method, abbreviations=["Capt."]).model
    settings = model.settings._replace(suffix_length=0, pruning=0.001)
    before = Tagger(model._replace(settings=settings)).using(decoder="posterior")
    after, rounds = before.reestimated(corpus, text)
    assert rounds.kept > 0
    assert (after.model.settings, after.options) == (settings, before.options)
    assert after.model.conventions == model.conventions
    assert len(after.model.tables["suffixes"].keys) == 1 < len(model.tables["suffixes"].keys)


def test_baum_welch_keeps_what_an_earlier_model_knew():
    corpus, text = helped_by_baum_welch()
    start = Tagger.train(tagged("old/X words/Y", "here/Z"))
    after, rounds = Tagger.train(corpus, start=start).reestimated(corpus, text)
    assert rounds.kept > 0
    after.save("m")
    assert counts(Tagger.load("m").model, "forms", word_key("old")) == {"X": 1}
    assert counts(after.model, "forms", word_key("b")) == {"Y": 8}
