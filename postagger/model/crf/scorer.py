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
        entries, stock, features = self.entries, self.entries.stock, self.features
        features.describe_newest()
        if self.hidden is not None:
            self.hidden.add_entry(entries.newest())
        first = stock.bounds.items[entries.newest()]
        for node in range(first, stock.size):
            stock.scores[node] *= self.lexicon_weight
        count = len(features.word_slots)
        self._add_weights(
            features.word_slots, 0, count, stock.tags, stock.scores, first, stock.size
        )
        if not entries.is_corrected:
            best = IMPOSSIBLE
            for node in range(first, stock.size):
                best = max(best, stock.scores[node])
            stock.prune_last(best - self.hopeless)

    def score_contexts(self) -> None:
        lattice, features = self.lattice, self.features
        features.survey()
        slots, count = features.context_slots.items, features.template_count
        tags, scores = lattice.tags, lattice.scores
        for token in range(features.contested.size):
            column = features.contested.items[token] + 1
            first, stop = lattice.bounds[column], lattice.bounds[column + 1]
            self._add_weights(slots, token * count, count, tags, scores, first, stop)
        if self.hidden is not None:
            self.hidden.add_scores(lattice)

    def _add_weights(
        self,
        slots: array[int],
        first_slot: int,
        count: int,
        tags: array[int],
        scores: array[float],
        first: int,
        stop: int,
    ) -> None:
        """Add the weights of `count` features to some nodes, two nodes at a time."""
        for node in range(first, stop, 2):
            partner = min(node + 1, stop - 1)
            tag, partner_tag = tags[node], tags[partner]
            steps = partner_steps = 0
            for feature in range(first_slot, first_slot + count):
                slot = slots[feature]
                steps += self.weights[slot + tag]
                partner_steps += self.weights[slot + partner_tag]
            partner_score = scores[partner] + partner_steps * self.weight_step
            scores[node] += steps * self.weight_step
            scores[partner] = partner_score
