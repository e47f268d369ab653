import gc
import pickle
import random
import sys
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from itertools import count, repeat, takewhile
from multiprocessing import get_context

import numpy as np
import pytest
from helpers import conllu, refusal, run, tagged, tags_of, words_of, write
from pytest import approx

from postagger import DataError, OptionError, Tagger, evaluate, read_corpus, tag_files


def test_learns_its_corpus(trained, sample):
    found = trained.tag_sents(map(words_of, sample))
    right = [a == b for pair in zip(found, sample, strict=True) for a, b in zip(*pair, strict=True)]
    assert sum(right) / len(right) > 0.97
    assert gc.isenabled()


@pytest.mark.parametrize("method", ["hmm", "plain-hmm", "crf"])
def test_learns_from_one_word(method):
    assert Tagger.train([[], [("犬", "名詞")]], method).tag(["猫", "犬"]) == [
        ("猫", "名詞"),
        ("犬", "名詞"),
    ]


def test_empty_in_empty_out(trained):
    assert trained.tag([]) == trained.tag_text(" \n") == trained.tag_sents([]) == []
    assert trained.tag_sents([[], ["The"], [""], []]) == [[], [("The", "DT")], [("", "")], []]
    assert trained.tag(["The", "", "boat"]) == [("The", "DT"), ("", ""), ("boat", "NN")]
    assert [token.tag for token in trained.probabilities(["", "The"])] == ["", "DT"]


def test_takes_any_iterable_of_any_strings(trained):
    assert tags_of(trained.tag(np.array(["The", "boat"]))) == ["DT", "NN"]
    assert Tagger.train([np.array([["a", "X"]]).tolist()]).tags == ["X"]
    odd = ["a b", "\ud800", "\n", "\u200b", "x" * 10_000]
    assert words_of(trained.tag(iter(odd))) == odd
    with pytest.raises(TypeError, match="tag_text"):
        trained.tag("The boat")


@pytest.mark.parametrize("value", [None, float("nan"), b"The", 7])
def test_what_is_not_a_string_is_named(trained, value):
    calls = [trained.knows, trained.tag_text, lambda word: trained.tag(["The", word])]
    calls += [lambda word: trained.using(lexicon={word: ["DT"]})]
    calls += [lambda word: Tagger.train(tagged("a/X"), abbreviations=[word])]
    for call in calls:
        with pytest.raises(TypeError, match=r"must be a string, not (None|nan|bytes|int)"):
            call(value)
    for call in (Tagger.train, lambda corpus: evaluate(corpus, trained)):
        with pytest.raises(DataError):
            call([[("The", "DT"), (value, "NN")]])


def test_numpys_strings_and_numbers_are_as_good_as_pythons(trained, sample):
    boat, verb = np.array(["boat", "VB"])
    assert trained.knows(boat) and not trained.knows(np.str_("zorb"))
    assert trained.using(lexicon={boat: [verb]}).tag([boat]) == [("boat", "VB")]
    given = np.array([np.nan, verb], object)
    assert trained.tag(["The", boat], given) == trained.tag(["The", "boat"], [None, "VB"])
    assert trained.n_best([boat], np.int64(2)) == trained.n_best(["boat"], 2)
    assert trained.tag_text(np.str_("The boat")) == trained.tag_text("The boat")
    arrays = [np.array(sentence) for sentence in sample]
    assert evaluate(arrays, trained).accuracy == evaluate(sample, trained).accuracy


def test_huge_counts_are_refused(sample):
    tagger = Tagger.train(sample, "plain-hmm")
    calls = [tagger.sample, lambda n: tagger.n_best(["a"], n), lambda n: tagger.annotate_all([], n)]
    calls += [lambda n: tag_files(tagger, [], jobs=n)]
    for call in calls:
        for number in (-1, 2**32 + 1, 10**30):
            with pytest.raises(OptionError, match="must be from"):
                call(number)


@pytest.mark.parametrize(
    "corpus", [[], [[]], [[("", "X")]], [[("a", "")]], [[("a", None)]], [[("a", "X Y")]], [["ab"]]]
)
def test_bad_training_data(corpus):
    with pytest.raises(DataError):
        Tagger.train(corpus)


def test_too_many_tags():
    with pytest.raises(DataError, match="swapped"):
        Tagger.train([[("NN", f"word{number}")] for number in range(5000)])


