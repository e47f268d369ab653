"""What the rules for raw text know of a corpus's words."""

from __future__ import annotations

from array import array

from postagger.core import hashing
from postagger.core.batch import Batch
from postagger.core.hashing import KeyIndex
from postagger.text import spelling

LONGEST_WORD = 200  # Anything longer is a code of some kind, and is never looked up.


class Vocabulary:
    """How often each normalised word was seen, and its commonest tag, by the word's key."""

    def __init__(self, index: KeyIndex, counts: array[int], tags: array[int]) -> None:
        self.index = index
        self.counts = counts
        self.tags = tags
        self.tokens = 0
        for row in range(len(counts)):
            self.tokens += counts[row]

    def count(self, key: int) -> int:
        row = self.index.find(key)
        return self.counts[row] if row >= 0 else 0

    def frequency(self, word: str) -> int:
        return self.count(hashing.word_key(word))

    def knows(self, word: str) -> bool:
        """Whether the word was seen as it is, or in small letters."""
        return self.frequency(word) > 0 or self.frequency(word.lower()) > 0

    def word_class(self, key: int) -> int:
        """The word's commonest tag, or 0.

        A word seen once has none. So unknown words are as common in training as they are in use.
        """
        row = self.index.find(key)
        return self.tags[row] if row >= 0 and self.counts[row] > 1 else 0


def plain_key(batch: Batch, token: int) -> int:
    """The key of a token's normalised spelling."""
    if _is_ascii(batch, token) or batch.ends[token] - batch.starts[token] > LONGEST_WORD:
        return batch.keys[token]
    return hashing.word_key(spelling.normalise(batch.word(token)))


def small_key(batch: Batch, token: int) -> int:
    """The key of a token's normalised spelling in small letters."""
    if batch.ends[token] - batch.starts[token] > LONGEST_WORD:
        return batch.keys[token]
    if not _is_ascii(batch, token):
        return hashing.word_key(in_small_letters(spelling.normalise(batch.word(token))))
    key = hashing.SEED
    for position in range(batch.starts[token], batch.ends[token]):
        code = ord(batch.text[position])
        key = hashing.combine(key, code + 32 if 65 <= code <= 90 else code)
    return key


def in_small_letters(word: str) -> str:
    """As long as `word`, which `lower` alone does not promise."""
    return word.replace("İ", "i").lower()


def magnitude(count: int) -> int:
    """The number of bits in a count: 0, 1, 2, 2, 3, 3, 3, 3, 4..."""
    bits = 0
    while count > 0:
        bits += 1
        count >>= 1
    return bits


def _is_ascii(batch: Batch, token: int) -> bool:
    for position in range(batch.starts[token], batch.ends[token]):
        if batch.text[position] >= "\x80":
            return False
    return True
