"""The other tags and the features, and what all fields share: training, caches and saved parts."""

import random
from array import array
from collections import Counter

import pytest
from field_helpers import annotated
from helpers import run, ud, write

from postagger import DataError, ModelError, OptionError, Tagger, evaluate, read_corpus
from postagger.model.fields import annotator
from postagger.model.fields.listing import Draft, Listing
from postagger.model.fields.parts import packed
from postagger.model.parameters import Part

SUBJECTS = {"I": "Person=1", "you": "Person=2", "she": "Person=3"}


def clauses(count, seed):
    """A verb agrees with its subject past any adverbs, and a noun's ending shows its case."""
    chance = random.Random(seed)
    for _ in range(count):
        subject, person = chance.choice(list(SUBJECTS.items()))
        verb, noun = ("".join(chance.choices("bdklmaeiou", k=5)) for _ in range(2))
        ending, case = chance.choice([("um", "Case=Acc"), ("is", "Case=Dat")])
        rows = [f"{subject} P {subject} PRON {person}", *["so R so ADV _"] * chance.randrange(5)]
        if chance.random() < 0.5:
            rows += [f"had V have AUX {person}", f"{verb}en V {verb} VERB VerbForm=Part"]
        else:
            rows.append(f"had V have VERB {person}")
        yield annotated(*rows, f"{noun}{ending} N {noun} NOUN {case}")


CORPUS, UNSEEN = list(clauses(300, 0)), list(clauses(60, 1))


@pytest.fixture(scope="module")
def tagger():
    return Tagger.train(CORPUS)


def wrong(tagger, sentences, fields=("lemma", "upos", "feats")):
    """The words that get another value than they have, given their tags."""
    errors = []
    for sentence in sentences:
        (found,) = tagger.annotate(*zip(*sentence, strict=True))
        for field in fields:
            pairs = zip(found, sentence.columns[field], strict=True)
            errors += [word for word, value in pairs if getattr(word, field) != value]
    return errors


@pytest.mark.parametrize("method", ["hmm", "plain-hmm", "crf"])
def test_each_method_learns_agreement_endings_and_context(method):
    Tagger.train(CORPUS, method).save("m")
    assert wrong(Tagger.load("m"), UNSEEN) == []


def test_a_words_fields_agree_with_each_other(tagger):
    seen = {
        (tag, upos, feats)
        for s in CORPUS
        for (_, tag), upos, feats in zip(s, s.columns["upos"], s.columns["feats"], strict=True)
    }
    chance = random.Random(0)
    words = [word for sentence in UNSEEN for word, _ in sentence] + ["X", "7", "…"]
    for _ in range(100):
        (found,) = tagger.annotate(chance.choices(words, k=8), chance.choices(tagger.tags, k=8))
        assert {(word.tag, word.upos, word.feats) for word in found} <= seen


def test_only_the_fields_asked_for_are_learnt(tagger):
    assert tagger.fields == ("word", "tag", "lemma", "upos", "feats")
    assert Tagger.train(CORPUS, fields=["tag"]).fields == ("word", "tag")
    assert wrong(some := Tagger.train(CORPUS, fields=["feats"]), UNSEEN, ["feats"]) == []
    assert some.annotate(["had"])[0][0].lemma is None
    with pytest.raises(DataError, match="no xpos to learn"):
        Tagger.train(CORPUS, fields=["xpos"])
    with pytest.raises(OptionError, match="no field 'stem'"):
        Tagger.train(CORPUS, fields=["stem"])


def test_words_that_were_left_unannotated_teach_nothing():
    blank = [annotated(*(f"{word} {tag} _ _ _" for word, tag in s)) for s in CORPUS[:100]]
    assert wrong(Tagger.train(CORPUS + blank), UNSEEN) == []


def test_the_tags_do_not_depend_on_the_fields(tagger):
    alone = Tagger.train(CORPUS, fields=["tag"])
    words = [[word for word, _ in sentence] for sentence in UNSEEN]
    assert [alone.probabilities(s) for s in words] == [tagger.probabilities(s) for s in words]


def test_tagging_alone_imports_no_code_for_fields(tagger):
    tagger.save("m")
    environment = {"PYTHONPROFILEIMPORTTIME": "1"}
    plain, more = (
        run("tag", "-m", "m", "--fields", fields, stdin="had", env=environment).stderr
        for fields in ("word,tag", "word,lemma")
    )
    assert "fields.lemmatiser" not in plain and "fields.lemmatiser" in more


def test_a_full_cache_changes_nothing(tagger, monkeypatch):
    monkeypatch.setattr(annotator, "CACHE_ENTRIES", 10)
    assert wrong(Tagger(tagger.model), UNSEEN) == []


