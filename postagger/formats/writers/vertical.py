"""`vertical`, for corpus tools: well-formed XML, with a word a line inside `<s>`."""

from __future__ import annotations

from postagger.core.batch import Batch
from postagger.core.options import Options
from postagger.formats import tabular
from postagger.formats.blocks import Block
from postagger.formats.escapes import escape_xml, escape_xml_attribute, unescape_xml
from postagger.formats.markup import mark_of
from postagger.formats.vertical import is_enclosed, markup_of
from postagger.formats.writers.base import Cell, Writer, on_one_line
from postagger.formats.writers.nesting import Nesting, by_token

SPECIAL = "&<>_"


def _escape(cell: str) -> str:
    return escape_xml(on_one_line(cell))


class VerticalWriter(Writer):
    def make_cells(self) -> list[Cell]:
        self.document = Cell("doc", escape_xml_attribute, SPECIAL + '"', '<text id="', '">\n')
        self.alternatives = Cell("alternatives", _escape, SPECIAL, "\t")
        others = [Cell(field, _escape, SPECIAL, "\t") for field in self.fields[1:]]
        return [Cell(self.fields[0], _escape, SPECIAL)] + others

    def head(self, options: Options, is_file: bool) -> bytes:
        return b"<corpus>\n" * self.shared

    def foot(self) -> bytes:
        return b"</corpus>\n" * self.shared

    def add_document(self, first: int, stop: int) -> None:
        if self.opens:
            self.open_text()
        Writer.add_document(self, first, stop)
        if self.closes:
            if self.has_paragraphs and (self.has_begun or self.batch.first(stop) > self.first_word):
                self.out.add_bytes(b"</p>\n")
            self.out.add_bytes(b"</text>\n")

    def add_sentence(self, sentence: int, first: int, stop: int) -> None:
        if first == stop:
            return
        if self.starts_document(first):
            self.out.add_bytes(b"<p>\n" if self.has_paragraphs else b"")
        elif self.starts_paragraph(first):
            self.out.add_bytes(b"</p>\n<p>\n")
        self.out.add_bytes(b"<s>\n")
        for token in range(first, stop):
            self.add_columns(token)
            self.out.add_byte(ord("\n"))
        self.out.add_bytes(b"</s>\n")

    def open_text(self) -> None:
        name = self.id or "stdin"
        self.document.add_text(self.out, name, 0, len(name))

    def add_columns(self, token: int) -> None:
        self.add_cells(token)
        self.add_confidence(token, ord("\t"), self.alternatives)


class XmlEditor(VerticalWriter):
    """Keeps the markup of XML input. Among other documents, each gets a `<text>` for its id."""

    def needs(self, batch: Batch, block: Block) -> tuple[str, ...]:
        self.markup = Nesting(block.ancestors).nest(batch, by_token(batch, block.marks))
        self.is_wrapped = self.shared
        return self.fields

    def add_document(self, first: int, stop: int) -> None:
        if self.opens and self.is_wrapped:
            self.open_text()
        for token in range(self.batch.size):
            if token in self.markup:
                self.out.add(self.markup[token])
            self.add_columns(token)
            self.out.add_byte(ord("\n"))
        self.out.add(self.markup[self.batch.size])
        if self.closes and self.is_wrapped:
            self.out.add_bytes(b"</text>\n")


class VerticalEditor(XmlEditor):
    """Keeps the markup of vertical input, and its other columns after ours."""

    def needs(self, batch: Batch, block: Block) -> tuple[str, ...]:
        marks = {}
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
