import gc
import pickle
import random
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

import numpy as np
import pytest
from helpers import tagged, tags_of, words_of, write
from pytest import approx

from postagger import DataError, OptionError, Tagger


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
    with pytest.raises(TypeError):
        trained.tag(["The", None])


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


def test_corrections_reach_the_neighbours(en):
    words = ["Time", "flies"]
    assert tags_of(en.tag(words, ["VB", None])) == ["VB", "NNS"]
    assert tags_of(en.tag(words, ["PRP", None])) == ["PRP", "VBZ"]
    assert en.using(lexicon={"time": ["VB"]}).tag(words) == en.tag(words, ["VB", None])
    assert en.tag(words)[0][1] != "VB"
    with pytest.raises(DataError, match=r"no tag 'VERB'.* VBZ"):
        en.tag(words, ["VERB", None])
    with pytest.raises(DataError, match=r"no tag 'VERB'.* VBZ"):
        en.using(lexicon={"time": ["VERB"]})


def test_a_tag_map_adds_up_probabilities(en):
    words = ["The", "zorb", "flies"]
    mapped = en.using(tag_map=write("map", "".join(f"{tag}\t{tag[0]}\n" for tag in en.tags)))
    fine = en.probabilities(words, alternatives=1e-12)[1]
    nouns = sum(p for tag, p in [fine[1:3], *fine.alternatives] if tag[0] == "N")
    assert mapped.probabilities(words)[1][1:3] == ("N", approx(nouns))
    with pytest.raises(OptionError, match="n-best"):
        mapped.n_best(words, 2)


def test_a_sentence_of_100_000_tokens(trained):
    tokens = trained.probabilities(["The", "boat", "leaves", "."] * 25_000)
    assert tokens[50_001].tag == "NN"
    assert tokens[50_001].probability == approx(tokens[101].probability, abs=1e-6)


def test_the_cache_turning_over_changes_nothing(trained, sample):
    sentences = [words_of(sentence) for sentence in sample]
    before = trained.tag_sents(sentences)
    trained.tag_sents([f"w{row}x{column}" for column in range(50)] for row in range(2600))
    assert trained.tag_sents(sentences) == before


def test_threads_share_a_tagger(en, sample):
    chance = random.Random(0)
    words = [word for sentence in sample for word, _ in sentence]
    texts = [" ".join(chance.choices(words, k=40)) + f" new{n}." for n in range(600)]
    expected = [Tagger.load("en").tag_text("\n\n".join(texts))]
    with ThreadPoolExecutor(8) as pool:
        assert [[s for found in pool.map(en.tag_text, texts) for s in found]] == expected


def test_a_tagger_travels_with_its_settings(trained):
    tagger = trained.using(lexicon={"boat": ["VB"]}, decoder="greedy")
    assert pickle.loads(pickle.dumps(tagger)).options == tagger.options
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        assert pool.submit(tagger.tag, ["The", "boat"]).result() == [("The", "DT"), ("boat", "VB")]
