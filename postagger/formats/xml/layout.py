# cython: wraparound=True
"""Laying runs of text out as prose, with the marks beside it, and cutting that into blocks."""

from __future__ import annotations

import re

from postagger.core.limits import WINDOW
from postagger.formats.blocks import Block, Reader
from postagger.formats.documents import BLANK_LINE
from postagger.formats.marks import END, START, Mark

_BLANK_LINE = re.compile(r"\n[ \t]*\n")


class Layout:
    def __init__(self, first: Block, reader: Reader) -> None:
        self.next = first  # An empty block, from which the next is made.
        self.reader = reader
        self.text = ""
        self.marks: list[Mark] = []
        self.ready: list[Block] = []

    def add(self, runs: list[str], marks: list[Mark]) -> None:
        """There is a run of text on each side of every mark."""
        pieces = [self.text]
        position = len(self.text)
        for index in range(len(runs)):
            run = _unwrapped(runs[index])
            if index < len(marks):
                mark = marks[index]
                run = run.rstrip() if mark.padding is None else run
            if index > 0:
                mark = marks[index - 1]
                if mark.padding is None:
                    mark.offset += len(run) - len(run.lstrip())
                    run = run.lstrip()
                else:
                    pieces.append(mark.padding)
                    position += len(mark.padding)
                mark.position = position
            pieces.append(run)
            position += len(run)
        self.text = "".join(pieces)
        self.marks += marks

    def cut(self, is_last: bool) -> None:
        """Make blocks of all that there is."""
        self.cut_long()
        self._make(len(self.text), is_last)

    def cut_long(self) -> None:
        """Make blocks only of what is too much for one."""
        while len(self.text) > WINDOW:
            window = self.text[:WINDOW]
            paragraph = window.rfind(BLANK_LINE)
            self._make(paragraph if paragraph > 0 else self.reader.break_point(window), False)
        if len(self.marks) > WINDOW:
            self._make(len(self.text), False)

    def take(self) -> list[Block]:
        ready, self.ready = self.ready, []
        return ready

    def closing(self, last: Block) -> Block:
        """The block that closes what is open after `last`."""
        block = self._after(last)
        ends = [Mark(f"</{mark.name}>", END, mark.name) for mark in reversed(block.ancestors)]
        return block._replace(marks=ends, closes=True)

    def _make(self, size: int, is_last: bool) -> None:
        taken, left = [], []
        for mark in self.marks:
            if mark.position > size:
                mark.position -= size
                left.append(mark)
            else:
                taken.append(mark)
        block = self.next._replace(text=self.text[:size], marks=taken, closes=is_last)
        self.ready.append(block._replace(text=block.text + "\n"))
        self.next = self._after(block)
        self.text, self.marks = self.text[size:], left

    def _after(self, block: Block) -> Block:
        ancestors = list(block.ancestors)
        offset = block.offset
        for mark in block.marks:
            offset = mark.offset - mark.position
            if mark.kind == START:
                ancestors.append(mark)
            elif mark.kind == END:
                ancestors.pop()
        after = self.reader.after(block)
        return after._replace(marks=(), ancestors=ancestors, offset=offset + len(block.text))


def _unwrapped(run: str) -> str:
    """In XML a line end is a space. A blank line amid plain text still parts paragraphs."""
    if "\n" not in run:
        return run
    if run.isspace() or not _BLANK_LINE.search(run):
        return run.replace("\n", " ")
    return re.sub(r"\n(?:[ \t]*\n)*", _line_ends, run)


def _line_ends(match: re.Match[str]) -> str:
    return " " if match[0] == "\n" else match[0]
