"""Tables of short vectors, with the little arithmetic that a hidden layer needs."""

from __future__ import annotations

import math
from array import array

from postagger.core.arrays import resized, zeros

EMBEDDING_STEP = 1.0 / 64  # An embedding is saved as bytes, in these steps.
RESTING = 0.125  # Where the units start from: above zero, or they would never learn.
SQUARES_FLOOR = 0.01


class Vectors:
    """Row `r` is the `size` items from `r * size`."""

    def __init__(self, items: array[float], size: int) -> None:
        self.items = items
        self.size = size

    def is_sound(self, rows: int, least: float, most: float) -> bool:
        for index in range(len(self.items)):
            if not least <= self.items[index] <= most:
                return False
        return len(self.items) == rows * self.size

    def reserve(self, rows: int) -> None:
        if rows * self.size > len(self.items):
            self.items = resized(self.items, 2 * rows * self.size)

    def fill(self, row: int, value: float) -> None:
        start = row * self.size
        for unit in range(self.size):
            self.items[start + unit] = value

    def add(self, row: int, factor: float, other: Vectors, other_row: int) -> None:
        start = row * self.size
        other_start = other_row * self.size
        for unit in range(self.size):
            self.items[start + unit] += factor * other.items[other_start + unit]

    def clip(self, row: int, least: float, most: float) -> None:
        start = row * self.size
        for unit in range(self.size):
            self.items[start + unit] = max(least, min(most, self.items[start + unit]))

    def dot(self, row: int, other: Vectors, other_row: int) -> float:
        start = row * self.size
        other_start = other_row * self.size
        # Four sums, as one would make each addition wait for the last.
        sums = [0.0] * 4
        whole = self.size - self.size % 4
        for unit in range(0, whole, 4):
            for lane in range(4):
                sums[lane] += (
                    self.items[start + unit + lane] * other.items[other_start + unit + lane]
                )
        for unit in range(whole, self.size):
            sums[0] += self.items[start + unit] * other.items[other_start + unit]
        return (sums[0] + sums[1]) + (sums[2] + sums[3])


class Descent:
    """AdaGrad for a table, with one rate for each row."""

    def __init__(self, table: Vectors, speed: float) -> None:
        self.table = table
        self.speed = speed
        self.squares: array[float] = zeros("f", len(table.items) // table.size)

    def step(self, row: int, rate: float, slopes: Vectors, slope_row: int, square: float) -> None:
        """`square` is the mean of the slopes' squares."""
        self.squares[row] += square
        factor = self.speed * rate / math.sqrt(self.squares[row] + SQUARES_FLOOR)
        self.table.add(row, -factor, slopes, slope_row)


def blank(rows: int, size: int) -> Vectors:
    return Vectors(zeros("f", rows * size), size)
