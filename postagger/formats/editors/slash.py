"""Vertical input as `word/TAG` or `word_TAG`, with its markup."""

from __future__ import annotations

from postagger.core.batch import Batch
from postagger.formats.blocks import Block
from postagger.formats.vertical import markup_of
from postagger.formats.writers.slash import SlashWriter


class SlashEditor(SlashWriter):
    """Markup is in line within a sentence, and otherwise on a line of its own."""

    def needs(self, batch: Batch, block: Block) -> tuple[str, ...]:
        self.markup = markup_of(batch)
        return self.fields

    def add_document(self, first: int, stop: int) -> None:
        SlashWriter.add_document(self, first, stop)
        self._add_markup(self.batch.size, "\n")

    def add_sentence(self, sentence: int, first: int, stop: int) -> None:
        if len(self.markup) == 0 or len(self.batch.sequences) > 0:
            SlashWriter.add_sentence(self, sentence, first, stop)
            return
        for token in range(first, stop):
            if token > first:
                self.out.add_byte(ord(" "))
            self._add_markup(token, " " if token > first else "\n")
            self.add_cells(token)
        self.out.add_byte(ord("\n"))

    def _add_markup(self, token: int, after: str) -> None:
        if token in self.markup and len(self.batch.sequences) == 0:
            self.out.add(after.join(self.markup[token]) + after)


class UnderscoreEditor(SlashEditor):
    def separator(self) -> str:
        return "_"
