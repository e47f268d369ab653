"""Choosing one of a few candidates by hashed features, and learning to by AdaGrad.

Unlike a CRF's tags, candidates share weights: one for `Case=Acc` counts for all that have it. So
each weight is given with its `members`, the candidates that it counts for, as the bits of a number.
"""

from __future__ import annotations

import math
from array import array

from postagger.core import hashing
from postagger.core.arrays import Ints, zeros
from postagger.errors import require

MOST_CANDIDATES = 24
WEIGHT_STEP = 1.0 / 2048  # A weight is a whole number of these, in 16 bits.
NEGLIGIBLE = 0.01  # A smaller gradient is not worth its trips to memory.


class Ranker:
    def __init__(self, weights: array[int]) -> None:
        self.weights = array("h", bytes(weights))
        self.mask = len(weights) - 1
        require(0 < len(weights) < 2**30 and len(weights) & self.mask == 0, "bad weights")
        self.scores: array[float] = zeros("d", MOST_CANDIDATES)
        self.size = 0
        self.slots = Ints()
        self.is_learning = False

    def begin(self) -> None:
        """Start on a choice. Add its candidates and shared features, and then weigh them."""
        self.size = 0
        self.slots.size = 0
        if self.is_learning:
            self.used.size = self.used_members.size = 0

    def add_candidate(self, score: float) -> int:
        """Return its bit."""
        self.scores[self.size] = score
        self.size += 1
        return 1 << (self.size - 1)

    def is_full(self) -> bool:
        return self.size == MOST_CANDIDATES

    def share(self, key: int) -> None:
        """Add a feature that has a weight for each offset, side by side in memory."""
        if not self._drops():
            self.slots.append((key >> 32) & self.mask)

    def weigh_shared(self, offset: int, members: int) -> None:
        steps = 0
        for feature in range(self.slots.size):
            steps += self._use((self.slots.items[feature] + offset) & self.mask, members)
        self._credit(steps, members)

    def weigh(self, key: int, members: int) -> None:
        """Weigh a feature that only these candidates have."""
        if not self._drops():
            self._credit(self._use((key >> 32) & self.mask, members), members)

    def best(self) -> int:
        """The number of the best candidate. Ties go to the earlier."""
        best = 0
        for candidate in range(1, self.size):
            if self.scores[candidate] > self.scores[best]:
                best = candidate
        return best

    def start_learning(self, dropout: float, caution: float) -> None:
        """`caution` is added to each weight's squared gradients, which shortens its first steps."""
        self.is_learning = True
        self.dropout = dropout
        self.draws = 0
        self.squares: array[float] = array("f", [caution]) * len(self.weights)
        self.used = Ints()
        self.used_members = Ints()

    def learn(self, answer: int, rate: float) -> None:
        """Take a step towards the candidate numbered `answer`, in the choice just weighed."""
        self._make_gradients(answer)
        members = 0
        gradient = 0.0
        for index in range(self.used.size):
            if self.used_members.items[index] != members:
                members = self.used_members.items[index]
                gradient = self._total(members)
            if abs(gradient) > NEGLIGIBLE:
                slot = self.used.items[index]
                self.squares[slot] += gradient * gradient
                step = rate * gradient / math.sqrt(self.squares[slot]) / WEIGHT_STEP
                weight = self.weights[slot] - math.floor(step + 0.5)
                self.weights[slot] = int(max(-32767.0, min(32767.0, weight)))

    def finish_learning(self) -> array[int]:
        """Return the weights."""
        self.is_learning = False
        return array("h", bytes(self.weights))

    def _make_gradients(self, answer: int) -> None:
        """Replace each score by the slope in it of -log P(answer)."""
        highest = self.scores[self.best()]
        for candidate in range(self.size):
            self.scores[candidate] = math.exp(self.scores[candidate] - highest)
        total = self._total((1 << self.size) - 1)
        for candidate in range(self.size):
            self.scores[candidate] /= total
        self.scores[answer] -= 1.0

    def _total(self, members: int) -> float:
        total = 0.0
        for candidate in range(self.size):
            total += self.scores[candidate] * ((members >> candidate) & 1)
        return total

    def _use(self, slot: int, members: int) -> int:
        if self.is_learning:
            self.used.append(slot)
            self.used_members.append(members)
        return self.weights[slot]

    def _credit(self, steps: int, members: int) -> None:
        for candidate in range(self.size):
            self.scores[candidate] += WEIGHT_STEP * (steps * ((members >> candidate) & 1))

    def _drops(self) -> bool:
        """Dropout: leaving features out at random keeps the model from leaning on any one."""
        if not self.is_learning:
            return False
        self.draws += 1
        return (hashing.number_key(self.draws) & 0xFFFF) < self.dropout * 0x10000


def feature(kind: int, first: int, second: int, third: int) -> int:
    """The key of a numbered kind of feature with up to three values."""
    key = hashing.combine(hashing.number_key(kind), first)
    return hashing.combine(hashing.combine(key, second), third)
