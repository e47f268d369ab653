"""`vertical`, for corpus tools: well-formed XML, with a word a line inside `<s>`."""

from __future__ import annotations

from postagger.core.options import Options
from postagger.formats.escapes import escape_xml, escape_xml_attribute
from postagger.formats.writers.base import Writer, on_one_line
from postagger.formats.writers.builder import Cell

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
        self.add_id(self.document)

    def add_columns(self, token: int) -> None:
        self.add_cells(token)
        self.add_confidence(token, ord("\t"), self.alternatives)
