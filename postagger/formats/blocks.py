"""Cutting a stream into blocks that can be tagged each on its own, in any process.

Where the input was chunked never changes the output: a block ends where its format says that a
sentence has ended, or else at a place that depends only on the text since the last such end.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from postagger.core.batch import Batch
from postagger.core.limits import WINDOW
from postagger.errors import DataError


class Block(NamedTuple):
    text: str
    source: str
    line: int  # Of the first character.
    offset: int
    # A line that is longer than the window runs on through several blocks.
    resumes: bool = False
    unfinished: bool = False

    def error(self, position: int, problem: str) -> DataError:
        return DataError.at(self.source, self.line + self.text.count("\n", 0, position), problem)


class Reader:
    """An input format. By default, a sentence is a line."""

    def settled(self, window: str) -> int:
        """How much of `window` is whole sentences, whatever comes next."""
        return window.rfind("\n") + 1

    def break_point(self, window: str) -> int:
        """The least harmful place to cut a window that has no sentence end, or 0 for none."""
        return after_last_space(window)

    def parse(self, block: Block) -> Batch:
        raise NotImplementedError


def after_last_space(window: str) -> int:
    words = window.rsplit(None, 1)
    return len(window) if window[-1].isspace() else len(window) - len(words[-1])


def cut_blocks(chunks: Iterable[str], reader: Reader, source: str) -> Iterator[list[Block]]:
    """For each chunk, the blocks that it completes."""
    block = Block("", source, line=1, offset=0)
    rest = ""
    for chunk in chunks:
        rest += chunk
        blocks = []
        start = 0
        while start < len(rest):
            window = rest[start : start + WINDOW]
            size = reader.settled(window)
            forced = size == 0 and len(rest) - start > WINDOW
            if forced:
                size = reader.break_point(window)
                if size == 0:
                    raise block.error(0, f"a token or line is over {WINDOW:,} characters long")
            if size == 0:
                break
            block = block._replace(text=window[:size], unfinished=forced)
            if not (forced and block.text.isspace()):
                blocks.append(block)
                block = block._replace(resumes=forced)
            block = _after(block)
            start += size
            if start + len(window) - size == len(rest) and not forced:
                break  # The reader has seen all that is left.
        rest = rest[start:]
        if blocks:
            yield blocks
    if rest:
        yield [block._replace(text=rest if rest[-1] == "\n" else rest + "\n", unfinished=False)]


def _after(block: Block) -> Block:
    line = block.line + block.text.count("\n")
    return block._replace(text="", line=line, offset=block.offset + len(block.text))
