"""Counts of labels by key, packed so that a saved model needs no index built to answer.

A cell is one number: the top half of its key, then how far its count is below MOST_COUNT, then its
label. So sorted cells make rows, commonest label first. Half a key finds a wrong row for about one
absent word in 20,000, which then gets a poor guess.
"""

from __future__ import annotations

from array import array

from postagger.core.arrays import zeros
from postagger.errors import require

LABEL_BITS = 20
MOST_LABEL = 0xFFFFF
MOST_COUNT = 0xFFF


class Listing:
    """Labels must be below `label_count`."""

    def __init__(self, cells: array[int], label_count: int) -> None:
        self.cells = cells
        self.stop = 0
        self.buckets = len(cells) // 2 + 1
        self.bounds: array[int] = zeros("i", self.buckets + 1)
        highest = -1
        for cell in range(len(self.cells)):
            self.bounds[self._bucket(self.cells[cell]) + 1] += 1
            highest = max(highest, self.label(cell))
        for bucket in range(1, len(self.bounds)):
            self.bounds[bucket] += self.bounds[bucket - 1]
        require(highest < label_count, "a label is out of range")

    def find(self, key: int) -> int:
        """The first cell of a row, whose end is then `stop`. The two are equal if there is none."""
        bucket = self._bucket(key)
        first = self.bounds[bucket]
        last = self.bounds[bucket + 1]
        while first < last and self.cells[first] >> 32 != key >> 32:
            first += 1
        self.stop = first
        while self.stop < last and self.cells[self.stop] >> 32 == key >> 32:
            self.stop += 1
        return first

    def label(self, cell: int) -> int:
        return self.cells[cell] & MOST_LABEL

    def count(self, cell: int) -> int:
        return MOST_COUNT - ((self.cells[cell] >> LABEL_BITS) & MOST_COUNT)

    def _bucket(self, key: int) -> int:
        return ((key >> 32) * self.buckets) >> 32


class Draft:
    """A listing whose counts are still growing, and may be fractions."""

    def __init__(self) -> None:
        self.rows: dict[int, dict[int, float]] = {}

    def add(self, key: int, label: int, count: float) -> None:
        if label <= MOST_LABEL:
            row = self.rows.get(key >> 32)
            if row is None:
                row = self.rows[key >> 32] = {}
            row[label] = row.get(label, 0.0) + count

    def row(self, key: int) -> dict[int, float]:
        return self.rows.get(key >> 32, {})

    def remove(self, key: int) -> None:
        self.rows.pop(key >> 32, None)

    def remove_rare(self, least: float) -> None:
        self.rows = {half: row for half, row in self.rows.items() if sum(row.values()) >= least}

    def inherit(self, earlier: Listing, most: float = MOST_COUNT) -> None:
        """Add an earlier model's counts, scaled down to `most` in rows with a new label."""
        scale = 1.0
        for cell in range(len(earlier.cells)):
            key = earlier.cells[cell]
            if cell == 0 or earlier.cells[cell - 1] >> 32 != key >> 32:
                scale = (
                    most / max(earlier.count(cell), most) if self._adds_to(earlier, key) else 1.0
                )
            self.add(key, earlier.label(cell), scale * earlier.count(cell))

    def _adds_to(self, earlier: Listing, key: int) -> bool:
        labels = set(self.row(key))
        first = earlier.find(key)
        for cell in range(first, earlier.stop):
            labels.discard(earlier.label(cell))
        return len(labels) > 0

    def cells(self, share: float = 0.0, least: float = 0.0) -> array[int]:
        """Besides its commonest, a row keeps the labels with this `share` of that, and `least`."""
        cells = []
        for half, row in self.rows.items():
            best = max(row.values())
            scale = min(1.0, MOST_COUNT / best)
            for label, count in row.items():
                if count == best or count >= max(share * best, least):
                    rounded = max(1, int(scale * count + 0.5))
                    cells.append(half << 32 | (MOST_COUNT - rounded) << LABEL_BITS | label)
        return array("Q", sorted(cells))
