"""`explain`, `inspect` and `models`."""

import math
import subprocess
from xml.etree import ElementTree

from helpers import SAMPLE, STORY, run, tags_of, write
from pytest import approx

from postagger import Tagger


def svg_texts(source):
    return [text.text for text in ElementTree.fromstring(source).findall(".//{*}text")]


def test_the_trellis_adds_up(trained):
    words = ["The", "zorbler", "lights", "the", "lamp"]
    (found,) = trained.explain(words)
    assert [step.tag for step in found.steps] == tags_of(trained.tag(words))
    assert math.exp(found.log_probability) == approx(trained.n_best(words, 1)[0][0])
    best = {None: 0}
    for step in found.steps:
        assert sum(candidate.posterior for candidate in step.candidates) == approx(1)
        for candidate in step.candidates:
            assert candidate.best == approx(
                best[candidate.backpointer] + candidate.transition + candidate.emission
            )
        best = {candidate.tag: candidate.best for candidate in step.candidates}
    assert [step.guess and step.guess.suffix for step in found.steps] == [
        None,
        "er",
        None,
        None,
        None,
    ]


def test_explain_prints_and_draws(tmp_path):
    shown = run("explain", "The <b>& zorbing\x01", "--tokens", "-o", "t.svg").stdout
    assert "unknown; shape: lower case" in shown
    assert "The/DT <b>&/" in shown
    assert {"The", "DT", "<b>&"} <= set(svg_texts((tmp_path / "t.svg").read_text()))


def test_inspect():
    overview = run("inspect", "en-upos").stdout
    assert "English-EWT" in overview and "subordinating conjunction" in overview
    run("train", SAMPLE, "-o", "m")
    entry = run("inspect", "m", "--word", "lights").stdout
    assert "seen 2 times" in entry and "NNS" in entry and "VBZ" in entry


def test_the_diagram_keeps_awkward_tags(program):
    tags = ['"', "a\\", "\\N", "&lt;", "<b>"]
    Tagger.train([[("w", tag) for tag in tags]]).save("m")
    source = run("inspect", "m", "--dot").stdout
    drawn = subprocess.run([program("dot"), "-Tsvg"], input=source, capture_output=True, text=True)
    assert set(svg_texts(drawn.stdout)) == {*tags, "<start>", "<end>", "1.00"}


def test_likelihoods_and_samples():
    run("train", SAMPLE, "--method", "plain-hmm", "-o", "m")
    tagger = Tagger.load("m")
    likelihood, perplexity, _ = run(
        "inspect", "m", "--likelihood", write("t", "It rings.")
    ).stdout.split("\t")
    assert float(likelihood) == approx(tagger.log_likelihood(["It", "rings", "."]), abs=1e-4)
    assert float(perplexity) == approx(math.exp(-float(likelihood) / 4), abs=0.01)
    drawn = run("inspect", "m", "--sample", 3, "--seed", 5).stdout.splitlines()
    assert drawn == [" ".join(map("/".join, sentence)) for sentence in tagger.sample(3, 5)]


def test_baum_welch_says_what_happened():
    done = run("train", "-", "--unlabelled", STORY, "-o", "m", stdin=SAMPLE.read_text())
    assert "Baum-Welch, on 8 sentences set aside" in done.stderr


def test_models():
    rows = [line.split() for line in run("models").stdout.splitlines()[1:4]]
    assert [row[:2] for row in rows] == [["en", "crf"], ["en-upos", "crf"], ["en-hmm", "hmm"]]
    assert all(row[-3:] == ["CC", "BY-SA", "4.0"] for row in rows)
