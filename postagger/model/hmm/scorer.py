"""Tagging with `plain-hmm`, and with `hmm`, where words also sway transitions."""

from __future__ import annotations

import math
from array import array

from postagger.core import hashing
from postagger.core.arrays import zeros
from postagger.decoding.lattice import IMPOSSIBLE, NO_BONUS, Lattice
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
        self.entries = Entries(model, corrections, sees_quote_sides=False, shares_guesses=True)
        self.lattice = Lattice(model.arrays["transitions"], self.width)
        self.priors: array[float] = model.arrays["priors"]
        self.has_contexts = METHODS[model.method].counts_contexts
        if self.has_contexts:
            self.following = model.tables["following"]
            self.preceding = model.tables["preceding"]
            self.context_smoothing = model.settings.number("context_smoothing", 1e-6, 1e6)
            self.chances: array[float] = zeros("d", self.width)
            for tag in range(self.width):
                self.chances[tag] = math.exp(self.priors[tag])
            self.rarities: array[float] = zeros("d", self.width * self.width)
        self.clear()

    def clear(self) -> None:
        self.entries.clear()
        self.lattice.clear_bonuses()
        if self.has_contexts:
            # By cell of the "folded" table, as a word's casings and places share their bonuses.
            self.bonus_rows: array[int] = zeros("i", len(self.entries.lexicon.folded.tags))

    def needs_clearing(self) -> bool:
        return self.entries.needs_clearing() or self.lattice.bonuses_used > CACHED_BONUSES

    def score_newest(self) -> None:
        stock = self.entries.stock
        lexicon = self.entries.lexicon
        priors = self.width if lexicon.place == FIRST else 0
        for node in range(stock.bounds.items[self.entries.newest()], stock.size):
            tag = stock.tags[node]
            if self.priors[priors + tag] > IMPOSSIBLE:
                stock.scores[node] -= self.priors[priors + tag]  # Bayes' rule.
            cell = lexicon.folded.cell_of(lexicon.folded_row, tag) if self.has_contexts else -1
            if cell >= 0:
                if self.bonus_rows[cell] == NO_BONUS:
                    self.bonus_rows[cell] = self._make_bonuses(lexicon.folded_key, tag)
                stock.bonus_rows[node] = self.bonus_rows[cell]

    def _make_bonuses(self, word: int, tag: int) -> int:
        """How much likelier each neighbouring tag is beside this word than beside its tag."""
        context = hashing.combine(word, tag)
        following, preceding = self.following, self.preceding
        after, before = following.find(context), preceding.find(context)
        if following.variety(after) + preceding.variety(before) == 0:
            return NO_BONUS
        leaving, entering = self._unseen(following, after), self._unseen(preceding, before)
        bonuses = self.lattice.add_bonus_row(math.log(leaving), math.log(entering))
        self._set_seen(bonuses, following, after, tag, leaving, False)
        self._set_seen(bonuses, preceding, before, tag, entering, True)
        return bonuses

    def _unseen(self, table: Table, row: int) -> float:
        """Witten-Bell's share for the tag's own neighbours: all that an unseen one gets."""
        spare = self.context_smoothing * table.variety(row)
        return spare / (table.total(row) + spare) if spare > 0 else 1.0

    def _set_seen(
        self, bonuses: int, table: Table, row: int, tag: int, unseen: float, entering: bool
    ) -> None:
        if table.variety(row) == 0:
            return
        per_count = unseen / (self.context_smoothing * table.variety(row))
        for cell in range(table.bounds[row], table.bounds[row + 1]):
            neighbour = table.tags[cell]
            if entering:  # Bayes' rule again, for P(previous tag | tag).
                rarity = self._rarity(neighbour, tag) * self.chances[tag] / self.chances[neighbour]
            else:
                rarity = self._rarity(tag, neighbour)
            ratio = table.counts[cell] * per_count * rarity + unseen
            self.lattice.set_bonus(bonuses, neighbour, entering, math.log(ratio))

    def _rarity(self, previous: int, tag: int) -> float:
        """1 / P(tag | previous), worked out when first needed."""
        step = previous * self.width + tag
        if self.rarities[step] == 0:
            self.rarities[step] = math.exp(-self.lattice.transitions[step])
        return self.rarities[step]
