"""What `csv` and `jsonl` input share: rows gathered into blocks, with their ids."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from io import StringIO

from postagger.core.limits import LINE_LENGTH
from postagger.errors import DataError, quoted
from postagger.formats.blocks import Block, Reader, Source
from postagger.formats.documents import pack_group
from postagger.system.streams import BYTE_ORDER_MARK, display_name

LISTED = 30  # Columns in a message.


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
        yield from pack_group(texts, ids, self.reader, self.name)


def whole_lines(chunks: Iterator[str], source: str) -> Iterator[list[str]]:
    """The lines that each chunk completes, with their ends."""
    rest = ""
    count = 1
    for chunk in chunks:
        rest += chunk
        if BYTE_ORDER_MARK in chunk:  # As where two files were joined.
            rest = rest.replace("\n" + BYTE_ORDER_MARK, "\n").removeprefix(BYTE_ORDER_MARK)
        if "\n" in chunk:
            lines = StringIO(rest, newline="\n").readlines()
            rest = "" if rest.endswith("\n") else lines.pop()
            count += len(lines)
            yield lines
        if len(rest) > LINE_LENGTH:
            raise DataError.at(source, count, f"the line is over {LINE_LENGTH:,} characters long")
    if rest:
        yield [rest]


def find_name(names: Collection[str], wanted: str) -> str | None:
    """The name itself, or else the only one that differs from it just in case."""
    if wanted in names:
        return wanted
    alike = {name for name in names if name.strip().casefold() == wanted.strip().casefold()}
    return alike.pop() if len(alike) == 1 else None


def no_such_column(role: str, wanted: str | None, names: list[str]) -> str:
    listed = ", ".join(map(quoted, names[:LISTED])) + ", ..." * (len(names) > LISTED)
    return f"there is no column {quoted(wanted or role)}: give --{role}-column one of {listed}"
