"""64-bit keys that stand for words, and an index over them.

A word is looked up by the key of its span, so no string is made for it. Two words share a key
with a chance of one in 2**64. Model files hold these keys: changing them changes the format.
"""

from __future__ import annotations

from array import array

from postagger.core.arrays import Ints, resized, zeros

SEED = 0xCBF29CE484222325
MULTIPLIER = 0x9E3779B97F4A7C15
ALL_BITS = 0xFFFFFFFFFFFFFFFF
AT_ONCE = 512  # Keys whose slots are read together.


def combine(key: int, value: int) -> int:
    """The key of a sequence, from the key of all before its last value."""
    mixed = ((key ^ value) * MULTIPLIER) & ALL_BITS
    return mixed ^ (mixed >> 32)


def number_key(number: int) -> int:
    return combine(SEED, number)


def span_key(text: str, start: int, end: int) -> int:
    key = SEED
    for index in range(start, end):
        key = combine(key, ord(text[index]))
    return key


def word_key(word: str) -> int:
    return span_key(word, 0, len(word))


class Run:
    """Finds the `key` of a run of non-spaces while looking for its end, in the one pass."""

    def read(self, text: str, start: int) -> int:
        """Return the end. A stray byte order mark is a space, as it stands between two files."""
        key = SEED
        end = start
        while end < len(text):
            character = text[end]
            may_be_space = character <= " " or character >= "\u1680" or character in "\x85\xa0"
            if may_be_space and (character.isspace() or character == "\ufeff"):
                break
            key = combine(key, ord(character))
            end += 1
        self.key = key
        return end


class KeyIndex:
    """Numbers keys 0, 1, 2... in the order of their arrival, by open addressing.

    A slot holds its key's number plus one, so that zero means empty. Above the bits that the
    number needs, it repeats some of the key's, which rules out most wrong keys unread.
    """

    def __init__(self, capacity: int = 64) -> None:
        self.size = 0
        self.keys: array[int] = zeros("Q", 0)
        self._reserve(max(capacity, 1))

    def find(self, key: int) -> int:
        """The number of `key`, or -1."""
        return (self.slots[self._slot_of(key)] & self.mask) - 1

    def find_all(self, keys: array[int], count: int, numbers: Ints) -> None:
        """`find` for the first `count` keys, but quicker."""
        self._touch(keys, count)
        numbers.resize(count)
        for position in range(count):
            numbers.items[position] = self.find(keys[position])

    def add_all(self, keys: array[int], count: int, numbers: Ints, new: Ints) -> None:
        """`add` for the first `count` keys. `new` gets the positions of those that were new."""
        self._touch(keys, count)
        numbers.resize(count)
        new.size = 0
        for position in range(count):
            numbers.items[position] = self.find(keys[position])
            if numbers.items[position] < 0:
                numbers.items[position] = self.add(keys[position])
                new.append(position)

    def add(self, key: int) -> int:
        """The number of `key`, which is the next free one if the key is new."""
        slot = self._slot_of(key)
        if self.slots[slot] == 0:
            if self.size == len(self.keys):
                self._reserve(2 * self.size)
                slot = self._slot_of(key)
            self.keys[self.size] = key
            self.size += 1
            self.slots[slot] = self._mark(key) | self.size
        return (self.slots[slot] & self.mask) - 1

    def _touch(self, keys: array[int], count: int) -> None:
        """Bring the keys' slots into the cache. With no branch to wait for, the reads overlap."""
        touched = 0
        for position in range(count):
            touched |= self.slots[keys[position] & self.mask]
        self.touched = touched  # Or the compiler would drop the loop.

    def _slot_of(self, key: int) -> int:
        mark = self._mark(key)
        slot = key & self.mask
        while self.slots[slot] != 0:
            number = self.slots[slot] ^ mark
            if number <= self.mask and self.keys[number - 1] == key:
                break
            slot = (slot + 1) & self.mask
        return slot

    def _mark(self, key: int) -> int:
        return (key >> 33) & ~self.mask

    def _reserve(self, capacity: int) -> None:
        self.keys = resized(self.keys, capacity)
        self.mask = 1
        while self.mask + 1 < 2 * capacity:
            self.mask = 2 * self.mask + 1
        self.slots: array[int] = zeros("i", self.mask + 1)
        for number in range(self.size):
            key = self.keys[number]
            self.slots[self._slot_of(key)] = self._mark(key) | (number + 1)


def index_of(keys: array[int]) -> KeyIndex:
    index = KeyIndex(len(keys))
    for first in range(0, len(keys), AT_ONCE):
        some = keys[first : first + AT_ONCE]
        index._touch(some, len(some))
        for position in range(len(some)):
            index.add(some[position])
    return index
