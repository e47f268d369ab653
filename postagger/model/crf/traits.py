"""Traits: what the CRF notices about a word on its own, each as a number.

Saved models name the traits that they use. So a trait's meaning never changes: add another.
"""

from __future__ import annotations

import math
from array import array

from postagger.core import hashing
from postagger.core.arrays import Ints, zeros
from postagger.model.lexicon import Lexicon
from postagger.model.places import CASELESS
from postagger.text import spelling

# In the order in which they are noted.
NAMES = (
    *("likely", "best", "first", "second", "seen", "cased"),
    *("bias", "form", "lower", "shape", "pattern"),
    *("suffix1", "suffix2", "suffix3", "suffix4", "suffix5"),
    *("prefix1", "prefix2", "prefix3", "prefix4"),
    *("stem", "ending", "head"),
    "common",  # A common word itself, and any other's likely tags.
)
LOWER, LIKELY_TAGS = NAMES.index("lower"), NAMES.index("likely")
LIKELY = 0.05  # The probability from which a tag is one of the word's "likely" tags.
SHORTEST_PART, LONGEST_COMPOUND = 3, 40


class Traits:
    """`values` are those of the word that the lexicon has just weighed."""

    def __init__(self, lexicon: Lexicon, common: float) -> None:
        self.lexicon = lexicon
        self.common = common
        self.values: array[int] = zeros("i", len(NAMES))
        self.prefixes: array[int] = zeros("Q", LONGEST_COMPOUND + 1)
        self.suffixes: array[int] = zeros("Q", LONGEST_COMPOUND + 1)
        self.part_keys: array[int] = zeros("Q", 2 * LONGEST_COMPOUND)
        self.part_rows = Ints()

    def describe(self, quote: str | None) -> None:
        """`quote` is Penn's mark for the word, if it is a quote that opens or closes."""
        self.noted = 0
        hashing.affix_keys(self.lexicon.folded_word, LONGEST_COMPOUND, self.prefixes, self.suffixes)
        self._note_opinion()
        self._note_spelling(quote)
        self._note_parts(self.lexicon.folded_word)
        is_common = self.lexicon.folded.total(self.lexicon.folded_row) >= self.common
        self._note(self.values[LOWER if is_common else LIKELY_TAGS])

    def _note_opinion(self) -> None:
        """What the lexicon makes of it."""
        lexicon = self.lexicon
        likely_tags = 0
        for rank in range(lexicon.ranked):
            if lexicon.probabilities[lexicon.ranking[rank]] >= LIKELY:
                likely_tags ^= hashing.number_key(lexicon.ranking[rank])
        self._note(hashing.combine(likely_tags, lexicon.sightings > 0))
        self._note(lexicon.ranking[0])
        self._note(self._tag_and_probability(0))
        self._note(self._tag_and_probability(1))
        self._note(4 * _magnitude(lexicon.sightings) + lexicon.place + 1)
        self._note(self._casing_evidence())

    def _note_spelling(self, quote: str | None) -> None:
        lexicon = self.lexicon
        folded = lexicon.folded_word
        caseless = lexicon.place == CASELESS
        word = folded if caseless else lexicon.word
        shape = lexicon.shape & ~spelling.CASING if caseless else lexicon.shape
        self._note(1)
        lower = lexicon.folded_key if quote is None else hashing.word_key(quote)
        form = lower if word is folded or quote is not None else hashing.word_key(word)
        self._note(hashing.combine(form, caseless))
        self._note(lower)
        self._note(4 * shape + lexicon.place + 1)
        self._note(hashing.combine(_pattern_key(word), caseless))
        for length in range(1, 6):
            self._note(self.suffixes[min(length, len(folded))])
        for length in range(1, 5):
            self._note(self.prefixes[min(length, len(folded))])

    def _note_parts(self, folded: str) -> None:
        """The tags of the longest known words that this one starts and ends with."""
        known = self.lexicon.folded
        length = len(folded) if len(folded) <= LONGEST_COMPOUND else 0
        # All are looked for at once, longest first, so that the waits for memory overlap.
        count = max(length - SHORTEST_PART, 0)
        for cut in range(1, count + 1):
            self.part_keys[cut - 1] = self.prefixes[length - cut]
            self.part_keys[count + cut - 1] = self.suffixes[length - cut]
        known.index.find_all(self.part_keys, 2 * count, self.part_rows)

        stem = self._first_known(0, count)
        self._note(hashing.combine(hashing.number_key(stem), min(self.cut, 4)))
        self._note(hashing.combine(self.suffixes[self.cut], stem))
        head = self._first_known(count, count)
        self._note(hashing.combine(hashing.number_key(head), min(length - self.cut, 6)))

    def _first_known(self, first: int, count: int) -> int:
        """The tag of the longest known part, or 0. `cut` is set to how many letters it lacks."""
        tag = self.cut = 0
        while tag == 0 and self.cut < count:
            row = self.part_rows.items[first + self.cut]
            tag = self.lexicon.folded.commonest(row) if row >= 0 else 0
            self.cut += 1
        return tag

    def _casing_evidence(self) -> int:
        """The commonest tag in any casing, and how often this casing and the others were seen."""
        lexicon = self.lexicon
        others = max(lexicon.folded.total(lexicon.folded_row) - lexicon.sightings, 0.0)
        share = int(4 * lexicon.sightings / (lexicon.sightings + others + 0.5))
        casing = 0 if lexicon.place == CASELESS else lexicon.shape & spelling.CASING
        key = hashing.number_key(lexicon.folded.commonest(lexicon.folded_row))
        return hashing.combine(key, 64 * share + 16 * (others > 0.5) + 4 * casing + lexicon.place)

    def _tag_and_probability(self, rank: int) -> int:
        if rank >= self.lexicon.ranked:
            return 1
        tag = self.lexicon.ranking[rank]
        probability = self.lexicon.probabilities[tag]
        fifths = int(5 * probability)
        return 16 * tag + fifths + (probability > 0.98)

    def _note(self, key: int) -> None:
        self.values[self.noted] = key & 0x7FFFFFFF
        self.noted += 1


def _magnitude(count: float) -> int:
    return int(math.log2(min(count, 16.0) + 1))


def _pattern_key(word: str) -> int:
    """The key of a word's runs of character classes: "McCoy-2" is "AaAa-0"."""
    key = hashing.number_key(0)
    previous = 0
    for character in word:
        if "a" <= character <= "z":  # The commonest case, which needs none of Unicode's tables.
            kind = ord("a")
        elif character.isupper():
            kind = ord("A")
        elif character.isalpha():
            kind = ord("a")
        elif character.isdigit():
            kind = ord("0")
        else:
            kind = ord(character)
        if kind != previous:
            key = hashing.combine(key, kind)
        previous = kind
    return key
