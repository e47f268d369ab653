"""Guessing the lemma of a word that is not listed: first its letters, and then its capitals.

The candidates are the edits that words with this tag and ending have had. The best evidence for
one is that it gives a known lemma.
"""

from __future__ import annotations

import math

from postagger.core import hashing
from postagger.core.arrays import Ints
from postagger.core.limits import TAG_COUNT
from postagger.errors import require
from postagger.model.fields import edits
from postagger.model.fields import ranker as ranking
from postagger.model.fields.edits import Edit
from postagger.model.fields.listing import Listing
from postagger.model.fields.parts import section, setting, unpacked
from postagger.model.fields.ranker import Ranker
from postagger.model.parameters import Part
from postagger.text import spelling

# The habits that a tag may have: cutting endings too varied to list, and adding capitals.
CUTS_FREELY, CAPITALISES = 1, 2
SHORTEST_FREE_STEM = 2
NEW_CAPITALS_PRIOR = -1.0
NO_LABEL, EVERY_LABEL = -1, -2  # How much of a lemma to set aside, besides one sighting of it.


def ending_key(tag: int, lower: str, length: int) -> int:
    ending = hashing.span_key(lower, max(len(lower) - length, 0), len(lower))
    return hashing.combine(ending, tag << 32)


def known_label(tag: int, lemma: str) -> int:
    """What the listing of known lemmas says of one: its tag, and how it is cased."""
    return 4 * tag + (spelling.shape_of(lemma) & spelling.CASING)


