"""Corpora with a token a row: TSV, vertical and CoNLL files, and spreadsheet exports."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise
from typing import NamedTuple

from postagger.core.sentence import Sentence
from postagger.corpus.readers.slash import unescape
from postagger.errors import DataError
from postagger.formats.markup import SENTENCE_ENDS, is_markup

Row = tuple[int, list[str]]

SAMPLE = 2000  # Rows that the layout is judged from.
TITLE_ROWS = 10  # How far down a header is looked for.
WORD_HEADS = {"word", "words", "token", "tokens", "form", "wordform", "text"}
TAG_HEADS = {"tag", "tags", "pos", "postag", "upos", "xpos", "label", "partofspeech"}
SENTENCE_HEAD = re.compile(r"(sentence|sent|s)(id|idx|no|nr|num|number|index)?")
QUOTED = re.compile(r'"((?:[^"]|"")+)"')
FULL_STOPS = (".", "!", "?")


class Layout(NamedTuple):
    word: int
    tag: int
    sentence: int | None = None  # The column that numbers the sentences...
    position: int | None = None  # ...or the one that numbers the tokens in each.
    header: Row | None = None


def split_row(line: str, delimiter: str) -> list[str]:
    """A line's fields. A blank row has none, and a line of markup is one."""
    if line.startswith("<") and is_markup(line.rstrip()):
        return [line.rstrip()]
    if delimiter == " ":
        return line.split()
    if '"' not in line:
        cells = line.split(delimiter)
    elif delimiter == "\t":
        # A bare " is a common token in TSV, so only a whole quoted field counts as quoted.
        cells = [_unquoted(cell) for cell in line.split("\t")]
    else:
        cells = _csv_cells(line, delimiter)
    cells = [cell.strip() for cell in cells]
    return cells if any(cells) else []


def read_sentences(
    lines: Iterable[tuple[int, str]], source: str, delimiter: str, column: str | None
) -> Iterator[Sentence]:
    rows = ((number, split_row(line, delimiter)) for number, line in lines)
    sample = list(islice(rows, SAMPLE))
    layout = _layout(sample, source, column)
    first_line, header = layout.header or (0, None)
    body = [cells for number, cells in sample if number > first_line]
    has_ends = any(_is_end(cells) and not _is_end(after) for cells, after in pairwise(body[1:]))
    is_numbered = layout.sentence is not None or layout.position is not None
    width = max(index for index in layout[:4] if index is not None) + 1

    sentence = Sentence()
    label = ""
    for number, cells in chain(sample, rows):
        if number <= first_line or cells == header:
            continue
        if _is_token(cells):
            if header and delimiter in ",;" and any(cells[len(header) :]):
                sentence.reject(number, f"the row has too many fields: put {delimiter} in quotes")
            cells += [""] * (width - len(cells))
            if layout.sentence is not None:
                ends = cells[layout.sentence] not in ("", label)
                label = cells[layout.sentence] or label
            elif layout.position is not None:
                ends = cells[layout.position] == "1"
            else:  # With no marks at all, as in TreeTagger's files, punctuation has to do.
                ends = not has_ends and bool(sentence) and sentence[-1][0] in FULL_STOPS
        else:
            ends = _is_end(cells) and not is_numbered
        if ends:
            yield sentence
            sentence = Sentence()
        if _is_token(cells):
            word = cells[layout.word]
            # The CoNLL shared tasks' files, parted by spaces, kept the Penn Treebank's escapes.
            sentence.add(unescape(word) if delimiter == " " else word, cells[layout.tag], number)
    yield sentence


def _layout(sample: list[Row], source: str, column: str | None) -> Layout:
    rows = [row for row in sample if _is_token(row[1])]
    # Titles and Excel's "sep=;" may stand above a header, but no full row of data can.
    filled = [sum(map(bool, cells)) for _, cells in rows[:TITLE_ROWS]]
    for row in rows[: filled.index(max(filled)) + 1] if rows else ():
        heads = [re.sub(r"[\W_]", "", cell.lower()) for cell in row[1]]
        words = [index for index, head in enumerate(heads) if head in WORD_HEADS]
        if words and (column in heads or TAG_HEADS.intersection(heads)):
            numbers = [index for index, head in enumerate(heads) if SENTENCE_HEAD.fullmatch(head)]
            word = min(words, key=lambda index: heads[index] == "text")
            tag = _tag_column(heads, row[0], source, column)
            if numbers:
                return Layout(word, tag, sentence=numbers[0], header=row)
            return _numbered(Layout(word, tag, header=row), [r for r in rows if r[0] > row[0]])

    if column is not None and not column.isdecimal():
        raise DataError(f"{source} has no column named {column!r}: give --column a number")
    word = 0
    while len(rows) > 2 and all(_is_number(cells, word) for _, cells in rows[1:]):
        word += 1
    layout = Layout(word, int(column) - 1 if column else word + 1)
    if layout.tag == word:
        raise DataError(f"{source} has its words in column {column}: give --column the tags'")
    if _has_unknown_header(rows, layout.tag):
        return _numbered(layout._replace(header=rows[0]), rows[1:])
    return _numbered(layout, rows)


def _tag_column(heads: list[str], line: int, source: str, column: str | None) -> int:
    if column is not None and column.isdecimal():
        return int(column) - 1
    wanted = [column] if column else ["upos"] if "upos" in heads else TAG_HEADS
    found = [index for index, head in enumerate(heads) if head in wanted]
    if not found:
        raise DataError.at(source, line, f"there is no column {column!r}: give --column a number")
    if len(found) > 1:
        choices = " or ".join(f"--column {index + 1} ({heads[index]})" for index in found)
        raise DataError.at(source, line, f"several columns could hold the tags: give {choices}")
    return found[0]


def _numbered(layout: Layout, rows: list[Row]) -> Layout:
    """Find a column before the words that numbers the sentences, or the tokens in each."""
    for index in range(layout.word):
        if not all(_is_number(cells, index) for _, cells in rows):
            continue
        numbers = [int(cells[index]) for _, cells in rows]
        steps = [after - before for before, after in pairwise(numbers)]
        if steps.count(0) > len(steps) / 3:
            return layout._replace(sentence=index, position=None)
        if 1 in numbers[1:] and min(numbers) == 1:
            layout = layout._replace(position=index)
    return layout


def _has_unknown_header(rows: list[Row], tag: int) -> bool:
    """Whether the first row is a header in words that we do not know, such as "Wort;Wortart"."""
    tags = [cells[tag] for _, cells in rows if len(cells) > tag]
    if len(tags) < 3 or len(rows[0][1]) <= tag:
        return False
    first, *others = tags
    stands_out = first != first.upper() and all(other == other.upper() for other in others)
    return stands_out and len(first) > 3 and first.upper() not in others


def _is_number(cells: list[str], index: int) -> bool:
    return len(cells) > index + 2 and cells[index].isdecimal() and len(cells[index]) < 19


def _is_token(cells: list[str]) -> bool:
    if len(cells) == 1:
        return not is_markup(cells[0])
    return bool(cells) and cells[0] != "-DOCSTART-"


def _is_end(cells: list[str]) -> bool:
    return not cells or cells[0] == "-DOCSTART-" or (len(cells) == 1 and cells[0] in SENTENCE_ENDS)


def _unquoted(cell: str) -> str:
    match = QUOTED.fullmatch(cell)
    return match[1].replace('""', '"') if match else cell


def _csv_cells(line: str, delimiter: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return [line]
