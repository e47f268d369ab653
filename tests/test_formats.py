"""The formats that `tag` reads and writes."""

import json
import random
import re
import textwrap
from pathlib import Path
from xml.etree import ElementTree

import conllu as conllu_library
import pytest
from helpers import STORY, conllu, refusal, run, tag, words_of, write

from postagger import PostaggerError, Tagger, read_corpus, tag_files
from postagger.files import tasks
from postagger.formats import INPUT_FORMATS, OUTPUT_FORMATS, blocks
from postagger.formats.registry import OUTPUTS
from postagger.system import streams

TREE = conllu(
    "# sent_id = 1",
    "# text = I can't 6 000 _ #1",
    "1 I X ?",
    "2-3 can't _ _",
    "2 ca X ?",
    "3 n't X ?",
    "3.1 gone X ?",
    "4 6~000 X ?",
    "5 _ X ?",
    "6 #1 X ?",
    "",
)
INPUTS = {
    "text": "The dog barks. It runs.\n",
    "lines": "The dog barks.\nIt runs.\n",
    "tokens": "The dog barks .\nIt runs .\n",
    "vertical": "The\ndog\nbarks\n.\n\nIt\nruns\n.\n\n",
    "conllu": conllu(
        *("1 The _ _", "2 dog _ _", "3 barks _ _", "4 . _ _", ""),
        *("1 It _ _", "2 runs _ _", "3 . _ _", ""),
    ),
}
DOCUMENTS = {
    "csv": 'text,stars\nThe dog barks.,1\n"It runs.",2\n',
    "jsonl": '{"text": "The dog barks."}\n{"text": "It runs."}\n',
    "xml": "<text>\n<p>The <hi>dog</hi> barks.</p>\n<p>It\nruns.</p>\n</text>\n",
}


def convert(tagger, data, source, target, **options):
    tag_files(
        tagger, [write("in", data)], "out", input_format=source, output_format=target, **options
    )
    return Path("out").read_bytes().decode()


@pytest.mark.parametrize("target", OUTPUT_FORMATS)
@pytest.mark.parametrize("source", INPUT_FORMATS)
def test_every_pairing_reads_back_however_it_was_saved(en, source, target):
    text = (INPUTS | DOCUMENTS)[source]
    clean = convert(en, text, source, target)
    expected = en.tag_sents([["The", "dog", "barks", "."], ["It", "runs", "."]])
    column = "xpos" if target == "conllu" else None
    assert list(read_corpus("out", column=column)) == expected

    assert convert(en, "\ufeff" + text, source, target) == clean
    assert convert(en, text.rstrip("\n"), source, target) == clean
    assert convert(en, text.replace("\n", "\r"), source, target) == clean
    if target != "jsonl":  # There, the offsets rightly count the extra characters.
        assert convert(en, text.replace("\n", "\r\n"), source, target) == clean
    if target != "jsonl" and source != "xml":  # Two files that were joined by `cat`.
        convert(en, f"\ufeff{text}\ufeff{text}", source, target)
        assert list(read_corpus("out", column=column)) == expected * 2


@pytest.mark.parametrize("source", INPUT_FORMATS)
def test_empty_in_empty_out(en, source):
    for target in ("slash", "underscore", "tsv", "conllu", "jsonl"):
        assert convert(en, "", source, target) == ""
    assert convert(en, "", source, "csv") == "\ufeffdoc,sentence,position,word,tag\n"


@pytest.mark.parametrize("source", ["lines", "tokens"])
@pytest.mark.parametrize("target", ["slash", "jsonl"])
def test_n_lines_in_n_lines_out(en, source, target):
    long = "It runs . " * 25_000
    text = f"One. Two.\n\n \na\u2028b\x0cc\x85d\n{long}\n{' ' * 250_000}end\nlast"
    lines = convert(en, text, source, target).split("\n")[:-1]
    count = (
        (lambda line: len(json.loads(line)["tokens"]))
        if target == "jsonl"
        else lambda line: len(line.split())
    )
    assert [count(line) for line in lines[1:]] == [0, 0, 4, 75_000, 1, 1]


