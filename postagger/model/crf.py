"""Tagging with a first-order conditional random field, over the lexicon's candidates."""

from __future__ import annotations

from array import array

from postagger.decoding.lattice import NO_BONUS
from postagger.model import features
from postagger.model.features import FeatureScorer
from postagger.model.parameters import Model

WEIGHT_STEP = 1.0 / 64  # Weights are saved as whole numbers of these steps, a byte each.
# Scales every score once it is learnt. The best path stays, and probabilities become honest:
# the learner is too sure of itself, having fitted its corpus with features missing.
SOFTENING = 0.7


class CrfScorer(FeatureScorer):
    """The weights of a word's own features are summed once, into its entry."""

    def __init__(self, model: Model, allowed: dict[str, list[int]]) -> None:
        self.weights: array[int] = model.arrays["weights"]
        FeatureScorer.__init__(self, model, allowed, len(self.weights))

    def complete(self, entry: int, folded: str, place: int) -> None:
        FeatureScorer.complete(self, entry, folded, place)
        self.find_word_slots(entry)
        for candidate in range(self.bounds.items[entry], self.bounds.items[entry + 1]):
            tag = self.tags.items[candidate]
            self.scores.items[candidate] *= SOFTENING
            self.scores.items[candidate] += self._sum(0, features.TRAIT_COUNT, tag)

    def build_lattice(self) -> None:
        lattice = self.lattice
        lattice.begin(self.entries.size)
        for position in range(self.entries.size):
            entry = self.entries.items[position]
            first = self.bounds.items[entry]
            stop = self.bounds.items[entry + 1]
            # A lone candidate is on every path, so its score changes nothing.
            contested = stop - first > 1
            if contested:
                self.find_context_slots(position)
            for candidate in range(first, stop):
                tag = self.tags.items[candidate]
                score = self.scores.items[candidate]
                if contested:
                    score += self._sum(features.TRAIT_COUNT, len(self.slots), tag)
                lattice.add(tag, score, NO_BONUS, NO_BONUS)
            lattice.end_column()
        lattice.finish()

    def _sum(self, first: int, stop: int, tag: int) -> float:
        steps = 0
        for feature in range(first, stop):
            steps += self.weights[self.slots[feature] + tag]
        return steps * WEIGHT_STEP
