"""`tsv`: a word a line, and a blank line after each sentence."""

from __future__ import annotations

from postagger.formats import tabular, vertical
from postagger.formats.escapes import escape_tsv
from postagger.formats.markup import SENTENCE_ENDS, opens_sentence
from postagger.formats.writers.base import Cell, Writer, on_one_line, without_padding


def _escape(cell: str) -> str:
    return escape_tsv(on_one_line(cell))


class TsvWriter(Writer):
    def make_cells(self) -> list[Cell]:
        self.alternatives = Cell("alternatives", _escape, '"', "\t")
        others = [Cell(field, _escape, '"', "\t") for field in self.fields[1:]]
        return [Cell(self.fields[0], _escape, '"')] + others

    def add_sentence(self, sentence: int, first: int, stop: int) -> None:
        for token in range(first, stop):
            self.add_cells(token)
            self.add_confidence(token, ord("\t"), self.alternatives)
            self.out.add_byte(ord("\n"))
        if sentence < self.finished:
            self.out.add_byte(ord("\n"))

    def add_empty_row(self) -> None:
        self.out.add_byte(ord("\n"))


class TsvEditor(TsvWriter):
    """Keeps every line of vertical input, and its other columns after ours."""

    def take(self) -> bytes:
        return without_padding(self.out.take())

    def add_document(self, first: int, stop: int) -> None:
        self.copied = 0
        self.keep_tags = self.settings.keep_tags
        TsvWriter.add_document(self, first, stop)
        self._copy_to(len(self.batch.text))

    def add_sentence(self, sentence: int, first: int, stop: int) -> None:
        batch = self.batch
        text = batch.text
        is_xml = any(map(opens_sentence, vertical.lines_before(batch, first)))
        for token in range(first, stop):
            self._copy_to(batch.starts[token])
            for cell in self.cells:
                if cell.is_word and is_xml:  # It keeps the escapes that it came with.
                    self.out.add_bytes(cell.before)
                    self._copy_to(batch.ends[token])
                else:
                    cell.add(self.out, batch, token)
            self.add_confidence(token, ord("\t"), self.alternatives)
            self.copied = tabular.cell_end(text, batch.ends[token])
            if self.keep_tags and text[self.copied] == "\t":
                self.copied = tabular.cell_end(text, self.copied + 1)
        if not self._is_ended(stop):
            self._copy_to(tabular.line_end(text, self.copied) + 1)
            self.out.add_byte(ord("\n"))

    def _is_ended(self, stop: int) -> bool:
        """Whether the input marks the end of a sentence, or else may go on with it."""
        if stop == self.batch.size and self.block.unfinished and self.batch.sentence_count() == 1:
            return True
        for line in vertical.lines_before(self.batch, stop):
            if not line or line in SENTENCE_ENDS:
                return True
        return False

    def _copy_to(self, position: int) -> None:
        self.out.add_span(self.batch.text, self.copied, position)
        self.copied = position
