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
        self.fresh_line = self.first_line  # The last that started with a sentence.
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
            if stop == first or not self._may_go_on(stop, width, wrapped):
                self.settled = self.line_start
                return
            wrapped = width >= SHORTEST

    def _may_go_on(self, stop: int, width: int, wrapped: bool) -> bool:
        if width > LONGEST or self.clues.endings[stop - 1] in (clues.STOP, clues.NUMBERED):
            return False
        # In wrapped text, a long word such as a URL can leave a short line before it.
        return wrapped or width >= SHORTEST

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
        opening = evidence.opening(token, stop)
        if opening == clues.BULLET or evidence.is_label(token, stop):
            in_list = evidence.kinds[sentence] == clues.BULLET or evidence.is_label(sentence, token)
            if in_list or evidence.initial(token - 1) == ":":
                return False
        width = self.widths.items[line - 1]
        needed = self._needed(line)
        column = self._column(line)
        is_full = needed > column - SLACK
        if evidence.kinds[sentence] == clues.SMALL:  # Chat, unless it is evenly wrapped.
            is_even = is_full and not self._overruns(line)
            if opening != clues.SMALL and not evidence.dangles(token - 1):
                return is_even and needed > USUAL_NARROWEST and not evidence.is_ordinary(token)
            return is_even and (needed > USUAL_NARROWEST or self._ends_in_mark())
        if opening == clues.SMALL:
            return is_full or width >= NARROW + 5
        if evidence.dangles(token - 1) or evidence.endings[token - 1] == clues.INITIAL:
            return needed > min(max(NARROW, column) - SLACK, USUAL_NARROWEST)
        if not is_full or needed <= NARROW - SLACK:
            return False
        # A heading or an item would have had the line to itself.
        return sentence != above or not self._is_heading(line, opening, needed, column)

    def _is_heading(self, line: int, opening: int, needed: int, column: int) -> bool:
        """Of the line before, which is nearly full and has no mark at its end."""
        evidence = self.clues
        token = self.bounds.items[line]
        if opening == clues.STARTER or needed <= column or self._overruns(line):
            return True
        is_title = self._is_title(self.bounds.items[line - 1], token)
        if self._has_next(line) and self._ends_in_mark():  # Prose, whose next line is as full.
            return is_title and evidence.is_ordinary(token)
        following = min(token + 1, self.bounds.items[line + 1] - 1)
        is_in_name = clues.CAPITAL in (evidence.kinds[token - 1], evidence.kinds[following])
        if is_title or (evidence.is_ordinary(token) and not is_in_name):
            return True
        width = self.widths.items[line - 1]
        if width <= NARROW and self._ends_in_mark():
            return needed <= NARROW
        return needed <= USUAL_NARROWEST or (width > USUAL_WIDEST and opening == clues.CAPITAL)

    def _needed(self, line: int) -> int:
        """How wide the line before would be with the first word of this one."""
        token = last = self.bounds.items[line]
        while last + 1 < self.bounds.items[line + 1] and (
            self.clues.touches(last + 1) or self.batch.text[self.batch.ends[last]] == "\u00a0"
        ):
            last += 1
        return self.widths.items[line - 1] + 1 + self.batch.ends[last] - self.batch.starts[token]

    def _column(self, line: int) -> int:
        """How much would have fitted on the line before, to judge by its neighbours."""
        column = self.widths.items[line]
        # Above a paragraph there may be a heading, of any width.
        if line - 1 == self.first_line or (line - 1 == self.fresh_line and self._ends_in_mark()):
            return column
        return max(column, self.widths.items[line - 2])

    def _overruns(self, line: int) -> bool:
        """Whether the line before is wider than this one was allowed to be."""
        width = self.widths.items[line - 1]
        return self._has_next(line) and width >= self._needed(line + 1) + SLACK // 2

    def _has_next(self, line: int) -> bool:
        """Whether the passage has more tokens after a line."""
        return self.bounds.items[line + 1] < self.bounds.items[self.widths.size]

    def _ends_in_mark(self) -> bool:
        return self.clues.endings[self.bounds.items[self.widths.size] - 1] != clues.OPEN

    def _is_title(self, first: int, stop: int) -> bool:
        """Whether nearly every word has a capital."""
        starts_with_capital = self.clues.kinds[first] == clues.CAPITAL
        return starts_with_capital and spelling.is_caseless(self.batch, first, stop)
