"""What is learnt about each unit of a run of text without spaces. Saved weights depend on it."""

from __future__ import annotations

from array import array

from postagger.core import hashing
from postagger.core.arrays import Ints, zeros
from postagger.core.batch import Batch
from postagger.text.scripts import Scripts
from postagger.text.vocabulary import Vocabulary

# Kinds of unit. The last two are never part of a longer word.
EDGE, CHARACTER, SYLLABLE, NUMERAL, NUMBER, FOREIGN, MARK, WHOLE = 0, 1, 2, 3, 4, 5, 6, 7
MARGIN = 2  # How far the features look to each side.
LONGEST_MATCH = 6  # In units.
FIRST_IDEOGRAPH = 0x3400
NEIGHBOURS = 6  # Unicode lists ideographs by radical, so 2**6 neighbours share some meaning.


class CharacterFeatures:
    """There are `slot_count` slots, a power of two.

    In training, `cuts` says where the words of the text begin and end, so that each of those can
    be left out of the vocabulary's counts, as a new word would be.
    """

    def __init__(
        self, scripts: Scripts, words: Vocabulary, slot_count: int, cuts: bytearray | None = None
    ) -> None:
        self.scripts = scripts
        self.words = words
        self.mask = slot_count - 1
        self.cuts = cuts
        self.slots = Ints()
        self._reserve(256)

    def read(self, batch: Batch, first: int, stop: int) -> bool:
        """Take a run of touching tokens. Return whether any of them is in the scripts."""
        self.batch = batch
        self.first = first
        self.length = stop - first
        if self.length + 2 * MARGIN > len(self.keys):
            self._reserve(2 * self.length + 2 * MARGIN)
        has_script = False
        for index in range(self.length + 2 * MARGIN):
            token = first + index - MARGIN
            kind = self._kind(token) if first <= token < stop else EDGE
            has_script = has_script or CHARACTER <= kind <= NUMERAL
            self.kinds[index] = kind
            self.keys[index] = kind if kind in (EDGE, NUMBER, FOREIGN) else batch.keys[token]
            self.beginning[index] = self.ending[index] = self.covering[index] = 0
        if has_script:
            for unit in range(self.length):
                self._match_words(unit)
        return has_script

    def may_join(self, unit: int) -> bool:
        """Whether a unit can be in one word with the one before it."""
        before = self.kinds[unit + MARGIN - 1]
        kind = self.kinds[unit + MARGIN]
        if before in (EDGE, MARK, WHOLE) or kind in (EDGE, MARK, WHOLE):
            return False
        return before <= NUMERAL or kind <= NUMERAL

    def describe(self, unit: int) -> Ints:
        """The slots of a unit's features."""
        here = unit + MARGIN
        keys = self.keys
        kinds = 64 * self.kinds[here - 1] + 8 * self.kinds[here] + self.kinds[here + 1]
        begins = self.beginning[here]
        ends = self.ending[here]
        lengths = 64 * (begins % 8) + 8 * (ends % 8) + self.covering[here]
        self.slots.size = 0
        self._note(keys[here], 0)
        self._note(keys[here - 1], 0)
        self._note(keys[here + 1], 0)
        self._note(keys[here - 2], 0)
        self._note(keys[here + 2], 0)
        self._note(keys[here - 1], keys[here])
        self._note(keys[here], keys[here + 1])
        self._note(keys[here - 1], keys[here + 1])
        self._note(kinds, 0)
        self._note(lengths, 0)
        self._note(keys[here], lengths)
        self._note(begins, 0)
        self._note(ends, 0)
        self._note(self.ending[here - 1], lengths)
        self._note(self.beginning[here + 1], lengths)
        self._note(self.alone[here], lengths)
        self._note(self.alone[here - 1] if unit > 0 else 0xFFFF, self.alone[here])
        self._note(self.alone[here + 1] if unit + 1 < self.length else 0xFFFF, self.alone[here])
        self._note(ord(self.batch.text[self.batch.starts[self.first + unit]]) >> NEIGHBOURS, 0)
        return self.slots

    def _note(self, first: int, second: int) -> None:
        key = hashing.combine(hashing.combine(hashing.number_key(self.slots.size), first), second)
        slot = key & self.mask
        self.slots.append(slot)

    def _kind(self, token: int) -> int:
        batch = self.batch
        start = batch.starts[token]
        initial = batch.text[start]
        if self.scripts.has(initial):
            if batch.ends[token] - start > 1 and self._has_more_letters(token):
                return WHOLE  # From a lexicon.
            if initial.isnumeric():
                return NUMERAL
            return CHARACTER if ord(initial) >= FIRST_IDEOGRAPH else SYLLABLE
        if initial.isnumeric():
            return NUMBER
        if not initial.isalpha():
            return MARK
        return FOREIGN if batch.word(token).isalnum() else WHOLE

    def _has_more_letters(self, token: int) -> bool:
        """Whether a token is more than one letter and its marks."""
        for position in range(self.batch.starts[token] + 1, self.batch.ends[token]):
            character = self.batch.text[position]
            if character.isalnum() and character not in "ำຳﾞﾟ":  # Letters that are marks in effect.
                return True
        return False

    def _match_words(self, unit: int) -> None:
        """Note the longest known word that begins at each unit, ends at it, and runs through it.

        The first two are its length plus eight times its class.
        """
        batch = self.batch
        token = self.first + unit
        here = unit + MARGIN
        key = batch.keys[token]
        self.alone[here] = self._class_of(key, token, token)
        for length in range(2, min(LONGEST_MATCH, self.length - unit) + 1):
            last = token + length - 1
            if not self.may_join(unit + length - 1):
                break
            for position in range(batch.starts[last], batch.ends[last]):
                key = hashing.combine(key, ord(batch.text[position]))
            word_class = self._class_of(key, token, last)
            if word_class > 0:
                self.beginning[here] = 8 * word_class + length
                if self.ending[here + length - 1] == 0:
                    self.ending[here + length - 1] = 8 * word_class + length
                for inside in range(here + 1, here + length - 1):
                    self.covering[inside] = max(self.covering[inside], length)

    def _class_of(self, key: int, token: int, last: int) -> int:
        """The commonest tag of the word that some tokens spell, or 0 if it is unknown."""
        row = self.words.index.find(key)
        if row < 0:
            return 0
        if self.cuts is not None and self.words.counts[row] == 1:
            is_word = self.cuts[self.batch.starts[token]] and self.cuts[self.batch.ends[last]]
            return 0 if is_word else self.words.tags[row]
        return self.words.tags[row]

    def _reserve(self, size: int) -> None:
        self.keys: array[int] = zeros("Q", size)
        self.kinds: array[int] = zeros("i", size)
        self.alone: array[int] = zeros("i", size)
        self.beginning: array[int] = zeros("i", size)
        self.ending: array[int] = zeros("i", size)
        self.covering: array[int] = zeros("i", size)
