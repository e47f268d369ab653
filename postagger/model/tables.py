"""Sparse tables of counts by key and tag: a Tally gathers them, a Table answers from them."""

from __future__ import annotations

from array import array

from postagger.core import hashing
from postagger.core.arrays import Doubles, Ints, resized, zeros
from postagger.core.hashing import KeyIndex

QUEUE = 512  # Additions that are made together.


class Table:
    """`index` numbers the rows. Row `r` has the cells from `bounds[r]` to `bounds[r + 1]`."""

    def __init__(
        self, index: KeyIndex, bounds: array[int], tags: array[int], counts: array[float]
    ) -> None:
        self.index = index
        self.bounds = bounds
        self.tags = tags
        self.counts = counts

    @property
    def keys(self) -> array[int]:
        return self.index.keys[: self.index.size]

    def is_sound(self, first_tag: int, width: int) -> bool:
        """Whether every index is in range, every row has a cell and every count is positive."""
        rows = self.index.size
        cells = len(self.tags)
        if len(self.bounds) != rows + 1 or len(self.counts) != cells:
            return False
        for row in range(rows):
            if self.bounds[row] >= self.bounds[row + 1]:
                return False
        for cell in range(cells):
            if not (first_tag <= self.tags[cell] < width and 0 < self.counts[cell] < 1e30):
                return False
        return self.bounds[0] == 0 and self.bounds[rows] == cells

    def find(self, key: int) -> int:
        """The row of `key`, or -1, which the other methods take as an empty row."""
        return self.index.find(key)

    def fetch(self, keys: array[int], count: int, rows: Ints) -> None:
        """Find the rows of the first `count` keys, and bring them into the processor's cache."""
        self.index.find_all(keys, count, rows)
        touched = 0.0
        for index in range(count if len(self.tags) > 0 else 0):
            cell = min(self.bounds[max(rows.items[index], 0)], len(self.tags) - 1)
            touched += self.tags[cell] + self.counts[cell]
        self.touched = touched  # Or the compiler would drop the loop.

    def total(self, row: int) -> float:
        total = 0.0
        if row >= 0:
            for cell in range(self.bounds[row], self.bounds[row + 1]):
                total += self.counts[cell]
        return total

    def frequency(self, word: str) -> float:
        return self.total(self.find(hashing.word_key(word)))

    def variety(self, row: int) -> int:
        """How many different tags the row has."""
        return self.bounds[row + 1] - self.bounds[row] if row >= 0 else 0

    def cell_of(self, row: int, tag: int) -> int:
        """The row's cell for a tag, or -1."""
        if row >= 0:
            for cell in range(self.bounds[row], self.bounds[row + 1]):
                if self.tags[cell] == tag:
                    return cell
        return -1

    def commonest(self, row: int) -> int:
        """The row's commonest tag, or 0. Ties go to the one that was met first."""
        if self.variety(row) == 0:
            return 0
        best = self.bounds[row]
        for cell in range(best + 1, self.bounds[row + 1]):
            if self.counts[cell] > self.counts[best]:
                best = cell
        return self.tags[best]

    def row_counts(self, row: int) -> dict[int, float]:
        counts = {}
        if row >= 0:
            for cell in range(self.bounds[row], self.bounds[row + 1]):
                counts[self.tags[cell]] = self.counts[cell]
        return counts


class Tally:
    """Counts that are still growing. Rows and cells keep the order in which they were first met."""

    def __init__(self) -> None:
        self.rows = KeyIndex()
        self.cells = KeyIndex()
        self.cell_rows = Ints()
        self.cell_tags = Ints()
        self.cell_counts = Doubles()
        self.queued = 0
        self.row_keys: array[int] = zeros("Q", QUEUE)
        self.cell_keys: array[int] = zeros("Q", QUEUE)
        self.tags: array[int] = zeros("i", QUEUE)
        self.counts: array[float] = zeros("d", QUEUE)
        self.found = Ints()
        self.new = Ints()

    def add(self, key: int, tag: int, count: float) -> int:
        """Add to a cell, and return its number."""
        self.add_later(key, tag, count)
        self._settle()
        return self.found.items[self.found.size - 1]

    def add_later(self, key: int, tag: int, count: float) -> int:
        """Add to a cell before anything else is done. Cells are quicker to find many at a time."""
        if self.queued == QUEUE:
            self._settle()
        self.row_keys[self.queued] = key
        self.cell_keys[self.queued] = hashing.combine(key, tag)
        self.tags[self.queued] = tag
        self.counts[self.queued] = count
        self.queued += 1
        return self.queued

    def add_row(self, table: Table, row: int, weight: float) -> None:
        for cell in range(table.bounds[row], table.bounds[row + 1]):
            self.add_later(table.index.keys[row], table.tags[cell], weight * table.counts[cell])

    def add_table(self, table: Table) -> None:
        for row in range(table.index.size):
            self.add_row(table, row, 1.0)

    def table(self) -> Table:
        """The counts that are above zero, put in row order by a counting sort."""
        self._settle()
        row_count = self.rows.size
        bounds = zeros("i", row_count + 1)
        for cell in range(self.cells.size):
            bounds[self.cell_rows.items[cell] + 1] += self.cell_counts.items[cell] > 0
        for row in range(row_count):
            bounds[row + 1] += bounds[row]

        free = resized(bounds, row_count)
        tags = zeros("H", bounds[row_count])
        counts = zeros("f", bounds[row_count])
        for cell in range(self.cells.size):
            if self.cell_counts.items[cell] > 0:
                row = self.cell_rows.items[cell]
                tags[free[row]] = self.cell_tags.items[cell]
                counts[free[row]] = self.cell_counts.items[cell]
                free[row] += 1
        return Table(self.rows, bounds, tags, counts)

    def _settle(self) -> None:
        self.cells.add_all(self.cell_keys, self.queued, self.found, self.new)
        for index in range(self.new.size):
            self.cell_rows.append(self.rows.add(self.row_keys[self.new.items[index]]))
            self.cell_tags.append(self.tags[self.new.items[index]])
            self.cell_counts.append(0.0)
        for index in range(self.queued):
            self.cell_counts.items[self.found.items[index]] += self.counts[index]
        self.queued = 0
