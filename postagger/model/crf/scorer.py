"""Tagging with a first-order conditional random field, over the lexicon's candidates."""

from __future__ import annotations

from array import array

from postagger.decoding.lattice import IMPOSSIBLE, Lattice
from postagger.errors import require
from postagger.model.corrections import Corrections
from postagger.model.crf.features import Features
from postagger.model.crf.hidden import HiddenLayer
from postagger.model.entries import Entries
from postagger.model.parameters import Model
from postagger.model.scorer import Scorer


def make_scorer(model: Model, corrections: Corrections) -> CrfScorer:
    slots = model.settings.number("slots", 1, 2**30)
    require(len(model.checked_array("weights", "b")) >= slots + len(model.tags), "bad weights")
    return CrfScorer(model, corrections)


class CrfScorer(Scorer):
    """The weights of a word's own features are summed once, into its entry."""

    def __init__(self, model: Model, corrections: Corrections) -> None:
        settings = model.settings
        self.entries = Entries(model, corrections, settings.number("quote_sides", 0, 1) > 0)
        self.features = Features(model, self.entries)
        self.lattice = Lattice(model.arrays["transitions"], len(model.tags))
        self.weights: array[int] = model.arrays["weights"]
        self.weight_step = settings.number("weight_step", 0, 10)
        self.lexicon_weight = settings.number("lexicon_weight", 1e-6, 10)
        units = int(settings.method["units"])
        self.hidden = HiddenLayer(model, self.features, units) if units else None
        self.hopeless = settings.number("hopeless", 0, 1e6)

    def clear(self) -> None:
        self.entries.clear()
        self.features.clear()
        if self.hidden is not None:
            self.hidden.clear()

    def score_newest(self) -> None:
        entries, stock = self.entries, self.entries.stock
        self.features.describe_newest()
        if self.hidden is not None:
            self.hidden.add_entry(entries.newest())
        best = IMPOSSIBLE
        for node in range(stock.bounds.items[entries.newest()], stock.tags.size):
            opinion = self.lexicon_weight * stock.scores.items[node]
            stock.scores.items[node] = opinion + self._word_score(stock.tags.items[node])
            best = max(best, stock.scores.items[node])
        if not entries.is_corrected:
            stock.prune_last(best - self.hopeless)

    def score_contexts(self) -> None:
        lattice, contested = self.lattice, self.features.contested
        self.features.survey()
        self._touch_weights()
        for token in range(contested.size):
            column = contested.items[token] + 1
            for node in range(lattice.bounds[column], lattice.bounds[column + 1]):
                lattice.scores[node] += self._context_score(token, lattice.tags[node])
        if self.hidden is not None:
            self.hidden.add_scores(lattice)

    def _touch_weights(self) -> None:
        """Bring the passage's weights into the cache at once. Most lie by those of two tags."""
        lattice, features = self.lattice, self.features
        count = features.template_count
        touched = 0
        for token in range(features.contested.size):
            node = lattice.bounds[features.contested.items[token] + 1]
            first_tag, second_tag = lattice.tags[node], lattice.tags[node + 1]
            for feature in range(token * count, (token + 1) * count):
                slot = features.context_slots.items[feature]
                touched |= self.weights[slot + first_tag] | self.weights[slot + second_tag]
        self.touched = touched  # Or the compiler would drop the reads.

    def _word_score(self, tag: int) -> float:
        steps = 0
        for feature in range(len(self.features.word_slots)):
            steps += self.weights[self.features.word_slots[feature] + tag]
        return steps * self.weight_step

    def _context_score(self, token: int, tag: int) -> float:
        count = self.features.template_count
        steps = 0
        for feature in range(token * count, (token + 1) * count):
            steps += self.weights[self.features.context_slots.items[feature] + tag]
        return steps * self.weight_step
