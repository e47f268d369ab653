"""The lexicon: P(tag | word) for any word, seen in training or not.

A word's own counts are topped up with a guess, so that a rare word can take a new tag. The guess
comes from the word's other casings, and from the rare words that share its shape and suffix.
"""

from __future__ import annotations

from array import array

from postagger.core import hashing
from postagger.core.arrays import zeros
from postagger.model.parameters import Model
from postagger.model.places import CASELESS, INSIDE
from postagger.model.tables import Table
from postagger.text import spelling


def longer_suffix(key: int, folded: str, length: int) -> int:
    """The key of a suffix, from the key of the one shorter. The empty one has the shape's key."""
    return hashing.combine(key, ord(folded[len(folded) - length])) if length > 0 else key


class Lexicon:
    """Weighs one word at a time, and keeps what it found until the next."""

    def __init__(self, model: Model) -> None:
        self.forms = model.tables["forms"]
        self.folded = model.tables["folded"]
        self.suffixes = model.tables["suffixes"]
        self.width = len(model.tags)
        settings = model.settings
        self.suffix_length = settings.suffix_length
        self.suffix_smoothing = settings.suffix_smoothing
        self.guess_count = settings.guess_count
        self.other_casings = settings.other_casings
        self.other_casings_of_a_name = settings.other_casings_of_a_name
        self.pruning = settings.pruning
        self.candidates = settings.candidates
        self.probabilities: array[float] = zeros("d", self.width)
        self.ranking: array[int] = zeros("i", self.width + 1)
        self.suffix_rows: array[int] = zeros("i", self.suffix_length + 1)
        self.rare: array[float] = zeros("d", self.width)
        self._weigh_rare_words()

    def weigh(self, word: str, place: int) -> float:
        """Set `probabilities` for a normalised word, and return its `sightings`.

        Its candidate tags are then the first `ranked` of `ranking`, likeliest first.
        """
        self.word = word
        self.place = place
        self.folded_word = spelling.fold(word)
        self.shape = spelling.shape_of(word)
        self.folded_key = hashing.word_key(self.folded_word)
        self.folded_row = self.folded.find(self.folded_key)
        self._reset()
        self.sightings = self._weigh_caseless() if place == CASELESS else self._weigh_as_written()
        self._rank()
        return self.sightings

    def weigh_suffix(self, folded: str, shape: int) -> None:
        """Set `probabilities` and `ranking` from the shape and suffix alone."""
        self._reset()
        self._add_guess(folded, shape, 1.0)
        self._rank()

    def match_suffixes(self, folded: str, shape: int) -> int:
        """Set `suffix_rows` for ever longer suffixes. Return the longest one's length, or -1."""
        key = hashing.number_key(shape)
        longest = min(len(folded), self.suffix_length)
        for length in range(longest + 1):
            key = longer_suffix(key, folded, length)
            self.suffix_rows[length] = self.suffixes.find(key)
            if self.suffix_rows[length] < 0:
                return length - 1
        return longest

    def _weigh_as_written(self) -> float:
        row = self.forms.find(hashing.word_key(self.word)) if self.folded_row >= 0 else -1
        count = self.forms.total(row)
        if count + self.guess_count == 0:
            return count
        self._add(self.forms, row, 1 / (count + self.guess_count))
        share = self.guess_count / (count + self.guess_count)

        others = self.folded.total(self.folded_row) - count
        if others > 0.01:
            is_name = self.place == INSIDE and self.shape & spelling.CASING == spelling.TITLE
            others_share = share * (self.other_casings_of_a_name if is_name else self.other_casings)
            self._add(self.folded, self.folded_row, others_share / others)
            self._add(self.forms, row, -others_share / others)
            share -= others_share
        self._add_guess(self.folded_word, self.shape, share)
        return count

    def _weigh_caseless(self) -> float:
        folded = self.folded_word
        count = self.folded.total(self.folded_row)
        self._add(self.folded, self.folded_row, 1 / (count + self.guess_count))
        share = self.guess_count / (count + self.guess_count)
        lower = (self.shape & ~spelling.CASING) + spelling.LOWER
        title = (self.shape & ~spelling.CASING) + spelling.TITLE
        # It may have lost a capital, as often as rare words have one, if its script has any.
        titles = self._rare_words(title) if folded.islower() else 0.0
        title_share = share * titles / (titles + self._rare_words(lower) + 1)
        self._add_guess(folded, lower, share - title_share)
        if titles > 0:
            self._add_guess(folded, title, title_share)
        return count

    def _reset(self) -> None:
        for tag in range(self.width):
            self.probabilities[tag] = 0.0

    def _rank(self) -> None:
        """An insertion sort. Ties go to the tag that was learnt first."""
        best = 0.0
        for tag in range(1, self.width):
            best = max(best, self.probabilities[tag])
        self.ranked = 0
        for tag in range(1, self.width):
            probability = self.probabilities[tag]
            if probability > best * self.pruning:
                rank = self.ranked
                while rank > 0 and self.probabilities[self.ranking[rank - 1]] < probability:
                    self.ranking[rank] = self.ranking[rank - 1]
                    rank -= 1
                self.ranking[rank] = tag
                self.ranked = min(self.ranked + 1, self.candidates)

    def _rare_words(self, shape: int) -> float:
        return self.suffixes.total(self.suffixes.find(hashing.number_key(shape)))

    def _add_guess(self, folded: str, shape: int, share: float) -> None:
        """Each suffix, from the longest, takes what it has earned and leaves the rest."""
        for length in range(self.match_suffixes(folded, shape), -1, -1):
            row = self.suffix_rows[length]
            spare = self.suffix_smoothing * self.suffixes.variety(row)
            share /= self.suffixes.total(row) + spare
            self._add(self.suffixes, row, share)
            share *= spare
        for tag in range(self.width):
            self.probabilities[tag] += share * self.rare[tag]

    def _add(self, table: Table, row: int, weight: float) -> None:
        if row >= 0:
            for cell in range(table.bounds[row], table.bounds[row + 1]):
                self.probabilities[table.tags[cell]] += weight * table.counts[cell]

    def _weigh_rare_words(self) -> None:
        """P(tag | a rare word of any shape), with one word's worth spread over all the tags."""
        total = 1.0
        for shape in range(2 * spelling.SYMBOLS):
            row = self.suffixes.find(hashing.number_key(shape))
            self._add(self.suffixes, row, 1.0)
            total += self.suffixes.total(row)
        for tag in range(1, self.width):
            self.rare[tag] = (self.probabilities[tag] + 1.0 / (self.width - 1)) / total
