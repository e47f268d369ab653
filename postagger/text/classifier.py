"""Yes-or-no questions about raw text, answered by logistic regression over hashed features.

The rules give each question a prior score, and the weights only correct it. So where the corpus
has taught nothing, the rules stand.
"""

from __future__ import annotations

from array import array

from postagger.core import hashing
from postagger.core.arrays import Doubles, Ints

WEIGHT_STEP = 0.03125  # A weight is a byte.


class Classifier:
    """For each question `begin`, `note` the same features in the same order, and `decide`.

    There is a power of two of `weights`. A classifier that is given `answers`, which say yes or no
    for each position of a training text, repeats them and keeps the questions to be learnt from.
    """

    def __init__(self, weights: array[int], answers: bytearray | None = None) -> None:
        self.weights = weights
        self.mask = len(weights) - 1
        self.answers = answers
        # Question `q` has the features from `bounds[q]` to `bounds[q + 1]`.
        self.slots = Ints()
        self.bounds = Ints()
        self.bounds.append(0)
        self.priors = Doubles()
        self.labels = Ints()
        self.noted = 0

    def begin(self) -> None:
        self.slots.size = self.bounds.items[self.labels.size]
        self.noted = 0

    def note(self, first: int, second: int = 0, third: int = 0) -> None:
        """A feature is up to three keys or numbers together."""
        self.noted += 1
        key = hashing.combine(hashing.combine(hashing.number_key(self.noted), first), second)
        slot = hashing.combine(key, third) & self.mask
        self.slots.append(slot)

    def decide(self, prior: float, position: int) -> bool:
        if self.answers is None:
            return self.score(prior) > 0
        return self.teach(prior, self.answers[position] != 0)

    def score(self, prior: float) -> float:
        """The log odds of yes."""
        total = 0
        for feature in range(self.slots.size - self.noted, self.slots.size):
            total += self.weights[self.slots.items[feature]]
        return prior + total * WEIGHT_STEP

    def teach(self, prior: float, answer: bool) -> bool:
        self.priors.append(prior)
        self.labels.append(answer)
        self.bounds.append(self.slots.size)
        return answer