class Guesser:
    """In training, the word's own edit and lemma are set `aside`, so that it looks unseen."""

    def __init__(self, part: Part, ranker: Ranker) -> None:
        self.ranker = ranker
        self.dotless = setting(part, "dotless", bool)
        self.edit_prior = setting(part, "edit prior", float)
        self.known_prior = setting(part, "known prior", float)
        changes = unpacked(part, "edits", [str, str, int, str])
        require(all(0 <= change[2] < 2**30 for change in changes), "bad edits")
        require(changes[: edits.LONGEST_CUT + 1] == [*map(list, edits.plain_cuts())], "bad edits")
        self.edits = [Edit(*change) for change in changes]
        self.endings = Listing(section(part, "endings", "Q"), len(changes))
        self.known = Listing(section(part, "known", "Q"), 4 * (TAG_COUNT + 1))
        self.habits = bytes(section(part, "habits", "B")).ljust(TAG_COUNT + 1, b"\0")
        self.candidates = Ints()
        self.counts = Ints()
        self.set_aside(-1, 0, NO_LABEL)

    def set_aside(self, edit: int, lemma_key: int, label: int) -> None:
        self.aside_edit = edit
        self.aside_lemma = lemma_key
        self.aside_label = label

    def guess_edit(self, lower: str, tag: int) -> int:
        """The number of the best of the `candidates`."""
        self._find_edits(lower, tag)
        self.ranker.begin()
        if self.candidates.size == 1:
            return self.candidates.items[0]
        for candidate in range(self.candidates.size):
            if not self.ranker.is_full():
                self._weigh_edit(lower, tag, candidate)
        return self.candidates.items[self.ranker.best()]

    def guess_casing(self, word: str, lower: str, tag: int, edit: Edit) -> str:
        """The best of the `spellings` of the lemma that `edit` makes."""
        lemma = edit.applied(lower)
        if word == lower and not self.habits[tag] & CAPITALISES:
            self.ranker.begin()
            return lemma
        self.spellings = [lemma if word == lower else edit.applied(word), lemma]
        self.spellings.append(edits.cased(lemma, edits.TITLE, self.dotless))
        self.spellings.append(edits.cased(lemma, edits.UPPER, self.dotless))
        shape = spelling.shape_of(word)
        self.ranker.begin()
        self.candidates.size = 0
        for casing in range(4):
            if self.spellings.index(self.spellings[casing]) == casing:
                self.candidates.append(casing)
                self._weigh_casing(lemma, tag, shape, casing)
        return self.spellings[self.candidates.items[self.ranker.best()]]

    def _find_edits(self, lower: str, tag: int) -> None:
        """An ending that has no edits of its own lists edit 0 if a longer ending has some."""
        self.candidates.size = self.counts.size = 0
        self._add_candidate(0, 1)
        for length in range(min(len(lower), edits.LONGEST_CUT + 1)):
            first = self.endings.find(ending_key(tag, lower, length))
            if first == self.endings.stop:
                break
            for cell in range(first, self.endings.stop):
                number = self.endings.label(cell)
                count = self.endings.count(cell) - (number == self.aside_edit)
                edit: Edit = self.edits[number]
                if number > 0 and count > 0 and edit.fits(lower):
                    self._add_candidate(number, count)
        if self.habits[tag] & CUTS_FREELY:
            for cut in range(1, min(len(lower) - SHORTEST_FREE_STEM, edits.LONGEST_CUT) + 1):
                if self._count_known(hashing.span_key(lower, 0, len(lower) - cut)) > 0:
                    self._add_candidate(cut, 0)

    def _add_candidate(self, number: int, count: int) -> None:
        for candidate in range(self.candidates.size):
            if self.candidates.items[candidate] == number:
                return
        self.candidates.append(number)
        self.counts.append(count)

    def _weigh_edit(self, lower: str, tag: int, candidate: int) -> None:
        ranker = self.ranker
        edit: Edit = self.edits[self.candidates.items[candidate]]
        lemma = edit.applied(lower)
        count = self.counts.items[candidate]
        key = hashing.word_key(lemma)
        known = self._count_known(key)
        prior = self.edit_prior * math.log(count + 0.5) + self.known_prior * (known > 0)
        bit = ranker.add_candidate(prior)

        number = self.candidates.items[candidate]
        stem = len(lower) - edit.cut
        dropped = ending_key(0, lower, edit.cut)
        for length in range(4):
            ranker.weigh(
                ranking.feature(50, number, ending_key(tag, lower, edit.cut + length), 0), bit
            )
            ranker.weigh(ranking.feature(51, ending_key(0, lemma, length + 1), tag, 0), bit)
        for length in range(1, 4):
            opening = hashing.span_key(lower, stem, min(stem + length, len(lower)))
            ranker.weigh(
                ranking.feature(52, opening, hashing.word_key(edit.ending), known > 0), bit
            )
            ranker.weigh(ranking.feature(53, ending_key(0, lemma, length + 1), number > 0, 0), bit)
        ranker.weigh(ranking.feature(54, number, dropped, known > 0), bit)
        ranker.weigh(ranking.feature(55, min(len(lemma), 8), known > 0, tag), bit)
        ranker.weigh(ranking.feature(56, min(known, 4), _band(count), number > 0), bit)
        ranker.weigh(
            ranking.feature(
                57, _doubles(lemma, len(lemma) - 1), hashing.word_key(edit.ending), dropped
            ),
            bit,
        )
        ranker.weigh(ranking.feature(61, _doubles(lower, stem), number, 0), bit)
        ranker.weigh(ranking.feature(62, _doubles(lower, stem), edit.cut, tag), bit)
        start = hashing.span_key(lower, 0, min(len(lower), 2))
        ranker.weigh(ranking.feature(58, start, len(edit.front), tag), bit)
        ranker.weigh(ranking.feature(59, min(edit.cut, 8), known > 0, tag), bit)
        first = self.known.find(key)
        for cell in range(first, self.known.stop):
            if self._count_cell(key, cell) > 0:
                ranker.weigh(ranking.feature(60, tag, self.known.label(cell) >> 2, number > 0), bit)

    def _weigh_casing(self, lemma: str, tag: int, shape: int, casing: int) -> None:
        ranker = self.ranker
        key = hashing.word_key(lemma)
        label = known_label(tag, self.spellings[casing])
        prior = 0.0 if casing <= edits.LOWER else NEW_CAPITALS_PRIOR
        first = self.known.find(key)
        for cell in range(first, self.known.stop):
            if self.known.label(cell) == label and self._count_cell(key, cell) > 0:
                prior += self.known_prior
        bit = ranker.add_candidate(prior)
        result = label & spelling.CASING
        ranker.weigh(ranking.feature(70, tag, result, 0), bit)
        ranker.weigh(ranking.feature(71, tag, shape, casing), bit)
        ranker.weigh(ranking.feature(78, shape, casing, 0), bit)
        ranker.weigh(ranking.feature(72, min(len(lemma), 7), shape, casing), bit)
        ranker.weigh(ranking.feature(73, ending_key(tag, lemma, 2), result, 0), bit)
        ranker.weigh(ranking.feature(74, ending_key(tag, lemma, 3), result, 0), bit)
        rank = 0
        for cell in range(first, self.known.stop):
            other = self.known.label(cell)
            if other & spelling.CASING == result and self._count_cell(key, cell) > 0:
                ranker.weigh(ranking.feature(75, tag, other, 0), bit)
                ranker.weigh(ranking.feature(76, other == label, casing, rank > 0), bit)
            rank += self._count_cell(key, cell) > 0
        ranker.weigh(ranking.feature(77, tag, 2 * shape + (rank > 0), casing), bit)

    def _count_known(self, key: int) -> int:
        """How many words are known to have a lemma."""
        count = 0
        first = self.known.find(key)
        for cell in range(first, self.known.stop):
            count += self._count_cell(key, cell)
        return count

    def _count_cell(self, key: int, cell: int) -> int:
        if key == self.aside_lemma and self.aside_label == EVERY_LABEL:
            return 0
        is_aside = key == self.aside_lemma and self.known.label(cell) == self.aside_label
        return self.known.count(cell) - is_aside


def _band(count: int) -> int:
    """High counts share one, or setting a word aside could move a common edit to another."""
    return int(math.log2(min(count, 31) + 1.0))


def _doubles(word: str, position: int) -> bool:
    """Whether a letter repeats the one before it, as the second "p" of "hopped" does."""
    return 0 < position < len(word) and word[position] == word[position - 1]
