"""A token a line: `vertical` input and `tsv` output. `table.py` reads them as corpora."""

from __future__ import annotations

from postagger.core.batch import Batch
from postagger.formats import fields
from postagger.formats.blocks import Block
from postagger.formats.builder import TextBuilder
from postagger.formats.fields import ColumnsReader
from postagger.formats.markup import SENTENCE_ENDS, is_markup
from postagger.formats.writer import Writer, without_padding


class VerticalReader(ColumnsReader):
    """With `keep_tags`, the second column holds a tag, or else nothing or `_`."""

    def __init__(self, keep_tags: bool) -> None:
        self.keep_tags = keep_tags

    def parse(self, block: Block) -> Batch:
        return _parse(block, block.text, self.keep_tags)


def _parse(block: Block, text: str, keep_tags: bool) -> Batch:
    batch = Batch(text)
    line_start = 0
    while line_start < len(text):
        start = fields.skip_spaces(text, line_start)
        field_end = fields.field_end(text, start)
        newline = fields.line_end(text, field_end)
        end = fields.trim_end(text, start, field_end)
        if start == end:
            batch.end_open_sentence()
        elif text[start] == "<" and is_markup(text[start:newline].rstrip()):
            if text[start:end] in SENTENCE_ENDS:
                batch.end_open_sentence()
        elif start > line_start and "\t" in text[line_start:start]:
            raise block.error(start, "the first column, which should hold a token, is empty")
        else:
            token = batch.add_token(start, end)
            if keep_tags and text[field_end] == "\t":
                tag = text[field_end + 1 : fields.field_end(text, field_end + 1)].strip()
                if tag not in ("", "_"):
                    batch.given[token] = tag
        line_start = newline + 1
    batch.end_open_sentence()
    return batch


class TsvWriter(Writer):
    """The tag is always the second column. Vertical input keeps its other lines and columns."""

    def spell(self, name: str) -> str:
        return "\t" + name

    def write(self, batch: Batch, block: Block) -> str:
        if self.source_format != "vertical":
            _write(self.out, batch, self.names, self.finished_sentences(batch, block))
            return self.out.take()
        tail = _insert_tags(self.out, batch, self.names, self.keep_tags)
        is_open = batch.size > 0 and ColumnsReader().settled(tail.partition("\n")[2]) == 0
        return without_padding(self.out.take() + tail) + "\n" * (is_open and not block.unfinished)


def _write(out: TextBuilder, batch: Batch, names: list[str], finished: int) -> None:
    for sentence in range(batch.sentence_count()):
        for token in range(batch.first(sentence), batch.stop(sentence)):
            out.add_span(batch.text, batch.starts[token], batch.ends[token])
            _add_columns(out, batch, names, token)
            out.add_character("\n")
        if sentence < finished:
            out.add_character("\n")


def _insert_tags(out: TextBuilder, batch: Batch, names: list[str], keep_tags: bool) -> str:
    """Copy the input up to its last tag. Return the rest."""
    text = batch.text
    copied = 0
    for token in range(batch.size):
        end = batch.ends[token]
        out.add_span(text, copied, end)
        _add_columns(out, batch, names, token)
        copied = fields.field_end(text, end)
        if keep_tags and text[copied] == "\t":
            copied = fields.field_end(text, copied + 1)
    return text[copied:]


def _add_columns(out: TextBuilder, batch: Batch, names: list[str], token: int) -> None:
    out.add(names[batch.tags.values.items[token]])
    if batch.confidence is not None:
        out.add_character("\t")
        out.add_probability(batch.confidence.probabilities.items[token])
    if batch.confidence is not None and batch.confidence.has_alternatives:
        separator = "\t"
        for name, probability in batch.confidence.alternatives(token):
            out.add(f"{separator}{name}=")
            out.add_probability(probability)
            separator = " "
        if separator == "\t":
            out.add("\t_")
