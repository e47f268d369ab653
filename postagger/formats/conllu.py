"""CoNLL-U, the format of Universal Dependencies, as input."""

from __future__ import annotations

import re

from postagger.core.batch import Batch
from postagger.formats import tabular
from postagger.formats.blocks import Block
from postagger.formats.registry import Settings
from postagger.formats.tabular import TabularReader

FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL, DEPS, MISC = range(1, 10)
COLUMNS = {"lemma": LEMMA, "upos": UPOS, "xpos": XPOS, "feats": FEATS}
COLUMNS |= {"head": HEAD, "deprel": DEPREL, "deps": DEPS, "misc": MISC}
UPOS_TAGS = frozenset(
    {"ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM"}
    | {"PART", "PRON", "PROPN", "PUNCT", "SCONJ", "SYM", "VERB", "X"}
)
NOT_A_ROW = "a CoNLL-U line has ten tab-separated fields, and starts with a number"
NON_WORD_ID = re.compile(r"[0-9]{1,9}[-.][0-9]{1,9}")  # A range, or an empty node.


class ConlluReader(TabularReader):
    """To keep tags is to keep those that are already in the model's column."""

    def __init__(self, settings: Settings) -> None:
        self.kept = COLUMNS[settings.conllu_column()] if settings.keep_tags else 0

    def parse(self, block: Block) -> Batch:
        return _parse(block, block.text, self.kept)

    def has_words(self, text: str) -> bool:
        return re.search(r"(?m)^[0-9]+\t", text) is not None

    def after(self, block: Block) -> Block:
        has_features = block.annotated or first_feature(block.text) < len(block.text)
        return super().after(block)._replace(annotated=has_features)


def first_feature(text: str) -> int:
    """Where the first `=` in a FEATS column is, or else the end of the text."""
    match = re.search(r"=[^=\t\n]*(?:\t[^\t\n]*){4}\n", text)
    return match.start() if match else len(text)


def _parse(block: Block, text: str, kept: int) -> Batch:
    batch = Batch(text)
    start = tabular.skip_spaces(text, 0)
    while start < len(text):
        position = start
        if text[start] == "\n":
            batch.end_open_sentence()
        elif text[start] != "#":
            while "0" <= text[position] <= "9":
                position += 1
            form = tabular.skip_cells(text, position, FORM)
            is_word = form == position + 1 and position > start
            position = tabular.skip_cells(text, position, MISC)
            if position < 0 or not (is_word or NON_WORD_ID.fullmatch(text, start, form - 1)):
                raise block.error(start, NOT_A_ROW)
            if is_word:
                _add_word(block, batch, form, kept)
        start = tabular.skip_spaces(text, tabular.line_end(text, position) + 1)
    batch.end_open_sentence()
    return batch


def _add_word(block: Block, batch: Batch, form: int, kept: int) -> None:
    end = tabular.cell_end(batch.text, form)
    if end == form:
        raise block.error(form, "the word is empty")
    token = batch.add_token(form, end)
    if kept:
        start = tabular.skip_cells(batch.text, form, kept - FORM)
        tag = batch.text[start : tabular.cell_end(batch.text, start)]
        if tag != "_":
            batch.given[token] = tag
