"""Tagging with `plain-hmm`, and with `hmm`, where words also sway transitions."""

from __future__ import annotations

import math
from array import array

from postagger.core import hashing
from postagger.core.arrays import Ints
from postagger.core.batch import Batch
from postagger.decoding.lattice import NO_BONUS, Lattice
from postagger.errors import require
from postagger.model.corrections import Corrections
from postagger.model.entries import Entries
from postagger.model.methods import METHODS
from postagger.model.parameters import Model
from postagger.model.places import FIRST
from postagger.model.scorer import Scorer
from postagger.model.tables import Table

CACHED_BONUSES = 32_000_000


def make_scorer(model: Model, corrections: Corrections) -> HmmScorer:
    priors = model.checked_array("priors", "d")
    require(len(priors) == 2 * len(model.tags) and sum(priors) < float("inf"), "bad priors")
    return HmmScorer(model, corrections)


class HmmScorer(Scorer):
    """A node scores P(word | tag), up to a factor that is the same for all of the word's tags.

    In `hmm`, the edge from tag u on word v to tag t on word w also gains
    log P(t | u, v) / P(t | u) + log P(u | t, w) / P(u | t).
    """

    def __init__(self, model: Model, corrections: Corrections) -> None:
        self.width = len(model.tags)
        self.entries = Entries(model, corrections, False)
        self.lattice = Lattice(model.arrays["transitions"], self.width)
        self.priors: array[float] = model.arrays["priors"]
        self.has_contexts = METHODS[model.method].counts_contexts
        if self.has_contexts:
            self.following = model.tables["following"]
            self.preceding = model.tables["preceding"]
            self.context_smoothing = model.settings.number("context_smoothing", 1e-6, 1e6)
        self.clear()

    def clear(self) -> None:
        self.entries.clear()
        self.lattice.clear_bonuses()
        self.bonus_rows = Ints()

    def fill(self, batch: Batch, first: int, stop: int) -> None:
        self.fill_with_casing(batch, first, stop, self.entries.is_caseless(batch, first, stop))

    def fill_with_casing(self, batch: Batch, first: int, stop: int, caseless: bool) -> None:
        entries = self.entries
        lattice = self.lattice
        if entries.is_full() or lattice.bonuses_used > CACHED_BONUSES:
            self.clear()
        entries.look_up(batch, first, stop, caseless)
        while entries.add_missing():
            self._score_newest()

        lattice.begin(stop - first)
        for position in range(stop - first):
            entry = entries.found.items[position]
            for candidate in range(entries.bounds.items[entry], entries.bounds.items[entry + 1]):
                score = entries.scores.items[candidate]
                lattice.add(entries.tags.items[candidate], score, self.bonus_rows.items[candidate])
            lattice.end_column()
        lattice.finish()

    def _score_newest(self) -> None:
        entries = self.entries
        lexicon = entries.lexicon
        priors = self.width if lexicon.place == FIRST else 0
        for candidate in range(entries.bounds.items[entries.newest()], entries.tags.size):
            tag = entries.tags.items[candidate]
            entries.scores.items[candidate] -= self.priors[priors + tag]  # Bayes' rule.
            bonuses = NO_BONUS
            if self.has_contexts and lexicon.folded.has(lexicon.folded_row, tag):
                bonuses = self.lattice.add_bonus_row()
                context = hashing.combine(lexicon.folded_key, tag)
                self._set_bonuses(bonuses, self.following, context, tag, False)
                self._set_bonuses(bonuses, self.preceding, context, tag, True)
            self.bonus_rows.append(bonuses)

    def _set_bonuses(
        self, bonuses: int, table: Table, context: int, tag: int, entering: bool
    ) -> None:
        """How much likelier each neighbouring tag is beside this word than beside its tag."""
        row = table.find(context)
        if row < 0:
            self.lattice.set_bonuses(bonuses, entering, 0, self.width, 0.0)
            return
        spare = self.context_smoothing * table.variety(row)
        total = table.total(row) + spare
        self.lattice.set_bonuses(bonuses, entering, 0, self.width, math.log(spare / total))
        for cell in range(table.bounds[row], table.bounds[row + 1]):
            neighbour = table.tags[cell]
            if entering:  # Bayes' rule again, for P(previous tag | tag).
                step = self.lattice.transitions[neighbour * self.width + tag]
                expected = step + self.priors[neighbour] - self.priors[tag]
            else:
                expected = self.lattice.transitions[tag * self.width + neighbour]
            ratio = (table.counts[cell] * math.exp(-expected) + spare) / total
            self.lattice.set_bonuses(bonuses, entering, neighbour, neighbour + 1, math.log(ratio))
