"""Spreadsheets and JSON lines in, and the tidy table out."""

import csv
import io
import json
import os
import random
import re
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import conllu
import pandas
import pytest
from helpers import ROOT, STORY, run, words_of, write

from postagger import DataError, Tagger, read_corpus, tag_files
from postagger.formats.escapes import unescape_csv
from postagger.formats.rows.scanner import Scanner
from postagger.system import streams

REVIEWS = [["a1", 'It runs, "fast".'], ["b2", ""], ["c3", "Good.\nIt works; no more."]]


def table(rows, delimiter=",", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, **{"lineterminator": "\n"} | options).writerows(rows)
    return text.getvalue()


def documents(tagger, name, content, **options):
    """The words of each document by its id, and the problems."""
    problems = []
    tag_files(tagger, [write(name, content)], "out.jsonl", report=problems.append, **options)
    found = {}
    for line in Path("out.jsonl").read_text().split("\n")[:-1]:
        sentence = json.loads(line)
        found.setdefault(sentence["doc"], []).extend(t["text"] for t in sentence["tokens"])
    return {name: " ".join(words) for name, words in found.items()}, list(map(str, problems))


CLEAN = table([["Key", "Review"], *REVIEWS])


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        table([["Key", "Review"], *REVIEWS], ";"),
        table([["Key", "Review"], *REVIEWS], "\t"),
        table([["Key", "Review"], *REVIEWS], quoting=csv.QUOTE_ALL),
        "sep=;\n" + table([["Key", "Review"], *REVIEWS], ";"),
        "Reviews of March,\n,\n" + CLEAN + ",\n,\n\n",
        table([[" key ", "REVIEW", ""], *[[*row, "", ""] for row in REVIEWS]]),
        CLEAN.replace("Key,", "Key, ").replace("1,", "1, ").replace("3,", "3, "),
        "".join(json.dumps({"Key": key, "Review": text or None}) + "\n\n" for key, text in REVIEWS),
    ],
)
def test_rows_however_they_were_saved(en, content):
    name = "in.jsonl" if content.startswith("{") else "in.csv"
    expected = {"a1": 'It runs , " fast " .', "b2": "", "c3": "Good . It works ; no more ."}
    assert documents(en, name, content, text_column="Review", id_column="Key") == (expected, [])
    by_number = dict(zip("123", expected.values(), strict=True))
    assert documents(en, name, content, text_column="Review") == (by_number, [])


@pytest.mark.parametrize("skips_spaces", [False, True])
def test_the_scanner_agrees_with_the_standard_parser(skips_spaces):
    chance = random.Random(0)
    scanner = Scanner(",", skips_spaces)
    outcomes = set()
    for _ in range(20_000):
        parts = chance.choices(["a", "é😀", " ", ",", ",", '"', '"', "\n", "\r\n"], k=8)
        text = "".join(parts) + "\n"
        lines = io.StringIO(text, newline="")
        parser = csv.reader(lines, strict=True, skipinitialspace=skips_spaces)
        try:
            expected = next(parser) or [""], parser.line_num, lines.tell()
        except csv.Error:
            expected = None
        end = scanner.scan(text, 0, len(text), True)
        assert ((scanner.cells(), scanner.line_count, end) if end >= 0 else None) == expected, text
        outcomes.add(min(end, 0))
    assert len(outcomes) == 3


@pytest.mark.parametrize(
    ("top", "first"),
    [("", {}), ("Key,Review\n", {}), ("Title,\nKey,Review\n", {}), ("7,Fine\n", {"7": "Fine"})],
)
def test_a_column_that_is_given_by_number_needs_no_header(en, top, first):
    found = documents(en, "in.csv", top + "a,It runs.\nb,Good\n", text_column=2, id_column=1)
    assert found == (first | {"a": "It runs .", "b": "Good"}, [])


def test_one_column_may_have_bare_commas_and_empty_lines(en):
    found = documents(en, "in.csv", 'text\nYes, yes\n\n"No, no"\n"Good" one\n\n')
    assert found == ({"1": "Yes , yes", "2": "", "3": "No , no", "4": '" Good " one'}, [])


