"""XML in, and vertical files out."""

import json
import random
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from helpers import write

from postagger import DataError, tag_files
from postagger.formats.xml import layout, walker


def convert(tagger, content, output="out.vrt", **options):
    tag_files(tagger, [write("in.xml", content)], output, **options)
    return Path(output).read_text()


def outline(tagger, content, **options):
    """The vertical output on one line, without its tags."""
    return " ".join(convert(tagger, content, fields="word", **options).split("\n")).strip()


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (
            '<p n="a&amp;&quot;">R&amp;D <hi>is\n  ver</hi>y <!--c-->caf&#233;<![CDATA[ <]]></p>',
            '<p n="a&amp;&quot;"> <s> R&amp;D <hi> is very </hi> <!--c--> café &lt; </s> </p>',
        ),
        (
            '<p>I said <q xml:id="q">go. Now</q> it rains.</p>',
            '<p> <s> I said <q xml:id="q"> go . </q> </s> <s> <q> Now </q> it rains . </s> </p>',
        ),
        (
            "<p><q>It runs. It stops.</q> <hi>It</hi> ends.</p>",
            "<p> <q> <s> It runs . </s> <s> It stops . </s> </q> "
            "<s> <hi> It </hi> ends . </s> </p>",
        ),
        (
            "<p><s>It runs. It stops</s><s>and ends</s></p>",
            "<p> <s> It runs . It stops </s> <s> and ends </s> </p>",
        ),
        (
            '<p>one<lb/>two exam\n<lb break="no"/>\nple</p>',
            '<p> <s> one <lb/> two example </s> <lb break="no"/> </p>',
        ),
        (
            "<r><t>Title</t><u><n><e>Ann</e><f>Lee</f></n> runs</u></r>",
            "<r> <t> <s> Title </s> </t> <u> <s> <n> <e> Ann </e> <f> Lee </f> </n> runs </s> </u> "
            "</r>",
        ),
        ("<text>Title\n\nIt\nruns</text>", "<text> <s> Title </s> <s> It runs </s> </text>"),
        (
            "<TEI><teiHeader>\n<title>A &lt;</title></teiHeader><head>Go</head></TEI>",
            "<TEI> <teiHeader> <title>A &lt;</title></teiHeader> <head> <s> Go </s> </head> </TEI>",
        ),
        (
            '<!DOCTYPE p SYSTEM "p.dtd" [<!ENTITY me "Ann Lee">]><p>&me; &eacute;</p>',
            "<p> <s> Ann Lee é </s> </p>",
        ),
        (
            '<!DOCTYPE p SYSTEM "p.dtd"><p n="caf&eacute;&#10;" m="a_x0001_">&star;</p>',
            '<p n="café&#10;" m="a_x0001_"> <s> ☆ </s> </p>',
        ),
        (
            "<p>It runs. <s>One. Two</s> It stops. It ends.</p>",
            "<p> <s> It runs . </s> <s> One . Two </s> <s> It stops . </s> <s> It ends . </s> </p>",
        ),
    ],
)
def test_markup(en, content, expected):
    assert outline(en, content) == expected


def test_a_header_is_no_prose_even_when_the_output_is_tagged_again(en):
    content = "<TEI><teiHeader><title>Not this.</title></teiHeader><p>It runs.</p></TEI>"
    assert convert(en, content, "out.slash") == "It/PRP runs/VBZ ./.\n"
    convert(en, content)
    tag_files(en, ["out.vrt"], "again.jsonl")
    assert len(json.loads(Path("again.jsonl").read_text())["tokens"]) == 3


@pytest.mark.parametrize("encoding", ["iso-8859-1", "utf-16", "windows-1252"])
def test_xml_names_its_own_encoding(en, encoding):
    content = f'<?xml version="1.0" encoding="{encoding}"?><p>café</p>'.encode(encoding)
    expected = "<p> <s> café </s> </p>"
    assert outline(en, content) == outline(en, content, encoding=encoding) == expected


def random_element(chance, depth):
    name = chance.choice(["p", "div", "hi", "q", "q", "name", "s", "lb", "other"])
    texts = ["It runs. ", "The dog", " barks", ". Go", " &lt;&amp; ", "\n  ", "é"]
    parts = [
        random_element(chance, depth - 1)
        if depth and chance.random() < 0.4
        else chance.choice(texts)
        for _ in range(chance.randrange(6))
    ]
    return f'<{name} xml:id="{name}{chance.getrandbits(40)}">{"".join(parts)}</{name}>'


