"""The lexicon: P(tag | word) for any word, seen in training or not.

A word's own counts are topped up with a guess, so that a rare word can take a new tag. The guess
comes from the word's other casings, and from the rare words that share its shape and suffix.
"""

from __future__ import annotations

import math
from array import array

from postagger.core import hashing
from postagger.core.arrays import Doubles, zeros
from postagger.model.parameters import Model
from postagger.model.places import CASELESS, INSIDE
from postagger.model.tables import Table
from postagger.text import spelling

ANY_SHAPE = 0  # Where the first guess starts, which is that for a rare word of any shape.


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
        self.logs: array[float] = zeros("d", self.width)
        self.suffix_rows: array[int] = zeros("i", self.suffix_length + 1)
        # Short suffixes serve many words, and have many tags to add up. So their guesses are kept.
        self.varied = 3 + self.width // 12
        self.guesses = Doubles()
        self.guess_starts: array[int] = zeros("i", self.suffixes.index.size)
        self._weigh_rare_words()

    def weigh(self, word: str, place: int) -> float:
        """Set `probabilities` for a normalised word, and return its `sightings`.

        Its candidate tags are then the first `ranked` of `ranking`, likeliest first. `logs` has
        the logarithms of their probabilities.
        """
        self.read(word, place)
        return self.weigh_read()

    def read(self, word: str, place: int) -> None:
        """The first half of `weigh`, after which `folded_row` is -1 for a wholly new word."""
        self.word = word
        self.place = place
        self.folded_word = spelling.fold(word)
        self.shape = spelling.shape_of(word)
        self.folded_key = hashing.word_key(self.folded_word)
        self.folded_row = self.folded.index.find(self.folded_key)

    def weigh_read(self) -> float:
        self._reset()
        is_caseless = self.place == CASELESS
        self.sightings = self._weigh_caseless() if is_caseless else self._weigh_as_written()
        self._rank()
        return self.sightings

    def guess_key(self) -> int:
        """For a wholly new word that has been read: words with the same key weigh the same."""
        key = hashing.number_key(self.place)
        if self.place != CASELESS:
            return self._with_suffix(key, self.shape)
        key = self._with_suffix(key, self._recased(spelling.LOWER))
        if self.folded_word.islower():
            return self._with_suffix(key, self._recased(spelling.TITLE))
        return key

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
            self.suffix_rows[length] = self.suffixes.index.find(key)
            if self.suffix_rows[length] < 0:
                return length - 1
        return longest

    def may_be_name(self) -> bool:
        """Whether the word's capital would say more inside a sentence than at its start."""
        return self.shape & spelling.CASING == spelling.TITLE

    def _weigh_as_written(self) -> float:
        key = self.folded_key if self.word is self.folded_word else hashing.word_key(self.word)
        row = self.forms.index.find(key) if self.folded_row >= 0 else -1
        count = self.forms.total(row)
        if count + self.guess_count == 0:
            return count
        self._add(self.forms, row, 1 / (count + self.guess_count))
        share = self.guess_count / (count + self.guess_count)

        others = self.folded.total(self.folded_row) - count
        if others > 0.01:
            is_name = self.place == INSIDE and self.may_be_name()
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
        lower, title = self._recased(spelling.LOWER), self._recased(spelling.TITLE)
        # It may have lost a capital, as often as rare words have one, if its script has any.
        titles = self._rare_words(title) if folded.islower() else 0.0
        title_share = share * titles / (titles + self._rare_words(lower) + 1)
        self._add_guess(folded, lower, share - title_share)
        if titles > 0:
            self._add_guess(folded, title, title_share)
        return count

    def _recased(self, casing: int) -> int:
        return (self.shape & ~spelling.CASING) + casing

    def _with_suffix(self, key: int, shape: int) -> int:
        length = self.match_suffixes(self.folded_word, shape)
        return hashing.combine(key, self.suffix_rows[length] + 1 if length >= 0 else 0)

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
        for rank in range(self.ranked):
            self.logs[rank] = math.log(self.probabilities[self.ranking[rank]])

    def _rare_words(self, shape: int) -> float:
        return self.suffixes.total(self.suffixes.find(hashing.number_key(shape)))

    def _add_guess(self, folded: str, shape: int, share: float) -> None:
        """Each suffix, from the longest, takes what it has earned and leaves the rest."""
        length = self.match_suffixes(folded, shape)
        while length >= 0 and self.suffixes.variety(self.suffix_rows[length]) < self.varied:
            row = self.suffix_rows[length]
            share /= self.suffixes.total(row) + self._spare(row)
            self._add(self.suffixes, row, share)
            share *= self._spare(row)
            length -= 1
        start = self._kept_guess(length)
        for tag in range(self.width):
            self.probabilities[tag] += share * self.guesses.items[start + tag]

    def _kept_guess(self, length: int) -> int:
        """Where `guesses` has the one from the matched suffix of this length."""
        if length < 0:
            return ANY_SHAPE
        row = self.suffix_rows[length]
        if self.guess_starts[row] == ANY_SHAPE:
            suffixes, guesses = self.suffixes, self.guesses
            shorter = self._kept_guess(length - 1)
            spare = self._spare(row)
            total = suffixes.total(row) + spare
            start = guesses.size
            for tag in range(self.width):
                guesses.append(guesses.items[shorter + tag] * spare / total)
            for cell in range(suffixes.bounds[row], suffixes.bounds[row + 1]):
                guesses.items[start + suffixes.tags[cell]] += suffixes.counts[cell] / total
            self.guess_starts[row] = start
        return self.guess_starts[row]

    def _spare(self, row: int) -> float:
        """Witten-Bell's count for the suffix that is one letter shorter."""
        return self.suffix_smoothing * self.suffixes.variety(row)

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
        self.guesses.append(0.0)
        for tag in range(1, self.width):
            self.guesses.append((self.probabilities[tag] + 1.0 / (self.width - 1)) / total)
