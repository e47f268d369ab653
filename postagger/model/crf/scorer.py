"""Tagging with a first-order conditional random field, over the lexicon's candidates."""

from __future__ import annotations

from array import array

from postagger.decoding.lattice import NO_BONUS
from postagger.model.crf import features
from postagger.model.crf.features import FeatureScorer
from postagger.model.parameters import Model

WEIGHT_STEP = 1.0 / 64  # Weights are saved as whole numbers of these steps, a byte each.
# Scales every score once it is learnt. The best path stays, and probabilities become honest:
# the learner is too sure of itself, having fitted its corpus with features missing.
SOFTENING = 0.7
HOPELESS = 4.0  # Context hardly ever makes up for this much in the word's own features.
IMPOSSIBLE = float("-inf")


class CrfScorer(FeatureScorer):
    """The weights of a word's own features are summed once, into its entry."""

    def __init__(self, model: Model, allowed: dict[str, list[int]]) -> None:
        self.weights: array[int] = model.arrays["weights"]
        FeatureScorer.__init__(self, model, allowed, len(self.weights))

    def complete(self, entry: int, folded: str, place: int) -> None:
        FeatureScorer.complete(self, entry, folded, place)
        self.find_word_slots(entry)
        first = self.bounds.items[entry]
        best = IMPOSSIBLE
        for candidate in range(first, self.tags.size):
            own = self._word_score(self.tags.items[candidate])
            self.scores.items[candidate] = SOFTENING * self.scores.items[candidate] + own
            best = max(best, self.scores.items[candidate])
        if not self.constrained:
            self._drop_hopeless(entry, best - HOPELESS)

    def _drop_hopeless(self, entry: int, least: float) -> None:
        """Keep, of the newest entry's candidates, the first and those that score `least`."""
        kept = self.bounds.items[entry] + 1
        for candidate in range(kept, self.tags.size):
            if self.scores.items[candidate] >= least:
                self.tags.items[kept] = self.tags.items[candidate]
                self.scores.items[kept] = self.scores.items[candidate]
                kept += 1
        self.tags.size = self.scores.size = self.bounds.items[entry + 1] = kept

    def build_lattice(self) -> None:
        self.find_context_slots()
        lattice = self.lattice
        lattice.begin(self.entries.size)
        for position in range(self.entries.size):
            entry = self.entries.items[position]
            contested = self.is_contested(position)
            for candidate in range(self.bounds.items[entry], self.bounds.items[entry + 1]):
                tag = self.tags.items[candidate]
                context = self._context_score(position, tag) if contested else 0.0
                lattice.add(tag, self.scores.items[candidate] + context, NO_BONUS)
            lattice.end_column()
        lattice.finish()

    def _word_score(self, tag: int) -> float:
        steps = 0
        for trait in range(features.TRAIT_COUNT):
            steps += self.weights[self.word_slots[trait] + tag]
        return steps * WEIGHT_STEP

    def _context_score(self, position: int, tag: int) -> float:
        steps = 0
        first = position * features.TEMPLATE_COUNT
        for feature in range(first, first + features.TEMPLATE_COUNT):
            steps += self.weights[self.context_slots[feature] + tag]
        return steps * WEIGHT_STEP
