"""CoNLL-U as output, made anew."""

from __future__ import annotations

import re
import unicodedata

from postagger.core.arrays import Ints
from postagger.core.batch import Batch
from postagger.formats import conllu
from postagger.formats.blocks import Block
from postagger.formats.conllu import COLUMNS
from postagger.formats.writers import numbering
from postagger.formats.writers.base import Writer
from postagger.formats.writers.builder import Cell
from postagger.text.spelling import in_form

MISC_ESCAPES = str.maketrans({"%": "%25", "|": "%7C", ",": "%2C", "=": "%3D"})
NO_SPACE = "SpaceAfter=No"


def _escape(cell: str) -> str:
    """CoNLL-U allows no run of white space, and nothing that some take for the end of a line."""
    return re.sub(r"\s{2,}|[\t-\r\x1c-\x1f\x85\u2028\u2029]", " ", cell)


class ConlluWriter(Writer):
    """`cells` are those of the fields, and `columns` says where each goes."""

    def make_cells(self) -> list[Cell]:
        placed = {COLUMNS[field]: field for field in self.fields if field in COLUMNS}
        if "tag" in self.fields:
            placed[COLUMNS[self.settings.conllu_column()]] = "tag"
        self.tags_in_misc = placed.pop(conllu.MISC, None) is not None
        self.columns = Ints()
        for column in sorted(placed):
            self.columns.append(column)
        self.form = Cell("word", _escape, " ")
        return [Cell(placed[column], _escape, " ") for column in sorted(placed)]

    def needs(self, batch: Batch, block: Block) -> tuple[str, ...]:
        self.is_normal = unicodedata.is_normalized("NFC", batch.text)
        return self.fields

    def take(self) -> bytes:
        """Universal Dependencies wants NFC."""
        data = self.out.take()
        if self.is_normal:
            return data
        text = in_form("NFC", data.decode(errors="surrogateescape"))
        return text.encode(errors="surrogateescape")

    def add_sentence(self, sentence: int, first: int, stop: int) -> None:
        if first == stop:
            return
        out, batch = self.out, self.batch
        self._add_comments(first, stop)
        token = first
        while token < stop:
            end = self._token_stop(token)
            misc = NO_SPACE if self._touches_next(end - 1) else "_"
            if end > token + 1:
                out.add(f"{token - first + 1}-{end - first}\t")
                self.form.add_text(out, batch.text, batch.starts[token], batch.ends[end - 1])
                out.add("\t_" * (conllu.MISC - conllu.LEMMA) + f"\t{misc}\n")
                misc = "_"
            for word in range(token, end):
                self._add_row(word, word - first + 1, misc)
            token = end
        out.add_byte(ord("\n"))

    def _add_comments(self, first: int, stop: int) -> None:
        out, batch = self.out, self.batch
        if self.starts_document(first):
            name = unicodedata.normalize("NFC", " ".join(self.id.split()))
            out.add(f"# newdoc id = {name}\n" if name else "# newdoc\n")
        if self.starts_paragraph(first) or (self.has_paragraphs and self.starts_document(first)):
            out.add_bytes(b"# newpar\n")
        out.add_bytes(b"# sent_id = ")
        out.add_byte(numbering.ADVANCE)
        out.add_byte(numbering.NUMBER)
        out.add_bytes(b"\n# text =")
        token = first
        while token < stop:
            end = self._token_stop(token)
            if token == first or not self._touches_next(token - 1):
                out.add_byte(ord(" "))
            if end > token + 1:
                self.form.add_text(out, batch.text, batch.starts[token], batch.ends[end - 1])
            else:
                self.form.add(out, batch, token)
            token = end
        out.add_byte(ord("\n"))

    def _add_row(self, token: int, number: int, misc: str) -> None:
        out = self.out
        out.add_number(number)
        out.add_byte(ord("\t"))
        self.form.add(out, self.batch, token)
        index = 0
        for column in range(conllu.LEMMA, conllu.MISC):
            if index < self.columns.size and self.columns.items[index] == column:
                out.add_byte(ord("\t"))
                cell = self.cells[index]
                cell.add(out, self.batch, token)
                index += 1
            else:
                out.add_bytes(b"\t_")
        out.add_byte(ord("\t"))
        self.add_misc(token, misc)
        out.add_byte(ord("\n"))

    def _token_stop(self, word: int) -> int:
        """The stop of the words of the written token that starts with this one."""
        multiwords = self.batch.multiwords
        return multiwords[word] if len(multiwords) > 0 and word in multiwords else word + 1

    def _touches_next(self, word: int) -> bool:
        """Characters that cannot be seen may lie between, and are no space."""
        batch = self.batch
        if word + 1 == batch.size:
            return False
        for position in range(batch.ends[word], batch.starts[word + 1]):
            if batch.text[position].isspace() or batch.text[position] == "\ufeff":
                return False
        return True

    def add_misc(self, token: int, misc: str) -> None:
        out, confidence = self.out, self.batch.confidence
        if self.tags_in_misc:
            misc = _with_spacing(self.batch.tags.value(token), misc)
        if confidence is None:
            out.add(misc)
            return
        if misc != "_":
            out.add(misc + "|")
        out.add_bytes(b"TagProbability=")
        out.add_probability(confidence.probabilities.items[token])
        if confidence.has_alternatives:
            separator = "|TagAlternatives="
            for name, probability in confidence.alternatives(token):
                out.add(f"{separator}{name.translate(MISC_ESCAPES)}:")
                out.add_probability(probability)
                separator = ","


def _with_spacing(tag: str, misc: str) -> str:
    """The MISC that a model has learnt, except that spacing is a fact of the text."""
    items = [item for item in tag.split("|") if item not in ("_", NO_SPACE)]
    return "|".join(items + [NO_SPACE] * (NO_SPACE in misc)) or "_"