@pytest.mark.parametrize(
    ("name", "content", "options", "message"),
    [
        ("in.csv", CLEAN, {}, "in.csv:1: .* 'text': give --text-column one of 'Key', 'Review', or"),
        ("in.csv", CLEAN, {"text_column": 2, "id_column": "Id"}, "--id-column one of 'Key', 'R"),
        ("in.csv", "text,text\na,b\n", {}, "several columns are named 'text'"),
        ("in.jsonl", '{"a": 1, "body": "x"}\n' * 500, {}, "^in.jsonl:1: .* of 'a', 'body'$"),
        ("in.csv", "by,kind,body\nAnn,text,Hello\n", {}, "^in.csv:1: .* 'by', 'kind', 'body', or"),
        ("in.csv", ",kind,body\n0,text,Hello\n", {}, "^in.csv:1: .* '', 'kind', 'body', or"),
        ("in.json", '[{"text": "a"}, {"text": "b"}]', {}, "^in.json:1: this is a JSON array"),
        ("in.xlsx", "PK\x03\x04\x14\0", {}, "^in.xlsx is a zip archive, .* save it as CSV"),
    ],
    ids=["text", "id", "twice", "jsonl", "a cell", "an index", "array", "xlsx"],
)
def test_an_unclear_table_is_refused(en, name, content, options, message):
    with pytest.raises(DataError, match=message):
        tag_files(en, [write(name, content)], "out", **options)
    assert not Path("out").exists()


@pytest.mark.parametrize("chunk", [streams.CHUNK_BYTES, 5])
@pytest.mark.parametrize(
    ("name", "bad"),
    [
        *[
            ("in.csv", row)
            for row in ["2,one, two", "2", "2,caf\xe9", "2,a\0b", '2,"never closed', '2,"a "b" c"']
        ],
        *[("in.jsonl", row) for row in ['{"text": "cut', "[1]", '{"id": 2}', '{"text": ["a"]}']],
        ("in.jsonl", '{"text": "caf\xe9"}'),
    ],
)
def test_a_bad_row_has_its_place_and_costs_no_other(en, name, bad, chunk, monkeypatch):
    monkeypatch.setattr(streams, "CHUNK_BYTES", chunk)
    shape = 'id,text\n1,"A\nb"\n@\n3,C\n4,"D"\n'
    if name == "in.jsonl":
        shape = '\n\n{"text": "A b"}\n@\n{"text": "C"}\n{"text": "D"}'
    found, [problem] = documents(en, name, shape.replace("@", bad).encode("latin-1"))
    assert found == {"1": "A b", "3": "C", "4": "D"}
    assert problem.startswith(f"{name}:4: ")


@pytest.mark.parametrize("encoding", ["latin-1", "utf-16", "utf-16-le"])
@pytest.mark.parametrize(
    ("name", "text"), [("a.csv", "text\ncafé\n"), ("a.jsonl", '{"text": "café"}')]
)
def test_rows_in_another_encoding(en, name, text, encoding):
    with pytest.raises(
        DataError, match=rf"^{name}:\d: this is not utf-8 text: .* --encoding [^;]*$"
    ):
        tag_files(en, [write(name, text.encode(encoding))], "out")
    assert not Path("out").exists()
    assert documents(en, name, text.encode(encoding), encoding=encoding) == ({"1": "café"}, [])


def test_a_row_that_the_model_rules_out_costs_no_other():
    unsmoothed = Tagger.train([[("Go", "VB")]], "plain-hmm", smoothed=False)
    found, [problem] = documents(unsmoothed, "in.csv", "text\nGo\nStop\nGo\n")
    assert found == {"1": "Go", "3": "Go"}
    assert problem.startswith("in.csv: row '2': this unsmoothed model gives 'Stop' no chance")


def test_a_bad_row_fails_the_command_but_its_output_is_kept():
    write("out.tsv", "old")
    done = run("tag", write("in.csv", "id,text\n1,a,b\n2,It\n"), "-o", "out.tsv", status=1)
    assert done.stderr.startswith("Error: in.csv:2: the header has 2 cells, and this row 3")
    assert Path("out.tsv").read_text() == "It\tPRP\n\n"


