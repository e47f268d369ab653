"""The lattice: each token's candidate tags with their scores, and the scores between them."""

from __future__ import annotations

import math
from array import array

from postagger.core.arrays import resized, zeros

IMPOSSIBLE = float("-inf")
BOUNDARY = 0  # The tag before a sentence and after it. Real tags count from 1.
NO_BONUS = 0  # The row of bonuses that is all zeros.
BONUS_STEP = 0.0625  # A bonus is a byte, so that the rows in use stay in the processor's cache.


class Lattice:
    """One sentence's candidates, as columns of nodes. All scores are logarithms.

    Columns 1 to `length` are the tokens. Column 0 and column `length + 1` hold one BOUNDARY node
    each, so that no algorithm has a special case for the ends. Column `c` is the nodes from
    `bounds[c]` to `bounds[c + 1]`, likeliest first as judged by the word alone.

    A node can name a row of bonuses for its edges, which is how words take part in transitions.
    For each tag, the row has one for leaving to that tag and then one for entering from it.

    A lattice is reused from sentence to sentence, and lends the algorithms their working arrays.
    """

    def __init__(self, transitions: array[float], width: int) -> None:
        self.width = width
        self.transitions = transitions
        self.bonuses: array[int] = zeros("b", 64 * width)
        self.clear_bonuses()
        self.terms: array[float] = zeros("d", width)
        self.length = 0
        self.size = 0
        self.bounds: array[int] = zeros("i", 0)
        self.tags: array[int] = zeros("i", 0)
        self.scores: array[float] = zeros("d", 0)
        self.bonus_rows: array[int] = zeros("i", 0)
        self._reserve_nodes(256)

    def begin(self, length: int) -> None:
        """Start on a sentence. Add each token's nodes and end its column, then call `finish`."""
        if length + 3 > len(self.bounds):
            self.bounds = zeros("i", 2 * length + 3)
            self.path: array[int] = zeros("i", 2 * length + 3)
        self.length = length
        self.size = 0
        self.columns = 0
        self.add(BOUNDARY, 0.0, NO_BONUS)
        self.end_column()

    def add(self, tag: int, score: float, bonus_row: int) -> int:
        node = self.size
        if node == len(self.tags):
            self._reserve_nodes(2 * node)
        self.tags[node] = tag
        self.scores[node] = score
        self.bonus_rows[node] = bonus_row
        self.size += 1
        return node

    def end_column(self) -> None:
        self.columns += 1
        self.bounds[self.columns] = self.size

    def finish(self) -> None:
        self.add(BOUNDARY, 0.0, NO_BONUS)
        self.end_column()

    def edge(self, previous: int, node: int) -> float:
        """The score of the step between two nodes of neighbouring columns."""
        previous_tag = self.tags[previous]
        tag = self.tags[node]
        leaving = self.bonuses[self.bonus_rows[previous] + 2 * tag]
        entering = self.bonuses[self.bonus_rows[node] + 2 * previous_tag + 1]
        return self.transitions[previous_tag * self.width + tag] + (leaving + entering) * BONUS_STEP

    def add_bonus_row(self) -> int:
        """Make a row, to be filled in for leaving and for entering. Return where it starts."""
        row = self.bonuses_used
        self.bonuses_used += 2 * self.width
        if self.bonuses_used > len(self.bonuses):
            self.bonuses = resized(self.bonuses, 2 * row)
        return row

    def set_bonuses(self, row: int, entering: bool, first: int, stop: int, bonus: float) -> None:
        """Give the tags from `first` to `stop` a bonus."""
        steps = math.floor(max(-127.0, min(127.0, bonus / BONUS_STEP)) + 0.5)
        for tag in range(first, stop):
            self.bonuses[row + 2 * tag + entering] = int(steps)

    def clear_bonuses(self) -> None:
        self.bonuses_used: int = 2 * self.width

    def _reserve_nodes(self, capacity: int) -> None:
        self.tags = resized(self.tags, capacity)
        self.scores = resized(self.scores, capacity)
        self.bonus_rows = resized(self.bonus_rows, capacity)
        self.best: array[float] = zeros("d", capacity)
        self.backpointers: array[int] = zeros("i", capacity)
        self.alpha: array[float] = zeros("d", capacity)
        self.beta: array[float] = zeros("d", capacity)
