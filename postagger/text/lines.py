"""Telling a line that was wrapped from one that its writer ended, such as a heading or an item.

A passage is a run of lines that may hold a sentence in common. No decision looks beyond its
passage, so text can be cut between passages and each side tokenised alone with the same result.
"""

from __future__ import annotations

from postagger.core.arrays import Ints
from postagger.core.batch import Batch
from postagger.text import clues, spelling
from postagger.text.clues import Clues

# Widths, in characters. Outside the first two a line was ended by its writer, not by wrapping.
SHORTEST, LONGEST = 25, 120
NARROW, USUAL_NARROWEST, USUAL_WIDEST = 40, 60, 100  # Columns that text is wrapped at.
SLACK = 4  # How much earlier than need be a line may be wrapped.


class Lines:
    """Line `n` of a batch is its tokens from `bounds[n]` to `bounds[n + 1]`."""

    def __init__(self, evidence: Clues) -> None:
        self.clues = evidence
        self.bounds = Ints()
        self.widths = Ints()

    def begin(self, batch: Batch) -> None:
        """Take a batch that has a sentence for each line."""
        self.batch = batch
        self.bounds.size = self.widths.size = 0
        self.bounds.append(0)
        self.settled = 0
        self.line_start = 0

    def read_passage(self) -> None:
        """Read up to the end of a line after which a sentence ends, whatever follows."""
        batch = self.batch
        self.first_line = self.widths.size
        wrapped = False
        while self.widths.size < batch.sentence_count():
            first = batch.first(self.widths.size)
            stop = batch.stop(self.widths.size)
            self.clues.read_line(first, stop)
            end = batch.ends[stop - 1] if stop > first else self.line_start
            width = end - self.line_start
            self.widths.append(width)
            self.bounds.append(stop)
            while end < len(batch.text) and batch.text[end] != "\n":
                end += 1
            if end == len(batch.text):
                return
            self.line_start = end + 1
            if stop == first or not self._may_go_on(first, stop, width, wrapped):
                self.settled = self.line_start
                return
            wrapped = width >= SHORTEST

    def _may_go_on(self, first: int, stop: int, width: int, wrapped: bool) -> bool:
        if width > LONGEST or self.clues.endings[stop - 1] in (clues.STOP, clues.NUMBERED):
            return False
        # In wrapped text, a long word such as a URL can leave a short line before it.
        if wrapped or width >= NARROW:
            return True
        return width >= SHORTEST and self.clues.kinds[first] != clues.SMALL

    def is_wrap(self, line: int, sentence: int) -> bool:
        """Whether a line of the passage was begun only because its first word did not fit.

        `sentence` is the first token of the sentence that would go on.
        """
        evidence = self.clues
        token = self.bounds.items[line]
        stop = self.bounds.items[line + 1]
        above = self.bounds.items[line - 1]
        if evidence.initial(above) == "#" and evidence.kinds[above] == clues.SYMBOL:
            return False  # A heading in Markdown.
        width = self.widths.items[line - 1]
        needed = width + 1 + self._first_width(token, stop)
        # The neighbouring lines show how much would have fitted.
        column = self.widths.items[line]
        if line - 2 >= self.first_line:
            column = max(column, self.widths.items[line - 2])
        opening = evidence.opening(token, stop)
        if opening == clues.SMALL and not evidence.is_label(token, stop):
            if not self._is_prose():
                return needed > max(USUAL_NARROWEST, column - SLACK)
            return width >= NARROW + 5 or needed > column - SLACK
        if opening == clues.BULLET or evidence.is_label(token, stop):
            in_list = evidence.kinds[sentence] == clues.BULLET or evidence.is_label(sentence, token)
            if in_list or evidence.initial(token - 1) == ":":
                return False
        if evidence.dangles(token - 1) and self._is_prose():
            return needed > min(max(NARROW, column) - SLACK, USUAL_NARROWEST)
        if needed <= max(NARROW, column) - SLACK:
            return False
        if sentence < above or (sentence > above and self._is_prose()):
            return True  # A heading or an item would have had the line to itself.
        if opening == clues.STARTER or self._is_title(above, token):
            return False
        if evidence.is_ordinary(token) and not self._is_title(token, min(token + 2, stop)):
            return False
        if needed <= USUAL_NARROWEST:
            return self._is_prose() and needed > NARROW and line + 1 < self.widths.size
        return width <= USUAL_WIDEST or opening != clues.CAPITAL

    def _first_width(self, token: int, stop: int) -> int:
        last = token
        while last + 1 < stop and self.clues.touches(last + 1):
            last += 1
        return self.batch.ends[last] - self.batch.starts[token]

    def _is_prose(self) -> bool:
        """Whether the passage has the capital or the closing punctuation that chat goes without."""
        first = self.bounds.items[self.first_line]
        last = self.bounds.items[self.widths.size] - 1
        return self.clues.kinds[first] != clues.SMALL or self.clues.endings[last] != clues.OPEN

    def _is_title(self, first: int, stop: int) -> bool:
        """Whether nearly every word has a capital."""
        if stop - first <= 2:
            return self.clues.kinds[stop - 1] == clues.CAPITAL
        starts_with_capital = self.clues.kinds[first] == clues.CAPITAL
        return starts_with_capital and spelling.is_caseless(self.batch, first, stop)