@pytest.mark.parametrize("source", INPUTS)
def test_offsets_point_into_the_decoded_input(en, source):
    text = (INPUTS[source].replace("dog", 'd😀"g\\').replace("\n", "\r\n") + "\ufeff") * 4000
    lines = convert(en, text.encode("utf-16"), source, "jsonl", encoding="utf-16").splitlines()
    tokens = [token for line in lines for token in json.loads(line)["tokens"]]
    assert len(tokens) >= 28_000
    assert all(text[token["start"] : token["end"]] == token["text"] for token in tokens)


@pytest.mark.parametrize(("model", "column"), [("en", 4), ("en-upos", 3)])
def test_conllu_changes_only_the_models_column(model, column):
    write("in.conllu", TREE)
    found = run("tag", "-m", model, "in.conllu", "--fields", "tag").stdout
    for before, after in zip(TREE.split("\n"), found.split("\n"), strict=True):
        before, after = before.split("\t"), after.split("\t")
        if before[0].isdigit():
            assert after.pop(column) in Tagger.load(model).tags
            del before[column]
        assert before == after


def test_conllu_from_raw_text():
    found = conllu_library.parse(tag(STORY.read_text(), "--output-format", "conllu"))
    assert " ".join(s.metadata["text"] for s in found) == " ".join(STORY.read_text().split())
    for sentence in found:
        ranges = [token["id"] for token in sentence if isinstance(token["id"], tuple)]
        parts = {number for first, _, last in ranges for number in range(first, last + 1)}
        written = [token for token in sentence if token["id"] not in parts]
        spelt = "".join(token["form"] + ("" if token["misc"] else " ") for token in written)
        assert spelt.strip() == sentence.metadata["text"]
    assert found[1][0]["xpos"] == "NNP"


def test_vertical_keeps_markup_and_columns():
    text = (
        '<text id="x y">\n<s>\nThe\tthe\tx\n<b>\ndog\tdog\tx\n</b>\n</s>\n<s>\n<\n</s>\n</text>\n'
    )
    found = tag(text, "--input-format", "vertical", "--output-format", "tsv")
    assert found.startswith(
        '<text id="x y">\n<s>\nThe\tDT\tthe\tx\n<b>\ndog\tNN\tdog\tx\n</b>\n</s>\n<s>\n<\t'
    )
    assert found.endswith("\n</s>\n</text>\n")
    slash = tag(text, "--input-format", "vertical")
    assert slash.startswith('<text id="x y">\n<s>\nThe/DT <b> dog/NN\n</b>\n</s>\n<s>\n</')
    for output in (found, slash):
        assert [words_of(s) for s in read_corpus(write("out", output))] == [["The", "dog"], ["<"]]


def sentences_in(en, text, **options):
    lines = convert(en, text, "vertical", "jsonl", **options).splitlines()
    return [" ".join(token["text"] for token in json.loads(line)["tokens"]) for line in lines]


def test_placeholders_are_words_and_elements_are_not(en):
    text = "<kapitel>\n<s>\nSee\n<URL>\n<ort>\n<unk>\n</ort>\n<g/>\n</s>\n</kapitel>\n"
    text += "<unk>\nand\n<user>\n\n<head>\n<num>\n\n</head>\n"
    assert sentences_in(en, text) == ["See <URL> <unk>", "<unk> and <user>", "<num>"]


def test_entities_are_decoded_only_where_the_file_is_xml(en):
    text = '<s n="1">\nAT&amp;T\tx\n&lt;\nR&D\n</s>\n&amp;\n\n'
    assert sentences_in(en, text) == ["AT&T < R&D", "&amp;"]
    lines = convert(en, text, "vertical", "tsv").split("\n")
    assert [line.split("\t")[0] for line in lines[1:4]] == ["AT&amp;T", "&lt;", "R&D"]
    enclosed = "<text>\nAT&amp;T\n</text>\n"
    assert sentences_in(en, enclosed) == ["AT&T"]
    for target in ("tsv", "vertical"):
        assert "\nAT&amp;T\t" in convert(en, enclosed, "vertical", target)


