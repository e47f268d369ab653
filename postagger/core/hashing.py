"""64-bit keys that stand for words, and an index over them.

A word is looked up by the key of its span, so no string is made for it. Two words share a key
with a chance of one in 2**64. Model files hold these keys: changing them changes the format.
"""

from __future__ import annotations

from array import array

from postagger.core.arrays import Ints, resized, zeros

SEED = 0xCBF29CE484222325
MULTIPLIER = 0x9E3779B97F4A7C15
AT_ONCE = 512  # Keys whose slots are read together.
STRETCH = 2048  # Characters whose runs are found together.
# What `str.isspace` counts, and a stray byte order mark, as that stands between two files.
SPACES = (
    "\t\n\v\f\r\x1c\x1d\x1e\x1f \x85\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007"
    "\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000\ufeff"
)
IS_SPACE: array[int] = zeros("b", 0x10000)
for space in SPACES:
    IS_SPACE[ord(space)] = 1


def combine(key: int, value: int) -> int:
    """The key of a sequence, from the key of all before its last value."""
    all_bits = 0xFFFFFFFFFFFFFFFF  # The compiler sees that a local constant does nothing.
    mixed = ((key ^ value) * MULTIPLIER) & all_bits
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


def affix_keys(word: str, longest: int, prefixes: array[int], suffixes: array[int]) -> None:
    """Set the keys of a word's first and last `n` characters, for each `n` up to `longest`."""
    count = min(len(word), longest)
    prefixes[0] = suffixes[0] = SEED
    for done in range(count):
        prefixes[done + 1] = combine(prefixes[done], ord(word[done]))
        # Each suffix is begun in turn, and all that have been begun take the next character.
        code = ord(word[len(word) - count + done])
        suffixes[count - done] = SEED
        for length in range(count - done, count + 1):
            suffixes[length] = combine(suffixes[length], code)


class Runs:
    """Hashes the runs of non-spaces in a text. With no branch, no word's end is a surprise."""

    def __init__(self) -> None:
        self.ends: array[int] = zeros("i", STRETCH + 1)
        self.keys: array[int] = zeros("Q", STRETCH + 1)
        self.key = self.kept_bits = 0

    def read(self, text: str, start: int) -> int:
        """Go on for a STRETCH. Return how many spaces that has, each of which `ends` a run."""
        key, kept_bits = self.key, self.kept_bits
        count = 0
        ends, keys, flags = self.ends, self.keys, IS_SPACE
        for position, character in enumerate(text[start : start + STRETCH], start):
            ends[count], keys[count] = position, key
            code = ord(character)
            key = combine(key & kept_bits, code ^ (SEED & ~kept_bits))
            is_space = flags[min(code, 0xFFFF)]
            count += is_space
            kept_bits = is_space - 1  # All of them, or none if the next key starts from SEED.
        self.key, self.kept_bits = key, kept_bits
        return count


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
