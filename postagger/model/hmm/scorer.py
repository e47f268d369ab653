"""The bigram hidden Markov models: `plain-hmm`, and `hmm`, where words also sway transitions."""

from __future__ import annotations

import math
from array import array
from typing import Any

from postagger.core import hashing
from postagger.core.arrays import Ints, resized, zeros
from postagger.decoding.lattice import NO_BONUS
from postagger.model import lexicon
from postagger.model.parameters import Model
from postagger.model.scorer import Scorer
from postagger.model.tables import Table

CONTEXT_SMOOTHING = 5.0  # Witten-Bell weight of the tag's neighbours against the word's own.
IMPOSSIBLE = float("-inf")


def estimate(bigrams: Table, width: int, smoothed: bool) -> dict[str, array[Any]]:
    """The tag-level parameters, as logarithms.

    `transitions` is P(tag | previous tag), Witten-Bell smoothed towards `priors`, which is P(tag)
    for a word inside a sentence and again for a first word.
    """
    frequencies = zeros("d", width)
    for cell in range(len(bigrams.tags)):
        frequencies[bigrams.tags[cell]] += bigrams.counts[cell]
    steps = sum(frequencies)

    transitions = zeros("d", width * width)
    for previous in range(width):
        row = bigrams.find(hashing.number_key(previous))
        counts = bigrams.row_counts(row)
        spare = bigrams.variety(row) if smoothed else 0
        total = bigrams.total(row) + spare
        for tag in range(width):
            count = counts.get(tag, 0.0) + spare * frequencies[tag] / steps
            transitions[previous * width + tag] = log_ratio(count, total)
    tokens = steps - frequencies[0]
    priors = array("d", [log_ratio(frequencies[tag], tokens) for tag in range(width)])
    return {"transitions": resized(transitions, width * width), "priors": priors * 2}


def log_ratio(part: float, whole: float) -> float:
    return math.log(part / whole) if part > 0 else IMPOSSIBLE


class HmmScorer(Scorer):
    """A node scores P(word | tag), up to a factor that is the same for all of the word's tags.

    In `hmm`, the edge from tag u on word v to tag t on word w also gains
    log P(t | u, v) / P(t | u) + log P(u | t, w) / P(u | t).
    """

    def __init__(self, model: Model, allowed: dict[str, list[int]]) -> None:
        Scorer.__init__(self, model, allowed)
        self.priors: array[float] = model.arrays["priors"]
        self.has_contexts = model.method == "hmm"
        if self.has_contexts:
            self.following = model.tables["following"]
            self.preceding = model.tables["preceding"]

    def build_lattice(self) -> None:
        lattice = self.lattice
        lattice.begin(self.entries.size)
        for position in range(self.entries.size):
            entry = self.entries.items[position]
            for candidate in range(self.bounds.items[entry], self.bounds.items[entry + 1]):
                score = self.scores.items[candidate]
                lattice.add(self.tags.items[candidate], score, self.bonus_rows.items[candidate])
            lattice.end_column()
        lattice.finish()

    def clear(self) -> None:
        Scorer.clear(self)
        self.bonus_rows = Ints()

    def complete(self, entry: int, folded: str, place: int) -> None:
        folded_key = hashing.word_key(folded)
        folded_row = self.lexicon.folded.find(folded_key)
        priors = self.width if place == lexicon.FIRST else 0
        for candidate in range(self.bounds.items[entry], self.bounds.items[entry + 1]):
            tag = self.tags.items[candidate]
            self.scores.items[candidate] -= self.priors[priors + tag]  # Bayes' rule.
            bonuses = NO_BONUS
            if self.has_contexts and self.lexicon.folded.has(folded_row, tag):
                bonuses = self.lattice.add_bonus_row()
                context = hashing.combine(folded_key, tag)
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
        spare = CONTEXT_SMOOTHING * table.variety(row)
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
