"""Finding the cells of a CSV row in place.

The standard parser makes a string of every cell, a character at a time. For a short row, that
takes over a third as long as tagging it. The tests check that the two agree.
"""

from __future__ import annotations

from postagger.core.arrays import Ints

UNFINISHED, MISQUOTED = -1, -2
NO_DELIMITER = "\r"  # It only ever ends a line.


class Scanner:
    """Holds one row at a time. Its text must be whole lines, with a CR only before an LF."""

    def __init__(self, delimiter: str, skips_spaces: bool) -> None:
        self.delimiter = delimiter
        self.delimiter_code = ord(delimiter)
        self.skips_spaces = skips_spaces  # At the start of a cell.
        self.text = ""
        self.codes = b""  # A byte for each character, which is several times as quick to read.
        self.starts = Ints()
        self.ends = Ints()
        self.has_quoting = True
        self.position = 0  # How far the last scan came.
        self.line_count = 0

    def scan(self, text: str, start: int, stop: int, has_quoting: bool) -> int:
        """Where the next row starts. A row that does not end by `stop` is UNFINISHED."""
        if text is not self.text:
            self.text, self.codes = text, text.encode("latin-1", "replace")
        codes = self.codes
        self.position, self.has_quoting = start, has_quoting
        self.starts.size = self.ends.size = 0
        self.line_count = 1
        while True:
            while self.skips_spaces and codes[self.position] == ord(" "):
                self.position += 1
            self.starts.append(self.position)
            if not (has_quoting and codes[self.position] == ord('"')):
                self._pass_bare_cell()
            elif not self._pass_quoted_cell(stop):
                return UNFINISHED
            self.ends.append(self.position)
            follower = codes[self.position]
            if follower == ord("\n"):
                return self.position + 1
            if follower == ord("\r"):
                return self.position + 2
            if follower != self.delimiter_code:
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
        codes, position, delimiter = self.codes, self.position, self.delimiter_code
        while codes[position] not in (delimiter, ord("\r"), ord("\n")):
            position += 1
        self.position = position

    def _pass_quoted_cell(self, stop: int) -> bool:
        codes = self.codes
        position = self.position + 1
        while position < stop and (codes[position] != ord('"') or codes[position + 1] == ord('"')):
            self.line_count += codes[position] == ord("\n")
            position += 2 if codes[position] == ord('"') else 1
        self.position = position + 1
        return position < stop
