"""CoNLL-U, the format of Universal Dependencies: as input, as output and as a corpus."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from postagger.batch import Batch
from postagger.formats import fields
from postagger.formats.blocks import Block
from postagger.formats.builder import TextBuilder
from postagger.formats.fields import ColumnsReader
from postagger.formats.writer import Writer, without_padding
from postagger.sentence import Sentence
from postagger.tagging import Tagging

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
    def write(self, tagging: Tagging, block: Block) -> str:
        if self.source_format != "conllu":
            _write(self.out, tagging, self.names, COLUMNS[self.column])
            return self.out.take()
        _replace_tags(self.out, tagging, self.names, COLUMNS[self.column])
        is_open = not block.unfinished and ColumnsReader().settled(block.text) < len(block.text)
        return without_padding(self.out.take()) + "\n" * is_open


def _write(out: TextBuilder, tagging: Tagging, names: list[str], column: int) -> None:
    batch = tagging.batch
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
            out.add(names[tagging.tags.items[token]])
            out.add(after_tag)
            _add_misc(out, tagging, token, "SpaceAfter=No" if _touches_next(batch, token) else "_")
            out.add_character("\n")
        out.add_character("\n")


def _touches_next(batch: Batch, token: int) -> bool:
    following = token + 1
    return following < batch.size and batch.starts[following] == batch.ends[token]


def _replace_tags(out: TextBuilder, tagging: Tagging, names: list[str], column: int) -> None:
    text = tagging.batch.text
    copied = 0
    for token in range(tagging.tags.size):
        start = fields.skip_fields(text, tagging.batch.ends[token], column - FORM)
        out.add_span(text, copied, start)
        out.add(names[tagging.tags.items[token]])
        copied = fields.field_end(text, start)
        if tagging.has_probabilities:
            start = fields.skip_fields(text, copied, MISC - column)
            out.add_span(text, copied, start)
            copied = fields.field_end(text, start)
            _add_misc(out, tagging, token, _without_probabilities(text[start:copied]))
    out.add_span(text, copied, len(text))


def _without_probabilities(misc: str) -> str:
    if "TagProbability=" not in misc:
        return misc
    stale = ("TagProbability=", "TagAlternatives=")
    return "|".join([item for item in misc.split("|") if not item.startswith(stale)]) or "_"


def _add_misc(out: TextBuilder, tagging: Tagging, token: int, misc: str) -> None:
    if not tagging.has_probabilities:
        out.add(misc)
        return
    if misc != "_":
        out.add(misc)
        out.add_character("|")
    out.add("TagProbability=")
    out.add_probability(tagging.probabilities.items[token])
    if tagging.has_alternatives:
        separator = "|TagAlternatives="
        for name, probability in tagging.alternatives(token):
            out.add(f"{separator}{name.translate(MISC_ESCAPES)}:")
            out.add_probability(probability)
            separator = ","


def read_sentences(lines: Iterable[tuple[int, str]], column: int) -> Iterator[Sentence]:
    """`column` counts from 0. Ranges and empty nodes are not words."""
    sentence = Sentence()
    for number, line in lines:
        row = line.split("\t")
        if len(row) >= 10 and row[0].isdecimal():
            if row[0] == "1" and sentence:  # Files were joined without a blank line.
                yield sentence
                sentence = Sentence()
            sentence.add(row[FORM], "" if row[column] == "_" else row[column], number)
        elif not line.strip():
            yield sentence
            sentence = Sentence()
        elif line.startswith("#"):
            if sentence and line.startswith(("# sent_id", "# text", "# new")):
                yield sentence
                sentence = Sentence()
            _read_comment(sentence, line)
        elif len(row) < 10 or not NON_WORD_ID.fullmatch(row[0]):
            sentence.reject(number, NOT_A_ROW)
        elif "-" in row[0]:
            first, last = row[0].split("-")
            span = (len(sentence), len(sentence) + max(int(last) - int(first), 0) + 1, row[FORM])
            sentence.multiwords.append(span)
    yield sentence


def _read_comment(sentence: Sentence, line: str) -> None:
    key, _, value = line.lstrip("# ").partition("=")
    if key.strip() == "text":
        sentence.text = value.strip()
    elif key.startswith(("newpar", "newdoc")):
        sentence.starts_paragraph = True
