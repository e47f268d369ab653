"""The lexicon: P(tag | word) for any word, seen in training or not.

A word's own counts are topped up with a guess, so that a rare word can take a new tag. The guess
comes from the word's other casings, and from the rare words that share its shape and suffix.
"""

from __future__ import annotations

from array import array

from postagger.core import hashing
from postagger.core.arrays import zeros
from postagger.model.tables import Table
from postagger.text import spelling

# Where a word stands decides what its capitals say.
INSIDE, FIRST, CASELESS = 0, 1, 2

SUFFIX_LENGTH = 6
SUFFIX_SMOOTHING = 2.0  # Witten-Bell weight of the suffix that is one letter shorter.
GUESS_COUNT = 0.5  # How many sightings the guess is worth.
OTHER_CASINGS = 0.8  # Their share of the guess...
OTHER_CASINGS_OF_A_NAME = 0.35  # ...and their share for a Title-case word inside a sentence.


def longer_suffix(key: int, folded: str, length: int) -> int:
    """The key of a suffix, from the key of the one shorter. The empty one has the shape's key."""
    return hashing.combine(key, ord(folded[len(folded) - length])) if length > 0 else key


class Lexicon:
    def __init__(self, tables: dict[str, Table], width: int, smoothed: bool) -> None:
        self.forms = tables["forms"]
        self.folded = tables["folded"]
        self.suffixes = tables["suffixes"]
        self.width = width
        self.guess_count = GUESS_COUNT if smoothed else 0.0
        self.probabilities: array[float] = zeros("d", width)
        self.suffix_rows: array[int] = zeros("i", SUFFIX_LENGTH + 1)
        self.rare: array[float] = zeros("d", width)
        self._weigh_rare_words()

    def weigh(self, word: str, folded: str, shape: int, place: int) -> float:
        """Set `probabilities` for a normalised word. Return how often it was seen."""
        for tag in range(self.width):
            self.probabilities[tag] = 0.0
        folded_row = self.folded.find(hashing.word_key(folded))
        if place == CASELESS:
            return self._weigh_caseless(folded, folded_row, shape)

        row = self.forms.find(hashing.word_key(word)) if folded_row >= 0 else -1
        count = self.forms.total(row)
        if count + self.guess_count == 0:
            return count
        self._add(self.forms, row, 1 / (count + self.guess_count))
        share = self.guess_count / (count + self.guess_count)

        others = self.folded.total(folded_row) - count
        if others > 0.01:
            is_name = place == INSIDE and shape & spelling.CASING == spelling.TITLE
            others_share = share * (OTHER_CASINGS_OF_A_NAME if is_name else OTHER_CASINGS)
            self._add(self.folded, folded_row, others_share / others)
            self._add(self.forms, row, -others_share / others)
            share -= others_share
        self._add_guess(folded, shape, share)
        return count

    def weigh_suffix(self, folded: str, shape: int) -> None:
        """Set `probabilities` from the shape and suffix alone."""
        for tag in range(self.width):
            self.probabilities[tag] = 0.0
        self._add_guess(folded, shape, 1.0)

    def match_suffixes(self, folded: str, shape: int) -> int:
        """Set `suffix_rows` for ever longer suffixes. Return the longest one's length, or -1."""
        key = hashing.number_key(shape)
        longest = min(len(folded), SUFFIX_LENGTH)
        for length in range(longest + 1):
            key = longer_suffix(key, folded, length)
            self.suffix_rows[length] = self.suffixes.find(key)
            if self.suffix_rows[length] < 0:
                return length - 1
        return longest

    def _weigh_caseless(self, folded: str, row: int, shape: int) -> float:
        count = self.folded.total(row)
        self._add(self.folded, row, 1 / (count + self.guess_count))
        share = self.guess_count / (count + self.guess_count)
        lower = (shape & ~spelling.CASING) + spelling.LOWER
        title = (shape & ~spelling.CASING) + spelling.TITLE
        # It may have lost a capital, as often as rare words have one, if its script has any.
        titles = self._rare_words(title) if folded.islower() else 0.0
        title_share = share * titles / (titles + self._rare_words(lower) + 1)
        self._add_guess(folded, lower, share - title_share)
        if titles > 0:
            self._add_guess(folded, title, title_share)
        return count

    def _rare_words(self, shape: int) -> float:
        return self.suffixes.total(self.suffixes.find(hashing.number_key(shape)))

    def _add_guess(self, folded: str, shape: int, share: float) -> None:
        """Each suffix, from the longest, takes what it has earned and leaves the rest."""
        for length in range(self.match_suffixes(folded, shape), -1, -1):
            row = self.suffix_rows[length]
            spare = SUFFIX_SMOOTHING * self.suffixes.variety(row)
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
