"""Cutting text into tokens, with no thought of sentences. Tokens are spans of the text itself."""

from __future__ import annotations

from postagger.core import hashing
from postagger.core.arrays import Ints
from postagger.core.batch import Batch
from postagger.core.hashing import KeyIndex
from postagger.text.chunks import ChunkCutter
from postagger.text.clusters import skeleton_of
from postagger.text.scripts import Scripts

CACHE_CHUNKS = 120_000


class TokenCutter:
    """Most chunks are a word, perhaps with a common mark or two, and need no rules.

    Any other is cut once, and remembered in a bounded cache. In the `unspaced` scripts each
    character is a token, until a segmenter joins them.
    """

    def __init__(self, cutter: ChunkCutter, unspaced: Scripts | None) -> None:
        self.cutter = cutter
        self.unspaced = unspaced
        self.split_words = KeyIndex(16 * len(cutter.splits))  # Sparse, for quick misses.
        for word in cutter.splits:
            for spelt in (word, word.title(), word.upper()):
                self.split_words.add(hashing.word_key(spelt))
        self.abbreviations = KeyIndex(4 * len(cutter.abbreviations))
        for word in cutter.abbreviations:
            self.abbreviations.add(hashing.word_key(word))
        self._clear()

    def cut(self, text: str) -> Batch:
        """A batch with a sentence for each line."""
        batch = Batch(text)
        batch.raw = True
        length = len(text)
        all_letters = self.unspaced is None
        position = 0
        while position < length:
            character = text[position]
            if _is_space(character):
                if character == "\n":
                    batch.end_sentence()
                position += 1
                continue
            start = position
            position += character in '"“('
            letters = position
            key = hashing.SEED
            while position < length:
                character = text[position]
                if not _is_letter(character, all_letters):
                    break
                key = hashing.combine(key, ord(character))
                position += 1
            if position > letters and self._add_word(batch, start, letters, position, key):
                position = batch.ends[batch.size - 1]
                continue
            if letters > start:
                key = hashing.span_key(text, start, position)
            while position < length and not _is_space(text[position]):
                key = hashing.combine(key, ord(text[position]))
                position += 1
            if self.unspaced is None:
                self._add_chunk(batch, start, position, key)
            else:
                self._add_characters(batch, start, position, self.unspaced)
        batch.end_open_sentence()
        return batch

    def _add_word(self, batch: Batch, start: int, letters: int, end: int, key: int) -> bool:
        """Add a chunk if it is plain: an opening mark, a run of `letters`, and the usual marks."""
        stop = _plain_marks_end(batch.text, end)
        if stop < 0 or (self.split_words.size > 0 and self.split_words.find(key) >= 0):
            return False
        has_stop = stop > end and batch.text[end] == "."
        if has_stop and self.abbreviations.find(hashing.combine(key, ord("."))) >= 0:
            return False
        if letters > start:
            batch.add_token(start, letters)
        batch.add_hashed(letters, end, key)
        for mark in range(end, stop):
            batch.add_token(mark, mark + 1)
        return True

    def _add_chunk(self, batch: Batch, start: int, end: int, key: int) -> None:
        chunk = self.index.find(key)
        if chunk < 0:
            if self.index.size > CACHE_CHUNKS or self.cuts.size > 6 * CACHE_CHUNKS:
                self._clear()
            self.cuts.size = self.bounds.items[self.index.size]  # In case it was interrupted.
            self.bounds.size = self.index.size + 1
            self.cutter.cut(batch.text[start:end], start, self.cuts)
            self.bounds.append(self.cuts.size)
            chunk = self.index.add(key)
        for cut in range(self.bounds.items[chunk] + 1, self.bounds.items[chunk + 1]):
            batch.add_token(start + self.cuts.items[cut - 1], start + self.cuts.items[cut])

    def _add_characters(self, batch: Batch, start: int, end: int, unspaced: Scripts) -> None:
        """What lies between the characters, such as a Latin word or a URL, is a chunk."""
        plain, offsets = skeleton_of(batch.text[start:end])
        rest = start
        for position in range(len(plain)):
            if unspaced.has(plain[position]):
                first = start + (position if offsets is None else offsets[position])
                self._add_span(batch, rest, first)
                rest = start + (position + 1 if offsets is None else offsets[position + 1])
                batch.add_token(first, rest)
        self._add_span(batch, rest, end)

    def _add_span(self, batch: Batch, start: int, end: int) -> None:
        if start < end:
            self._add_chunk(batch, start, end, hashing.span_key(batch.text, start, end))

    def _clear(self) -> None:
        """Chunk `c` has the `cuts` from `bounds[c]` to `bounds[c + 1]`."""
        self.index = KeyIndex(1024)
        self.cuts = Ints()
        self.bounds = Ints()
        self.bounds.append(0)


def _plain_marks_end(text: str, position: int) -> int:
    """Where a chunk ends that has no more after this than `,` or `."` or `).` does, or else -1."""
    if position == len(text) or text[position] == " ":
        return position
    is_stopped = text[position] in ",.?"
    position += is_stopped
    if position < len(text) and text[position] in '"”)':
        position += 1
        position += position < len(text) and text[position] in ",." and not is_stopped
    elif not is_stopped:
        position += text[position] == ";"
    return position if position == len(text) or text[position] in " \n" else -1


def _is_space(character: str) -> bool:
    """A stray byte order mark is one, as it stands between two files."""
    if character < "\x7f":
        return character == " " or (character < " " and character.isspace())
    return character.isspace() or character == "\ufeff"


def _is_letter(character: str, in_any_script: bool) -> bool:
    if character < "\x7f":
        return "a" <= character <= "z" or "A" <= character <= "Z"
    return in_any_script and character.isalpha() and character != "ʼ"
