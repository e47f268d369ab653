"""Released models give the answers that their release gave. Never remake `tests/models/`."""

import json
import math

import pytest
from helpers import ROOT, words_of
from pytest import approx

from postagger import Tagger
from postagger.model import settings
from postagger.model.crf import templates
from postagger.model.crf import training as crf_training
from postagger.model.hmm import training as hmm_training
from postagger.model.storage import format_1

FIXTURES = ROOT / "tests/models"
GOLDEN = json.loads((FIXTURES / "v1-golden.json").read_text("utf-8"))
EDGES = json.loads((FIXTURES / "v1-edges.json").read_text("utf-8"))


def is_golden(name, tagger=None):
    tagger = tagger or Tagger.load(FIXTURES / f"v1-{name}.model")
    sentences, answers = GOLDEN[name]["sentences"], GOLDEN[name]["answers"]
    tokens = [t for words in sentences for t in tagger.probabilities(words, alternatives=1e-9)]
    return all(
        token.tag == next(iter(answer))
        and dict([(token.tag, token.probability), *token.alternatives]) == approx(answer, rel=1e-5)
        for token, answer in zip(tokens, answers, strict=True)
    )


@pytest.mark.parametrize("name", GOLDEN)
def test_format_1_gives_the_released_answers(name):
    assert is_golden(name)


@pytest.mark.parametrize("name", EDGES)
def test_format_1_gives_the_released_answers_at_every_threshold(name):
    tagger = Tagger.load(FIXTURES / f"v1-edges-{name}.model")
    golden = EDGES[name]
    for words, (tags, count, total) in zip(golden["sentences"], golden["answers"], strict=True):
        tokens = tagger.probabilities(words, alternatives=1e-12)
        chances = [p for t in tokens for p in (t.probability, *(p for _, p in t.alternatives))]
        assert (" ".join(token.tag for token in tokens), len(chances)) == (tags, count), words
        assert [sum(map(math.log, chances))] == approx([total], abs=1e-5), words
    if "likelihoods" in golden:
        assert list(map(tagger.log_likelihood, golden["sentences"])) == approx(
            golden["likelihoods"]
        )
    else:
        assert [list(map(list, s)) for s in tagger.tag_text(golden["prose"])] == golden["tagged"]


@pytest.mark.parametrize("name", GOLDEN)
def test_a_migrated_model_can_be_saved_again(name):
    Tagger.load(FIXTURES / f"v1-{name}.model").save("m")
    assert is_golden(name, Tagger.load("m"))


@pytest.mark.parametrize("method", ["hmm", "plain-hmm", "crf"])
def test_format_1_cuts_and_tags_raw_text_as_released(method):
    tagger = Tagger.load(FIXTURES / f"v1-{method}.model")
    expected = json.loads((FIXTURES / "v1-expected.json").read_text("utf-8"))
    assert [words_of(s) for s in tagger.tag_text(expected["text"])] == expected["words"]
    found = [token for words in expected["words"] for token in tagger.probabilities(words)]
    assert [token.tag for token in found] == expected[method]["tags"]
    assert [t.probability for t in found] == approx(expected[method]["probabilities"], abs=1e-4)


@pytest.mark.parametrize(
    ("name", "group", "setting", "value"),
    [
        ("varied-hmm", "LEXICON", "suffix_length", 5),
        ("varied-hmm", "LEXICON", "suffix_smoothing", 2.1),
        ("varied-hmm", "LEXICON", "guess_count", 0.55),
        ("varied-hmm", "LEXICON", "other_casings", 0.75),
        ("varied-hmm", "LEXICON", "other_casings_of_a_name", 0.4),
        ("varied-hmm", "LEXICON", "spots_lost_casing", False),
        ("varied-hmm", "HMM", "pruning", 0.005),
        ("varied-hmm", "HMM", "candidates", 7),
        ("varied-hmm", "HMM", "method", {"context_smoothing": 4.5}),
        ("varied-crf", "CRF", "pruning", 0.003),
        ("varied-crf", "CRF", "candidates", 15),
        ("varied-crf", "CRF_METHOD", "hopeless", 4.2),
        ("varied-crf", "CRF_METHOD", "weight_step", 1 / 63),
        ("crf", "CRF_METHOD", "quote_sides", True),
        ("varied-crf", "CRF_METHOD", "traits", format_1.CRF_METHOD["traits"][:-1]),
    ],
)
def test_a_small_change_to_a_constant_would_be_noticed(monkeypatch, name, group, setting, value):
    monkeypatch.setitem(getattr(format_1, group), setting, value)
    assert not is_golden(name)


def test_a_saved_model_ignores_later_defaults(trained, monkeypatch):
    words = ["The", "zorbing", "Keeper", "lights"]
    trained.save("m")
    defaults = settings.Settings(suffix_length=1, guess_count=9.0, candidates=1)
    monkeypatch.setattr(settings.Settings.__new__, "__defaults__", tuple(defaults))
    monkeypatch.setitem(hmm_training.SETTINGS, "context_smoothing", 0.1)
    monkeypatch.setattr(crf_training, "HOPELESS", 0.1)
    monkeypatch.setattr(templates, "TEMPLATES", [])
    assert Tagger.load("m").probabilities(words) == trained.probabilities(words)


@pytest.mark.parametrize(
    ("corpus", "number", "column"),
    [("a.conllu", "6", "feats"), ("a.conllu", "8", "deprel"), ("a.tsv", "6", "6")],
)
def test_format_1_numbered_conllu_columns(corpus, number, column):
    origin = {"corpus": corpus, "column": number}
    header = {
        "method": "hmm",
        "smoothed": True,
        "tags": ["", "X"],
        "sections": [],
        "origin": origin,
    }
    assert format_1.migrate(header, memoryview(b""), 8)[0]["origin"]["column"] == column


@pytest.mark.parametrize("method", ["hmm", "crf"])
def test_format_2_gives_the_released_fields_and_probabilities(method):
    golden = json.loads((FIXTURES / "v2-golden.json").read_text("utf-8"))
    tagger = Tagger.load(FIXTURES / f"v2-{method}.model")
    sentences = tagger.annotate(golden["text"])
    tokens = [t for words in sentences for t in tagger.probabilities([w.text for w in words])]
    answers = golden["answers"][method]
    assert [list(word) for words in sentences for word in words] == [a[:-1] for a in answers]
    assert [token.probability for token in tokens] == approx([a[-1] for a in answers], rel=1e-4)