def test_probabilities_are_the_sums_of_the_n_best(trained):
    words = ["Zorb", "lights"]
    paths = trained.n_best(words, 1000)
    assert paths[0][1] == trained.tag(words)
    assert sum(probability for probability, _ in paths) == approx(1, abs=1e-4)
    for index, token in enumerate(trained.probabilities(words, alternatives=0.001)):
        assert token.alternatives == sorted(token.alternatives, key=lambda pair: -pair[1])
        for tag, probability in [(token.tag, token.probability), *token.alternatives]:
            assert probability == approx(sum(p for p, s in paths if s[index][1] == tag), abs=1e-4)


def test_each_decoder_has_its_own_answer():
    # For "x y": A C is the best sequence, though x is more often B, and alone it is mostly D.
    corpus = tagged(*["x/A y/C"] * 8, *["x/B y/E"] * 5, *["x/B y/F"] * 6, *["z/Z x/D"] * 20)
    tagger = Tagger.train(corpus, "plain-hmm", smoothed=False)
    expected = {"viterbi": "AC", "posterior": "BC", "greedy": "BF", "unigram": "DC"}
    for decoder, tags in expected.items():
        assert tags_of(tagger.using(decoder=decoder).tag(["x", "y"])) == list(tags)
    with pytest.raises(OptionError, match="viterbi"):
        tagger.using(decoder="beam")


@pytest.mark.parametrize("method", ["hmm", "plain-hmm", "crf"])
def test_corrections_reach_the_neighbours(method):
    # Both readings are as common, so only the first word's tag can decide the second's.
    tagger = Tagger.train(tagged("Time/NN flies/VBZ", "Time/VB flies/NNS") * 25, method)
    words = ["Time", "flies"]
    for tags in (["NN", "VBZ"], ["VB", "NNS"]):
        assert tags_of(tagger.tag(words, [tags[0], None])) == tags
        assert tags_of(tagger.using(lexicon={"time": tags[:1]}).tag(words)) == tags
    with pytest.raises(DataError, match=r"no tag 'VERB'.* VBZ"):
        tagger.tag(words, ["VERB", None])
    with pytest.raises(DataError, match=r"no tag 'VERB'.* VBZ"):
        tagger.using(lexicon={"time": ["VERB"]})


def test_a_tag_map_adds_up_probabilities(en):
    words = ["The", "zorb", "flies"]
    mapped = en.using(tag_map=write("map", "".join(f"{tag}\t{tag[0]}\n" for tag in en.tags)))
    fine = en.probabilities(words, alternatives=1e-12)[1]
    nouns = sum(p for tag, p in [fine[1:3], *fine.alternatives] if tag[0] == "N")
    assert mapped.probabilities(words)[1][1:3] == ("N", approx(nouns))
    with pytest.raises(OptionError, match="n-best"):
        mapped.n_best(words, 2)


def test_reestimation_keeps_the_settings(sample):
    tagger = Tagger.train(sample)
    names = write("map", "".join(f"{tag}\t{tag.lower()}\n" for tag in tagger.tags))
    tagger = tagger.using(decoder="greedy", lexicon={"boat": ["VB"]}, tag_map=names)
    better, _ = tagger.reestimated(sample, [["The", "tide", "turns", "."]])
    assert better.tag(["The", "boat"]) == [("The", "dt"), ("boat", "vb")]
    assert better.options.decoder == "greedy"


def test_training_goes_on_from_a_tagger_or_a_file(trained):
    corpus = tagged(*["The/DT boat/VB leaves/VBZ ./."] * 30)
    trained.save("start.model")
    for start in (trained, "start.model"):
        adapted = Tagger.train(corpus, start=start)
        assert (adapted.model.method, adapted.tags) == (trained.model.method, trained.tags)
        assert tags_of(adapted.tag(["The", "boat", "leaves", "."]))[1] == "VB"


@pytest.mark.parametrize(
    ("column", "mapped", "expected"),
    [
        (4, False, "upos"),
        (5, False, "xpos"),
        (5, True, "upos"),
        (6, False, "feats"),
        (6, True, "feats"),
    ],
)
def test_tags_belong_in_the_column_that_they_came_from(column, mapped, expected):
    rows = conllu("1 a NOUN N", "2 b NOUN N", "").replace("\t_\t0", "\tCase=Nom\t0")
    tagger = Tagger.train(read_corpus(write("c.conllu", rows), column=column))
    if mapped:
        tagger = tagger.using(tag_map=write("map", f"{tagger.tags[0]}\tNOUN\n"))
    assert tagger.conllu_column() == expected


