"""The lattice: each token's candidate tags with their scores, and the scores between them."""

from __future__ import annotations

from array import array

from postagger.core.arrays import Ints, enlarged, resized, zeros

IMPOSSIBLE = float("-inf")
BOUNDARY = 0  # The tag before a sentence and after it. Real tags count from 1.
NO_BONUS = 0  # The row of bonuses that is all zeros.
BONUS_STEP = 0.0625  # A bonus is a byte, so that the rows in use stay in the processor's cache.
CACHED_BYTES = 500_000  # About as much as can be counted on to stay there.


class Stock:
    """Ready-made columns to make lattices of, in the same arrays as a lattice has."""

    def __init__(self) -> None:
        self.bounds = Ints()
        self.tags: array[int] = zeros("i", 64)
        self.scores: array[float] = zeros("d", 64)
        self.bonus_rows: array[int] = zeros("i", 64)
        self.clear()

    def clear(self) -> None:
        self.size = self.bounds.size = 0
        self.bounds.append(0)

    def add(self, tag: int, score: float, bonus_row: int) -> int:
        node = self.size
        if node == len(self.tags):
            self._grow()
        self.tags[node] = tag
        self.scores[node] = score
        self.bonus_rows[node] = bonus_row
        self.size += 1
        return node

    def end_column(self) -> int:
        """Return the column's number."""
        return self.bounds.append(self.size) - 1

    def prune_last(self, least: float) -> None:
        """Keep, of the last column's nodes, the first and those that score `least`."""
        kept = self.bounds.items[self.bounds.size - 2] + 1
        for node in range(kept, self.size):
            self.tags[kept] = self.tags[node]
            self.scores[kept] = self.scores[node]
            self.bonus_rows[kept] = self.bonus_rows[node]
            kept += self.scores[node] >= least
        self.size = self.bounds.items[self.bounds.size - 1] = kept

    def _grow(self) -> None:
        self.scores = enlarged(self.scores, 4 * self.size)
        self.bonus_rows = enlarged(self.bonus_rows, 4 * self.size)
        self.tags = enlarged(self.tags, 4 * self.size)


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
        Instead, each node's source is the one after the last, plus a jump if it starts a column.
        """
        self.begin(columns.size)
        bounds = stock.bounds
        size = self.size
        for position in range(columns.size):
            column = columns.items[position]
            size += bounds.items[column + 1] - bounds.items[column]
            self.bounds[position + 2] = size
        if size >= len(self.tags):
            self._reserve_nodes(2 * size)

        for node in range(size):
            self.jumps[node] = 0
        source = 0
        for position in range(columns.size):
            column = columns.items[position]
            self.jumps[self.bounds[position + 1]] = bounds.items[column] - source
            source = bounds.items[column + 1]
        source = 0
        for node in range(1, size):
            source += self.jumps[node]
            self.tags[node] = stock.tags[source]
            self.scores[node] = stock.scores[source]
            self.bonus_rows[node] = stock.bonus_rows[source]
            source += 1
        self.size = size
        self.columns += columns.size
        self.finish()
        if self.bonuses_used > CACHED_BYTES:
            self._touch_bonuses()

    def edge(self, previous: int, node: int) -> float:
        """The score of the step between two nodes of neighbouring columns."""
        return self._edge(previous, node, True)

    def _edge(self, previous: int, node: int, with_bonuses: bool) -> float:
        previous_tag = self.tags[previous]
        tag = self.tags[node]
        transition = self.transitions[previous_tag * self.width + tag]
        if not with_bonuses:
            return transition
        leaving = self.bonuses[self.bonus_rows[previous] + 2 * tag]
        entering = self.bonuses[self.bonus_rows[node] + 2 * previous_tag + 1]
        return transition + (leaving + entering) * BONUS_STEP

    def choose_edges(self) -> float:
        """Set each node's `best` score and its backpointer. Return the score of the whole.

        This is Viterbi's forward pass. It lives beside `edge`, so that the compiler can merge the
        two. The end of a loop is slow if it cannot be foreseen, so none runs over one column's
        nodes, and a lone edge is weighed twice, which makes it like the common case of two.
        """
        if self.bonuses_used > 2 * self.width:  # The compiler makes a loop for each case.
            return self._choose_edges(True)
        return self._choose_edges(False)

    def _choose_edges(self, with_bonuses: bool) -> float:
        boundary = BOUNDARY  # Compiled, it is slow to look up.
        self.best[0] = total = 0.0
        column = 0
        for node in range(1, self.size):
            column += node == self.bounds[column + 1]
            first, last = self.bounds[column - 1], self.bounds[column] - 1
            best_previous = first
            best_score = self.best[first] + self._edge(first, node, with_bonuses)
            for previous in range(min(first + 1, last), last + 1):
                score = self.best[previous] + self._edge(previous, node, with_bonuses)
                best_previous = previous if score > best_score else best_previous
                best_score = max(best_score, score)
            self.best[node] = best_score + self.scores[node]
            self.backpointers[node] = best_previous
            # Each sentence starts from zero, so that not even its rounding depends on those before.
            if self.tags[node] == boundary and node < self.size - 1:
                total += self.best[node]
                self.best[node] = 0.0
        return total + self.best[self.size - 1]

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
        self.jumps: array[int] = zeros("i", capacity)
        self.best: array[float] = zeros("d", capacity)
        self.backpointers: array[int] = zeros("i", capacity)
        self.alpha: array[float] = zeros("d", capacity)
        self.beta: array[float] = zeros("d", capacity)


def _steps(bonus: float) -> int:
    """The nearest number of steps that a byte can hold. `int` rounds down only above zero."""
    raised = int(max(-127.0, min(127.0, bonus / BONUS_STEP)) + 128.5)
    return raised - 128
