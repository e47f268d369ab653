"""Gathering rows into blocks, with their ids."""

from __future__ import annotations

from collections.abc import Iterator

from postagger.core.limits import LINE_LENGTH
from postagger.errors import DataError
from postagger.formats.blocks import Block, Reader, Source
from postagger.formats.documents import pack
from postagger.formats.registry import Settings
from postagger.system.streams import BYTE_ORDER_MARK, count_newlines, display_name, read_text


class Rows:
    """A row without an id has its number, after its file's name if other files share the output."""

    def __init__(self, source: Source, reader: Reader) -> None:
        self.name = display_name(source.path)
        self.reader = reader
        self.prefix = f"{self.name}:" if source.has_company else ""
        self.count = 0
        self.texts: list[str] = []
        self.ids: list[str] = []
        self.problems: list[DataError] = []

    def add(self, text: str, name: str | None) -> None:
        self.count += 1
        self.texts.append(text)
        self.ids.append(f"{self.prefix}{self.count}" if name is None else name)

    def reject(self, line: int, problem: str) -> None:
        self.count += 1
        self.problems.append(DataError.at(self.name, line, problem))

    def take(self) -> Iterator[Block | DataError]:
        """The bad rows and the blocks of good ones, since the last time."""
        texts, ids, problems = self.texts, self.ids, self.problems
        self.texts, self.ids, self.problems = [], [], []
        yield from problems
        yield from pack(texts, ids, self.reader, self.name)


def whole_lines(path: str, settings: Settings) -> Iterator[str]:
    """A file's text as it arrives, in pieces that end with a newline. A NUL spoils its row."""
    rest = ""
    line = 1
    for chunk in read_text(path, settings.encoding, settings.chunk, marks_faults=True):
        rest += chunk
        if BYTE_ORDER_MARK in chunk:  # As where two files were joined.
            rest = rest.replace("\n" + BYTE_ORDER_MARK, "\n").removeprefix(BYTE_ORDER_MARK)
        if "\n" in chunk:
            end = rest.rfind("\n") + 1
            line += count_newlines(chunk)
            yield rest[:end]
            rest = rest[end:]
        if len(rest) > LINE_LENGTH:
            problem = f"the line is over {LINE_LENGTH:,} characters long"
            raise DataError.at(display_name(path), line, problem)
    if rest:
        yield rest + "\n"
