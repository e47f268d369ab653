"""JSON Lines: a sentence a line, with each token's offsets into its document."""

from __future__ import annotations

import json

from postagger.formats.writers.base import Writer
from postagger.formats.writers.builder import Cell

SPECIAL = '"\\'


def _escape(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)[1:].removesuffix('"')


class JsonlWriter(Writer):
    def make_cells(self) -> list[Cell]:
        self.document = Cell("doc", _escape, SPECIAL, '"doc": "', '", ')
        self.alternative = Cell("tag", _escape, SPECIAL, '{"tag": "', '", "probability": ')
        keys = ["text" if field == "word" else field for field in self.fields]
        return [
            Cell(field, _escape, SPECIAL, f'"{key}": "', '", ')
            for field, key in zip(self.fields, keys, strict=True)
        ]

    def add_document(self, first: int, stop: int) -> None:
        self.marks = list(self.block.marks) if len(self.block.marks) > 0 else None
        self.next_mark = 0
        Writer.add_document(self, first, stop)

    def add_sentence(self, sentence: int, first: int, stop: int) -> None:
        out, batch = self.out, self.batch
        resumes = self.resumes and sentence == 0
        if not resumes:
            self._open_line()
        for token in range(first, stop):
            out.add_bytes(b", {" if resumes or token > first else b"{")
            self.add_cells(token)
            if token == 0 or batch.starts[token] != batch.starts[token - 1]:
                self.start = self._offset(batch.starts[token])
            out.add_bytes(b'"start": ')
            out.add_number(self.start)
            out.add_bytes(b', "end": ')
            out.add_number(self._offset(batch.ends[token] - 1) + 1)
            self._add_probabilities(token)
            out.add_byte(ord("}"))
        if sentence < self.finished:
            out.add(f"], {self._n_best(sentence)}}}\n" if len(batch.sequences) > 0 else "]}\n")

    def add_empty_row(self) -> None:
        self._open_line()
        self.out.add_bytes(b"]}\n")

    def _open_line(self) -> None:
        self.out.add_byte(ord("{"))
        if self.id or self.has_rows:
            self.add_id(self.document)
        self.out.add_bytes(b'"tokens": [')

    def _offset(self, position: int) -> int:
        """Positions must be asked for in order, since each tag of XML may shift them."""
        while self.marks is not None and self.next_mark < len(self.marks):
            mark = self.marks[self.next_mark]
            if mark.position > position:
                break
            self.shift = mark.offset - mark.position
            self.next_mark += 1
        return self.shift + position

    def _add_probabilities(self, token: int) -> None:
        out, confidence = self.out, self.batch.confidence
        if confidence is None:
            return
        out.add_bytes(b', "probability": ')
        out.add_probability(confidence.probabilities.items[token])
        if confidence.has_alternatives:
            out.add_bytes(b', "alternatives": [')
            separator = ""
            for name, probability in confidence.alternatives(token):
                out.add(separator)
                self.alternative.add_text(out, name, 0, len(name))
                out.add_probability(probability)
                out.add_byte(ord("}"))
                separator = ", "
            out.add_byte(ord("]"))

    def _n_best(self, sentence: int) -> str:
        names = self.batch.tags.names
        sequences = [
            {"tags": [names[tag] for tag in tags], "probability": probability}
            for probability, tags in self.batch.sequences[sentence]
        ]
        return '"n_best": ' + json.dumps(sequences, ensure_ascii=False)
