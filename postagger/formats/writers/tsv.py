"""`tsv`: a word a line, and a blank line after each sentence."""

from __future__ import annotations

from postagger.formats.escapes import escape_tsv
from postagger.formats.writers.base import Writer, on_one_line
from postagger.formats.writers.builder import Cell


def _escape(cell: str) -> str:
    return escape_tsv(on_one_line(cell))


class TsvWriter(Writer):
    def make_cells(self) -> list[Cell]:
        self.alternatives = Cell("alternatives", _escape, '"', "\t")
        others = [Cell(field, _escape, '"', "\t") for field in self.fields[1:]]
        return [Cell(self.fields[0], _escape, '"')] + others

    def add_sentence(self, sentence: int, first: int, stop: int) -> None:
        if self.batch.confidence is None:
            self.out.add_rows(self.batch, self.cells, first, stop, ord("\n"))
        else:
            for token in range(first, stop):
                self.add_cells(token)
                self.add_confidence(token, ord("\t"), self.alternatives)
                self.out.add_byte(ord("\n"))
        if sentence < self.finished:
            self.out.add_byte(ord("\n"))

    def add_empty_row(self) -> None:
        self.out.add_byte(ord("\n"))