def test_n_best_of_a_long_sentence_shares_its_pairs(en):
    words = ["Time", "flies", "", "like", "an", "arrow", ","] * 300
    paths = en.n_best(words, 300)
    assert len({tuple(pairs) for _, pairs in paths}) == 300
    assert all(words_of(pairs) == words and pairs[2] == ("", "") for _, pairs in paths)
    assert len({id(pair) for _, pairs in paths for pair in pairs}) < 3 * len(words)


def test_n_best_that_would_not_fit_is_refused(trained):
    words = ["Time", "flies"] * 3000
    with pytest.raises(DataError, match="6,000 tokens, so n-best can be at most 833"):
        trained.n_best(words, 834)
    trained.save("m")
    command = "tag", "-m", "m", "--input-format", "tokens", "--n-best"
    assert "at most 833" in refusal(*command, 1000, stdin=" ".join(words))
    assert run(*command, 3, stdin=" ".join(words)).stdout.count("flies/") == 3 * 3000


def test_a_sentence_of_100_000_tokens(trained):
    tokens = trained.probabilities(["The", "boat", "leaves", "."] * 25_000)
    assert tokens[50_001].tag == "NN"
    assert tokens[50_001].probability == approx(tokens[101].probability, abs=1e-6)


def test_the_cache_turning_over_changes_nothing(trained, sample):
    """Among known words come far more new ones than a cache holds, and no two sentences agree."""
    chance = random.Random(0)
    known = [word for sentence in sample for word, _ in sentence]
    endings = ["ing", "ed", "s", "ly", "-7", ""]
    sentences = [
        [
            chance.choice(known) if column % 4 == 0 else f"w{row}x{column}{chance.choice(endings)}"
            for column in range(40)
        ]
        for row in range(7000)
    ]
    flooded = trained.tag_sents(sentences)
    for first in range(0, len(sentences), 1000):
        fresh = Tagger(trained.model)
        assert fresh.tag_sents(sentences[first : first + 1000]) == flooded[first : first + 1000]
    assert len({tuple(tags_of(sentence)) for sentence in flooded}) > 6000


def test_remembered_pairs_are_never_those_of_another_word(trained):
    words = [f"w{number}" for number in range(70_000)] * 2
    found = trained.tag_text(
        "\n\n".join(" ".join(words[n : n + 10]) for n in range(0, 140_000, 10))
    )
    assert [word for sentence in found for word, _ in sentence] == words
    assert found == trained.tag_sents(map(words_of, found))


@pytest.fixture
def hasty_threads():
    """They change over at every chance, and not every few milliseconds."""
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    yield
    sys.setswitchinterval(interval)


def test_threads_share_a_tagger(en, sample, hasty_threads):
    chance = random.Random(0)
    words = [word for sentence in sample for word, _ in sentence]
    texts = [" ".join(chance.choices(words, k=40)) + f" new{n}é." for n in range(300)]

    def work(tagger, text):
        split = text.split()
        return tagger.annotate(text), tagger.n_best(split, 3), tagger.explain(split[:8])

    expected = [work(en, text) for text in texts]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(work, repeat(Tagger(en.model)), texts)) == expected
    assert gc.isenabled()


@pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")
def test_a_fork_while_another_thread_is_tagging(trained, hasty_threads):
    expected = trained.tag_text("The boat leaves.")
    done = threading.Event()

    def keep_tagging():
        for number in takewhile(lambda _: not done.is_set(), count()):
            trained.tag_sents([[f"né{number}x{word}" for word in range(200)]] * 3)
            trained.n_best(["The", "zorb", "lights"] * 20, 50)

    def in_child():
        sys.exit(trained.tag_text("The boat leaves.") != expected or not gc.isenabled())

    thread = threading.Thread(target=keep_tagging)
    thread.start()
    try:
        for _ in range(10):
            child = get_context("fork").Process(target=in_child, daemon=True)
            child.start()
            child.join(30)
            child.kill()
            assert child.exitcode == 0
    finally:
        done.set()
        thread.join()


def test_a_tagger_travels_with_its_settings(trained):
    tagger = trained.using(lexicon={"boat": ["VB"]}, decoder="greedy")
    assert pickle.loads(pickle.dumps(tagger)).options == tagger.options
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        assert pool.submit(tagger.tag, ["The", "boat"]).result() == [("The", "DT"), ("boat", "VB")]