@pytest.mark.parametrize("end", ["", "\n", "\n\n"])
@pytest.mark.parametrize("copies", [1, 5000])
def test_treetaggers_input_is_cut_into_sentences(en, copies, end):
    sentences = ["Dr. Lee is here .", 'He said , " Go home . "', "Why ?"] * copies
    text = "\n".join(" ".join(sentences).split()) + end
    assert sentences_in(en, text) == sentences
    found = convert(en, text, "vertical", "tsv").strip().split("\n\n")
    assert [" ".join(re.findall(r"(?m)^\S+", sentence)) for sentence in found] == sentences


@pytest.mark.parametrize("shape", ["{}\n\n{}\n", "<s>\n{}\n</s>\n<s>\n{}\n</s>\n"])
def test_sentences_that_a_file_marks_are_left_alone(en, shape):
    sentence = "It runs . It stops ."
    assert sentences_in(en, shape.format(*[sentence.replace(" ", "\n")] * 2)) == [sentence] * 2


def test_vertical_to_vertical_is_well_formed_and_keeps_its_columns(en):
    found = convert(en, "R&D\ta<b\nruns\t2\n\nIt\n", "vertical", "vertical", fields="word,tag")
    root = ElementTree.fromstring(found)
    rows = [[line.split("\t") for line in s.text.strip().split("\n")] for s in root.iter("s")]
    assert [[row[:1] + row[2:] for row in s] for s in rows] == [
        [["R&D", "a<b"], ["runs", "2"]],
        [["It"]],
    ]
    assert convert(en, found, "vertical", "vertical", fields="word,tag", keep_tags=True) == found


def test_probabilities_agree_in_every_format(en):
    token = en.probabilities(["The", "zorb", "flies"], alternatives=0.0001)[1]
    probability, (other, chance) = f"{token.probability:.4f}", token.alternatives[0]
    options = "The zorb flies", "--alternatives", "0.0001"
    assert f"zorb\t{token.tag}\t{probability}\t{other}={chance:.4f}" in tag(*options)
    found = json.loads(tag(*options, "--output-format", "jsonl"))["tokens"][1]
    assert found["probability"] == float(probability)
    assert found["alternatives"][0] == {"tag": other, "probability": round(chance, 4)}
    first = tag(*options, "--output-format", "conllu")
    assert conllu_library.parse(first)[0][1]["misc"]["TagProbability"] == probability
    assert tag(first, *options[1:], "--input-format", "conllu") == first


def test_n_best_output(en):
    expected = en.n_best(["Time", "flies"], 3)
    lines = [f"{p:.6g}\t" + " ".join(map("/".join, pairs)) + "\n" for p, pairs in expected]
    assert tag("Time flies", "--n-best", "3") == "".join(lines) + "\n"
    found = json.loads(tag("Time flies", "--n-best", "3", "--output-format", "jsonl"))["n_best"]
    assert [sequence["probability"] for sequence in found] == [p for p, _ in expected]


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("tokens", "\nTime/VB flies\n"),
        ("vertical", "\nTime\tVB\nflies\t_\n"),
        ("conllu", conllu("", "1 Time _ VB", "2 flies _ _")),
    ],
)
def test_given_tags(en, source, text):
    options = "--input-format", source, "--keep-tags", "--output-format", "tsv"
    _, (_, free) = en.tag(["Time", "flies"], ["VB", None])
    assert tag(text, *options).strip() == f"Time\tVB\nflies\t{free}"
    message = refusal("tag", *options, stdin=text.replace("VB", "VERB"))
    assert "<stdin>:2: the model has no tag 'VERB'" in message
    assert " VBZ " in message


