"""What the output formats share: the walk through documents and sentences, and a word's cells."""

from __future__ import annotations

import re
from codecs import BOM_UTF8
from collections.abc import Callable

from postagger.core.batch import Batch
from postagger.core.options import Options
from postagger.formats.blocks import Block
from postagger.formats.registry import Input, Settings
from postagger.formats.writers.builder import Builder

COLOURS = (32, 33, 34, 35, 36)  # ANSI's green to cyan, which show on dark and on light.
REMEMBERED = 10_000  # Escaped words.


class Cell:
    """How a format writes one field of a word: between `before` and `after`, and escaped.

    `escape` is spared any text that has no control character, no white space beyond ASCII, and
    none of the characters in `special`.
    """

    def __init__(
        self,
        field: str,
        escape: Callable[[str], str],
        special: str = "",
        before: str = "",
        after: str = "",
    ) -> None:
        self.field = field
        self.is_word = field == "word"
        self.escape = escape
        self.special = bytes([code < 32 or chr(code) in special for code in range(128)])
        self.before = before.encode()
        self.after = after.encode()
        self.is_coloured = False
        self.escaped: dict[str, str] = {}
        self.names: list[str] = []
        self.spelt: list[bytes | None] = []  # For each of `names`, all that it is written as.

    def start(self, batch: Batch) -> None:
        if not self.is_word and self.field in batch.columns:
            column = batch.columns[self.field]
            self.values = column.values
            if column.names is not self.names:
                self.names, self.spelt = column.names, []
            self.spelt.extend([None] * (len(self.names) - len(self.spelt)))

    def add(self, out: Builder, batch: Batch, token: int) -> int:
        if self.is_word:
            if len(batch.respelt) > 0 and token in batch.respelt:
                word = batch.word(token)
                return self.add_text(out, word, 0, len(word))
            return self.add_text(out, batch.text, batch.starts[token], batch.ends[token])
        value = self.values.items[token]
        spelt = self.spelt[value]
        return self._add_new_value(out, value) if spelt is None else out.add_bytes(spelt)

    def add_text(self, out: Builder, text: str, start: int, end: int) -> int:
        if len(self.before) > 0:
            out.add_bytes(self.before)
        if not out.add_plain(text, start, end, self.special):
            out.add(self._escaped(text[start:end]))
        return out.add_bytes(self.after) if len(self.after) > 0 else out.size

    def _add_new_value(self, out: Builder, value: int) -> int:
        start = out.size
        name = self.names[value]
        if self.is_coloured:
            # Tags that start alike, as NN and NNS do, share a colour.
            colour = COLOURS[sum([ord(letter) for letter in name[:2]]) % len(COLOURS)]
            out.add_bytes(self.before)
            out.add(f"\x1b[{colour}m{self.escape(name)}\x1b[0m")
            out.add_bytes(self.after)
        else:
            self.add_text(out, name, 0, len(name))
        self.spelt[value] = out.since(start)
        return out.size

    def _escaped(self, text: str) -> str:
        if text not in self.escaped:
            if len(self.escaped) > REMEMBERED:
                self.escaped.clear()
            self.escaped[text] = self.escape(text)
        return self.escaped[text]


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
        for cell in self.cells:
            cell.add(self.out, self.batch, token)
        return self.out.size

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
