import shutil
import tracemalloc

import pytest
from helpers import ROOT, SAMPLE, conllu, refusal, run, write

from postagger import Tagger, read_corpus
from postagger.cli import train
from postagger.corpus.slips import find_slips

WITH_LEMMAS = ROOT / "tests/corpora/corenlp.conll"


def summary(*arguments):
    return run("train", *arguments, "-o", "m").stderr.splitlines()


def test_the_summary_names_the_columns_and_the_fields():
    lines = summary(WITH_LEMMAS)
    assert lines[0] == "Read words from column 2, tags from column 4, lemma from column 3."
    assert "Fields: word, tag, lemma." in lines
    assert Tagger.load("m").annotate(["children"])[0][0].lemma == "child"


def test_fields_can_be_left_out():
    lines = summary(WITH_LEMMAS, "--fields", "tag")
    assert lines[0] == "Read words from column 2, tags from column 4."
    assert Tagger.load("m").fields == ("word", "tag")
    assert "lemmma" in refusal("train", WITH_LEMMAS, "--fields", "tag,lemmma", "-o", "m", status=2)
    assert "feats" in refusal("train", WITH_LEMMAS, "--fields", "tag,feats", "-o", "m")


def test_the_summary_points_out_slips():
    write("corpus", SAMPLE.read_text() + "a/DT dog/nn\nthe/DT cat/NNN\nthe/DT hat/NNN\n")
    assert [line for line in summary("corpus") if "slip" in line] == [
        "corpus:41: the tag 'nn' is used once. Is it a slip for 'NN'?",
        "corpus:42: the tag 'NNN' is used twice. Is it a slip for 'NN'?",
    ]


@pytest.mark.parametrize(
    ("rare", "meant"),
    [
        ("VREB", ["VERB"]),
        ("NOUM", ["NOUN"]),
        ("NOUN.", ["NOUN"]),
        ("NON", ["NOUN"]),
        ("Noun", ["NOUN"]),
        ("NOUN\u200b", ["NOUN"]),
        ("NOUN ", []),  # It is read as NOUN.
        ("NNP", []),
        ("CLASSIFIER", []),
    ],
)
def test_what_counts_as_a_slip(rare, meant):
    corpus = read_corpus(write("corpus", "a\tNOUN\nb\tVERB\nc\tNN\n\n" * 9 + f"d\t{rare}\n"))
    assert list(corpus)[-1] == [("d", rare.strip())]
    assert [common.tag for _, common in find_slips(corpus.seen_tags.values())] == meant


def test_going_on_from_a_model_takes_its_method_and_its_column():
    rows = ["1 the DET DT", "2 dog NOUN NN", ""]
    Tagger.train(read_corpus(write("old", conllu(*rows)), column="xpos"), "crf").save("base")
    write("new", conllu("1 the DET DT", "2 zorb NOUN NN"))
    lines = summary("new", "--from", "base")
    assert lines[1].startswith(
        "Learnt 0 new tags and 1 new word from 2 tokens in 1 sentence, by crf"
    )
    tagger = Tagger.load("m")
    assert tagger.tags == ["DT", "NN"] and tagger.knows("dog") and tagger.knows("zorb")


def test_the_corpus_is_not_held_in_memory(monkeypatch):
    monkeypatch.setattr("postagger.system.streams.CHUNK_BYTES", 1000)

    def peak(copies):
        write("corpus", (WITH_LEMMAS.read_text() + "\n") * copies)
        tracemalloc.start()
        try:
            train.command.main(["corpus", "-o", "m"], standalone_mode=False)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(1)  # What is imported late is no part of the corpus.
    # Fields are learnt from a compact sample. A whole token would take hundreds of bytes.
    assert (peak(600) - peak(300)) / (300 * 28) < 80


def test_the_model_to_go_on_from_is_not_overwritten():
    shutil.copy(ROOT / "tests/models/v1-hmm.model", "base")
    assert "overwrite base" in refusal("train", SAMPLE, "--from", "base", "-o", "./base", status=2)


def test_a_model_can_be_trained_again_inside_its_corpus():
    write("all/a.txt", "a/X b/Y\n")
    for _ in range(2):
        assert "2 tokens" in run("train", "all", "-o", "all/my.model").stderr


@pytest.mark.parametrize(
    "arguments",
    [
        ("tag", "-m", "en", "--model=en-hmm"),
        ("explain", "-m", "en", "-m", "en-hmm", "a"),
        ("inspect", "-men", "-men-hmm"),
        ("evaluate", "corpus", "--folds", "2", "--folds", "3"),
        ("train", "corpus", "-o", "a", "-o", "b"),
    ],
)
def test_an_option_that_takes_one_value_refuses_two(arguments):
    assert "only once" in refusal(*arguments, status=2)
