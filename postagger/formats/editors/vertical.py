"""XML or vertical input as `vertical`, with its markup."""

from __future__ import annotations

from postagger.core.batch import Batch
from postagger.formats import tabular
from postagger.formats.blocks import Block
from postagger.formats.editors.nesting import Nesting, by_token
from postagger.formats.escapes import escape_xml, unescape_xml
from postagger.formats.marks import Mark, mark_of
from postagger.formats.vertical import is_enclosed, markup_of
from postagger.formats.writers.vertical import VerticalWriter


class XmlEditor(VerticalWriter):
    """Among other documents, each gets a `<text>` for its id."""

    def needs(self, batch: Batch, block: Block) -> tuple[str, ...]:
        self.markup = Nesting(block.ancestors).nest(batch, by_token(batch, block.marks))
        self.is_wrapped = self.shared
        return self.fields

    def add_document(self, first: int, stop: int) -> None:
        if self.opens and self.is_wrapped:
            self.open_text()
        for token in range(self.batch.size):
            lines = self.markup[token]
            if len(lines) > 0:
                self.out.add(lines)
            self.add_columns(token)
            self.out.add_byte(ord("\n"))
        self.out.add(self.markup[self.batch.size])
        if self.closes and self.is_wrapped:
            self.out.add_bytes(b"</text>\n")


class VerticalEditor(XmlEditor):
    """The input's other columns come after ours."""

    def needs(self, batch: Batch, block: Block) -> tuple[str, ...]:
        marks: list[list[Mark] | None] = [None] * (batch.size + 1)
        for token, lines in markup_of(batch).items():
            # A declaration may only start a file, and UTF-8 needs none.
            marks[token] = [mark_of(line) for line in lines if not line.startswith("<?xml ")]
        self.markup = Nesting(()).nest(batch, marks)
        self.is_wrapped = not is_enclosed(block)
        self.keep_tags = self.settings.keep_tags
        return self.fields

    def add_columns(self, token: int) -> None:
        VerticalWriter.add_columns(self, token)
        text = self.batch.text
        start = tabular.cell_end(text, self.batch.ends[token])
        if self.keep_tags and text[start] == "\t":
            start = tabular.cell_end(text, start + 1)
        if text[start] == "\t":
            others = text[start : tabular.line_end(text, start)].rstrip("\r")
            self.out.add(escape_xml(unescape_xml(others)))
