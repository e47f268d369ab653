"""Sparse tables of counts by key and tag."""

from __future__ import annotations

from array import array

from postagger.core import hashing
from postagger.core.arrays import Ints
from postagger.core.hashing import KeyIndex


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
