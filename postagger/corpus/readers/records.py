"""Corpora whose tokens have named values: JSON Lines, and XML such as TEI and TIGER."""

from __future__ import annotations

import html
import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any
from xml.parsers import expat

from postagger.core.sentence import Sentence
from postagger.corpus.columns import WIDEST, kind_is
from postagger.corpus.file import CorpusFile
from postagger.corpus.layout import head_of
from postagger.corpus.profiles import share
from postagger.corpus.readers.tables import SAMPLE_ROWS, read_table
from postagger.corpus.sentence_ends import END, Row
from postagger.errors import DataError

# As a Row, but a token's cells are by name.
Record = tuple[int, dict[str, str] | str]

NOT_A_SENTENCE = (
    'this is not {"tokens": [{"text": ..., "tag": ...}, ...]}, nor {"tokens": [...], "tags": [...]}'
)
WORD_ELEMENTS = ("w", "t", "tok", "token", "word", "wf")
PUNCTUATION_ELEMENTS = ("pc", "c", "punc")
SENTENCE_ELEMENTS = ("s", "sentence", "terminals", "p", "u", "head")
PUNCTUATION_TAG = "PUNCT"


def is_jsonl(sample: list[str]) -> bool:
    return re.match(r'\s*\{\s*"[^"\t]*"\s*:\s*[-\w"[{]', sample[0]) is not None


def is_xml(sample: list[str]) -> bool:
    """A vertical file is XML too, but has its tokens in columns."""
    has_columns = share(re.match(r"\s*[^\s<][^\t<]*\t", line) for line in sample) > 0.1
    element = rf"<(\w+:)?(teiHeader\b|({'|'.join(WORD_ELEMENTS)})( [\w:]+=|>[^/_\s]))"
    is_markup = sample[0].lstrip().startswith("<") and not has_columns
    return is_markup and any(re.search(element, line) for line in sample)


def read_jsonl(file: CorpusFile) -> Iterator[Sentence]:
    return _read_records(file, _json_records(file.lines))


def read_xml(file: CorpusFile) -> Iterator[Sentence]:
    return _read_records(file, _XmlTokens().records(file))


class _Punctuation(dict[str, str]):
    """A token that needs no tag of its own, since its element says what it is."""


def _read_records(file: CorpusFile, records: Iterator[Record]) -> Iterator[Sentence]:
    """Records make a table, whose header is the names that the first ones use."""
    sample = list(islice(records, SAMPLE_ROWS))
    names = (name for _, token in sample if isinstance(token, dict) for name in token)
    header = list(dict.fromkeys(names))[:WIDEST]
    tags = [name for name in header if kind_is(name, "tag") or head_of(name) == file.wanted.tag]

    def as_row(record: Record) -> Row:
        line, token = record
        if isinstance(token, _Punctuation):
            token = dict.fromkeys(tags, PUNCTUATION_TAG) | token
        return line, token if isinstance(token, str) else [token.get(name, "") for name in header]

    return read_table(file, map(as_row, chain(sample, records)), header, is_ragged=True)


def _json_records(lines: Iterable[tuple[int, str]]) -> Iterator[Record]:
    for number, line in lines:
        try:
            tokens = _json_tokens(json.loads(line)) if line.strip() else []
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            yield number, NOT_A_SENTENCE
        else:
            yield from ((number, token) for token in tokens)
        yield number, END


def _json_tokens(sentence: dict[str, Any]) -> list[dict[str, str]]:
    """From a list of objects, or from lists that run side by side."""
    lists = {name: items for name, items in sentence.items() if isinstance(items, list)}
    words = lists[max(lists, key=lambda name: kind_is(name, "word"))]
    if all(isinstance(token, dict) for token in words):
        tokens = words
    else:
        columns = {name: items for name, items in lists.items() if len(items) == len(words)}
        tokens = [
            dict(zip(columns, values, strict=True))
            for values in zip(*columns.values(), strict=True)
        ]
    if not all(isinstance(token.get("text", ""), str) for token in tokens):
        raise TypeError
    return [
        {name: str(value).strip() for name, value in token.items() if isinstance(value, str | int)}
        for token in tokens
    ]


class _XmlTokens:
    """A token's cells are its text and its attributes."""

    def __init__(self) -> None:
        self.parser = expat.ParserCreate()
        self.parser.StartElementHandler = self._open
        self.parser.EndElementHandler = self._close
        self.parser.CharacterDataHandler = self._add_text
        # An external DTD is never fetched, but what it defines is nearly always HTML's.
        self.parser.SkippedEntityHandler = lambda name, _: self._add_text(
            html.unescape(f"&{name};")
        )
        self.found: list[Record] = []
        self.token: tuple[int, dict[str, str]] | None = None
        self.text: list[str] = []
        self.in_header = False
        self.lines_before = 0

    def records(self, file: CorpusFile) -> Iterator[Record]:
        try:
            for count, (number, line) in enumerate(file.lines, 1):
                self.lines_before = number - count
                self.parser.Parse(line + "\n")
                yield from self.found
                self.found.clear()
            self.parser.Parse("", True)
        except expat.ExpatError as error:
            problem = f"the XML is not well formed ({expat.ErrorString(error.code)}): correct it"
            raise DataError.at(file.name, self.lines_before + error.lineno, problem) from None
        yield from self.found

    def _open(self, element: str, attributes: dict[str, str]) -> None:
        name = element.rpartition(":")[2]
        if name == "teiHeader":
            self.in_header = True
        elif name in WORD_ELEMENTS or (name in PUNCTUATION_ELEMENTS and self.token is None):
            # Where words are nested, as in a contraction, the inner ones are the tokens.
            self.token = (self._line(), {key: value.strip() for key, value in attributes.items()})
            self.text.clear()

    def _add_text(self, text: str) -> None:
        if self.token is not None:
            self.text.append(text)

    def _close(self, element: str) -> None:
        name = element.rpartition(":")[2]
        if name == "teiHeader":
            self.in_header = False
        elif name in SENTENCE_ELEMENTS:
            self.found.append((self._line(), END))
        elif name in WORD_ELEMENTS + PUNCTUATION_ELEMENTS and self.token is not None:
            line, cells = self.token
            text = " ".join("".join(self.text).split())
            if not self.in_header and (text or name in WORD_ELEMENTS):
                kind = _Punctuation if name in PUNCTUATION_ELEMENTS else dict
                self.found.append((line, kind(cells, text=text) if text else cells))
            self.token = None

    def _line(self) -> int:
        return self.lines_before + self.parser.CurrentLineNumber
