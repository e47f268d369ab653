"""`csv` input: a document a row, as spreadsheets save them."""

from __future__ import annotations

from collections.abc import Iterator

from postagger.core.limits import LINE_LENGTH
from postagger.errors import DataError
from postagger.formats.blocks import Block, Reader, Source
from postagger.formats.registry import Settings
from postagger.formats.rows.gathering import Rows, whole_lines
from postagger.formats.rows.header import Header, find_header, has_rows, no_header
from postagger.formats.rows.scanner import NO_DELIMITER, UNFINISHED, Scanner
from postagger.system.streams import refuse_nul, wrong_encoding

# Characters that are searched again whenever more come: for a header, or for the end of a row.
PATIENCE = 10_000


def cut(source: Source, reader: Reader, settings: Settings) -> Iterator[Block | DataError]:
    rows = Rows(source, reader)
    groups = whole_lines(source.path, settings)
    top = ""
    header = None
    for lines in groups:
        top += lines
        header = find_header(top, settings.text_column or "text")
        if header is not None or len(top) > PATIENCE:
            break
    refuse_nul(top if header is None else top[: header.end], source.path, 1, settings.encoding)
    if header is None:
        if has_rows(top):
            raise no_header(top, settings.text_column, rows.name)
        return
    table = _Table(rows, header, settings)
    table.read(top[header.end :], False)
    yield from rows.take()
    for lines in groups:
        table.read(lines, False)
        yield from rows.take()
    table.read("", True)
    yield from rows.take()


class _Table:
    """The rows below the header. After a bad one, it starts afresh on the next line."""

    def __init__(self, rows: Rows, header: Header, settings: Settings) -> None:
        self.rows = rows
        self.row = Scanner(header.delimiter, header.skips_spaces)
        self.encoding = settings.encoding
        self.names = header.names
        self.width = len(header.names)
        self.text = header.column("text", settings.text_column, rows.name)
        has_ids = settings.id_column is not None
        self.id = header.column("id", settings.id_column, rows.name) if has_ids else -1
        self.rest = ""  # A row whose quote is still open.
        self.tried = 0  # Its length when it was last found to be so.
        self.line = header.line
        self.empty_rows = 0  # They count only if another row follows.

    def read(self, lines: str, is_last: bool) -> None:
        self.rest += lines
        if is_last or self.tried < PATIENCE or len(self.rest) >= 2 * self.tried:
            self.rest = self.rest[self._add_rows(self.rest, is_last) :]
            self.tried = len(self.rest)

    def _add_rows(self, text: str, is_last: bool) -> int:
        """Add the rows that are whole. Return where the rest starts."""
        row = self.row
        start = 0
        overrun = 0  # A stray quote ran on to this line. Rows before it get one line each.
        while start < len(text):
            stop = len(text) if start >= overrun else text.find("\n", start) + 1
            end = row.scan(text, start, stop, True)
            if end >= 0:
                self._add()
                self.line += row.line_count
            else:
                may_go_on = not is_last and start >= overrun and stop - start < LINE_LENGTH
                if end == UNFINISHED and may_go_on:
                    break
                overrun = max(overrun, text.rfind("\n", start, row.position) + 1)
                end = row.scan(text, start, stop, False)
                self._add_misquoted()
                self.line += 1
            start = end
        return start

    def _add(self) -> None:
        row = self.row
        if row.width() != self.width and not self._fits(row.cells()):
            return
        text = row.cell(self.text)
        name = None if self.id < 0 else row.cell(self.id).strip()
        if "\0" in text or (name is not None and "\0" in name):
            self._reject(wrong_encoding(self.encoding, or_nul=True))
        elif len(text) == 0 and not any(row.cells()):
            self.empty_rows += self.id < 0
        elif not self._is_header(text):
            self._add_empty_rows()
            self.rows.add(text, name)

    def _is_header(self, text: str) -> bool:
        """Files that were joined repeat it."""
        return self.width > 1 and text == self.names[self.text] and self.row.cells() == self.names

    def _fits(self, cells: list[str]) -> bool:
        """Spreadsheets add and drop empty cells at the end of a row."""
        if len(cells) == 1 and not cells[0].strip():
            return False  # Among several columns, a blank line is no row.
        if any(cells[self.width :]):
            advice = f": put a cell with {self.row.delimiter!r} in quotes"
        elif len(cells) > max(self.text, self.id):
            return True
        else:
            advice = ""
        self._reject(f"the header has {self.width} cells, and this row {len(cells)}{advice}")
        return False

    def _add_misquoted(self) -> None:
        """Programs that write tabs seldom quote, so there a quote may be part of the text."""
        if self.row.delimiter in "\t" + NO_DELIMITER and self.row.width() == self.width:
            self._add()
        else:
            self._reject('a quote is not closed, or one inside a cell is not written ""')

    def _reject(self, problem: str) -> None:
        self._add_empty_rows()
        self.rows.reject(self.line, problem)

    def _add_empty_rows(self) -> None:
        while self.empty_rows > 0:
            self.rows.add("", None)
            self.empty_rows -= 1
