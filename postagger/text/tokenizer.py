"""Cutting raw text into sentences of tokens, in one pass. Tokens are spans of the text itself.

Whether a sentence ends between two chunks depends on those two and on the lines that they are
in. So text can be cut at a settled line end, and each side tokenised alone with the same result.
"""

from __future__ import annotations

from postagger.core.arrays import Ints
from postagger.core.batch import Batch, split_at_spaces
from postagger.core.hashing import KeyIndex, word_key
from postagger.text import chunks, spelling
from postagger.text.chunks import Chunk, ChunkCutter
from postagger.text.conventions import Conventions, Frequency

CACHE_CHUNKS = 120_000
# Most chunks are a word in small letters. They all share the first entry, to spare the cache.
PLAIN = 0
# Line widths, in characters. Outside these a line was ended by its writer, not by wrapping.
NARROWEST, WIDEST = 40, 120
USUAL_NARROWEST, USUAL_WIDEST = 60, 100


class Tokenizer:
    """Each different chunk is cut once, and remembered in a bounded cache."""

    def __init__(self, conventions: Conventions, frequency: Frequency) -> None:
        self.cutter = ChunkCutter(conventions, frequency)
        self.cut_words = KeyIndex()
        for word in conventions.splits:
            self.cut_words.add(word_key(word))
        self._clear()

    def split(self, text: str, by_line: bool = False) -> Batch:
        """Tokenise running prose or, with `by_line`, one sentence for each line.

        Sets `settled` to the end of the last line after which a sentence ends whatever follows.
        """
        batch = Batch(text)
        batch.raw = True
        self.settled = 0
        self.ending = chunks.OPEN
        self.line_start = 0
        self.width = 0
        self.wrapped = False
        pieces = split_at_spaces(text)
        for line in range(pieces.sentence_count()):
            for piece in range(pieces.first(line), pieces.stop(line)):
                self._add_chunk(
                    batch, pieces.starts[piece], pieces.ends[piece], pieces.keys[piece], by_line
                )
            newline = text.find("\n", self.line_start)
            if newline >= 0:
                self._end_line(batch, newline, by_line)
        batch.end_open_sentence()
        return batch

    def _end_line(self, batch: Batch, newline: int, by_line: bool) -> None:
        tokens = batch.size
        last_end = batch.ends[tokens - 1] if tokens > 0 else 0
        self.width = last_end - self.line_start
        self.line_start = newline + 1
        may_wrap = NARROWEST <= self.width <= WIDEST
        is_stop = self.ending in (chunks.STOP, chunks.NUMBERED)
        # In wrapped text, a long word such as a URL can leave a short line before it.
        may_go_on = may_wrap or (self.wrapped and 0 < self.width < NARROWEST)
        self.wrapped = may_wrap and not is_stop
        if by_line:
            batch.end_sentence()
        if by_line or is_stop or not may_go_on:
            batch.end_open_sentence()
            self.settled = newline + 1
            self.ending = chunks.OPEN

    def _add_chunk(self, batch: Batch, start: int, end: int, key: int, by_line: bool) -> None:
        is_plain = _is_small_letters(batch.text, start, end) and self.cut_words.find(key) < 0
        chunk = PLAIN if is_plain else self._look_up(batch.text, start, end, key)
        opening = self.openings.items[chunk]
        so_far = batch.size - batch.first(batch.sentence_count())
        starts_line = so_far == 0 or batch.ends[batch.size - 1] < self.line_start
        if so_far > 0:
            if self.ending == chunks.DOUBTFUL and opening in (chunks.SMALL, chunks.DIGIT):
                self._rejoin_full_stop(batch)
            if not by_line and (
                self._ends_sentence(opening, so_far)
                or (starts_line and not self._is_wrap(batch, opening, end - start))
            ):
                batch.end_sentence()

        token_start = start
        for cut in range(self.bounds.items[chunk], self.bounds.items[chunk + 1]):
            token_end = end if is_plain else start + self.cuts.items[cut]
            if token_end - token_start == end - start:
                batch.add_hashed(start, end, key)
            elif token_end > token_start:
                batch.add_token(token_start, token_end)
            elif not by_line:
                batch.end_sentence()
            token_start = token_end
        if opening == chunks.MARK and self.ending != chunks.OPEN and batch.text[start] == ".":
            self.ending = chunks.PAUSE  # A spaced ellipsis.
        elif opening != chunks.TRAILER or starts_line:
            self.ending = self.endings.items[chunk]
        elif self.ending == chunks.DOUBTFUL:
            self.ending = chunks.STOP

    def _ends_sentence(self, opening: int, so_far: int) -> bool:
        """Whether punctuation ends a sentence of `so_far` tokens, given the next `opening`."""
        if self.ending == chunks.OPEN or opening in (chunks.TRAILER, chunks.MARK):
            return False
        if self.ending == chunks.ABBREVIATION:
            return opening == chunks.STARTER
        if self.ending == chunks.PAUSE:
            return opening in (chunks.CAPITAL, chunks.STARTER)
        return self.ending != chunks.NUMBERED or so_far > 2

    def _is_wrap(self, batch: Batch, opening: int, length: int) -> bool:
        """Whether the line before was ended only because this chunk did not fit on it."""
        if opening == chunks.SMALL and self.width >= NARROWEST + 5:
            return True
        if self.width + 1 + length <= USUAL_NARROWEST:
            return False
        first = batch.first(batch.sentence_count())
        if opening == chunks.BULLET:
            return batch.word(first) not in chunks.BULLETS and batch.word(batch.size - 1) != ":"
        if opening == chunks.STARTER and spelling.is_caseless(batch, first, batch.size):
            return False  # A long headline, or a line of chat.
        return self.width <= USUAL_WIDEST or opening != chunks.CAPITAL

    def _rejoin_full_stop(self, batch: Batch) -> None:
        start, end = batch.starts[batch.size - 2], batch.ends[batch.size - 1]
        batch.size -= 2
        batch.add_token(start, end)
        self.ending = chunks.ABBREVIATION

    def _look_up(self, text: str, start: int, end: int, key: int) -> int:
        number = self.index.find(key)
        if number >= 0:
            return number
        if self.index.size > CACHE_CHUNKS or self.cuts.size > 4 * CACHE_CHUNKS:
            self._clear()
        return self._remember(key, self.cutter.cut(text[start:end]))

    def _remember(self, key: int, chunk: Chunk) -> int:
        for cut in chunk.cuts:
            self.cuts.append(cut)
        self.bounds.append(self.cuts.size)
        self.openings.append(chunk.opening)
        self.endings.append(chunk.ending)
        return self.index.add(key)

    def _clear(self) -> None:
        self.index = KeyIndex(1024)
        self.cuts = Ints()
        self.bounds = Ints()
        self.bounds.append(0)
        self.openings = Ints()
        self.endings = Ints()
        self._remember(0, Chunk([0], chunks.SMALL, chunks.OPEN))


def _is_small_letters(text: str, start: int, end: int) -> bool:
    while start < end and "a" <= text[start] <= "z":
        start += 1
    return start == end
