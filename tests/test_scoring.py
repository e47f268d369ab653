"""Fields and raw text, worked by hand and against the UD scorer."""

import io
import random
import re
from itertools import islice, pairwise
from pathlib import Path

import pytest
from helpers import SAMPLE, conllu, refusal, tagged, ud, write
from pytest import approx
from udtools import udeval

from postagger import (
    DataError,
    OptionError,
    Tagger,
    evaluate,
    evaluate_methods,
    read_corpus,
    tag_files,
)
from postagger.core.options import FIELDS
from postagger.evaluation.raw_text import paragraphs


def treebank(name, *rows):
    """One sentence, from rows of `form lemma upos xpos feats`."""
    lines = ("\t".join([str(n), *row.split(), *"0___"]) + "\n" for n, row in enumerate(rows, 1))
    return read_corpus(write(f"{name}.conllu", "".join(lines) + "\n"))


def test_fields_worked_by_hand():
    gold = treebank(
        "gold",
        "a _ X x Case=Nom|Typo=Yes",
        "b be X x Case=Nom|Number=Sing",
        "c see X x _",
        "d do X x _",
    )
    theirs = treebank(
        "theirs",
        "a any X _ Case=Nom",
        "b be X _ Case=Acc|Number=Sing",
        "c saw X _ Style=Rare",
        "d Do Y _ _",
    )
    result = evaluate(gold, theirs)
    fields = result.scores[0].fields
    assert {name: own.accuracy for name, own in fields.items()} == {
        "lemma": 0.5,
        "upos": 0.75,
        "feats": 0.75,
    }
    assert fields["feats"].confusions() == [("Case=Nom", "Case=Acc", 1)]
    assert "lemma: errors in context\ngold.conllu:3: see as saw: a b [c] d" in result.details()
    assert re.search(r"\nlemma +50.00%\n  95% interval +50.00-50.00", str(result))
    as_json = result.to_dict()["fields"]["lemma"]
    assert (as_json["interval"], as_json["errors"][1]["predicted"]) == ([0.5, 0.5], "Do")
    result.write_report("report.html")
    assert "lemma: 50.00%" in Path("report.html").read_text()

    assert list(evaluate(gold, theirs, fields=["tag", "lemma"]).scores[0].fields) == ["lemma"]
    with pytest.raises(DataError, match="has no xpos"):
        evaluate(theirs, gold, fields=["xpos"])
    with pytest.raises(OptionError, match="no field 'lemmas'"):
        evaluate(gold, theirs, fields=["lemmas"])


def test_a_tagger_with_one_field_has_it_beside_the_others():
    gold = treebank("gold", "a a X x _", "b b Y y _")
    result = evaluate(gold, {"all": gold, "one": treebank("one", "a _ X _ _", "b _ X _ _")})
    rows = {label: cells for label, *cells in result.headlines()}
    assert (rows["upos"], rows["lemma"]) == (["100.00%", "50.00%"], ["100.00%", "-"])
    assert "2 tokens in 1 sentence tested" in str(result)


@pytest.mark.parametrize("raw", [False, True])
def test_a_model_answers_with_the_field_that_the_gold_tags_are(raw):
    rows = ["# text = a b", "1 a NOUN N", "2 b VERB V", ""]
    tagger = Tagger.train(read_corpus(write("c.conllu", conllu(*rows * 3)), column="xpos"))
    other = conllu("# text = a b", "1 a NOUN SG", "2 b AUX PRES")
    result = evaluate(read_corpus(write("other.conllu", other), column="upos"), tagger, raw=raw)
    (score,) = result.scores
    assert (score.predicted, score.accuracy) == (["NOUN", "VERB"], 0.5)
    assert score.calibration is score.baseline_accuracy is None
    assert not raw or score.raw["tags"].f1 == 0.5
    assert "tagger is scored by that field" in str(result)


def test_a_file_without_a_field_is_left_out_of_its_figure():
    gold = [*treebank("gold", "a a X x Case=Nom"), *tagged("b/X c/X")]
    theirs = treebank("theirs", "a a X x Case=Nom", "b b X x Case=Nom", "c c X x Case=Nom")
    feats = evaluate(gold, theirs).scores[0].fields["feats"]
    assert (feats.tokens, feats.accuracy, list(feats.errors())) == (1, 1, [])


