"""`word/TAG` and `word_TAG`, a sentence a line."""

from __future__ import annotations

from functools import partial

from postagger.formats.escapes import escape_slash_value, escape_slash_word
from postagger.formats.writers.base import Writer
from postagger.formats.writers.builder import Cell


class SlashWriter(Writer):
    def separator(self) -> str:
        return "/"

    def make_cells(self) -> list[Cell]:
        separator = self.separator()
        escape = partial(escape_slash_value, separator=separator)
        others = [Cell(field, escape, " \\" + separator, separator) for field in self.fields[1:]]
        return [Cell(self.fields[0], escape_slash_word, " \\<")] + others

    def add_sentence(self, sentence: int, first: int, stop: int) -> None:
        if len(self.batch.sequences) > 0:
            self._add_n_best(sentence)
            return
        if first < stop:
            if self.resumes and sentence == 0:
                self.out.add_byte(ord(" "))
            self.out.add_rows(self.batch, self.cells, first, stop - 1, ord(" "))
            self.add_cells(stop - 1)
        if sentence < self.finished:
            self.out.add_byte(ord("\n"))

    def add_empty_row(self) -> None:
        self.out.add_byte(ord("\n"))

    def _add_n_best(self, sentence: int) -> None:
        """Each sequence on a line after its probability, and a blank line after the last."""
        batch = self.batch
        for probability, tags in batch.sequences[sentence]:
            self.out.add(f"{probability:.6g}")
            first = batch.first(sentence)
            for token in range(first, batch.stop(sentence)):
                batch.tags.values.items[token] = tags[token - first]
                self.out.add(" " if token > first else "\t")
                self.add_cells(token)
            self.out.add_byte(ord("\n"))
        self.out.add_byte(ord("\n"))


class UnderscoreWriter(SlashWriter):
    def separator(self) -> str:
        return "_"
