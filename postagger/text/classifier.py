"""Yes-or-no questions about raw text, answered by logistic regression over hashed features.

The rules give each question a prior score, and the weights only correct it. So where the corpus
has taught nothing, the rules stand.
"""

from __future__ import annotations

from array import array

from postagger.core.arrays import Doubles, Ints, zeros

MOST_FEATURES = 64
WEIGHT_STEP = 0.03125  # A weight is a byte.
SPREAD = 0x9E3779B97F4A7C15  # Multiplying by it spreads a change over all the higher bits.
ALL_BITS = 0xFFFFFFFFFFFFFFFF


class Classifier:
    """For each question `begin`, `note` the same features in the same order, and `decide`.

    There is a power of two of `weights`. A classifier that is given `answers`, which say yes or no
    for each position of a training text, repeats them and keeps the questions to be learnt from.
    """

    def __init__(self, weights: array[int], answers: bytearray | None = None) -> None:
        self.weights = weights
        self.mask = len(weights) - 1
        self.answers = answers
        self.features: array[int] = zeros("i", MOST_FEATURES)  # The slots of the question in hand.
        # Question `q` has the features from `bounds[q]` to `bounds[q + 1]`.
        self.slots = Ints()
        self.bounds = Ints()
        self.bounds.append(0)
        self.priors = Doubles()
        self.labels = Ints()
        self.begin()

    def begin(self) -> None:
        self.noted = 0

    def note(self, first: int, second: int = 0, third: int = 0) -> None:
        """A feature is up to three keys or numbers together."""
        self.noted += 1
        key = ((first + self.noted) * SPREAD + second) & ALL_BITS
        key = ((key ^ key >> 32) * SPREAD + third) & ALL_BITS
        slot = ((((key ^ key >> 32) + self.noted) * SPREAD & ALL_BITS) >> 32) & self.mask
        self.features[self.noted - 1] = slot

    def decide(self, prior: float, position: int) -> bool:
        if self.answers is None:
            return self.score(prior) > 0
        return self.teach(prior, self.answers[position] != 0)

    def allows(self, prior: float, position: int, least: float) -> bool:
        """Whether yes has log odds of at least `least`. In training, every question is let by."""
        if self.answers is None:
            return self.score(prior) >= least
        self.teach(prior, self.answers[position] != 0)
        return True

    def score(self, prior: float) -> float:
        """The log odds of yes."""
        total = 0
        for feature in range(self.noted):
            total += self.weights[self.features[feature]]
        return prior + total * WEIGHT_STEP

    def teach(self, prior: float, answer: bool) -> bool:
        for feature in range(self.noted):
            self.slots.append(self.features[feature])
        self.priors.append(prior)
        self.labels.append(answer)
        self.bounds.append(self.slots.size)
        return answer
