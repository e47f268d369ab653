# cython: wraparound=True
"""Putting `<s>` around each sentence among the elements of the input, so that they all nest.

A sentence is never cut. An element that crosses its edge is closed there, and opened again.
"""

from __future__ import annotations

import re
from collections.abc import Iterable

from postagger.core.batch import Batch
from postagger.formats.markup import END, START, WHOLE, Mark

AGAIN = 2  # The kind of a start tag that we have repeated.
OPEN_SENTENCE = Mark("<s>", WHOLE, "s")
CLOSE_SENTENCE = Mark("</s>", WHOLE, "s")


def by_token(batch: Batch, marks: Iterable[Mark]) -> dict[int, list[Mark]]:
    """The marks before each token. One that stood inside a word moves out, to enclose it."""
    placed: dict[int, list[Mark]] = {}
    token = 0
    for mark in marks:
        position = mark.position
        while token < batch.size and batch.ends[token] <= position:
            token += 1
        while mark.kind != START and token < batch.size and batch.starts[token] < position:
            token += 1
        placed.setdefault(token, []).append(mark)
    return placed


class Nesting:
    def __init__(self, ancestors: Iterable[Mark]) -> None:
        self.open = list(ancestors)
        self.waiting: list[Mark] = []  # What is to stand before the next token.
        self.lines: dict[int, str] = {}

    def nest(self, batch: Batch, marks: dict[int, list[Mark]]) -> dict[int, str]:
        """All the lines that stand before each token. `batch.size` stands for the end."""
        for sentence in range(batch.sentence_count()):
            first, stop = batch.first(sentence), batch.stop(sentence)
            inner = [token for token in range(first + 1, stop) if token in marks]
            self._add(marks.get(first, []))
            is_marked = self._is_in_sentence()
            depth = self._least_depth([mark for token in inner for mark in marks[token]])
            if not is_marked:
                self._cross(OPEN_SENTENCE, depth)
            self._place(first)
            for token in inner:
                self._add(marks[token])
                self._place(token)
            if not is_marked:
                self._cross(CLOSE_SENTENCE, depth)
        self._add(marks.get(batch.size, []))
        self._place(batch.size)
        return self.lines

    def _add(self, marks: list[Mark]) -> None:
        for mark in marks:
            if mark.kind == START:
                self.open.append(mark)
            elif mark.kind == END and self.open and self.open[-1].name == mark.name:
                self.open.pop()
                if self.waiting and self.waiting[-1].kind == AGAIN:
                    self.waiting.pop()  # It would be empty.
                    continue
            self.waiting.append(mark)

    def _is_in_sentence(self) -> bool:
        for mark in self.open:  # noqa: SIM110 (a generator could not be compiled here)
            if mark.name == "s" or mark.name.endswith(":s"):
                return True
        return False

    def _least_depth(self, marks: list[Mark]) -> int:
        """How many elements stay open throughout these marks."""
        depth = least = len(self.open)
        for mark in marks:
            depth += mark.kind
            least = min(least, depth)
        return max(least, 0)

    def _cross(self, edge: Mark, depth: int) -> None:
        """Add a sentence's tag, with only the first `depth` elements open around it."""
        again = []
        for mark in reversed(self.open[depth:]):
            if self.waiting and self.waiting[-1].kind in (START, AGAIN):
                again.append(self.waiting.pop())  # It has only just been opened.
            else:
                self.waiting.append(Mark(f"</{mark.name}>", END, mark.name))
                without_id = re.sub(r' (?:xml:)?id="[^"]*"', "", mark.line)  # That must be unique.
                again.append(Mark(without_id, AGAIN, mark.name))
        self.waiting.append(edge)
        self.waiting.extend(reversed(again))

    def _place(self, token: int) -> None:
        self.lines[token] = "".join([mark.line + "\n" for mark in self.waiting])
        self.waiting.clear()
