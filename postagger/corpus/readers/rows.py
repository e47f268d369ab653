"""The loops over a table's rows: from lines to cells, and from cells to sentences."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable, Iterator

from postagger.core.sentence import Sentence
from postagger.corpus.builder import SentenceBuilder
from postagger.corpus.sentence_ends import BLANK, END, ENDS, SENTENCE_END, Row
from postagger.formats.escapes import unescape_csv, unescape_slash, unescape_tsv, unescape_xml
from postagger.formats.markup import SENTENCE_ENDS, is_markup, opens_sentence

# Lines that are no tokens, in the files of the CoNLL tasks and of the ARK tagger.
NOTE = re.compile(
    r"#(begin|end) document\b|# (new(doc|par)\b|\w[\w .-]*( =|:) )[^\t]*$|TWEET\t\d+\t|TOKENS$"
)
# Among spaces this could be the token # and its tags, but not among tabs.
COMMENT = re.compile(r"(# \S+ |#\w+=|%% )[^\t]*$")
SENTENCE_TAG = re.compile(r"<(/?)(s|sent|sentence)( [^>]*[^/])?>", re.IGNORECASE)
DOCUMENT_START = re.compile(r"-DOCSTART-(\s+(-X-|O|-DOCSTART-)(\s|$)|\s*$)")


def split_at_tabs(lines: Iterable[tuple[int, str]]) -> Iterator[Row]:
    is_xml = False
    for number, line in lines:
        if _may_be_no_token(line) and (_is_no_token(line) or COMMENT.match(line.rstrip())):
            end = _end_at(line)
            is_xml = opens_sentence(line.strip()) or (is_xml and not end)
            if end:
                yield number, end
        else:
            yield number, _cells_between_tabs(line, is_xml)


def split_at_spaces(lines: Iterable[tuple[int, str]]) -> Iterator[Row]:
    for number, line in lines:
        if _may_be_no_token(line) and _is_no_token(line):
            if end := _end_at(line):
                yield number, end
        elif "\\" in line:  # The CoNLL tasks' files kept the Penn Treebank's escapes.
            yield number, [unescape_slash(cell) for cell in line.split()]
        else:
            yield number, line.split() or BLANK


def split_csv(lines: Iterable[tuple[int, str]], delimiter: str) -> Iterator[Row]:
    numbers: list[int] = []  # Of the lines of the row being read.
    reader = csv.reader(
        _noting_numbers(lines, numbers), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    width = 0
    while True:
        numbers.clear()
        problem = None
        try:
            cells = [_csv_cell(cell) for cell in next(reader)]
        except StopIteration:
            return
        except csv.Error as error:
            problem = f'the row is not CSV ({error}); the word " is written """"'
        if problem:
            yield numbers[0], problem
        elif any(cells[1:]) or (any(cells) and not _is_no_token(cells[0])):
            width = len(cells)
            is_start = cells[0] == "-DOCSTART-" and DOCUMENT_START.match(" ".join(cells))
            yield numbers[0], END if is_start else cells
        elif delimiter == "," and not any(cells) and len(cells) == width + 2 > 2:
            yield numbers[0], 'the word , and its tag need quotes: ","'
        elif not any(cells):
            yield numbers[0], BLANK
        elif end := _end_at(cells[0]):
            yield numbers[0], end


def no_wider(rows: Iterable[Row], width: int, has_gaps: bool) -> Iterator[Row]:
    for row in rows:
        number, cells = row
        if isinstance(cells, list) and len(cells) > width and any(cells[width - has_gaps :]):
            problem = f"the row has {len(cells)} cells, and the others {width}"
            yield number, f"{problem} (if a cell holds the separator, put it in quotes in CSV)"
        else:
            yield row


def build(rows: Iterable[Row], builder: SentenceBuilder) -> Iterator[Sentence]:
    for number, cells in rows:
        if isinstance(cells, list):
            builder.add_row(cells, number)
        elif cells in ENDS:
            yield builder.take()
        else:
            builder.reject(number, cells)
    yield builder.take()


def _cells_between_tabs(line: str, is_xml: bool) -> list[str] | str:
    cells = line.split("\t")
    is_blank = True
    for index in range(len(cells)):
        cell = cells[index]
        if cell and (cell[0].isspace() or cell[len(cell) - 1].isspace()):
            cell = cell.strip()
        if is_xml:
            cell = unescape_xml(cell)
        elif cell and cell[0] == '"':
            cell = unescape_tsv(cell)
        cells[index] = cell
        is_blank = is_blank and not cell
    return BLANK if is_blank else cells


def _csv_cell(cell: str) -> str:
    cell = cell.strip()
    return unescape_csv(cell) if cell.startswith("'") else cell


def _noting_numbers(lines: Iterable[tuple[int, str]], numbers: list[int]) -> Iterator[str]:
    for number, line in lines:
        numbers.append(number)
        yield line + "\n"


def _may_be_no_token(line: str) -> bool:
    """A quick test that spares most lines the slow one."""
    if len(line) == 0 or line[0] not in "<#% \t-T":
        return False
    return line[0] not in "-T" or line.startswith(("-D", "TW", "TO"))


def _is_no_token(line: str) -> bool:
    line = line.strip()
    return is_markup(line) or bool(NOTE.match(line) or DOCUMENT_START.match(line))


def _end_at(line: str) -> str | None:
    if tag := SENTENCE_TAG.fullmatch(line.strip()):
        return SENTENCE_END if tag[1] else END
    return END if line.strip() in SENTENCE_ENDS or line.startswith("-DOCSTART-") else None
