"""Gathering the counts of a table."""

from __future__ import annotations

from array import array

from postagger.core.arrays import resized, zeros
from postagger.core.hashing import KeyIndex
from postagger.core.limits import TAG_COUNT
from postagger.model.tables import Table

LEAST_MERGED = 4096  # Additions. Fewer take too little memory to be worth a sort.


class Tally:
    """Counts that are still growing. Rows and cells keep the order in which they were first met.

    An addition is only noted, as a cell of its own. When there are many, they are sorted by row
    and merged, which is quicker than finding each one's cell as it comes.
    """

    def __init__(self, index: KeyIndex | None = None) -> None:
        self.index = KeyIndex() if index is None else index
        self.size = 0
        self.rows: array[int] = zeros("i", 256)
        self.tags: array[int] = zeros("H", 256)
        self.counts: array[float] = zeros("d", 256)

    def add(self, key: int, tag: int, count: float) -> int:
        return self.add_to(self.index.add(key), tag, count)

    def add_to(self, row: int, tag: int, count: float) -> int:
        """`add`, for a key whose number in `index` is known. Return the number of cells."""
        if self.size == len(self.rows):
            self._make_room()
        self.rows[self.size] = row
        self.tags[self.size] = tag
        self.counts[self.size] = count
        self.size += 1
        return self.size

    def add_row(self, table: Table, row: int, weight: float) -> None:
        own_row = self.index.add(table.index.keys[row])
        for cell in range(table.bounds[row], table.bounds[row + 1]):
            self.add_to(own_row, table.tags[cell], weight * table.counts[cell])

    def add_table(self, table: Table) -> None:
        for row in range(table.index.size):
            self.add_row(table, row, 1.0)

    def table(self) -> Table:
        """The counts that are above zero."""
        self._merge()
        bounds = zeros("i", self.index.size + 1)
        tags, counts = zeros("H", self.size), zeros("f", self.size)
        kept = 0
        for cell in range(self.size):
            if self.counts[cell] > 0:
                tags[kept], counts[kept] = self.tags[cell], self.counts[cell]
                kept += 1
            bounds[self.rows[cell] + 1] = kept
        for row in range(self.index.size):
            bounds[row + 1] = max(bounds[row + 1], bounds[row])
        return Table(self.index, bounds, tags[:kept], counts[:kept])

    def _make_room(self) -> None:
        if self.size >= LEAST_MERGED:
            self._merge()
        if 3 * self.size > len(self.rows):
            capacity = 4 * self.size
            self.tags = resized(self.tags, capacity)
            self.counts = resized(self.counts, capacity)
            self.rows = resized(self.rows, capacity)

    def _merge(self) -> None:
        """Leave one cell for each row and tag, in the order of the rows."""
        rows, tags, counts = self._sorted()
        latest = zeros("i", TAG_COUNT + 1)  # Each tag's last cell so far, counted from 1.
        size = row_start = 0
        row = -1
        for addition in range(self.size):
            row_start = size if rows[addition] != row else row_start
            row, tag = rows[addition], tags[addition]
            self.counts[size] = 0.0
            is_new = latest[tag] <= row_start
            size += is_new
            latest[tag] += is_new * (size - latest[tag])
            cell = latest[tag] - 1
            self.rows[cell], self.tags[cell] = row, tag
            self.counts[cell] += counts[addition]
        self.size = size

    def _sorted(self) -> tuple[array[int], array[int], array[float]]:
        """A counting sort by row, which keeps the order within each."""
        free = zeros("i", self.index.size + 1)
        for cell in range(self.size):
            free[self.rows[cell] + 1] += 1
        for row in range(self.index.size):
            free[row + 1] += free[row]
        rows, tags, counts = zeros("i", self.size), zeros("H", self.size), zeros("d", self.size)
        for cell in range(self.size):
            row = self.rows[cell]
            place = free[row]
            rows[place], tags[place], counts[place] = row, self.tags[cell], self.counts[cell]
            free[row] = place + 1
        return rows, tags, counts
