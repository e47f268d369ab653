"""XML with an element for each word, such as TEI, TIGER and the BNC."""

from __future__ import annotations

import html
import re
from collections.abc import Iterator
from itertools import chain, dropwhile
from xml.parsers import expat

from postagger.core.sentence import Sentence
from postagger.corpus.file import CorpusFile
from postagger.corpus.layout import NotTagged
from postagger.corpus.profiles import share
from postagger.corpus.readers.records import Punctuation, Record, read_records
from postagger.corpus.sentence_ends import END, ENDS, SENTENCE_END
from postagger.errors import DataError

WORD_ELEMENTS = ("w", "t", "tok", "token", "word", "wf")
PUNCTUATION_ELEMENTS = ("pc", "c", "punc")
ELEMENT_ENDS = dict.fromkeys(("s", "sentence", "terminals"), SENTENCE_END)
ELEMENT_ENDS |= dict.fromkeys(("p", "u", "head"), END)


def is_xml(sample: list[str]) -> bool:
    """A vertical file is XML too, but has its tokens in columns."""
    if not sample[0].lstrip().startswith("<"):
        return False
    has_columns = share(re.match(r"\s*[^\s<][^\t<]*\t", line) for line in sample) > 0.1
    signs = (
        rf"<(\w+:)?(teiHeader\b|({'|'.join(WORD_ELEMENTS)}) [\w:]+=)|<\w[^<>]*>[^<>\s][^<>]*</\w+>"
    )
    return not has_columns and any(re.search(signs, line) for line in sample)


def read(file: CorpusFile) -> Iterator[Sentence]:
    records = dropwhile(lambda record: record[1] in ENDS, _XmlTokens().records(file))
    first = next(records, None)
    if first is None:
        raise NotTagged(f'{file.name} seems to be untagged XML: it has no words like <w pos="NN">')
    return read_records(file, chain([first], records))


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
        elif name in ELEMENT_ENDS:
            self.found.append((self._line(), ELEMENT_ENDS[name]))
        elif name in WORD_ELEMENTS + PUNCTUATION_ELEMENTS and self.token is not None:
            line, cells = self.token
            text = " ".join("".join(self.text).split())
            if not self.in_header and (text or name in WORD_ELEMENTS):
                kind = Punctuation if name in PUNCTUATION_ELEMENTS else dict
                self.found.append((line, kind(cells, text=text) if text else cells))
            self.token = None

    def _line(self) -> int:
        return self.lines_before + self.parser.CurrentLineNumber