def test_training_gives_the_same_bytes():
    lines = (
        "".join(
            f"{number}\t{word}\t{lemma}\t{upos}\t{tag}\t{feats}\t_\t_\t_\t_\n"
            for number, ((word, tag), lemma, upos, feats) in enumerate(
                zip(sentence, *sentence.columns.values(), strict=True), 1
            )
        )
        for sentence in CORPUS
    )
    corpus = write("corpus.conllu", "\n".join(lines))
    for seed in "12":
        run("train", corpus, "-o", seed, env={"PYTHONHASHSEED": seed})
    assert corpus.with_name("1").read_bytes() == corpus.with_name("2").read_bytes()
    assert "feats" in Tagger.load("1").fields


def test_going_on_from_tags_alone_keeps_the_fields_even_for_a_new_tag(tagger):
    renamed = [[(word, "HAD" if word == "had" else tag) for word, tag in s] for s in CORPUS[:5]]
    mine = Tagger.train([*renamed, *map(list, CORPUS[5:20])], start=tagger)
    assert wrong(mine, UNSEEN) == []
    had = mine.annotate(["you", "had", "bakum"], ["P", "HAD", "N"])[0][1]
    assert (had.lemma, had.upos, had.feats) == ("have", "VERB", "Person=2")


def test_going_on_learns_a_new_feature_and_keeps_the_old(tagger):
    new = [
        annotated("we P we PRON Person=4", "had V have VERB Person=4", "bakum N bak NOUN Case=Acc")
    ]
    mine = Tagger.train(new * 10 + CORPUS[:10], start=tagger)
    assert wrong(mine, new) == [] and len(wrong(mine, UNSEEN)) <= 2


def test_a_listing_answers_as_a_dict_does():
    chance = random.Random(0)
    keys = [chance.getrandbits(64) for _ in range(200)]
    draft, expected = Draft(), {key: Counter() for key in keys}
    for key in chance.choices(keys[:150], k=1000):
        label = chance.randrange(5)
        draft.add(key, label, 1.0)
        expected[key][label] += 1
    draft.add(keys[-1], 3, 1e9)
    expected[keys[-1]][3] = 4095  # The most that a cell holds.
    listing = Listing(draft.cells(), 5)
    for key, counts in expected.items():
        found = [
            (listing.label(c), listing.count(c)) for c in range(listing.find(key), listing.stop)
        ]
        assert found == sorted(counts.items(), key=lambda item: (-item[1], item[0]))


def works_or_is_refused(model, name, part):
    try:
        tagger = Tagger(model._replace(parts=model.parts | {name: part}))
        (sentence,) = tagger.annotate(["You", "so", "had", "zorben", "bakum", "7"])
    except ModelError:
        return "refused"
    assert all(word.lemma != "" for word in sentence)
    return "works"


def alterations(values, chance):
    data = bytes(values)
    yield from (values[:0], values[:-1], values[::-1], values * 2, array("b", data))
    for junk in ([[]], [[None]], [[""]], [["a", "b", -1, "c"]], {"a": 1}, 7):
        yield packed(junk)
    for _ in range(30 if data else 0):
        altered = bytearray(data)
        for _ in range(chance.choice([1, 10, 200])):
            altered[chance.randrange(len(data))] = chance.choice([0, 1, 48, 57, 127, 255])
        yield array(values.typecode, altered)


@pytest.mark.parametrize("name", ["lemmas", "bundles"])
def test_an_altered_part_works_or_is_refused(tagger, name):
    settings, arrays = tagger.model.parts[name]
    chance = random.Random(0)
    parts = [Part(settings, {k: v for k, v in arrays.items() if k != key}) for key in arrays]
    for key, values in arrays.items():
        parts += [Part(settings, arrays | {key: each}) for each in alterations(values, chance)]
    odd = [None, True, -1, 0.0, 2e-6, 9e5, 1e308, float("nan"), "x", [], [[]], ["upos"], ["lemma"]]
    parts += [Part(settings | {key: value}, arrays) for key in settings for value in odd]
    outcomes = Counter(works_or_is_refused(tagger.model, name, part) for part in parts)
    assert outcomes["refused"] > 100 and outcomes["works"] > 20


def test_fields_from_a_later_release_ask_for_an_upgrade(tagger):
    settings, arrays = tagger.model.parts["lemmas"]
    later = {"lemmas": Part(settings | {"version": 2}, arrays)}
    with pytest.raises(ModelError, match="upgrade postagger"):
        Tagger(tagger.model._replace(parts=later)).annotate("had")


@pytest.mark.parametrize(
    ("treebank", "lemma", "feats"), [("fr_sequoia", 98.5, 96.8), ("hu_szeged", 95.0, 91.8)]
)
def test_accuracy_on_dev_splits(corpora, treebank, lemma, feats):
    trained = Tagger.train(read_corpus(ud(corpora, treebank, "train")), "crf")
    found = evaluate(read_corpus(ud(corpora, treebank, "dev")), trained).scores[0].fields
    assert 100 * found["lemma"].accuracy >= lemma and 100 * found["feats"].accuracy >= feats
