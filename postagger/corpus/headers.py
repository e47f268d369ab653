"""Telling a table's header from its first row of data."""

from __future__ import annotations

import re

from postagger.corpus.columns import WIDEST, Columns, kind_is
from postagger.corpus.layout import Wanted, head_of
from postagger.corpus.slips import resembles
from postagger.corpus.tag_sets import standard_tags
from postagger.errors import DataError, quoted

TITLE_ROWS = 10  # How far down a header is looked for.
NAME = re.compile(r"[^\W\d_][\w .#-]{2,}")


def find_header(source: str, rows: list[list[str]], wanted: Wanted) -> int | None:
    """The index of the header among the first rows, if there is one."""
    # Titles and Excel's "sep=;" may stand above a header, but no full row of data can.
    filled = [sum(map(bool, row)) for row in rows[:TITLE_ROWS]]
    for index, row in enumerate(rows[: filled.index(max(filled)) + 1]):
        if _names_the_columns(row, wanted):
            return index
    usual = sorted(filled)[(len(filled) - 1) // 2]
    first_full = next(
        index for index, count in enumerate(filled) if count >= max(usual, min(max(filled), 2))
    )
    # A header may leave a column without a name, as pandas does its index.
    for index in sorted({max(first_full - 1, 0), first_full}):
        if filled[index] > 1 and _stands_out(source, rows[index], rows[index + 1 :], wanted):
            return index
    return None


def is_plain_header(row: list[str]) -> bool:
    return _has_head(row, "word", "text") and _has_head(row, "tag")


def _names_the_columns(row: list[str], wanted: Wanted) -> bool:
    names = {column for column in (wanted.word, wanted.tag) if column and not column.isdecimal()}
    is_asked_for = names.intersection(map(head_of, row)) and sum(map(bool, row)) > 1
    return bool(is_asked_for) or is_plain_header(row)


def _has_head(row: list[str], *kinds: str) -> bool:
    return any(kind_is(cell, kind) for kind in kinds for cell in row)


def _stands_out(source: str, row: list[str], body: list[list[str]], wanted: Wanted) -> bool:
    """Whether `row` is a header in words that we do not know, such as "Wort;Wortart"."""
    if len(body) < 2 or (_is_repeated(row, body) and not _has_head(row, "word", "text", "lemma")):
        return False
    columns = Columns(source, body)
    try:
        layout = columns.layout(wanted)
    except DataError:
        return _has_head(row, "word", "tag", "lemma")
    if len(row) <= max(layout.word, layout.tag):
        return False
    word, tag = row[layout.word], row[layout.tag]
    words, tags = columns.profiles[layout.word], columns.profiles[layout.tag]
    if not NAME.fullmatch(tag) or tag.upper() in map(str.upper, tags.values):
        return False
    if (tag in standard_tags() or tag in tags.tag_set) and tag != "POS":
        return False
    names_numbers = any(
        column.is_numbers and NAME.fullmatch(cell)
        for at, (cell, column) in enumerate(zip(row, columns.profiles, strict=False))
        if at != layout.word
    )
    if names_numbers or _has_head(row, "word", "text", "tag", "lemma"):
        return True
    known = tags.tag_set or tags.values
    if any(resembles(tag.upper(), other.upper()) for other in known):
        return False
    if len(tag) > 3 and _casing(tag) not in map(_casing, tags.values):
        return True
    if not NAME.fullmatch(word):
        return False
    in_capitals = word.isupper() and tag.isupper() and not words.is_capitals
    is_longest = len(body) >= 10 and len(tag) > max(4, *map(len, tags.values))
    if not (in_capitals or is_longest):
        return False
    if tags.is_standard_tags or (wanted.word and wanted.tag):
        return tags.is_standard_tags
    raise DataError(
        f"{source} starts with {quoted(word)} and {quoted(tag)}, which may be a header or a "
        f"token: give --column {tag} for a header, or else "
        f"--word-column {layout.word + 1} --column {layout.tag + 1}"
    )


def _is_repeated(row: list[str], body: list[list[str]]) -> bool:
    """Whether a cell comes again and again below it, as tags do and titles do not."""
    below = [[cells[at] for cells in body if at < len(cells)] for at in range(len(row[:WIDEST]))]
    return any(cell and column.count(cell) > 2 for cell, column in zip(row, below, strict=False))


def _casing(text: str) -> tuple[bool, bool]:
    return text == text.upper(), text == text.lower()
