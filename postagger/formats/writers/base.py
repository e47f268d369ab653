"""What the output formats share: the walk through documents and sentences, and a word's cells."""

from __future__ import annotations

import re
from codecs import BOM_UTF8

from postagger.core.batch import Batch
from postagger.core.options import Options
from postagger.formats.blocks import Block
from postagger.formats.registry import Input, Settings
from postagger.formats.writers.builder import Builder, Cell


class Writer:
    """An output format gives its cells, and says how to write a sentence and a document."""

    def __init__(
        self, settings: Settings, fields: tuple[str, ...], source: Input, shared: bool
    ) -> None:
        self.settings = settings
        self.fields = fields
        self.by_line = source.by_line
        self.has_paragraphs = source.paragraphs
        self.has_rows = source.rows
        self.shared = shared
        self.out = Builder()
        self.cells = self.make_cells()

    def make_cells(self) -> list[Cell]:
        raise NotImplementedError

    def colour_tags(self) -> None:
        for cell in self.cells:
            cell.is_coloured = cell.field == "tag"

    def head(self, options: Options, is_file: bool) -> bytes:
        """What an output starts with."""
        return b""

    def foot(self) -> bytes:
        return b""

    def needs(self, batch: Batch, block: Block) -> tuple[str, ...]:
        """The fields that the model must fill for this batch. It is asked before `write`."""
        return self.fields

    def write(self, batch: Batch, block: Block, bounds: list[int], apart: bool) -> list[bytes]:
        """The output for a block, in one piece or, with `apart`, in one for each document."""
        self.batch = batch
        self.block = block
        self.out.take()  # An error may have left half a block.
        for cell in self.cells:
            cell.start(batch)
        # A line that is longer than a block is written as one line all the same.
        self.resumes = self.by_line and block.resumes
        self.finished = batch.sentence_count() - bool(self.by_line and block.unfinished)
        self.opens, self.closes, self.has_begun = block.opens, block.closes, block.has_begun
        pieces = []
        ids, starts, offset = block.ids, block.starts, block.offset
        for document in range(len(starts)):
            self.id = ids[document]
            start = starts[document]
            self.shift = offset - start
            self.add_document(bounds[document], bounds[document + 1])
            if apart:
                pieces.append(self.take())
        return pieces if apart else [self.take()]

    def take(self) -> bytes:
        return self.out.take()

    def add_document(self, first: int, stop: int) -> None:
        """The sentences from `first` to `stop` are what this block has of the document."""
        self.first_word = self.batch.first(first)
        for sentence in range(first, stop):
            self.add_sentence(sentence, self.batch.first(sentence), self.batch.stop(sentence))
        if first == stop and self.has_rows and self.closes and not self.has_begun:
            self.add_empty_row()

    def add_sentence(self, sentence: int, first: int, stop: int) -> None:
        raise NotImplementedError

    def add_empty_row(self) -> None:
        """Keep the place of a row that has no words, if the format can."""

    def add_cells(self, token: int) -> int:
        return self.out.add_row(self.batch, self.cells, token)

    def add_id(self, cell: Cell) -> None:
        name = self.id if len(self.id) > 0 or self.has_rows else "stdin"
        cell.add_text(self.out, name, 0, len(name))

    def starts_document(self, token: int) -> bool:
        return token == self.first_word and not self.has_begun

    def starts_paragraph(self, token: int) -> bool:
        """Whether a blank line lies before a token."""
        if not self.has_paragraphs:
            return False
        batch = self.batch
        newlines = 0 if token > 0 else self.block.newlines
        for position in range(batch.ends[token - 1] if token > 0 else 0, batch.starts[token]):
            newlines += batch.text[position] == "\n"
        return newlines > 1

    def add_confidence(self, token: int, separator: int, others: Cell) -> None:
        """Any probability and alternatives, as two more columns. `others` writes the second."""
        confidence = self.batch.confidence
        if confidence is None:
            return
        self.out.add_byte(separator)
        self.out.add_probability(confidence.probabilities.items[token])
        if confidence.has_alternatives:
            pairs = confidence.alternatives(token)
            listed = " ".join([f"{name}={chance:.4f}" for name, chance in pairs]) if pairs else "_"
            others.add_text(self.out, listed, 0, len(listed))


def on_one_line(text: str) -> str:
    """A word such as 6 000 may have been wrapped."""
    return re.sub(r"\s*[\t\r\n]\s*", " ", text)


def without_padding(data: bytes) -> bytes:
    """Copied input, less the CRs and byte order marks that were kept for the offsets' sake."""
    data = data.replace(b"\r", b"")
    return re.sub(rb"(?m)^(?:\xef\xbb\xbf)+", b"", data) if BOM_UTF8 in data else data
