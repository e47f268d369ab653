"""`explain`, `inspect` and `models`."""

import csv
import io
import math
import random
import re
import subprocess
from collections import Counter
from fractions import Fraction
from itertools import pairwise, product
from pathlib import Path
from xml.etree import ElementTree

import pytest
from helpers import SAMPLE, STORY, refusal, run, tagged, tags_of, words_of, write
from pytest import approx

from postagger import DataError, Tagger
from postagger.inspection import contents, printing, probabilities
from postagger.inspection.diagrams import trellis_svg
from postagger.system.presentation import aligned, probability

TOY = tagged("fish/N swim/V", "fish/V", "people/N fish/V", "people/N fish/N swim/V")


def svg_texts(source):
    return [text.text for text in ElementTree.fromstring(source).findall(".//{*}text")]


def cells(table):
    return [re.split(r"  +", line) for line in table.splitlines()]


@pytest.fixture
def toy():
    tagger = Tagger.train(TOY, "plain-hmm", smoothed=False)
    tagger.save("toy.model")
    return tagger


def test_the_textbook_case_worked_by_hand(toy):
    # There are 4 Ns and 4 Vs, and each is "fish" twice. Of 4 sentences, 3 start with N.
    # After N comes N once and V 3 times, and after V always the end.
    #   fish:  N = 3/4 * 2/4 = 3/8              V = 1/4 * 2/4 = 1/8
    #   fish:  N = 3/8 * 1/4 * 2/4 = 3/64       V = 3/8 * 3/4 * 2/4 = 9/64
    #   end:   9/64 * 1
    (found,) = toy.explain(["fish", "fish"])
    best = [{c.tag: math.exp(c.best) for c in step.candidates} for step in found.steps]
    assert best == [approx({"N": 3 / 8, "V": 1 / 8}), approx({"N": 3 / 64, "V": 9 / 64})]
    assert math.exp(found.score) == approx(9 / 64)

    shown = run("explain", "-m", "toy.model", "--textbook", "fish fish", "-o", "t.svg").stdout
    emitting, moving, viterbi, notes = shown.split("\n\n")
    assert cells(emitting)[1:] == [["N", "0.5", "0.5"], ["V", "0.5", "0.5"]]
    assert cells(moving) == [
        ["P(tag | previous)", "N", "V", "<end>"],
        ["<start>", "0.75", "0.25", "0"],
        ["N", "0.25", "0.75", "0"],
        ["V", "0", "0", "1"],
    ]
    assert cells(viterbi)[1:] == [
        ["N", "0.375 from <start> *", "0.04688 from N"],
        ["V", "0.125 from <start>", "0.1406 from N *"],
        ["<end>", "0.1406 from V *"],
    ]
    assert "P(words, tags) = 0.75 × 0.5 × 0.75 × 0.5 × 1 = 0.1406" in notes
    assert {"start", "end", "0.375", "0.75", "path 0.1406"} <= set(
        svg_texts(Path("t.svg").read_text())
    )
    assert "plain-hmm" in refusal("explain", "--textbook", "fish", status=2)


@pytest.mark.parametrize("seed", range(12))
def test_any_toy_corpus_gives_the_numbers_of_its_counts(seed):
    """Capitals, punctuation and a sentence's first place get no special treatment."""
    chance = random.Random(seed)
    vocabulary = ["will", "Will", "WILL", "can", "Can", "7", ".", "?", "(", "é"]
    tags = "ABCDEFGH"[: chance.randint(2, 8)]
    corpus = [
        [(chance.choice(vocabulary), chance.choice(tags)) for _ in range(chance.randint(1, 4))]
        for _ in range(60)
    ]
    emitted = Counter(pair for sentence in corpus for pair in sentence)
    steps = Counter(step for s in corpus for step in pairwise([None, *tags_of(s), None]))
    totals = Counter(previous for previous, _ in steps.elements())
    tagger = Tagger.train(corpus, "plain-hmm", smoothed=False)

    def joint(words, path):
        moves = (Fraction(steps[step], totals[step[0]]) for step in pairwise([None, *path]))
        pairs = zip(words, path, strict=True)
        return math.prod(moves) * math.prod(Fraction(emitted[p], totals[p[1]]) for p in pairs)

    for words in map(words_of, corpus[:4]):
        (found,) = tagger.explain(words)
        for length, step in enumerate(found.steps, 1):
            shown = {c.tag: (math.exp(c.emission), math.exp(c.best)) for c in step.candidates}
            for tag in tags:
                paths = product(*[tags] * (length - 1), tag)
                best = max(joint(words[:length], path) for path in paths)
                emission = emitted[step.word, tag] / totals[tag]
                assert shown.get(tag, (0, 0)) == approx((emission, float(best)), rel=1e-5)


def test_the_textbook_picture_drops_nothing(toy):
    run("explain", "-m", "toy.model", "--textbook", "fish fish", "-o", "t.svg")
    assert {"0.125", "0.04688"} <= set(svg_texts(Path("t.svg").read_text()))  # Two dead ends.


@pytest.mark.parametrize(
    ("sentence", "zero"),
    [
        ("people Fish", "P(word | tag) is 0 for each way to tag word 2, 'Fish'"),
        ("swim people", "P(tag | previous) is 0 for each way to tag word 2, 'people'"),
        ("people people", "P(end | previous) is 0"),
    ],
)
def test_a_sentence_with_no_chance_names_its_zero(toy, sentence, zero):
    with pytest.raises(DataError, match=re.escape(zero)):
        toy.explain(sentence.split())


