"""`csv`: one tidy table, a word a row."""

from __future__ import annotations

import re
from codecs import BOM_UTF8

from postagger.core.options import Options
from postagger.formats.escapes import escape_csv
from postagger.formats.writers import numbering
from postagger.formats.writers.base import Writer
from postagger.formats.writers.builder import Cell

SPECIAL = '",;=+-@'
DIGITS = "0123456789"


def _escape(cell: str) -> str:
    """A spreadsheet that is told to take quoted cells as text then keeps `007` and `3.50`."""
    escaped = escape_csv(cell)
    is_numeric = re.match(r"\W*[0-9]", cell) and not re.fullmatch(r"-?[1-9][0-9]{0,8}|0", cell)
    return f'"{escaped}"' if is_numeric and not escaped.startswith('"') else escaped


class CsvWriter(Writer):
    def make_cells(self) -> list[Cell]:
        self.document = Cell("doc", escape_csv, SPECIAL, after=",")
        self.alternatives = Cell("alternatives", escape_csv, SPECIAL, ",")
        return [Cell(field, _escape, SPECIAL + DIGITS, ",") for field in self.fields]

    def head(self, options: Options, is_file: bool) -> bytes:
        names = ["doc", "sentence", "position", *self.fields]
        if options.probabilities or options.alternatives is not None:
            names.append("probability")
        if options.alternatives is not None:
            names.append("alternatives")
        # Excel needs the mark to take a file for UTF-8. The tools at the end of a pipe do not.
        return BOM_UTF8 * is_file + ",".join(names).encode() + b"\n"

    def add_document(self, first: int, stop: int) -> None:
        if self.opens:
            self.out.add_byte(numbering.RESTART)
        Writer.add_document(self, first, stop)

    def add_sentence(self, sentence: int, first: int, stop: int) -> None:
        if first == stop:
            return
        out = self.out
        start = out.add_byte(numbering.ADVANCE)
        self.add_id(self.document)
        out.add_byte(numbering.NUMBER)
        out.add_byte(ord(","))
        row_start = out.since(start)
        for token in range(first, stop):
            if token > first:
                out.add_bytes(row_start)
            out.add_number(token - first + 1)
            self.add_cells(token)
            self.add_confidence(token, ord(","), self.alternatives)
            out.add_byte(ord("\n"))
