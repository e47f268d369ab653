"""Vertical input as `tsv`: every line is kept, and its other columns come after ours."""

from __future__ import annotations

from postagger.formats import tabular, vertical
from postagger.formats.markup import SENTENCE_ENDS, opens_sentence
from postagger.formats.writers.base import without_padding
from postagger.formats.writers.tsv import TsvWriter


class TsvEditor(TsvWriter):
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
                # A word keeps the escapes that it came with.
                if cell.is_word and (is_xml or token in batch.respelt):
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
