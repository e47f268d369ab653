"""Corpora whose tokens have named values, such as JSON's keys and XML's attributes."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, dropwhile, islice

from postagger.core.sentence import Sentence
from postagger.corpus.columns import WIDEST, kind_is
from postagger.corpus.file import CorpusFile
from postagger.corpus.layout import head_of
from postagger.corpus.readers.tables import SAMPLE_ROWS, read_table
from postagger.corpus.sentence_ends import ENDS, Row

# As a Row, but a token's cells are by name.
Record = tuple[int, dict[str, str] | str]

PUNCTUATION_TAG = "PUNCT"


class Punctuation(dict[str, str]):
    """A token that needs no tag of its own, since its element says what it is."""


def read_records(file: CorpusFile, records: Iterator[Record]) -> Iterator[Sentence]:
    """Records make a table, whose header is the names that the first ones use."""
    sample = list(islice(dropwhile(lambda record: record[1] in ENDS, records), SAMPLE_ROWS))
    names = (name for _, token in sample if isinstance(token, dict) for name in token)
    header = list(dict.fromkeys(names))[:WIDEST]
    tags = [name for name in header if kind_is(name, "tag") or head_of(name) == file.wanted.tag]

    def as_row(record: Record) -> Row:
        line, token = record
        if isinstance(token, Punctuation):
            token = dict.fromkeys(tags, PUNCTUATION_TAG) | token
        return line, token if isinstance(token, str) else [token.get(name, "") for name in header]

    return read_table(file, map(as_row, chain(sample, records)), header, is_ragged=True)
