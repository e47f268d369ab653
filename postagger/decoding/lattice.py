"""The lattice: each token's candidate tags with their scores, and the scores between them."""

from __future__ import annotations

from array import array

from postagger.core.arrays import Doubles, Ints, enlarged, resized, zeros

IMPOSSIBLE = float("-inf")
BOUNDARY = 0  # The tag before a sentence and after it. Real tags count from 1.
NO_BONUS = 0  # The row of bonuses that is all zeros.
BONUS_STEP = 0.0625  # A bonus is a byte, so that the rows in use stay in the processor's cache.
CACHED_BYTES = 500_000  # About as much as can be counted on to stay there.


class Stock:
    """Ready-made columns to make lattices of, in the same arrays as a lattice has."""

    def __init__(self) -> None:
        self.bounds = Ints()
        self.bounds.append(0)
        self.tags = Ints()
        self.scores = Doubles()
        self.bonus_rows = Ints()

    def add(self, tag: int, score: float, bonus_row: int) -> int:
        self.scores.append(score)
        self.bonus_rows.append(bonus_row)
        return self.tags.append(tag)

    def end_column(self) -> int:
        """Return the column's number."""
        return self.bounds.append(self.tags.size) - 1

    def prune_last(self, least: float) -> None:
        """Keep, of the last column's nodes, the first and those that score `least`."""
        kept = self.bounds.items[self.bounds.size - 2] + 1
        for node in range(kept, self.tags.size):
            self.tags.items[kept] = self.tags.items[node]
            self.scores.items[kept] = self.scores.items[node]
            self.bonus_rows.items[kept] = self.bonus_rows.items[node]
            kept += self.scores.items[node] >= least
        self.tags.size = self.scores.size = self.bonus_rows.size = kept
        self.bounds.items[self.bounds.size - 1] = kept


class Lattice:
    """One sentence's candidates, as columns of nodes. All scores are logarithms.

    Columns 1 to `length` are the tokens. Column 0 and column `length + 1` hold one BOUNDARY node
    each, so that no algorithm has a special case for the ends. Column `c` is the nodes from
    `bounds[c]` to `bounds[c + 1]`, likeliest first as judged by the word alone.

    Several sentences can share a lattice, with a BOUNDARY column between each and the next.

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

    def assemble(self, stock: Stock, columns: Ints) -> None:
        """Be the lattice of these columns of the stock.

        No loop runs over the nodes of one column, as the processor could not foresee its end.
        The first loop also brings the columns into the cache, for the second.
        """
        self.begin(columns.size)
        size = self.size
        touched = 0
        for position in range(columns.size):
            source = stock.bounds.items[columns.items[position]]
            size += stock.bounds.items[columns.items[position] + 1] - source
            self.bounds[position + 2] = size
            touched |= stock.tags.items[source] | stock.bonus_rows.items[source]
            touched |= stock.scores.items[source] > 0
        self.touched = touched  # Or the compiler would drop the reads.
        if size >= len(self.tags):
            self._reserve_nodes(2 * size)

        position = 0
        for node in range(1, size):
            position += node == self.bounds[position + 2]
            source = stock.bounds.items[columns.items[position]] + node - self.bounds[position + 1]
            self.tags[node] = stock.tags.items[source]
            self.scores[node] = stock.scores.items[source]
            self.bonus_rows[node] = stock.bonus_rows.items[source]
        self.size = size
        self.columns += columns.size
        self.finish()
        if self.bonuses_used > CACHED_BYTES:
            self._touch_bonuses()

    def edge(self, previous: int, node: int) -> float:
        """The score of the step between two nodes of neighbouring columns."""
        previous_tag = self.tags[previous]
        tag = self.tags[node]
        leaving = self.bonuses[self.bonus_rows[previous] + 2 * tag]
        entering = self.bonuses[self.bonus_rows[node] + 2 * previous_tag + 1]
        return self.transitions[previous_tag * self.width + tag] + (leaving + entering) * BONUS_STEP

    def choose_edges(self, column: int) -> None:
        """Set `best` and `backpointers` for a column, from `best` for the one before.

        This is Viterbi's step. It lives beside `edge`, so that the compiler can merge the two.
        """
        first_previous = self.bounds[column - 1]
        first = self.bounds[column]
        for node in range(first, self.bounds[column + 1]):
            best_previous = first_previous
            best_score = self.best[first_previous] + self.edge(first_previous, node)
            for previous in range(first_previous + 1, first):
                score = self.best[previous] + self.edge(previous, node)
                best_previous = previous if score > best_score else best_previous
                best_score = max(best_score, score)
            self.best[node] = best_score + self.scores[node]
            self.backpointers[node] = best_previous

    def add_bonus_row(self, leaving: float, entering: float) -> int:
        """Make a row with the same two bonuses for every tag. Return where it starts."""
        row = self.bonuses_used
        self.bonuses_used += 2 * self.width
        if self.bonuses_used > len(self.bonuses):
            self.bonuses = enlarged(self.bonuses, 4 * row)
        leaving_steps, entering_steps = _steps(leaving), _steps(entering)
        for tag in range(self.width):
            self.bonuses[row + 2 * tag] = leaving_steps
            self.bonuses[row + 2 * tag + 1] = entering_steps
        return row

    def set_bonus(self, row: int, tag: int, entering: bool, bonus: float) -> None:
        self.bonuses[row + 2 * tag + entering] = _steps(bonus)

    def clear_bonuses(self) -> None:
        self.bonuses_used: int = 2 * self.width

    def _touch_bonuses(self) -> None:
        """Bring the nodes' rows into the cache all at once, rather than wait for each in turn."""
        touched = 0
        for node in range(self.size):
            row = self.bonus_rows[node]
            touched |= self.bonuses[row] | self.bonuses[row + self.width]
            touched |= self.bonuses[row + 2 * self.width - 1]
        self.touched = touched  # Or the compiler would drop the reads.

    def _reserve_nodes(self, capacity: int) -> None:
        self.tags = resized(self.tags, capacity)
        self.scores = resized(self.scores, capacity)
        self.bonus_rows = resized(self.bonus_rows, capacity)
        self.best: array[float] = zeros("d", capacity)
        self.backpointers: array[int] = zeros("i", capacity)
        self.alpha: array[float] = zeros("d", capacity)
        self.beta: array[float] = zeros("d", capacity)


def _steps(bonus: float) -> int:
    """The nearest number of steps that a byte can hold. `int` rounds down only above zero."""
    raised = int(max(-127.0, min(127.0, bonus / BONUS_STEP)) + 128.5)
    return raised - 128
