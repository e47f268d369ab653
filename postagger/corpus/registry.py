"""The corpus formats. To add one, give it a reader and a line here."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from postagger.core.sentence import Sentence
from postagger.corpus.file import CorpusFile
from postagger.corpus.readers import conllu, json_lines, penn, slash, tables, xml_words


class CorpusFormat(NamedTuple):
    recognises: Callable[[list[str]], bool]  # From a file's first lines.
    read: Callable[[CorpusFile], Iterator[Sentence]]
    has_columns: bool = True  # So that --column and --word-column can choose among them.


def _joined_by(separator: str) -> CorpusFormat:
    return CorpusFormat(
        partial(slash.has_separator, separator=separator), partial(slash.read, separator=separator)
    )


# In the order in which they are tried: those with the surest signs first.
CORPUS_FORMATS = {
    "conllu": CorpusFormat(conllu.is_conllu, conllu.read),
    "jsonl": CorpusFormat(json_lines.is_jsonl, json_lines.read),
    "xml": CorpusFormat(xml_words.is_xml, xml_words.read),
    "negra": CorpusFormat(tables.is_negra, tables.read_negra),
    "mrg": CorpusFormat(penn.is_trees, penn.read_trees, has_columns=False),
    "pos": CorpusFormat(penn.is_chunked, penn.read_chunked, has_columns=False),
    "slash": _joined_by("/"),
    "underscore": _joined_by("_"),
    "pipe": _joined_by("|"),
    "tsv": CorpusFormat(tables.is_tsv, tables.read_vertical),
    "csv": CorpusFormat(tables.is_csv, tables.read_csv),
    "vertical": CorpusFormat(tables.is_vertical, tables.read_vertical),
}


def recognise(sample: list[str]) -> str | None:
    """The format of a file's first lines, or None if they do not seem to be tagged."""
    return next(
        (name for name, format in CORPUS_FORMATS.items() if format.recognises(sample)), None
    )
