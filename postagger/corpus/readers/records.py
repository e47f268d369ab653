"""Corpora whose tokens have named values, such as JSON's keys and XML's attributes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain, dropwhile, islice
from typing import Any

from postagger.core.sentence import Sentence
from postagger.corpus.columns import WIDEST, kind_is
from postagger.corpus.file import CorpusFile
from postagger.corpus.layout import head_of
from postagger.corpus.readers.tables import SAMPLE_ROWS, read_table
from postagger.corpus.sentence_ends import ENDS, Row

# As a Row, but a token's cells are by name.
Record = tuple[int, dict[str, Any] | str]

PUNCTUATION_TAG = "PUNCT"


class Punctuation(dict[str, str]):
    """A token that needs no tag of its own, since its element says what it is."""


def read_records(file: CorpusFile, records: Iterator[Record]) -> Iterator[Sentence]:
    """Records make a table, whose header is the names that the first ones use."""
    sample = list(islice(dropwhile(lambda record: record[1] in ENDS, records), SAMPLE_ROWS))
    tokens = [token for _, token in sample if isinstance(token, dict)]
    names = (name for token in tokens for name in token if isinstance(token[name], str | int))
    header = list(dict.fromkeys(names))[:WIDEST]
    tags = [name for name in header if kind_is(name, "tag") or head_of(name) == file.wanted.tag]
    return read_table(file, _rows(chain(sample, records), header, tags), header, is_ragged=True)


def _rows(records: Iterable[Record], header: list[str], tags: list[str]) -> Iterator[Row]:
    for line, token in records:
        if isinstance(token, Punctuation):
            token = dict.fromkeys(tags, PUNCTUATION_TAG) | token
        yield line, token if isinstance(token, str) else _cells(token, header)


def _cells(token: dict[str, Any], header: list[str]) -> list[str]:
    return [_cell(token.get(name)) for name in header]


def _cell(value: object) -> str:
    if isinstance(value, str):
        return value.strip()
    return str(value) if isinstance(value, int) else ""
