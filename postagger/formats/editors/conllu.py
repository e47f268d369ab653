"""CoNLL-U input, with some of its columns filled in."""

from __future__ import annotations

from postagger.core.arrays import Ints
from postagger.core.batch import Batch
from postagger.formats import conllu, tabular
from postagger.formats.blocks import Block
from postagger.formats.conllu import first_feature
from postagger.formats.writers.base import without_padding
from postagger.formats.writers.conllu import ConlluWriter


class ConlluEditor(ConlluWriter):
    """Writes the model's column and the fields asked for. By default, also fills what is empty."""

    def needs(self, batch: Batch, block: Block) -> tuple[str, ...]:
        """Also notes which columns of each word are to be written, as bits."""
        asked = 0
        for index in range(self.columns.size):
            if self.settings.fields or self.cells[index].field == "tag":
                asked |= 1 << self.columns.items[index]
        has_defaults = not self.settings.fields and self.columns.size > 1
        # A word may truly have no features, once the file has shown that it gives them.
        features = 0 if block.annotated or not has_defaults else first_feature(batch.text)
        self.chosen = Ints(batch.size)
        needed = 0
        for sentence in range(batch.sentence_count()):
            stop = batch.stop(sentence)
            gives_features = features < tabular.line_end(batch.text, batch.ends[stop - 1])
            for token in range(batch.first(sentence), stop):
                empty = _empty(batch.text, batch.ends[token], gives_features) if has_defaults else 0
                self.chosen.append(asked | empty)
                needed |= asked | empty
        fields = []
        for index in range(self.columns.size):
            if needed >> self.columns.items[index] & 1:
                fields.append(self.cells[index].field)
        return tuple(fields)

    def take(self) -> bytes:
        return without_padding(self.out.take())

    def add_document(self, first: int, stop: int) -> None:
        text = self.batch.text
        self.copied = 0
        for token in range(self.batch.size):
            self._edit_row(token)
        self.out.add_span(text, self.copied, len(text))
        if not self.block.unfinished and tabular.after_last_sentence(text) < len(text):
            self.out.add_byte(ord("\n"))

    def _edit_row(self, token: int) -> None:
        text = self.batch.text
        position, column = self.batch.ends[token], conllu.FORM
        for index in range(self.columns.size):
            if self.chosen.items[token] >> self.columns.items[index] & 1:
                position = self._drop_cell(position, self.columns.items[index] - column)
                column = self.columns.items[index]
                cell = self.cells[index]
                cell.add(self.out, self.batch, token)
        if self.tags_in_misc or self.batch.confidence is not None:
            position = self._drop_cell(position, conllu.MISC - column)
            self.add_misc(token, _without_probabilities(text[position : self.copied]))

    def _drop_cell(self, position: int, count: int) -> int:
        """Copy the input up to the cell that is `count` further on, and pass over that one."""
        text = self.batch.text
        start = tabular.skip_cells(text, position, count)
        self.out.add_span(text, self.copied, start)
        self.copied = tabular.cell_end(text, start)
        return start


def _empty(text: str, form_end: int, gives_features: bool) -> int:
    """The columns from LEMMA to FEATS that wait for a value, as bits."""
    empty = 0
    end = form_end
    for column in range(conllu.LEMMA, conllu.FEATS + 1):
        start = end + 1
        end = tabular.cell_end(text, start)
        if end == start + 1 and text[start] == "_":
            empty |= 1 << column
    relation = tabular.skip_cells(text, end, conllu.DEPREL - conllu.FEATS)
    if empty >> conllu.LEMMA & 1 and text.startswith("goeswith", relation):
        return 0  # The later parts of a broken word must have no lemma or features.
    is_bare = empty >> conllu.LEMMA & empty >> conllu.UPOS & 1
    return empty & ~(1 << conllu.FEATS) if gives_features and not is_bare else empty


def _without_probabilities(misc: str) -> str:
    if "TagProbability=" not in misc:
        return misc
    stale = ("TagProbability=", "TagAlternatives=")
    return "|".join([item for item in misc.split("|") if not item.startswith(stale)]) or "_"
