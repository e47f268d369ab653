"""Choosing one of a few candidates by hashed features, and learning to by AdaGrad.

Unlike a CRF's tags, candidates share weights: one for `Case=Acc` counts for all that have it. So
each weight is given with its `members`, the candidates that it counts for, as the bits of a number.
"""

from __future__ import annotations

import math
from array import array

from postagger.core import hashing
from postagger.core.arrays import zeros
from postagger.errors import require

MOST_CANDIDATES, MOST_SHARED, MOST_USES = 24, 128, 2048
WEIGHT_STEP = 1.0 / 2048  # A weight is a whole number of these, in 16 bits.
UNRIVALLED = 1e9
NEGLIGIBLE = 0.01  # A smaller gradient is not worth its trips to memory.


class Ranker:
    def __init__(self, weights: array[int]) -> None:
        self.weights = array("h", bytes(weights))
        self.mask = len(weights) - 1
        require(0 < len(weights) < 2**30 and len(weights) & self.mask == 0, "bad weights")
        self.scores: array[float] = zeros("d", MOST_CANDIDATES)
        self.size = 0
        self.slots: array[int] = zeros("i", MOST_SHARED)
        self.shared = 0
        self.is_learning = False

    def begin(self) -> None:
        """Start on a choice. Add its candidates and shared features, and then weigh them."""
        self.size = self.shared = self.use_count = 0

    def go_on(self) -> None:
        """Keep the scores, but weigh, and learn, only features that are still to come."""
        self.shared = self.use_count = 0

    def add_candidate(self, score: float) -> int:
        """Return its bit."""
        self.scores[self.size] = score
        self.size += 1
        return 1 << (self.size - 1)

    def is_full(self) -> bool:
        return self.size == MOST_CANDIDATES

    def share(self, key: int) -> None:
        """Add a feature that has a weight for each offset, side by side in memory."""
        if self.shared < MOST_SHARED and not self._drops():
            self.slots[self.shared] = (key >> 32) & self.mask
            self.shared += 1

    def weigh_shared(self, offset: int, members: int) -> None:
        steps = 0
        for index in range(self.shared):
            steps += self.weights[(self.slots[index] + offset) & self.mask]
        self._credit(steps, members, -1 - offset)

    def weigh(self, key: int, members: int) -> None:
        """Weigh a feature that only these candidates have."""
        if not self._drops():
            slot = (key >> 32) & self.mask
            self._credit(self.weights[slot], members, slot)

    def best(self) -> int:
        """The number of the best candidate. Ties go to the earlier."""
        best = 0
        for candidate in range(1, self.size):
            if self.scores[candidate] > self.scores[best]:
                best = candidate
        return best

    def lead(self) -> float:
        """How far the best candidate is ahead of the next."""
        best = self.best()
        lead = UNRIVALLED
        for candidate in range(self.size):
            if candidate != best:
                lead = min(lead, self.scores[best] - self.scores[candidate])
        return lead

    def start_learning(self, dropout: float, caution: float) -> None:
        """`caution` is added to each weight's squared gradients, which shortens its first steps."""
        self.is_learning = True
        self.dropout = int(dropout * 0x10000)
        self.draws = 0
        self.gradients: array[float] = zeros("d", MOST_CANDIDATES)
        self.squares: array[float] = array("f", [caution]) * len(self.weights)
        # What the choice has weighed: slots, and offsets to the shared features as -1 - offset.
        self.uses: array[int] = zeros("i", MOST_USES)
        self.use_members: array[int] = zeros("i", MOST_USES)

    def learn(self, answer: int, rate: float) -> None:
        """Take a step towards the candidate numbered `answer`, in the choice just weighed."""
        self._make_gradients(answer)
        if self.gradients[answer] > -NEGLIGIBLE:
            return
        for use in range(self.use_count):
            gradient = self._total(self.use_members[use])
            if abs(gradient) <= NEGLIGIBLE:
                continue
            if self.uses[use] >= 0:
                self._step(self.uses[use], gradient, rate)
            else:
                for index in range(self.shared):
                    self._step((self.slots[index] - 1 - self.uses[use]) & self.mask, gradient, rate)

    def finish_learning(self) -> array[int]:
        """Return the weights."""
        self.is_learning = False
        return array("h", bytes(self.weights))

    def _make_gradients(self, answer: int) -> None:
        """Find the slope in each score of -log P(answer)."""
        highest = self.scores[self.best()]
        for candidate in range(self.size):
            self.gradients[candidate] = math.exp(self.scores[candidate] - highest)
        total = self._total((1 << self.size) - 1)
        for candidate in range(self.size):
            self.gradients[candidate] /= total
        self.gradients[answer] -= 1.0

    def _total(self, members: int) -> float:
        total = 0.0
        for candidate in range(self.size):
            total += self.gradients[candidate] * ((members >> candidate) & 1)
        return total

    def _step(self, slot: int, gradient: float, rate: float) -> None:
        self.squares[slot] += gradient * gradient
        weight = self.weights[slot] - rate * gradient / math.sqrt(self.squares[slot]) / WEIGHT_STEP
        # Above zero, int() rounds down.
        raised = int(max(1.0, min(65535.0, weight + 32768.5)))
        self.weights[slot] = raised - 32768

    def _credit(self, steps: int, members: int, use: int) -> None:
        if members == 1 << (self.size - 1):  # The commonest case, which needs no search.
            self.scores[self.size - 1] += WEIGHT_STEP * steps
        else:
            for candidate in range(self.size):
                self.scores[candidate] += WEIGHT_STEP * (steps * ((members >> candidate) & 1))
        if self.is_learning and self.use_count < MOST_USES:
            self.uses[self.use_count] = use
            self.use_members[self.use_count] = members
            self.use_count += 1

    def _drops(self) -> bool:
        """Dropout: leaving features out at random keeps the model from leaning on any one."""
        if not self.is_learning:
            return False
        self.draws = _mixed(self.draws, 1)
        return (self.draws >> 48) < self.dropout


def feature(kind: int, first: int, second: int, third: int) -> int:
    """The key of a numbered kind of feature with up to three values."""
    return _mixed(_mixed(_mixed(_mixed(1, kind), first), second), third)


def _mixed(key: int, value: int) -> int:
    """Only the top half is well mixed, which is all that weights and listings use."""
    all_bits = 0xFFFFFFFFFFFFFFFF
    return ((key + value) * hashing.MULTIPLIER + (key >> 29)) & all_bits
