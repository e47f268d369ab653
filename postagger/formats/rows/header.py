"""The top of a CSV file: its delimiter, the names of its columns, and which of them are meant."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from postagger.errors import DataError
from postagger.formats.rows.names import find_name, no_such_column
from postagger.formats.rows.scanner import NO_DELIMITER, Scanner

DELIMITERS = ",;\t"
TITLE_ROWS = 10  # How far down a header is looked for.
LONGEST_NAME = 4  # Words.


class Header(NamedTuple):
    names: list[str]
    delimiter: str
    skips_spaces: bool
    end: int  # Where the rows start,
    line: int  # and on which line.

    def column(self, role: str, wanted: str | None, source: str) -> int:
        """The column that the option for a role gives."""
        index = _column(self.names, wanted or role)
        if index is None:
            problem = no_such_column(role, wanted, self.names)
        elif self.names.count(self.names[index]) > 1 and not (wanted or "").isdecimal():
            name = self.names[index]
            problem = f"several columns are named {name!r}: give a number to --{role}-column"
        else:
            return index
        raise DataError.at(source, max(self.line - 1, 1), problem)


def find_header(text: str, wanted: str) -> Header | None:
    """The first row that has the text's column. One that is given by number needs no header."""
    above: dict[str, int] = {}  # By delimiter, the most cells that an earlier row has filled.
    for start, header in _candidates(text):
        filled, most = sum(map(bool, header.names)), above.get(header.delimiter, 0)
        above[header.delimiter] = max(filled, most)
        if most > 1 and (filled <= most or _has_number(header.names)):
            continue  # What stood above was no title, so this is data, even if a cell says "text".
        if find_name(header.names, wanted) is not None:
            return header
        index = _column(header.names, wanted)
        if index is not None and (_is_prose(header.names[index]) or _has_number(header.names)):
            numbers = [str(number + 1) for number in range(len(header.names))]
            return header._replace(names=numbers, end=start, line=text.count("\n", 0, start) + 1)
        if index is not None and header.names[index]:
            return header
    return None


def no_header(text: str, wanted: str | None, source: str) -> DataError:
    headers = [header for _, header in _candidates(text)]
    widest = max(headers, key=lambda header: len(header.names))
    other_way = ", or another --input-format if this is no table of texts" * (wanted is None)
    problem = no_such_column("text", wanted, widest.names) + other_way
    return DataError.at(source, widest.line - 1, problem)


def has_rows(text: str) -> bool:
    return any(_candidates(text))


def _candidates(text: str) -> Iterator[tuple[int, Header]]:
    """Each of the first rows as if it were the header, after its start. The likeliest is first."""
    for _, line in zip(range(TITLE_ROWS), re.finditer(r"(?m)^.*[^\s,;].*", text), strict=False):
        if not re.match(r'\s*"?sep=', line[0]):  # Excel's hint.
            ways = [_as_header(text, line, delimiter) for delimiter in DELIMITERS]
            ways = sorted([way for way in ways if len(way.names) > 1], key=lambda w: -len(w.names))
            # A spreadsheet may have left the commas of a single column unquoted.
            for way in ways or [_as_header(text, line, NO_DELIMITER)]:
                yield line.start(), way


def _as_header(text: str, line: re.Match[str], delimiter: str) -> Header:
    scanner = Scanner(delimiter, True)
    end = scanner.scan(text, line.start(), len(text), True)
    is_misquoted = end < 0
    if is_misquoted:
        end = scanner.scan(text, line.start(), len(text), False)
    names = [] if is_misquoted and delimiter in ",;" else [name.strip() for name in scanner.cells()]
    # People who type `id, text` mean no space. Elsewhere it counts, for the offsets' sake.
    is_typed = delimiter + " " in re.sub('"[^"]*"', "x", line[0])
    return Header(names, delimiter, is_typed, end, text.count("\n", 0, end) + 1)


def _column(names: list[str], wanted: str) -> int | None:
    """A column is given by its name, or else by its number."""
    name = find_name(names, wanted)
    if name is not None:
        return names.index(name)
    is_number = wanted.isdecimal() and len(wanted) < 9 and 1 <= int(wanted) <= len(names)
    return int(wanted) - 1 if is_number else None


def _is_prose(cell: str) -> bool:
    return len(cell.split()) > LONGEST_NAME or cell.endswith((".", "!"))


def _has_number(cells: list[str]) -> bool:
    return any(re.fullmatch(r"-?[0-9.]+", cell) for cell in cells)
