"""CoNLL-U, the format of Universal Dependencies: as input, as output and as a corpus."""

from __future__ import annotations

import re

from postagger.core.batch import Batch
from postagger.formats import fields
from postagger.formats.blocks import Block
from postagger.formats.builder import TextBuilder
from postagger.formats.fields import ColumnsReader
from postagger.formats.writer import Writer, without_padding

FORM, MISC = 1, 9
COLUMNS = {"upos": 3, "xpos": 4}
UPOS_TAGS = frozenset(
    {"ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM"}
    | {"PART", "PRON", "PROPN", "PUNCT", "SCONJ", "SYM", "VERB", "X"}
)
NOT_A_ROW = "a CoNLL-U line has ten tab-separated fields, and starts with a number"
NON_WORD_ID = re.compile(r"[0-9]{1,9}[-.][0-9]{1,9}")  # A range, or an empty node.
MISC_ESCAPES = str.maketrans({"%": "%25", "|": "%7C", ",": "%2C", "=": "%3D"})


class ConlluReader(ColumnsReader):
    """With `kept_column`, the tags that are already in that column are kept."""

    def __init__(self, kept_column: str | None) -> None:
        self.kept = COLUMNS[kept_column] if kept_column else 0

    def parse(self, block: Block) -> Batch:
        return _parse(block, block.text, self.kept)


def _parse(block: Block, text: str, kept: int) -> Batch:
    batch = Batch(text)
    start = fields.skip_spaces(text, 0)
    while start < len(text):
        position = start
        if text[start] == "\n":
            batch.end_open_sentence()
        elif text[start] != "#":
            while "0" <= text[position] <= "9":
                position += 1
            form = fields.skip_fields(text, position, FORM)
            is_word = form == position + 1 and position > start
            position = fields.skip_fields(text, position, MISC)
            if position < 0 or not (is_word or NON_WORD_ID.fullmatch(text, start, form - 1)):
                raise block.error(start, NOT_A_ROW)
            if is_word:
                _add_word(block, batch, form, kept)
        start = fields.skip_spaces(text, fields.line_end(text, position) + 1)
    batch.end_open_sentence()
    return batch


def _add_word(block: Block, batch: Batch, form: int, kept: int) -> None:
    end = fields.field_end(batch.text, form)
    if end == form:
        raise block.error(form, "the word is empty")
    token = batch.add_token(form, end)
    if kept:
        start = fields.skip_fields(batch.text, form, kept - FORM)
        tag = batch.text[start : fields.field_end(batch.text, start)]
        if tag != "_":
            batch.given[token] = tag


class ConlluWriter(Writer):
    def write(self, batch: Batch, block: Block) -> str:
        if self.source_format != "conllu":
            _write(self.out, batch, self.names, COLUMNS[self.column])
            return self.out.take()
        _replace_tags(self.out, batch, self.names, COLUMNS[self.column])
        is_open = not block.unfinished and ColumnsReader().settled(block.text) < len(block.text)
        return without_padding(self.out.take()) + "\n" * is_open


def _write(out: TextBuilder, batch: Batch, names: list[str], column: int) -> None:
    before_tag = "\t_" * (column - FORM - 1) + "\t"
    after_tag = "\t_" * (MISC - column - 1) + "\t"
    for sentence in range(batch.sentence_count()):
        first = batch.first(sentence)
        stop = batch.stop(sentence)
        if first == stop:
            continue
        out.add("# text =")
        for token in range(first, stop):
            if token == first or not _touches_next(batch, token - 1):
                out.add_character(" ")
            out.add_span(batch.text, batch.starts[token], batch.ends[token])
        out.add_character("\n")
        for token in range(first, stop):
            out.add_number(token - first + 1)
            out.add_character("\t")
            out.add_span(batch.text, batch.starts[token], batch.ends[token])
            out.add(before_tag)
            out.add(names[batch.tags.values.items[token]])
            out.add(after_tag)
            _add_misc(out, batch, token, "SpaceAfter=No" if _touches_next(batch, token) else "_")
            out.add_character("\n")
        out.add_character("\n")


def _touches_next(batch: Batch, token: int) -> bool:
    following = token + 1
    return following < batch.size and batch.starts[following] == batch.ends[token]


def _replace_tags(out: TextBuilder, batch: Batch, names: list[str], column: int) -> None:
    text = batch.text
    copied = 0
    for token in range(batch.size):
        start = fields.skip_fields(text, batch.ends[token], column - FORM)
        out.add_span(text, copied, start)
        out.add(names[batch.tags.values.items[token]])
        copied = fields.field_end(text, start)
        if batch.confidence is not None:
            start = fields.skip_fields(text, copied, MISC - column)
            out.add_span(text, copied, start)
            copied = fields.field_end(text, start)
            _add_misc(out, batch, token, _without_probabilities(text[start:copied]))
    out.add_span(text, copied, len(text))


def _without_probabilities(misc: str) -> str:
    if "TagProbability=" not in misc:
        return misc
    stale = ("TagProbability=", "TagAlternatives=")
    return "|".join([item for item in misc.split("|") if not item.startswith(stale)]) or "_"


def _add_misc(out: TextBuilder, batch: Batch, token: int, misc: str) -> None:
    if batch.confidence is None:
        out.add(misc)
        return
    if misc != "_":
        out.add(misc)
        out.add_character("|")
    out.add("TagProbability=")
    out.add_probability(batch.confidence.probabilities.items[token])
    if batch.confidence.has_alternatives:
        separator = "|TagAlternatives="
        for name, probability in batch.confidence.alternatives(token):
            out.add(f"{separator}{name.translate(MISC_ESCAPES)}:")
            out.add_probability(probability)
            separator = ","
