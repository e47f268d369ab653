import json
import os
import random
import re
import subprocess
import sys
from itertools import islice
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from helpers import POSTAGGER, SAMPLE, refusal, run, tagged, tags_of, ud, words_of, write
from pytest import approx
from scipy import stats
from sklearn.metrics import precision_recall_fscore_support

from postagger import (
    DataError,
    OptionError,
    Tagger,
    evaluate,
    evaluate_methods,
    read_corpus,
)
from postagger.cli.group import main
from postagger.evaluation import statistics
from postagger.evaluation.splits import Splitting


def figures(*arguments):
    done = CliRunner().invoke(
        main, ["evaluate", *map(str, arguments), "--json"], catch_exceptions=False
    )
    assert done.exit_code == 0, done.stderr
    return json.loads(done.stdout)


def test_figures_worked_by_hand():
    write("c", "a/X b/Y\n" * 7 + "a/X a/X\n" + "a/X b/X new/Z\na/X b/Y\n")
    found = figures("c", "--held-out", 0.2)
    assert (found["tokens"], found["accuracy"], found["sentence_accuracy"]) == (5, 3 / 5, 1 / 2)
    # The held-out word and tag are new to the model: nothing leaked.
    assert (found["known_accuracy"], found["unknown_accuracy"]) == (3 / 4, 0)
    assert (found["baseline_accuracy"], found["seen_in_training"]) == (3 / 5, 1)
    assert found["errors"][0] == {
        "place": "c:9",
        "before": "a",
        "word": "b",
        "after": "new",
        "gold": "X",
        "predicted": "Y",
    }
    assert found["worst_words"][0] == {"word": "b", "errors": 1, "tokens": 2}
    assert figures("c")["unknown_accuracy"] is None
    assert "c:9: X as Y: a [b] new" in run("evaluate", "c", "--held-out", 0.2, "--details").stdout


@pytest.mark.parametrize("seed", [None, 0, 1])
@pytest.mark.parametrize(("size", "folds"), [(10, 10), (23, 4), (101, 7)])
def test_folds_test_each_sentence_once(size, folds, seed):
    splits = Splitting.checked(None, folds, seed).splits(size)
    tested = [number for split in splits for number in split.test]
    assert sorted(tested) == list(range(size))
    assert (tested == list(range(size))) == (seed is None)
    assert all(sorted(split.train + split.test) == list(range(size)) for split in splits)


@pytest.mark.parametrize(("size", "tested"), [(3914, 392), (30, 3), (2, 1)])
def test_the_last_tenth_is_held_out(size, tested):
    assert Splitting.checked(None, None, None).splits(size)[0].test == list(
        range(size - tested, size)
    )


def test_too_few_sentences():
    with pytest.raises(DataError, match="too few"):
        evaluate_methods(tagged("a/X", "b/Y"), folds=3)


def test_folds_are_pooled_and_jobs_change_nothing(sample):
    options = SAMPLE, "--folds", 3, "--seed", 4, "--method", "hmm", "--method", "crf"
    found = figures(*options)
    assert found == figures(*options, "--jobs", 2)
    assert found["tokens"] == sum(map(len, sample)) == sum(f["tokens"] for f in found["folds"])
    right = sum(fold["tokens"] * fold["accuracy"] for fold in found["folds"])
    assert found["accuracy"] == approx(right / found["tokens"])
    assert found["split"] == {"held_out": None, "folds": 3, "seed": 4}


@pytest.mark.parametrize("method", ["spawn", "forkserver"])
def test_jobs_without_fork(method, sample):
    """As from Python 3.14, where all that a worker needs is pickled."""
    Tagger.train(sample).save("start.model")
    script = f"""
import multiprocessing
from postagger import Tagger, evaluate_methods, read_corpus

if __name__ == "__main__":
    multiprocessing.set_start_method({method!r})
    print(evaluate_methods(read_corpus({str(SAMPLE)!r}), start="start.model", jobs=2))
    print(list(Tagger.load("start.model").annotate_all(["A boat.", None], jobs=2)))
"""
    shown = subprocess.check_output([sys.executable, write("script.py", script)], text=True)
    result = evaluate_methods(read_corpus(SAMPLE), start="start.model")
    assert shown == f"{result}\n{[Tagger.load('start.model').annotate('A boat.'), []]}\n"


