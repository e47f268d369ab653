"""`csv` input: a document a row, as spreadsheets save them."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator
from itertools import chain

from postagger.core.limits import LINE_LENGTH
from postagger.errors import DataError
from postagger.formats.blocks import Block, Reader, Source
from postagger.formats.registry import Settings
from postagger.formats.rows import Rows, find_name, no_such_column, whole_lines
from postagger.system.streams import display_name, read_text

DELIMITERS = ",;\t"
NO_DELIMITER = "\x1f"  # For a single column, whose commas a spreadsheet may have left unquoted.
TITLE_ROWS = 10  # How far down a header is looked for.
PATIENCE = 10_000  # Characters of an unfinished row that are parsed again whenever more come.


def cut(source: Source, reader: Reader, settings: Settings) -> Iterator[Block | DataError]:
    csv.field_size_limit(max(csv.field_size_limit(), LINE_LENGTH))
    name = display_name(source.path)
    groups = whole_lines(read_text(source.path, settings.encoding, settings.chunk), name)
    lines: list[str] = []
    header = None
    for group in groups:
        lines += group
        if (header := _find_header(lines[:TITLE_ROWS], settings)) or len(lines) >= TITLE_ROWS:
            break
    if header is None:
        if any(line.strip() for line in lines):
            raise _no_header(name, lines[:TITLE_ROWS], settings)
        return
    skipped, delimiter, names = header
    table = _Table(Rows(source, reader), delimiter, names, lines[:skipped], settings)
    for group in chain([lines[skipped:]], groups):
        yield from table.read(group, is_last=False)
    yield from table.read([], is_last=True)


def _headers(lines: list[str]) -> Iterator[tuple[int, str, list[str]]]:
    """Each row as if it were the header: the lines that it ends, its delimiter and its cells."""
    for index, line in enumerate(lines):
        if not re.fullmatch(r'"?sep=.*|[\s,;]*', line.strip()):  # Excel's hint, or an empty row.
            ways = []
            for delimiter in DELIMITERS:
                rows = csv.reader(lines[index:], delimiter=delimiter, skipinitialspace=True)
                try:
                    names = [name.strip() for name in next(rows)]
                except csv.Error:
                    continue
                ways.append((index + rows.line_num, delimiter, names))
            ways.sort(key=lambda way: -len(way[2]))
            is_single = all(len(way[2]) == 1 for way in ways)
            yield from ways[:1] if is_single else [way for way in ways if len(way[2]) > 1]


def _find_header(lines: list[str], settings: Settings) -> tuple[int, str, list[str]] | None:
    wanted = settings.text_column or "text"
    for skipped, delimiter, names in _headers(lines):
        if _column(names, wanted) is not None:
            return skipped, delimiter if len(names) > 1 else NO_DELIMITER, names
    return None


def _no_header(source: str, lines: list[str], settings: Settings) -> DataError:
    skipped, _, names = max(_headers(lines), key=lambda way: len(way[2]), default=(1, "", []))
    return DataError.at(source, skipped, no_such_column("text", settings.text_column, names))


def _column(names: list[str], wanted: str) -> int | None:
    """A column is given by its name, or else by its number."""
    name = find_name(names, wanted)
    if name is not None:
        return names.index(name)
    is_number = wanted.isdecimal() and len(wanted) < 9 and 1 <= int(wanted) <= len(names)
    return int(wanted) - 1 if is_number else None


class _Table:
    """The rows below the header. After a bad one, it starts afresh on the next line."""

    def __init__(
        self, rows: Rows, delimiter: str, names: list[str], above: list[str], settings: Settings
    ) -> None:
        self.rows = rows
        self.delimiter = delimiter
        self.names = names
        self.width = len(names)
        # People who type `id, text` mean no space. Elsewhere it counts, for the offsets' sake.
        self.is_typed = delimiter + " " in above[len(above) - 1]
        self.line = len(above) + 1  # The number of the first of `lines`.
        self.lines: list[str] = []
        self.tried = 0  # The characters in `lines` when they were last found to be unfinished.
        self.size = 0
        self.empty_rows = 0  # They count only if another row follows.
        self.text = self._index("text", settings.text_column)
        self.id = -1 if settings.id_column is None else self._index("id", settings.id_column)

    def read(self, lines: list[str], is_last: bool) -> Iterator[Block | DataError]:
        self.lines += lines
        self.size += sum(map(len, lines))
        if is_last or self.tried < PATIENCE or self.size >= 2 * self.tried:
            done = self._parse(is_last)
            self.line += done
            del self.lines[:done]
            self.size = self.tried = sum(map(len, self.lines))
            yield from self.rows.take()

    def _index(self, role: str, wanted: str | None) -> int:
        index = _column(self.names, wanted or role)
        if index is None:
            problem = no_such_column(role, wanted, self.names)
        elif self.names.count(self.names[index]) > 1 and not (wanted or "").isdecimal():
            problem = f"several columns are named {self.names[index]!r}: give a number to"
            problem += f" --{role}-column"
        else:
            return index
        raise DataError.at(self.rows.name, self.line - 1, problem)

    def _parse(self, is_last: bool) -> int:
        """Add the rows that are whole. Return how many lines they took."""
        lines = self.lines
        typed = self.is_typed
        done = 0
        while done < len(lines):
            start = done
            rest = map(lines.__getitem__, range(start, len(lines)))
            parser = csv.reader(rest, delimiter=self.delimiter, strict=True, skipinitialspace=typed)
            try:
                for cells in parser:
                    self._add(cells, done)
                    done = start + parser.line_num
            except csv.Error as error:
                if "end of data" in str(error) and not is_last:
                    break
                self._add_misquoted(done)
                done += 1
        return done

    def _add(self, cells: list[str], index: int) -> None:
        if len(cells) != self.width:
            cells = self._fitted(cells, index)
            if len(cells) == 0:
                return
        text = cells[self.text]
        if self.width > 1 and len(text) == 0 and not any(cells):
            self.empty_rows += self.id < 0
        elif self.width == 1 or cells != self.names:  # Joined files repeat their header.
            self._add_empty_rows()
            self.rows.add(text, None if self.id < 0 else cells[self.id].strip())

    def _fitted(self, cells: list[str], index: int) -> list[str]:
        """Spreadsheets add and drop empty cells at the end of a row. Gives none for a bad row."""
        if len(cells) <= 1 and not "".join(cells).strip():
            self.empty_rows += self.width == 1  # Among several columns, a blank line is no row.
            return []
        if len(cells) > self.width and any(cells[self.width :]):
            advice = f": put a cell with {self.delimiter!r} in quotes"
        elif len(cells) > max(self.text, self.id):
            return cells
        else:
            advice = ""
        self._reject(index, f"the header has {self.width} cells, and this row {len(cells)}{advice}")
        return []

    def _add_misquoted(self, index: int) -> None:
        """Programs that write tabs seldom quote, so there a quote may be part of the text."""
        cells = self.lines[index].rstrip("\r\n").split(self.delimiter)
        if self.delimiter in ("\t", NO_DELIMITER) and len(cells) == self.width:
            self._add(cells, index)
        else:
            self._reject(index, 'a quote is not closed, or one inside a cell is not written ""')

    def _reject(self, index: int, problem: str) -> None:
        self._add_empty_rows()
        self.rows.reject(self.line + index, problem)

    def _add_empty_rows(self) -> None:
        while self.empty_rows > 0:
            self.rows.add("", None)
            self.empty_rows -= 1
