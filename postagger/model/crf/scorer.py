"""Tagging with a first-order conditional random field, over the lexicon's candidates."""

from __future__ import annotations

from array import array

from postagger.core.batch import Batch
from postagger.decoding.lattice import IMPOSSIBLE, NO_BONUS, Lattice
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

    def fill(self, batch: Batch, first: int, stop: int) -> None:
        entries = self.entries
        lattice = self.lattice
        if entries.is_full():
            self.clear()
        entries.look_up(batch, first, stop, entries.is_caseless(batch, first, stop))
        while entries.add_missing():
            self._score_newest()

        self.features.survey()
        if self.hidden is not None:
            self.hidden.begin(stop - first)
        lattice.begin(stop - first)
        for position in range(stop - first):
            entry = entries.found.items[position]
            # A lone candidate is on every path, so its score changes nothing.
            contested = entries.is_contested(position)
            if contested:
                self.features.find_context_slots(position)
                if self.hidden is not None:
                    self.hidden.activate(position)
            for candidate in range(entries.bounds.items[entry], entries.bounds.items[entry + 1]):
                tag = entries.tags.items[candidate]
                context = self._context_score(tag) if contested else 0.0
                lattice.add(tag, entries.scores.items[candidate] + context, NO_BONUS)
            lattice.end_column()
        lattice.finish()

    def _score_newest(self) -> None:
        entries = self.entries
        self.features.describe_newest()
        best = IMPOSSIBLE
        for candidate in range(entries.bounds.items[entries.newest()], entries.tags.size):
            opinion = self.lexicon_weight * entries.scores.items[candidate]
            entries.scores.items[candidate] = opinion + self._word_score(
                entries.tags.items[candidate]
            )
            best = max(best, entries.scores.items[candidate])
        if not entries.is_corrected:
            entries.drop_candidates(best - self.hopeless)

    def _word_score(self, tag: int) -> float:
        steps = 0
        for feature in range(len(self.features.word_slots)):
            steps += self.weights[self.features.word_slots[feature] + tag]
        return steps * self.weight_step

    def _context_score(self, tag: int) -> float:
        steps = 0
        for feature in range(len(self.features.context_slots)):
            steps += self.weights[self.features.context_slots[feature] + tag]
        hidden = 0.0 if self.hidden is None else self.hidden.score(tag)
        return steps * self.weight_step + hidden