def test_per_tag_figures_equal_scikit_learns(sample):
    tagger = Tagger.train(sample[:15])
    per_tag = evaluate(sample[15:], tagger).scores[0].per_tag()
    gold = [tag for sentence in sample[15:] for tag in tags_of(sentence)]
    found = [tag for sentence in sample[15:] for tag in tags_of(tagger.tag(words_of(sentence)))]
    expected = precision_recall_fscore_support(
        gold, found, labels=list(per_tag), zero_division=np.nan
    )
    assert set(per_tag) == {*gold, *found}
    np.testing.assert_allclose(np.array(list(per_tag.values()), float), np.transpose(expected))


def test_the_interval_and_the_paired_test_agree_with_scipy():
    chance = np.random.default_rng(1)
    lengths = chance.integers(1, 30, 300)
    right = chance.binomial(lengths, chance.beta(9, 1, 300))
    expected = stats.bootstrap(
        (right, lengths),
        lambda a, b: a.sum() / b.sum(),
        paired=True,
        method="percentile",
        rng=chance,
    )
    assert statistics.interval(right, lengths) == approx(
        tuple(expected.confidence_interval), abs=0.002
    )
    differences = np.array([2, 1, 1, -1, 0, 3, 1, -2, 1, 0, 1, 1])
    exact = stats.permutation_test((differences,), np.sum, permutation_type="samples")
    assert statistics.paired_p_value(differences) == approx(exact.pvalue, abs=0.02)


def test_calibration_worked_by_hand():
    found = statistics.calibration(
        np.array([0.95] * 8 + [0.55, 0.51]), np.array([True] * 7 + [False, True, False])
    )
    assert found.expected_error == approx(0.8 * (0.95 - 7 / 8) + 0.2 * (0.53 - 0.5))
    assert found.errors_in_least_sure_tenth == 0.5


def test_a_model_does_not_differ_from_itself():
    (found,) = figures(SAMPLE, "-m", "en", "-m", "en")["comparisons"]
    assert (found["difference"], found["p_value"], found["significant"]) == (0, 1, False)


def test_the_crf_differs_from_the_hmm(corpora):
    found = figures(ud(corpora, "en_ewt", "test"), "-m", "en-hmm", "-m", "en")
    assert found["corpus"]["column"] == "xpos"
    assert found["comparisons"][0]["significant"]
    assert found["comparisons"][0]["interval"][0] > 0


def test_another_tools_output():
    write("gold", "a/X b/Y\nc/X d/Y\n")
    write("theirs", "a\tX\nb\tX\nc\tX\nd\tY\n")
    found = figures("gold", "--predicted", "theirs")
    assert (found["accuracy"], found["known_accuracy"]) == (0.75, None)
    write("theirs", "a\tX\nb\tX\ncd\tX\n")
    assert "theirs:3: the token is 'cd', but gold:2 has 'c'" in refusal(
        "evaluate", "gold", "--predicted", "theirs"
    )
    write("theirs", "a\tX\nb\tX\n")
    assert "gold:2: the predicted tokens end" in refusal(
        "evaluate", "gold", "--predicted", "theirs"
    )


def test_another_tag_set_is_not_scored():
    assert "another tag set" in refusal("evaluate", SAMPLE, "-m", "en-upos")


def test_nor_are_browns_tags_which_are_partly_the_same(corpora, en):
    with pytest.raises(DataError, match="another tag set"):
        evaluate(list(islice(read_corpus("nltk:brown"), 500)), en)


def test_a_tag_map_applies_to_both_sides(en):
    write("map", "".join(f"{tag}\t{tag[0].lower()}\n" for tag in en.tags))
    mapped = figures(SAMPLE, "-m", "en", "--tag-map", "map")
    confusions = figures(SAMPLE, "-m", "en")["confusions"]
    across = sum(c["tokens"] for c in confusions if c["gold"][0] != c["predicted"][0])
    assert mapped["accuracy"] == approx(1 - across / mapped["tokens"])
    assert "n" in mapped["per_tag"]


