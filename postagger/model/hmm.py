"""The bigram hidden Markov models: `plain-hmm`, and `hmm`, where words also sway transitions."""

from __future__ import annotations

import math
from array import array
from typing import Any

from postagger import hashing
from postagger.arrays import Ints, resized, zeros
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
        self.following = model.tables.get("following")
        self.preceding = model.tables.get("preceding")

    def build_lattice(self) -> None:
        lattice = self.lattice
        lattice.begin(self.entries.size)
        for position in range(self.entries.size):
            entry = self.entries.items[position]
            for candidate in range(self.bounds.items[entry], self.bounds.items[entry + 1]):
                lattice.add(
                    self.tags.items[candidate],
                    self.scores.items[candidate],
                    self.leaving.items[candidate],
                    self.entering.items[candidate],
                )
            lattice.end_column()
        lattice.finish()

    def clear(self) -> None:
        Scorer.clear(self)
        self.leaving = Ints()
        self.entering = Ints()

    def complete(self, entry: int, folded: str, place: int) -> None:
        folded_key = hashing.word_key(folded)
        priors = self.width if place == lexicon.FIRST else 0
        for candidate in range(self.bounds.items[entry], self.bounds.items[entry + 1]):
            tag = self.tags.items[candidate]
            self.scores.items[candidate] -= self.priors[priors + tag]  # Bayes' rule.
            context = hashing.combine(folded_key, tag)
            self.leaving.append(self._bonuses(self.following, context, tag, True))
            self.entering.append(self._bonuses(self.preceding, context, tag, False))

    def _bonuses(self, table: Table | None, context: int, tag: int, leaving: bool) -> int:
        """The lattice's row of bonuses for a word and tag, by the tag on one side of it."""
        row = -1 if table is None else table.find(context)
        if table is None or row < 0:
            return NO_BONUS
        spare = CONTEXT_SMOOTHING * table.variety(row)
        total = table.total(row) + spare
        bonuses = self.lattice.add_bonus_row(math.log(spare / total))
        for cell in range(table.bounds[row], table.bounds[row + 1]):
            neighbour = table.tags[cell]
            if leaving:
                expected = self.lattice.transitions[tag * self.width + neighbour]
            else:  # Bayes' rule again, for P(previous tag | tag).
                step = self.lattice.transitions[neighbour * self.width + tag]
                expected = step + self.priors[neighbour] - self.priors[tag]
            ratio = (table.counts[cell] * math.exp(-expected) + spare) / total
            self.lattice.bonuses[bonuses + neighbour] = math.log(ratio)
        return bonuses
