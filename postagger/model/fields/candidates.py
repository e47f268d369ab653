"""The bundles that a word may have: those that it has had under its tag, and those of other words
with that tag and ending.
"""

from __future__ import annotations

import math
from array import array

from postagger.core import hashing
from postagger.core.arrays import Doubles, Ints, zeros
from postagger.model.fields import ranker as ranking
from postagger.model.fields.listing import Listing
from postagger.model.fields.parts import section, setting
from postagger.model.fields.words import Words
from postagger.model.parameters import Part
from postagger.text import spelling

EMPTY = 0  # The bundle that has "_" in every field.
LONGEST_SUFFIX = 5
MOST_CANDIDATES = 12


def word_key(words: Words, entry: int) -> int:
    """Each sense of a word has its own row, so that a bundle agrees with the lemma."""
    sense = words.edits.items[entry] + 1 if words.counts.items[entry] > 0 else 0
    return ranking.feature(0, words.keys.items[entry], words.tags.items[entry], sense)


def suffix_key(folded: str, tag: int, shape: int, length: int) -> int:
    """Length -1 stands for all the words of a tag, and 0 for all of a shape."""
    suffix = hashing.span_key(folded, len(folded) - max(length, 0), len(folded))
    return ranking.feature(1, suffix, tag, (shape | spelling.CASING) if length >= 0 else 0)


class Candidates:
    """Entry `e` has the `bundles` from `bounds[e]` to the next, likeliest first. Their `scores`
    start as the logarithms of their chances.
    """

    def __init__(self, part: Part, words: Words, bundle_count: int) -> None:
        self.words = words
        self.forms = Listing(section(part, "forms", "Q"), bundle_count)
        self.suffixes = Listing(section(part, "suffixes", "Q"), bundle_count)
        self.pruning = setting(part, "pruning", float)
        self.guess_count = setting(part, "guess count", float)
        self.suffix_smoothing = setting(part, "suffix smoothing", float)
        self.chances: array[float] = zeros("d", bundle_count)
        self.touched = Ints()
        self.set_aside(-1, False)
        self.clear()

    def clear(self) -> None:
        self.bundles = Ints()
        self.scores = Doubles()
        self.bounds = Ints()
        self.bounds.append(0)

    def set_aside(self, bundle: int, from_suffixes: bool) -> None:
        """In training, a token's own sighting is left out, so that words look as rare as in use."""
        self.aside = bundle
        self.aside_from_suffixes = from_suffixes

    def add(self, entry: int, folded: str, shape: int) -> int:
        """Find the candidates of the next entry. Return how often its word was seen."""
        sightings = self._estimate(entry, folded, shape)
        self._keep_likeliest()
        return sightings

    def _estimate(self, entry: int, folded: str, shape: int) -> int:
        """Set the `chances` of the `touched` bundles. Return how often the word was seen.

        The word, and then each suffix from the longest, takes what it has earned of the rest.
        """
        tag = self.words.tags.items[entry]
        first = self.forms.find(word_key(self.words, entry))
        sightings = _total(self.forms, first, self.aside)
        share = 1.0 / (sightings + self.guess_count)
        self._add_row(self.forms, first, self.aside, share)
        share *= self.guess_count
        aside = self.aside if self.aside_from_suffixes else -1
        for length in range(min(len(folded), LONGEST_SUFFIX), -2, -1):
            if share < self.pruning:
                break
            first = self.suffixes.find(suffix_key(folded, tag, shape, length))
            spare = self.suffix_smoothing * (self.suffixes.stop - first)
            total = _total(self.suffixes, first, aside)
            if total > 0:
                share /= total + spare
                self._add_row(self.suffixes, first, aside, share)
                share *= spare
        return sightings

    def _add_row(self, listing: Listing, first: int, aside: int, weight: float) -> None:
        for cell in range(first, listing.stop):
            bundle = listing.label(cell)
            count = listing.count(cell) - (bundle == aside)
            if count > 0:
                if self.chances[bundle] == 0:
                    self.touched.append(bundle)
                self.chances[bundle] += weight * count

    def _keep_likeliest(self) -> None:
        """Move the likeliest of the touched bundles to the candidates, and forget the rest."""
        least = 0.0
        for rank in range(min(self.touched.size, MOST_CANDIDATES)):
            best = self.touched.items[0]
            for index in range(1, self.touched.size):
                if self.chances[self.touched.items[index]] > self.chances[best]:
                    best = self.touched.items[index]
            if rank > 0 and not self.chances[best] > least:
                break
            least = max(least, self.pruning * self.chances[best])
            self.bundles.append(best)
            self.scores.append(math.log(max(self.chances[best], 1e-9)))
            self.chances[best] = 0.0
        if self.touched.size == 0:
            self.bundles.append(EMPTY)
            self.scores.append(0.0)
        self.bounds.append(self.bundles.size)
        for index in range(self.touched.size):
            self.chances[self.touched.items[index]] = 0.0
        self.touched.size = 0


def _total(listing: Listing, first: int, aside: int) -> int:
    total = 0
    for cell in range(first, listing.stop):
        total += max(listing.count(cell) - (listing.label(cell) == aside), 0)
    return total