def test_minimum_accuracy_sets_the_status():
    run("evaluate", SAMPLE, "--min-accuracy", 0.1)
    done = run("evaluate", SAMPLE, "--min-accuracy", 0.999, "--json", status=1)
    assert json.loads(done.stdout)["accuracy"] < 0.999
    assert "below the minimum" in done.stderr


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_closed_pipe_passes_no_gate_and_drops_no_report(unbuffered):
    reading, writing = os.pipe()
    os.close(reading)
    command = [*POSTAGGER, "evaluate", SAMPLE, "--skip-invalid", "--report", "r.html"]
    options = {"stdout": writing, "env": os.environ | {"PYTHONUNBUFFERED": unbuffered}}
    done = subprocess.run([*command, "--min-accuracy", "0.999"], stderr=subprocess.PIPE, **options)
    assert (done.returncode, b"below the minimum" in done.stderr) == (1, True), done.stderr
    Path("r.html").unlink()
    assert (
        subprocess.run([*command, "--min-accuracy", "0.1"], stderr=writing, **options).returncode
        == 0
    )
    assert Path("r.html").read_text().endswith("</html>")
    os.close(writing)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--min-accuracy", "nan"], "a share"),
        (["--report", "missing/r.html"], "folder that exists"),
        (["-m", "en", "--from", "en"], "--from is for training"),
        (["--from", "en", "--method", "hmm"], "keeps its method"),
    ],
)
def test_bad_usage(options, message):
    done = CliRunner().invoke(main, ["evaluate", str(SAMPLE), *options])
    assert (done.exit_code, message in done.stderr) == (2, True), done.stderr


def test_the_gain_over_a_model(sample):
    Tagger.train(sample).save("start.model")
    write("own", "The/DT boat/VB leaves/VBZ ./.\n" * 20)  # The model has boat/NN.
    found = figures("own", "--from", "start.model", "--min-accuracy", 0.99)
    adapted, start = found["results"]
    assert (adapted["name"], adapted["accuracy"]) == ("hmm from start.model", 1)
    assert start["accuracy"] == figures("own", "-m", "start.model")["accuracy"] == 0.75
    assert (found["split"]["folds"], found["comparisons"][0]["difference"]) == (5, 0.25)


def test_a_test_set_of_its_own():
    result = evaluate_methods(tagged("a/X b/Y", "b/Y"), test=tagged("a/X b/X", "b/Y", "new/Z"))
    assert (result.scores[0].tokens, result.accuracy, result.seen_in_training) == (4, 0.5, 2)
    with pytest.raises(OptionError, match="not split"):
        evaluate_methods(tagged("a/X"), test=tagged("a/X"), folds=2)


def test_the_fingerprint_follows_the_content_not_the_format():
    texts = "a/X b/Y\nc/X\n", "a\tX\nb\tY\n\nc\tX\n", "a/X\nb/Y c/X\n"
    first, same, other = (figures(write("c", text))["corpus"]["fingerprint"] for text in texts)
    assert first == same != other


@pytest.fixture(scope="module")
def page(program):
    from playwright.sync_api import sync_playwright

    flags = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program("chromium"), args=flags)
        yield browser.new_page(viewport={"width": 1100, "height": 800}, offline=True)
        browser.close()


@pytest.mark.parametrize("tag_count", [17, 472])
def test_the_report_in_a_browser(page, tag_count, tmp_path):
    chance = random.Random(0)
    markup = '<img/src=x/onerror="document.title=1">'
    tags = [f"T{number}" for number in range(tag_count - 1)] + ["</td><b>T"]
    corpus = [
        [(f"w{chance.randrange(20)}{tag}", tag) for tag in chance.choices(tags, k=9)]
        + [(markup, chance.choice(tags))]
        for _ in range(3000)
    ]
    result = evaluate_methods(corpus, ["hmm", "plain-hmm"], held_out=0.5, learning_curve=True)
    result.write_report("report.html")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((tmp_path / "report.html").as_uri())

    assert len(requests) == 1
    assert page.locator("img, b, script").count() == 0
    assert page.locator("mark", has_text=markup).count() > 0
    assert f"{result.accuracy:.2%}" in page.inner_text(".headlines")
    assert page.locator(".tags").first.locator("tbody tr").count() == tag_count
    assert page.locator(".heat").first.locator("tbody tr").count() == min(tag_count, 25)
    heat = page.locator(".heat").first
    tags = heat.locator("thead span").all_text_contents()
    counts = {(c.gold, c.predicted): str(c.tokens) for c in result.scores[0].confusions()}
    cells = heat.locator("tbody td").all_text_contents()
    assert cells == [counts.get((gold, predicted), "") for gold in tags for predicted in tags]
    assert any(cells)
    assert page.get_by_role("img", name=re.compile("Calibration|Learning curve")).count() == 4
    for width in (1100, 400):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate("document.documentElement.scrollWidth") <= width
