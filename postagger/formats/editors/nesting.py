# cython: wraparound=True
"""Putting `<s>` around each sentence among the elements of the input, so that they all nest.

A sentence is never cut. An element that crosses its edge is closed there, and opened again.
"""

from __future__ import annotations

import re
from collections.abc import Iterable

from postagger.core.batch import Batch
from postagger.formats.marks import END, START, WHOLE, Mark

AGAIN = 2  # The kind of a start tag that we have repeated.
OPEN_SENTENCE = Mark("<s>", WHOLE, "s")
CLOSE_SENTENCE = Mark("</s>", WHOLE, "s")


def by_token(batch: Batch, marks: Iterable[Mark]) -> list[list[Mark] | None]:
    """Any marks before each token, and at the end. One inside a word moves out, to enclose it."""
    placed: list[list[Mark] | None] = [None] * (batch.size + 1)
    token = 0
    for mark in marks:
        position = mark.position
        while token < batch.size and batch.ends[token] <= position:
            token += 1
        while mark.kind != START and token < batch.size and batch.starts[token] < position:
            token += 1
        before = placed[token] = placed[token] or []
        before.append(mark)
    return placed


class Nesting:
    def __init__(self, ancestors: Iterable[Mark]) -> None:
        self.open = list(ancestors)
        self.waiting: list[Mark] = []  # What is to stand before the next token.

    def nest(self, batch: Batch, marks: list[list[Mark] | None]) -> list[str]:
        """All the lines that stand before each token, and at the end."""
        lines = [""] * (batch.size + 1)
        for sentence in range(batch.sentence_count()):
            first, stop = batch.first(sentence), batch.stop(sentence)
            self._add(marks[first])
            is_marked = self._is_in_sentence()
            depth = self._least_depth(marks[first + 1 : stop])
            if not is_marked:
                self._cross(OPEN_SENTENCE, depth)
            lines[first] = self._take()
            for token in range(first + 1, stop):
                if marks[token] is not None:
                    self._add(marks[token])
                    lines[token] = self._take()
            if not is_marked:
                self._cross(CLOSE_SENTENCE, depth)
        self._add(marks[batch.size])
        lines[batch.size] = self._take()
        return lines

    def _add(self, marks: list[Mark] | None) -> None:
        if marks is None:
            return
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
            if mark.is_sentence:
                return True
        return False

    def _least_depth(self, groups: list[list[Mark] | None]) -> int:
        """How many elements stay open throughout these marks."""
        depth = least = len(self.open)
        for marks in groups:
            if marks is not None:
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

    def _take(self) -> str:
        lines = [mark.line for mark in self.waiting] + [""]
        del self.waiting[:]
        return "\n".join(lines)
