"""All that `plain-hmm` can emit. `generative.py` says how the outcomes make a model."""

from __future__ import annotations

from array import array

from postagger.core import hashing
from postagger.core.arrays import Ints, zeros
from postagger.core.hashing import KeyIndex
from postagger.model.hmm import estimation
from postagger.model.lexicon import Lexicon
from postagger.model.parameters import Model
from postagger.model.places import FIRST, INSIDE
from postagger.text import spelling

NO_SHAPE = 1 << 20  # Stands for the shapes that no rare word had.


def unknown_share(model: Model) -> float:
    """The chance that a word is new: Good-Turing's estimate, from the words that were seen once."""
    forms = model.tables["forms"]
    once = 0
    tokens = 0.0
    for row in range(forms.index.size):
        once += forms.total(row) < 1.5
        tokens += forms.total(row)
    return (once + 1) / (tokens + 2) if model.smoothed else 0.0


class Inventory:
    """Numbers the outcomes: the known words, then their new casings, then the suffixes.

    `spellings` has a word or suffix for each, and `shapes` has the shape of each suffix.
    """

    def __init__(self, model: Model) -> None:
        self.lexicon = Lexicon(model)
        words = model.words()
        self.spellings = list(words)
        if model.smoothed:
            self._add_casings(words)
        self.first_suffix = len(self.spellings)
        self.shapes = Ints()
        if model.smoothed:
            self._add_suffixes(words)
        self.size = len(self.spellings)

        tokens = 0.0
        for row in range(len(words)):
            tokens += self.lexicon.forms.total(row)
        share = unknown_share(model)
        self.known_weight = (1 - share) / tokens
        self.unknown_weight = share / max(self.size - len(words), 1)

    def probability(self, sightings: float) -> float:
        """P(outcome), for one that was seen so often."""
        return self.known_weight * sightings if sightings > 0 else self.unknown_weight

    def weigh(self, outcome: int, place: int) -> float:
        """Have the lexicon find P(tag | outcome), and return the outcome's sightings."""
        if outcome < self.first_suffix:
            return self.lexicon.weigh(self.spellings[outcome], place)
        shape = self.shapes.items[outcome - self.first_suffix]
        self.lexicon.weigh_suffix(self.spellings[outcome], shape)
        return 0.0

    def priors(self) -> array[float]:
        """log P(tag), for each place."""
        lexicon = self.lexicon
        totals = zeros("d", 2 * lexicon.width)
        for outcome in range(self.size):
            probability = self.probability(self.weigh(outcome, INSIDE))
            self._add_joints(totals, INSIDE, probability)
            if outcome < self.first_suffix and lexicon.may_be_name():
                self.weigh(outcome, FIRST)
            self._add_joints(totals, FIRST, probability)
        # The boundary emits nothing. `log_ratio` gives it minus infinity, which nothing reads.
        return array("d", [estimation.log_ratio(total, 1.0) for total in totals])

    def _add_joints(self, totals: array[float], place: int, probability: float) -> None:
        lexicon = self.lexicon
        for rank in range(lexicon.ranked):
            tag = lexicon.ranking[rank]
            totals[place * lexicon.width + tag] += probability * lexicon.probabilities[tag]

    def _add_casings(self, words: list[str]) -> None:
        """The lexicon tells the new casings of a word apart only by their shapes."""
        listed = KeyIndex(4 * len(words))
        for word in words:
            folded = spelling.fold(word)
            title = folded.capitalize()
            for casing in (folded, title, folded.upper(), title.swapcase()):
                if self.lexicon.forms.frequency(casing) == 0:
                    key = hashing.word_key(spelling.fold(casing))
                    size = listed.size
                    if listed.add(hashing.combine(key, spelling.shape_of(casing) + 1)) == size:
                        self.spellings.append(casing)

    def _add_suffixes(self, words: list[str]) -> None:
        lexicon = self.lexicon
        self.spellings.append("")
        self.shapes.append(NO_SHAPE)
        is_listed = zeros("b", lexicon.suffixes.index.size)
        for word in words:
            folded = spelling.fold(word)
            shape = spelling.shape_of(word)
            for length in range(lexicon.match_suffixes(folded, shape) + 1):
                if not is_listed[lexicon.suffix_rows[length]]:
                    is_listed[lexicon.suffix_rows[length]] = True
                    self.spellings.append(folded[len(folded) - length :])
                    self.shapes.append(shape)
