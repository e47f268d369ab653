"""`--fields` in every output, and CoNLL-U that other tools accept."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import STORY, write

from postagger import OptionError, Tagger, read_corpus, tag_files
from postagger.core.batch import Batch
from postagger.core.columns import Column
from postagger.formats.blocks import Block
from postagger.formats.registry import OUTPUTS, Settings
from postagger.formats.writers.numbering import Numbering


def rows(*lines):
    """CoNLL-U from rows of an id, a form and up to eight more columns."""
    padded = [[*line.split(), *"_" * 10][:10] if line[:1].isdigit() else [line] for line in lines]
    return "".join("\t".join(row) + "\n" for row in padded)


MICE = ["1 Mice mouse NOUN NNS Number=Plur", "2 and/or and/or CCONJ CC _", "3 ran run VERB VBD T=P"]


@pytest.fixture
def tagger():
    return Tagger.train(read_corpus(write("corpus.conllu", rows(*MICE, "") * 3), column="xpos"))


def convert(tagger, name, content, output_format, **options):
    tag_files(tagger, [write(name, content)], "out", output_format=output_format, **options)
    return Path("out").read_text("utf-8-sig")


@pytest.mark.parametrize(
    ("output_format", "fields", "expected"),
    [
        ("slash", "word,tag,lemma", "Mice/NNS/mouse and/or/CC/and\\x2for\n"),
        ("slash", "lemma", "mouse and/or\n"),
        ("underscore", None, "Mice_NNS and/or_CC\n"),
        ("tsv", ["lemma", "word"], "mouse\tMice\nand/or\tand/or\n\n"),
        (
            "tsv",
            "all",
            "Mice\tNNS\tmouse\tNOUN\tNNS\tNumber=Plur\nand/or\tCC\tand/or\tCCONJ\tCC\t_",
        ),
        ("csv", "word, upos", "doc,sentence,position,word,upos\nin,1,1,Mice,NOUN\nin,1,2,and/or,C"),
        ("vertical", None, '<text id="in">\n<p>\n<s>\nMice\tNNS\tmouse\nand/or\tCC\tand/or\n</s>'),
        ("jsonl", "word,feats", '{"doc": "in", "tokens": [{"text": "Mice", "feats": "Number=Plur"'),
    ],
)
def test_fields(tagger, output_format, fields, expected):
    found = convert(
        tagger, "in", "Mice and/or", output_format, fields=fields, input_format="tokens"
    )
    assert found[: len(expected)] == expected


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("tokens", "saw/NN saw/VBD\n"),
        ("vertical", "saw\tNN\nsaw\tVBD\n"),
        ("conllu", rows("1 saw _ _ NN", "2 saw _ _ VBD")),
    ],
)
def test_kept_tags_get_their_own_lemmas(name, content):
    corpus = rows("1 saw see VERB VBD", "2 saw saw NOUN NN", "") * 3
    tagger = Tagger.train(read_corpus(write("corpus.conllu", corpus), column="xpos"))
    options = {"input_format": name, "fields": "tag,lemma,upos"}
    free = content.replace("NN", "_").replace("VBD", "_")
    found = convert(tagger, "in", free, "slash", keep_tags=True, **options)
    assert found == "VBD/see/VERB NN/saw/NOUN\n"
    found = convert(tagger, "in", content, "slash", keep_tags=True, **options)
    assert found == "NN/saw/NOUN VBD/see/VERB\n"


def test_a_field_that_the_model_lacks():
    bare = Tagger.train([[("Mice", "NNS")]])
    assert "\nMice\tNNS\n" in convert(bare, "in", "Mice", "vertical")
    with pytest.raises(OptionError, match="not learnt the field 'lemma': choose from word, tag"):
        convert(bare, "in", "Mice", "vertical", fields="word,lemma")


def test_conllu_from_tokens_has_every_field(tagger):
    found = convert(tagger, "in", "Mice and/or ran", "conllu", input_format="tokens")
    comments = "# newdoc id = in", "# newpar", "# sent_id = 1", "# text = Mice and/or ran"
    assert found == rows(*comments, *MICE, "")


@pytest.mark.parametrize(
    ("fields", "before", "after"),
    [
        (None, ["1 Mice", "2 ran mine X old"], [MICE[0], "2 ran mine X VBD T=P"]),
        # Where a file gives features, a word that has none is taken at its word.
        (
            None,
            ["1 Mice a X _ _", "2 ran _ _ _ A=B"],
            ["1 Mice a X NNS _", "2 ran run VERB VBD A=B"],
        ),
        (None, ["1 ran a X _ A=B", "", "1 ran a X"], ["1 ran a X VBD A=B", "", "1 ran a X VBD"]),
        (None, ["1 Mice", "2 ran a X _ A=B"], [MICE[0], "2 ran a X VBD A=B"]),
        (None, ["1 ran _ X _ _ 1 goeswith"], ["1 ran _ X VBD _ 1 goeswith"]),
        ("lemma,feats", ["1 ran a _ old A=B"], ["1 ran run _ old T=P"]),
        ("tag", ["1 ran \ufeffa"], ["1 ran \ufeffa _ VBD"]),
        ("word,tag", ["1 ran"], ["1 ran _ _ VBD"]),
        ("all", ["1 ran a X old A=B 0 root"], ["1 ran run VERB VBD T=P 0 root"]),
    ],
)
def test_conllu_keeps_what_the_user_has_unless_asked(tagger, fields, before, after):
    content = rows(*before, "")
    assert convert(tagger, "in.conllu", content, None, fields=fields) == rows(*after, "")


def test_features_that_a_file_gave_long_ago_still_count(tagger):
    content = rows("1 ran a X VBD A=B", "") + rows("1 ran a X VBD", "") * 10_000
    assert convert(tagger, "in.conllu", content, None, jobs=2) == content


@pytest.mark.parametrize("column", [3, 6, 8, 10])
def test_a_model_writes_the_column_that_it_learnt(column):
    gold = rows("1 Mice a A B C=D 2 nsubj _ E=F", "2 ran b G H _ 0 root _ I=J", "")
    learnt = Tagger.train(read_corpus(write("corpus.conllu", gold * 3), column=column))
    lines = [line.split("\t") for line in gold.split("\n")]
    for line in lines[:2]:
        line[column - 1] = "wrong"
    assert convert(learnt, "in.conllu", "\n".join(map("\t".join, lines)), None) == gold


def validate(path, level=1):
    command = [sys.executable, "-m", "udtools.cli", "--lang", "en", "--level", str(level), path]
    done = subprocess.run(command, capture_output=True, text=True)
    return done.stdout + done.stderr


def with_flat_trees(conllu):
    """The validator checks `sent_id` and `text` only at a level that also wants a parse."""
    lines = [line.split("\t") for line in conllu.split("\n")]
    for cells in lines:
        if cells[0].isdigit():
            cells[3] = "X"
            cells[6:8] = ("0", "root") if cells[0] == "1" else ("1", "dep")
    return "\n".join(map("\t".join, lines))


def test_conllu_from_raw_text_passes_the_validator(en):
    text = STORY.read_text() + "\n\nA cafe\u0301 can't\u00a0\u200b go.\r\nIt\u2028is 6\u00a0000.\n"
    tag_files(en, [write("a.txt", text), write("b.txt", "\n\nGo.\n\n\nStop.")], "out.conllu")
    assert "*** PASSED ***" in validate("out.conllu")
    found = Path("out.conllu").read_text()
    assert "*** PASSED ***" in validate(write("parsed.conllu", with_flat_trees(found)), 2)
    assert "\tcafé\t" in found
    comments = [
        line for line in found[found.index("# newdoc id = b") :].split("\n") if "new" in line
    ]
    assert comments == ["# newdoc id = b.txt", "# newpar", "# newpar"]
    write("bad.conllu", found.replace("café", "cafe\u0301"))
    assert "*** FAILED ***" in validate("bad.conllu")


def written(output_format, fields=()):
    """Output for a batch such as a tokenizer makes, of French and Chinese."""
    batch = Batch("Vin du, 6\n000 你好\n")
    batch.add_token(0, 3)
    batch.add_respelt(4, 6, "de")
    batch.add_respelt(4, 6, "le")
    batch.multiwords[1] = 3
    for start, end in [(6, 7), (8, 13), (14, 15), (15, 16)]:
        batch.add_token(start, end)
    batch.end_sentence()
    tagger = Tagger.train([[("a", "X")]])
    tagger.tag_batch(batch, tagger.options)
    batch.columns["stem"] = Column(["", "STEM"], batch.tags.values)
    settings = Settings(tagger.new_tokenizer, tagger.conllu_column, tagger.fields, 1, fields=fields)
    writer = OUTPUTS[output_format].make_writer(settings, "text", False)
    block = Block(batch.text, "in")
    writer.needs(batch, block)
    return Numbering().fill(*writer.write(batch, block, [0, 1], False)).decode()


@pytest.mark.parametrize("output_format", [name for name in OUTPUTS if name != "conllu"])
def test_a_new_column_needs_no_change_to_a_format(output_format):
    assert written(output_format, ("word", "stem")).count("STEM") == 7


def test_words_that_their_token_does_not_spell():
    assert written("slash") == "Vin/X de/X le/X ,/X 6\u00a0000/X 你/X 好/X\n"
    assert written("tsv").split("\tX\n") == ["Vin", "de", "le", ",", "6 000", "你", "好", "\n"]
    assert "\nVin\tX\nde\tX\nle\tX\n,\tX\n6 000\tX\n" in written("vertical")
    assert "stdin,1,2,de,X\nstdin,1,3,le,X\n" in written("csv")
    tokens = json.loads(written("jsonl"))["tokens"]
    spans = [(token["text"], token["start"], token["end"]) for token in tokens[1:5]]
    assert spans == [("de", 4, 6), ("le", 4, 6), (",", 6, 7), ("6\n000", 8, 13)]
    *_, text, rest = written("conllu").split("\n", 4)
    assert text == "# text = Vin du, 6 000 你好"
    assert [(row[0], row[1], row[9]) for row in (r.split("\t") for r in rest.split("\n")[:-2])] == [
        ("1", "Vin", "_"),
        ("2-3", "du", "SpaceAfter=No"),
        ("2", "de", "_"),
        ("3", "le", "_"),
        ("4", ",", "_"),
        ("5", "6 000", "_"),
        ("6", "你", "SpaceAfter=No"),
        ("7", "好", "_"),
    ]
