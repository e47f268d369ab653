"""Finding the cells of a CSV row in place.

The standard parser makes a string of every cell, a character at a time. For a short row, that
takes over a third as long as tagging it. The tests check that the two agree.
"""

from __future__ import annotations

from postagger.core.arrays import Ints

UNFINISHED, MISQUOTED = -1, -2
NO_DELIMITER = "\0"  # No text has it.


class Scanner:
    """Holds one row at a time. Its text must be whole lines, with a CR only before an LF."""

    def __init__(self, delimiter: str, skips_spaces: bool) -> None:
        self.delimiter = delimiter
        self.skips_spaces = skips_spaces  # At the start of a cell.
        self.text = ""
        self.starts = Ints()
        self.ends = Ints()
        self.has_quoting = True
        self.position = 0  # How far the last scan came,
        self.line_end = 0  # and the newline after that.
        self.line_count = 0

    def scan(self, text: str, start: int, stop: int, has_quoting: bool) -> int:
        """Where the next row starts. A row that does not end by `stop` is UNFINISHED."""
        self.text, self.position, self.has_quoting = text, start, has_quoting
        self.starts.size = self.ends.size = 0
        self.line_end = text.find("\n", start)
        self.line_count = 1
        while True:
            while self.skips_spaces and text[self.position] == " ":
                self.position += 1
            self.starts.append(self.position)
            if not (has_quoting and text[self.position] == '"'):
                self._pass_bare_cell()
            elif not self._pass_quoted_cell(stop):
                return UNFINISHED
            self.ends.append(self.position)
            if text[self.position] in "\r\n":
                return self.line_end + 1
            if text[self.position] != self.delimiter[0]:
                return MISQUOTED
            self.position += 1

    def width(self) -> int:
        return self.ends.size

    def cell(self, index: int) -> str:
        start, end = self.starts.items[index], self.ends.items[index]
        if self.has_quoting and self.text[start] == '"':
            return self.text[start + 1 : end - 1].replace('""', '"')
        return self.text[start:end]

    def cells(self) -> list[str]:
        return [self.cell(index) for index in range(self.width())]

    def _pass_bare_cell(self) -> None:
        start = self.position
        self.position = self.text.find(self.delimiter, start, self.line_end)
        if self.position < 0:
            has_return = self.line_end > start and self.text[self.line_end - 1] == "\r"
            self.position = self.line_end - has_return

    def _pass_quoted_cell(self, stop: int) -> bool:
        text = self.text
        quote = text.find('"', self.position + 1, stop)
        while quote >= 0 and text[quote + 1] == '"':
            quote = text.find('"', quote + 2, stop)
        self.position = stop if quote < 0 else quote + 1
        if quote > self.line_end:
            self.line_count += text.count("\n", self.line_end, quote)
            self.line_end = text.find("\n", quote)
        return quote >= 0