def test_the_tables_are_the_ratios_of_the_counts(toy):
    def table(option):
        shown = run("inspect", "toy.model", option, "--csv").stdout
        _, *rows = csv.reader(io.StringIO(shown))
        return {(given, outcome): (int(n), float(p)) for given, outcome, n, p in rows}

    assert table("--emissions") == dict.fromkeys(
        [("N", "fish"), ("N", "people"), ("V", "fish"), ("V", "swim")], (2, 0.5)
    )
    assert table("--transitions") == {
        ("<start>", "N"): (3, 0.75),
        ("<start>", "V"): (1, 0.25),
        ("N", "N"): (1, 0.25),
        ("N", "V"): (3, 0.75),
        ("V", "<end>"): (4, 1),
    }
    text = printing.emission_table(probabilities.emissions(toy.model), toy.model)
    assert cells(text)[1:] == [["fish", "0.5", "0.5"], ["people", "0.5", "0"], ["swim", "0", "0.5"]]


def test_each_distribution_sums_to_one(trained):
    for table in (probabilities.transitions, probabilities.emissions):
        totals = Counter()
        for cell in table(trained.model):
            totals[cell.given] += cell.probability
        assert set(totals) - {"<start>"} == set(trained.tags)
        assert list(totals.values()) == approx([1] * len(totals))


def test_a_smoothed_trellis_has_the_numbers_of_the_tables(sample):
    tagger = Tagger.train(sample, "plain-hmm")
    words = ["The", "boat", "leaves", "."]
    (found,) = tagger.explain(words)
    table = {cell[:2]: cell.probability for cell in probabilities.emissions(tagger.model)}
    for step in found.steps[1:]:
        for candidate in step.candidates:
            assert math.exp(candidate.emission) == approx(table[candidate.tag, step.word])
    assert found.score - found.log_probability == approx(tagger.log_likelihood(words))


def test_a_word_that_looks_like_a_formula_stays_text():
    model = Tagger.train([[("=1+1", "@x"), ('a,"b', "X")]]).model
    shown = printing.as_csv(["tag", "word"], probabilities.emissions(model))
    assert [row[:2] for row in csv.reader(io.StringIO(shown))][1:] == [
        ["'@x", "'=1+1"],
        ["X", 'a,"b'],
    ]


def test_layout():
    assert probability(-1000 * math.log(10) + math.log(2.5)) == "2.5e-1000"
    assert aligned([["犬犬", "x"], ["e\u0301", "y"]]) == "犬犬  x\ne\u0301     y"


@pytest.mark.parametrize("decoder", ["viterbi", "posterior", "greedy", "unigram"])
def test_explain_has_the_answers_of_tag_under_any_settings(trained, decoder):
    names = write("map", "".join(f"{tag}\t{tag[0].lower()}\n" for tag in trained.tags))
    tagger = trained.using(decoder=decoder, lexicon={"the": ["NN", "VB"]}, tag_map=names)
    text = STORY.read_text() + ' He said "zorb" twice. ALL THE BOATS LEFT'
    explanations = tagger.explain(text)
    assert [[(s.word, s.tag) for s in found.steps] for found in explanations] == tagger.tag_text(
        text
    )


def test_the_score_is_that_of_the_decoders_path():
    corpus = tagged(*["x/A y/C"] * 8, *["x/B y/E"] * 5, *["x/B y/F"] * 6)
    Tagger.train(corpus, "plain-hmm", smoothed=False).save("m")
    names = write("map", "".join(f"{tag}\t{tag.lower()}\n" for tag in "ABCEF"))
    shown = run("explain", "-m", "m", "x y", "--decoder", "greedy", "--tag-map", names).stdout
    assert "x/b y/f\nThis path has probability 31.58%" in shown  # 6 of 19.
    assert "*  b (B)" in shown


def test_faint_candidates_are_folded_away(en):
    (found,) = en.explain(["The", "zorbler", "lights", "the", "lamp"])
    everything = [c for step in found.steps for c in step.candidates]
    faint = len(everything) - sum(map(len, found.shown(faint=False)))
    assert 0 < faint <= sum(c.posterior < 0.01 for c in everything)
    assert f"--all adds {faint} candidate" in printing.trellis(found, faint=False)
    for unfolded, count in ((False, len(everything) - faint), (True, len(everything))):
        texts = svg_texts(trellis_svg([found], unfolded, logarithms=True))
        assert texts.count("emission") == count
        assert any("under 1%" in text for text in texts) != unfolded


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


def test_the_overview_has_fields_and_every_credit(toy):
    origin = toy.model.origin._replace(credit="Tags: one source\nForms: another", sentences=1)
    shown = cells(printing.overview(toy.model._replace(origin=origin), ("word", "tag", "lemma")))
    assert ["fields", "word, tag, lemma"] in shown
    assert ["size", "8 tokens in 1 sentence"] in shown
    assert shown[shown.index(["credit", "Tags: one source"]) + 1] == ["", "Forms: another"]
    once = contents.word_entry(Tagger.train(tagged("a/X A/X")).model, "a")
    assert re.findall(r"1 times?", printing.word(once)) == ["1 time", "1 time"]


def test_the_diagram_keeps_awkward_tags(program):
    tags = ['"', "a\\", "\\N", "&lt;", "<b>", "%", "%3", "%x", "a:b", "node"]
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
