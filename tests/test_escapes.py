"""Each escape has an exact inverse, and leaves ordinary words alone."""

import csv
import random
from xml.etree import ElementTree

import pytest

from postagger.formats import escapes

PIECES = [*'\\\\/*_""\',;=+-@<>&!a1é\x01', "x2f", "x5c", "_x0001_", "_x005F", "amp;", "#60;", "a b"]


def awkward_texts():
    chance = random.Random(0)
    return ["".join(chance.choices(PIECES, k=chance.randint(1, 5))) for _ in range(20_000)]


@pytest.mark.parametrize("separator", "/_")
def test_slash_fields_split_at_the_last_separators(separator):
    texts = awkward_texts()
    for word, tag in zip(texts, reversed(texts), strict=True):
        token = escapes.escape_slash_word(word) + separator
        token += escapes.escape_slash_value(tag, separator)
        assert " " not in token
        assert list(map(escapes.unescape_slash, token.rsplit(separator, 1))) == [word, tag]


def test_cells_come_back():
    for text in awkward_texts():
        assert escapes.unescape_tsv(escapes.escape_tsv(text)) == text
        [[cell]] = csv.reader([escapes.escape_csv(text)])
        assert escapes.unescape_csv(cell) == text
        assert cell == "=" or not cell.startswith("=")


def test_xml_is_well_formed_and_comes_back():
    for text in awkward_texts():
        escaped = escapes.escape_xml(text)
        assert escapes.unescape_xml(escaped) == text
        element = ElementTree.fromstring(
            f'<s a="{escapes.escape_xml_attribute(text)}">{escaped}</s>'
        )
        if "\x01" not in text and "_x" not in text:
            assert element.text == element.get("a") == text


def test_ordinary_words_are_written_as_they_are():
    for word in ["and/or", "\\", "====", '"', '"x"', "<unk>", "'s", "a_b", "C:\\x86"]:
        assert escapes.escape_slash_word(word) == escapes.escape_tsv(word) == word
    for word in ["-", "--", "+", "=", "@", "-5", "-0.5", "'s", "'", "-LRB-", "e-mail"]:
        assert escapes.escape_csv(word) == word


def test_what_other_tools_wrote():
    assert escapes.unescape_slash(r"1\/2\*") == "1/2*"
    assert [escapes.unescape_tsv(cell) for cell in ('""""', '"1,200"')] == ['"', "1,200"]
    assert escapes.unescape_xml("AT&T&#233;&#xE9;&nbsp;&#xD800;") == "AT&Téé&nbsp;&#xD800;"
    for formula in ["=1+1", "+A1", "-2+3", "@SUM(A1)"]:
        assert escapes.escape_csv(formula) == "'" + formula