@pytest.mark.parametrize("jobs", [1, 2])
def test_each_row_is_tagged_as_it_would_be_alone(en, jobs):
    chance = random.Random(0)
    parts = [*STORY.read_text().splitlines(), "", "Dr.", "and so on " * 6, "“Go", "😀\r"]
    texts = ["\n".join(chance.choices(parts, k=chance.randrange(4))) for _ in range(1200)]
    texts[600] = STORY.read_text() * (250_000 // len(STORY.read_text()))
    write("in.csv", table([["n", "text"], *enumerate(texts)], quoting=csv.QUOTE_ALL))
    tag_files(en, ["in.csv"], "out.jsonl", id_column="n", jobs=jobs)
    found = [[] for _ in texts]
    for sentence in map(json.loads, Path("out.jsonl").read_text().splitlines()):
        number, tokens = int(sentence["doc"]), sentence["tokens"]
        assert all(texts[number][t["start"] : t["end"]] == t["text"] for t in tokens)
        found[number] += [[(t["text"], t["tag"]) for t in tokens]] if tokens else []
    assert found == [en.tag_text(text) for text in texts]

    tag_files(en, ["in.csv"], "out.csv", id_column="n", jobs=jobs)
    frame = pandas.read_csv("out.csv", keep_default_na=False)
    assert frame[["doc", "sentence", "position"]].values.tolist() == [
        [number, index, position]
        for number, sentences in enumerate(found)
        for index, sentence in enumerate(sentences, 1)
        for position in range(1, len(sentence) + 1)
    ]


def test_ids_reach_every_output_that_has_a_place(en):
    odd = '=a "b" <&>, c'
    write("in/a.csv", table([["id", "text"], [odd, "It runs. It stops."], ["x", "Go."]]))
    write("in/b.txt", "Go.")
    for suffix in ("csv", "vrt", "conllu"):
        tag_files(en, ["in"], f"all.{suffix}", id_column="id")
    ids = [odd, "x", "in/b.txt"]
    assert list(map(unescape_csv, pandas.read_csv("all.csv").doc.unique())) == ids
    assert [text.get("id") for text in ElementTree.parse("all.vrt").getroot()] == ids
    sentences = conllu.parse(Path("all.conllu").read_text())
    assert [s.metadata.get("newdoc id") for s in sentences] == [odd, None, "x", "in/b.txt"]
    assert [s.metadata["sent_id"] for s in sentences] == ["1", "2", "3", "4"]
    tag_files(en, ["in"], "all.csv")
    assert list(pandas.read_csv("all.csv").doc.unique()) == ["in/a.csv:1", "in/a.csv:2", "in/b.txt"]


def test_an_empty_id_stays_empty(en):
    write("in.csv", "id,text\n,Go\n")
    tag_files(en, ["in.csv"], "out.csv", id_column="id", fields="word")
    assert Path("out.csv").read_text().endswith("\n,1,1,Go\n")


def test_json_ids_keep_their_spelling(en):
    content = '{"id": 1e3, "text": 5}\n{"id": 12345678901234567890123, "text": NaN}\n'
    found, _ = documents(en, "in.jsonl", content, id_column="id")
    assert found == {"1e3": "5", "12345678901234567890123": ""}


WORDS = """=1+1 @SUM(A1) +A1 - -- " "x" , ; NA 's café 😀 '=1 007 3.50 1e5 1,200 +1 .5 -5""".split()  # noqa: SIM905


@pytest.fixture
def awkward_table(en):
    tag_files(en, [write("in", " ".join(WORDS))], "out.csv", input_format="tokens")
    return "out.csv"


def test_our_reader_and_pandas_get_the_words_back(awkward_table):
    assert list(map(words_of, read_corpus(awkward_table))) == [WORDS]
    frame = pandas.read_csv(awkward_table, keep_default_na=False)
    assert list(frame.columns) == ["doc", "sentence", "position", "word", "tag"]
    guarded = {"=1+1", "@SUM(A1)", "+A1", "'=1"}
    assert list(frame.word) == ["'" * (word in guarded) + word for word in WORDS]


def test_r_reads_both_tables_as_the_manual_says(en, program):
    words = ["He", '"', "NA", "#", "'s", "café", '"', "007"]
    for name in ("words.tsv", "words.csv"):
        tag_files(en, [write("in", " ".join(words))], name, input_format="tokens")
    script = re.search(r"```r\n(.*?)```", (ROOT / "docs/formats.md").read_text(), re.S)[1]
    script += "stopifnot(!anyNA(tsv), !anyNA(csv), names(csv)[1] == 'doc')\n"
    script += "writeLines(c(tsv$word, csv$word))"
    command = [program("Rscript"), write("read.r", script)]
    printed = subprocess.check_output(command, env=os.environ | {"LC_ALL": "C.UTF-8"})
    assert printed.decode().split() == words * 2


def test_a_spreadsheet_runs_no_word(awkward_table, program, tmp_path):
    """It reads commas and UTF-8, and takes quoted cells as text."""
    profile = f"-env:UserInstallation={tmp_path.as_uri()}/profile"
    command = [program("soffice"), profile, "--headless", "--infilter=CSV:44,34,76,1,,0,true"]
    command += ["--convert-to", "csv:Text - txt - csv (StarCalc):44,34,76", "--outdir", "saved"]
    subprocess.run([*command, awkward_table], check=True, capture_output=True, timeout=300)
    assert list(map(words_of, read_corpus("saved/out.csv"))) == [WORDS]