def test_another_treebanks_own_tags_are_not_scored():
    result = evaluate(treebank("gold", "a a X NE _"), treebank("theirs", "a a X NNP _"))
    assert list(result.scores[0].fields) == ["lemma", "upos"]
    assert "xpos of tagger is from another tag set" in str(result)


def test_folds_score_the_fields_of_their_own_models(corpora):
    sentences = list(islice(read_corpus(ud(corpora, "tr_imst", "dev")), 200))
    pooled = evaluate_methods(sentences, ["hmm", "plain-hmm"], folds=2, raw=True)
    halves = sentences[:100], sentences[100:]
    parts = [
        evaluate(test, Tagger.train(rest), raw=True).scores[0]
        for test, rest in (halves, halves[::-1])
    ]
    for field in ("lemma", "xpos", "feats"):
        errors = sum(part.fields[field].error_count for part in parts)
        assert pooled.scores[0].fields[field].error_count == errors > 0
    found = sum(part.raw["lemma"].recall * part.tokens for part in parts)
    assert pooled.scores[0].raw["lemma"].recall == approx(found / pooled.scores[0].tokens)
    (lemmas,) = pooled.field_comparisons["lemma"]
    first, second = (score.fields["lemma"].accuracy for score in pooled.scores)
    assert lemmas.difference == approx(second - first)


def test_sentences_are_joined_as_they_were_written():
    def sentence(text, misc="_"):
        return f"# text = {text}\n1\t{text}\t_\tX" + "\t_" * 5 + f"\t{misc}\n\n"

    groups = [
        sentence("One.") + sentence("Two.", "SpaceAfter=No") + sentence("Three."),
        sentence("犬が走る。") + sentence("猫も。"),
        sentence("大韓民國이다.") + sentence("네."),
    ]
    gold = list(read_corpus(write("c.conllu", "# newpar\n".join(groups))))
    assert paragraphs(gold) == ["One. Two.Three.", "犬が走る。猫も。", "大韓民國이다. 네."]


def test_a_tool_with_tokens_of_its_own(en):
    rows = (
        "# text = It's (so) “big”",
        "1 It _ PRP",
        "2 's _ VBZ",
        "3 ( _ -LRB-",
        "4 so _ RB",
        "5 ) _ -RRB-",
        "6 “ _ ``",
        "7 big _ JJ",
        "8 ” _ ''",
    )
    gold = read_corpus(write("gold.conllu", conllu(*rows)), column="xpos")
    theirs = tagged("It's/PRP -LRB-/-LRB- so/IN -RRB-/-RRB-", "``/`` big/JJ ''/''")
    result = evaluate(gold, {"theirs": theirs, "en": en}, raw=True)
    score, ours = result.scores
    assert score.raw["words"] == approx((6 / 7, 6 / 8, 12 / 15))
    assert (score.raw["sentences"].f1, score.accuracy) == (0, 5 / 8)
    assert next(score.errors()).predicted == "(cut otherwise)"
    # The model does not get the gold tokens either.
    assert (ours.accuracy, ours.baseline_accuracy) == (ours.raw["tags"].recall, None)
    with pytest.raises(DataError, match=r"tagger:1 has 'Its' and gold.conllu:3 has \"'s\""):
        evaluate(gold, tagged("Its/PRP so/RB"), raw=True)
    with pytest.raises(DataError, match=r"tagger ends and gold.conllu:4 has '\('"):
        evaluate(gold, tagged("It's/PRP"), raw=True)


def test_a_huge_multiword_token_is_refused():
    words = [f"{number} a X x" for number in range(1, 2001)]
    gold = read_corpus(write("c.conllu", conllu(f"1-2000 {'a' * 2000} _ _", *words)))
    with pytest.raises(DataError, match="too many to match"):
        evaluate(gold, tagged("a/X " * 2000), raw=True)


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


def test_fields_from_gold_tokens_equal_the_ud_scorer(corpora):
    tagger = Tagger.train(read_corpus(ud(corpora, "en_ewt", "dev")))
    gold = ud(corpora, "en_ewt", "test")
    tag_files(tagger, [gold], "ours.conllu", fields="all")
    expected = ud_scores(gold.read_text(), Path("ours.conllu").read_text())
    systems = {"model": tagger, "file": read_corpus("ours.conllu")}
    for score in evaluate(read_corpus(gold), systems).scores:
        found = {field: own.accuracy for field, own in score.fields.items()}
        assert found == approx({f: expected[UD_NAMES[f]].f1 for f in FIELDS[2:]})
        assert max(found.values()) < 1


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