@pytest.mark.parametrize("window", [100_000, 60])
@pytest.mark.parametrize("seed", range(3))
def test_any_document_stays_well_formed_and_whole(en, seed, window, monkeypatch):
    monkeypatch.setattr(layout, "WINDOW", window)
    monkeypatch.setattr(walker, "WINDOW", window)
    monkeypatch.setattr(walker, "FULL", window // 2)
    chance = random.Random(seed)
    content = "<text>" + "".join(random_element(chance, 4) for _ in range(150)) + "</text>"
    text = "".join(ElementTree.fromstring(content).itertext())

    found = convert(en, content, fields="word")
    root = ElementTree.fromstring(found)
    assert "".join("".join(root.itertext()).split()) == "".join(text.split())
    assert re.findall('xml:id="(.*?)"', found) == re.findall('xml:id="(.*?)"', content)
    for sentence in root.iter("s"):
        sentence.text = None
        del sentence[:]
    assert not "".join(root.itertext()).strip(), "every word is in a sentence"

    lines = convert(en, content, "out.jsonl").splitlines()
    tokens = [token for line in lines for token in json.loads(line)["tokens"]]
    assert [text[token["start"] : token["end"]] for token in tokens] == [t["text"] for t in tokens]


def test_jobs_give_the_same_markup(en):
    chance = random.Random(0)
    content = "<text>" + "".join(random_element(chance, 3) for _ in range(1500)) + "</text>"
    assert len(content) > 3 * walker.FULL
    for output in ("out.vrt", "out.jsonl"):
        assert convert(en, content, output, jobs=2) == convert(en, content, output)


def test_a_long_paragraph_is_cut_at_sentence_ends(en):
    found = convert(en, "<p>" + "It <hi>runs</hi>. " * 50_000 + "</p>", fields="word")
    assert found == "<p>\n" + "<s>\nIt\n<hi>\nruns\n</hi>\n.\n</s>\n" * 50_000 + "</p>\n"


LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("<a>\n<b></a>", "in.xml:2: this is not well-formed XML: mismatched tag"),
        ("<a>\nR & D</a>", "in.xml:2: .* escape &"),
        (f'<!DOCTYPE a [<!ENTITY e0 "ha ">{LAUGHS}]><a>&e9;</a>', "entities make the text"),
        (f'<!DOCTYPE a [<!ENTITY e0 "<b/>">{LAUGHS}]><a>&e9;</a>', "entities make the text"),
        ('<!DOCTYPE a [<!ENTITY e SYSTEM "other.txt">]><a>&e;</a>', "an external entity"),
        ('<!DOCTYPE a SYSTEM "own.dtd"><a>&mine;</a>', "'mine' is not defined"),
        ("<a>" * 2000, "over 1,000 levels"),
        ("<p>One</p>\n<p>Two</p>", "in.xml:2: .* one element around it all"),
        (f'<!DOCTYPE a [<!ENTITY e0 "ha ">{LAUGHS}]><a b="&e9;"/>', "amplification"),
        ('<!DOCTYPE a [<!ENTITY % d SYSTEM "own.dtd">%d;]><a>&mine;</a>', "'mine' is not defined"),
    ],
    ids=lambda value: value[-25:],
)
def test_refusals(en, content, message):
    write("other.txt", "Not to be read.")
    write("own.dtd", '<!ENTITY mine "Not to be read.">')
    with pytest.raises(DataError, match=message):
        convert(en, content)
    assert not Path("out.vrt").exists()


def test_files_that_fail_half_way_leave_a_shared_output_well_formed(en):
    write("in/a.xml", "<a><b>" + "<p>It runs.</p>" * 20_000 + "</a>")
    write("in/b.txt", b"It runs.\n" * 30_000 + b"\xff")
    write("in/c.xml", '<?xml version="1.0"?><a>Go</a>')
    with pytest.raises(DataError, match=r"a\.xml:1: .*; in/b\.txt:30001"):
        tag_files(en, ["in"], "all.vrt")
    root = ElementTree.parse("all.vrt").getroot()
    assert [text.get("id") for text in root] == ["in/a.xml", "in/b.txt", "in/c.xml"]
