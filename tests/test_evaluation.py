import io
import json
import random
import re
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from helpers import SAMPLE, conllu, refusal, run, tagged, tags_of, ud, words_of, write
from pytest import approx
from scipy import stats
from sklearn.metrics import precision_recall_fscore_support
from udtools import udeval

from postagger import DataError, Tagger, evaluate, evaluate_methods, read_corpus, tag_files
from postagger.evaluation import statistics
from postagger.evaluation.raw_text import paragraphs
from postagger.evaluation.splits import Splitting


def figures(*arguments):
    return json.loads(run("evaluate", *arguments, "--json").stdout)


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
        evaluate(list(read_corpus("nltk:brown"))[:500], en)


def test_a_tag_map_applies_to_both_sides(en):
    write("map", "".join(f"{tag}\t{tag[0].lower()}\n" for tag in en.tags))
    mapped = figures(SAMPLE, "-m", "en", "--tag-map", "map")
    assert mapped["accuracy"] >= figures(SAMPLE, "-m", "en")["accuracy"] > 0.9
    assert "n" in mapped["per_tag"]


def test_minimum_accuracy_sets_the_status():
    run("evaluate", SAMPLE, "--min-accuracy", 0.1)
    done = run("evaluate", SAMPLE, "--min-accuracy", 0.999, "--json", status=1)
    assert json.loads(done.stdout)["accuracy"] < 0.999
    assert "below the minimum" in done.stderr


def test_the_fingerprint_follows_the_content_not_the_format():
    texts = "a/X b/Y\nc/X\n", "a\tX\nb\tY\n\nc\tX\n", "a/X\nb/Y c/X\n"
    first, same, other = (figures(write("c", text))["corpus"]["fingerprint"] for text in texts)
    assert first == same != other


def test_raw_text_worked_by_hand(en):
    first = conllu("# text = It runs. It", "1 It _ PRP", "2 runs _ NN", "3 . _ .", "4 It _ PRP", "")
    second = conllu("# newpar", "# text = du", "1-2 du _ _", "1 de _ IN", "2 le _ DT", "")
    raw = (
        evaluate(read_corpus(write("c", first + second), column="xpos"), en, raw=True).scores[0].raw
    )
    assert raw["words"] == approx((4 / 5, 4 / 6, 8 / 11))
    assert raw["sentences"] == approx((1 / 3, 1 / 2, 2 / 5))
    assert raw["tags"].recall == approx(3 / 6)
    assert "# text" in refusal("evaluate", SAMPLE, "-m", "en", "--raw")


UD_NAMES = {"words": "Words", "sentences": "Sentences", "tags": "UPOS", "upos": "UPOS"}
UD_NAMES |= {"xpos": "XPOS", "feats": "UFeats", "lemma": "Lemmas"}


def ud_scores(*texts):
    """The UD scorer's. It insists on a tree, so every word is made a root."""
    rooted = (re.sub(r"(?m)^(\d+(\t[^\t]*){5})\t.*", r"\1\t0\troot\t_\t_", t) for t in texts)
    options = {"multiple_roots_okay": True}
    return udeval.evaluate(*(udeval.load_conllu(io.StringIO(t), "", options) for t in rooted))


def assert_agrees(raw, expected):
    for name, found in raw.items():
        score = expected[UD_NAMES[name]]
        assert found == approx((score.precision, score.recall, score.f1)), name


@pytest.mark.parametrize("name", ["en_ewt", "fr_sequoia", "tr_imst", "zh_gsd"])
def test_raw_text_equals_the_ud_scorer_on_what_tag_writes(corpora, name):
    tagger = Tagger.train(read_corpus(ud(corpora, name, "dev")))
    text = "".join(
        block + "\n\n" for block in ud(corpora, name, "test").read_text().split("\n\n")[:300]
    )
    gold = list(read_corpus(write("gold.conllu", text)))
    tag_files(
        tagger,
        [write("raw.txt", "\n\n".join(paragraphs(gold)))],
        "ours.conllu",
        output_format="conllu",
    )
    expected = ud_scores(text, Path("ours.conllu").read_text())
    own = evaluate(gold, tagger, raw=True).scores[0].raw
    assert set(own) >= {"words", "sentences", "tags"}
    assert_agrees(own, expected)
    assert_agrees(evaluate(gold, read_corpus("ours.conllu"), raw=True).scores[0].raw, expected)


def random_treebank(text, chance, cuts):
    """`text` cut at random into sentences, tokens and words, with random fields."""
    lines, number = [], 1
    for start, end in pairwise([0, *sorted(cuts), len(text)]):
        forms = [text[start:end]]
        if chance.random() < 0.3:
            forms = chance.choices(["a", "b", "A", "ab"], k=chance.randint(2, 3))
            lines.append(f"{number}-{number + len(forms) - 1}\t{text[start:end]}" + "\t_" * 8)
        for form in forms:
            feats = ["_", "Case=Nom", "Case=Nom|Typo=Yes", "Typo=Yes", "Number[psor]=Sing"]
            feats += ["Case=Nom|Number=Sing", "Number=Sing|Case=Nom"]
            fields = map(chance.choice, ["xy_", ["NOUN", "VERB"], "NV_", feats])
            lines.append("\t".join([str(number), form, *fields, *"____"]))
            number += 1
        if end == len(text) or chance.random() < 0.2:
            lines.append("")
            number = 1
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("seed", range(25))
def test_any_two_tokenisations_score_as_in_the_ud_scorer(seed):
    chance = random.Random(seed)
    text = "".join(chance.choices("ab", k=150))
    texts = [random_treebank(text, chance, chance.sample(range(1, 150), 90)) for _ in "gp"]
    gold, theirs = (read_corpus(write(f"{n}.conllu", t)) for n, t in enumerate(texts))
    score = evaluate(gold, theirs, raw=True).scores[0]
    assert set(score.raw) == set(UD_NAMES)
    assert_agrees(score.raw, ud_scores(*texts))
    assert score.accuracy == approx(score.raw["tags"].recall)
    assert score.fields["lemma"].accuracy == approx(score.raw["lemma"].recall)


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
    worst = result.scores[0].confusions()[0]
    for cell in (
        page.locator(".heat")
        .first.get_by_title(f"{worst.gold} as {worst.predicted}", exact=True)
        .all()
    ):
        assert cell.inner_text() == str(worst.tokens)
    assert page.get_by_role("img", name=re.compile("Calibration|Learning curve")).count() == 4
    for width in (1100, 400):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate("document.documentElement.scrollWidth") <= width
