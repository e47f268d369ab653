"""Floors for accuracy on real corpora. docs/benchmarks.md has the figures themselves."""

import pytest
from helpers import ROOT, ud, words_of

from postagger import Tagger, evaluate, evaluate_methods, read_corpus

FLOORS = {
    ("en_ewt", "upos"): {"hmm": 0.947, "crf": 0.957},
    ("en_ewt", "xpos"): {"hmm": 0.939, "crf": 0.951},
    ("fr_sequoia", "upos"): {"hmm": 0.974, "crf": 0.980},
    ("hu_szeged", "upos"): {"hmm": 0.931, "crf": 0.944},
    ("tr_imst", "upos"): {"hmm": 0.906, "crf": 0.920},
}


def accuracy(train, test, method):
    Tagger.train(train, method).save("m")
    return evaluate(test, Tagger.load("m")).accuracy


@pytest.mark.parametrize("method", ["hmm", "crf"])
@pytest.mark.parametrize(("name", "column"), FLOORS)
def test_universal_dependencies(corpora, name, column, method):
    train, test = (
        read_corpus(ud(corpora, name, part), column=column) for part in ("train", "test")
    )
    assert accuracy(train, test, method) >= FLOORS[name, column][method]


def test_penn_sample(corpora):
    plain, hmm, crf = evaluate_methods(
        read_corpus("nltk:treebank"), ["plain-hmm", "hmm", "crf"]
    ).scores
    assert plain.tokens == 9172
    assert plain.accuracy >= 0.956 and plain.unknown_accuracy >= 0.84
    assert hmm.accuracy >= 0.961
    assert crf.accuracy >= 0.969


def test_brown(corpora):
    sentences = list(read_corpus("nltk:brown"))
    files = set(sorted({sentence.source for sentence in sentences})[9::10])
    train, test = ([s for s in sentences if (s.source in files) == held] for held in (False, True))
    assert sum(map(len, test)) == 115_803
    assert accuracy(train, test, "crf") > accuracy(train, test, "hmm") >= 0.957


@pytest.mark.parametrize(
    ("name", "column", "floor"), [("en-upos", "upos", 0.969), ("en-hmm", "xpos", 0.952)]
)
def test_other_bundled_models(corpora, name, column, floor):
    assert (
        evaluate(
            read_corpus(ud(corpora, "en_ewt", "test"), column=column), Tagger.load(name)
        ).accuracy
        >= floor
    )


def test_en(corpora, en):
    score = evaluate(
        read_corpus(ud(corpora, "en_ewt", "test"), column="xpos"), en, raw=True
    ).scores[0]
    assert score.accuracy >= 0.967
    floors = {"upos": 0.97, "feats": 0.97, "lemma": 0.9775}
    assert all(score.fields[field].accuracy >= floor for field, floor in floors.items())
    assert score.raw["words"].f1 >= 0.992 and score.raw["sentences"].f1 >= 0.885
    assert score.calibration.expected_error <= 0.01
    assert score.calibration.errors_in_least_sure_tenth >= 0.65


@pytest.mark.parametrize("recase", [str.upper, str.lower])
def test_lost_casing_costs_en_little(corpora, en, recase):
    dev = list(read_corpus(ud(corpora, "en_ewt", "dev"), column="xpos"))
    recased = [[(recase(word), tag) for word, tag in sentence] for sentence in dev]
    assert evaluate(dev, en).accuracy - evaluate(recased, en).accuracy <= 0.012


def test_baum_welch_helps_a_small_corpus(corpora):
    sentences = list(read_corpus(ud(corpora, "en_ewt", "train")))
    dev = list(read_corpus(ud(corpora, "en_ewt", "dev")))
    tagger = Tagger.train(sentences[:100])
    improved, rounds = tagger.reestimated(sentences[:100], map(words_of, sentences[100:]))
    assert rounds.kept > 0
    assert evaluate(dev, improved).accuracy > evaluate(dev, tagger).accuracy


def test_bundled_models_are_small():
    assert max(path.stat().st_size for path in (ROOT / "models").glob("*.model")) <= 20_000_000