@pytest.mark.parametrize(
    ("source", "text", "message"),
    [
        ("conllu", TREE + "Plain text\n", "<stdin>:12: a CoNLL-U line has ten"),
        ("vertical", "a\n\tNN\n", "<stdin>:2: the first column"),
        ("tokens", "ok\n" + "x" * 200_000, "<stdin>:2: a token or line is over 100,000"),
    ],
    ids=["conllu", "vertical", "tokens"],
)
def test_bad_input_has_its_place(source, text, message):
    assert message in refusal("tag", "--input-format", source, stdin=text)


@pytest.mark.parametrize("source", INPUTS)
def test_chunking_never_changes_the_output(en, source, monkeypatch):
    chance = random.Random(0)
    story = STORY.read_text().replace("wet", "wét")
    parts = [INPUTS[source], INPUTS[source].replace("\n", "\r\n"), "\n"]
    if source == "vertical":
        parts += ["<s>\nword\n</s>\n", "on\n" * 300]
    elif source != "conllu":
        wrapped = [textwrap.fill(story * 2, width) + "\n" for width in (45, 60, 72, 90)]
        parts += [*wrapped, "and so on " * 150, "short line\n", "Dr.\n", "» :-)\n", "No. \n5 "]
    text = "".join(chance.choices(parts, k=80))
    monkeypatch.setattr(blocks, "WINDOW", 600)
    monkeypatch.setattr(tasks, "read_short", lambda *_: None)  # It would outgrow such a window.
    for target in OUTPUT_FORMATS:
        outputs = set()
        for size in (streams.CHUNK_BYTES, 977, 13):
            with monkeypatch.context() as patch:  # Input in smaller chunks is taken as live.
                patch.setattr(streams, "CHUNK_BYTES", size)
                outputs.add(convert(en, text, source, target))
        assert len(outputs) == 1


FRAGMENTS = [
    *(
        b"\n",
        b"\n",
        b"\r",
        b"\t",
        b"\t",
        b" ",
        b"\xff",
        b"\0",
        b"\xef\xbb\xbf",
        b"\xe2\x80\x8b",
        b"a",
        b"1",
    ),
    *(
        b"/",
        b"_",
        b",",
        b";",
        b'"',
        b"(",
        b")",
        b"#",
        b"<s>",
        b"</s>",
        b"NN",
        b"a/X ",
        b"a\tX\n",
        b"1-2",
    ),
    *(
        b"1\ta\t_\tX\t_\t_\t_\t_\t_\t_",
        b'{"tokens": [',
        b'{"text": "a", "tag": "X"}',
        b"]}",
        b"(S (X a))",
    ),
    *(b"word,tag\n", b"====", b"\xc2\xa0", b"\xc2\xb2", b"-DOCSTART-", b"sentence;word;pos\n"),
    *(
        b"text,id\n",
        b'{"text": "\\ud800\\u0000"}\n',
        b"<p>a</p>",
        b"<unk>\n",
        b"&amp;",
        b"<a>",
        b"</a>",
    ),
]


@pytest.mark.parametrize("seed", range(5))
def test_any_bytes_give_a_result_or_a_clean_error(en, seed):
    chance = random.Random(seed)
    outcomes = set()
    for _ in range(600):
        data = b"".join(chance.choices(FRAGMENTS, k=chance.randint(1, 12)))
        source, target = chance.choice(INPUT_FORMATS), chance.choice(OUTPUT_FORMATS)
        options = {
            "probabilities": OUTPUTS[target].probabilities,
            "keep_tags": chance.random() < 0.2,
        }
        for use in (
            lambda: convert(en, data, source, target, **options),  # noqa: B023
            lambda: Tagger.train(read_corpus(write("in", data))),  # noqa: B023
        ):
            try:
                use()
                outcomes.add("result")
            except PostaggerError as error:
                assert "\n" not in str(error)
                outcomes.add("error")
    assert outcomes == {"result", "error"}
