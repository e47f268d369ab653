"""What training keeps of a corpus: its distinct rows with their counts, and a sample of it."""

from __future__ import annotations

import random
from array import array
from collections.abc import Iterable, Iterator
from typing import Any

from postagger.core.arrays import Ints

MOST_ROWS = 800_000  # Later ones are rare, and are passed over.
SAMPLE_TOKENS = 6_000_000

# A word, its tag, and a value or None for each further field.
Row = tuple[Any, ...]


class Evidence:
    """A corpus may mix people's labels with a model's, which come in sentences of less weight. So
    `sure_counts` has how often each row was seen in the heaviest sentences.
    """

    def __init__(self) -> None:
        self.rows: list[Row] = []
        self.counts = Ints()
        self.sure_counts = Ints()
        self.heaviest = 0.0
        self.numbers: dict[Row, int] = {}
        self.strings: dict[str, str] = {}  # So that rows share their strings.
        # Sentences as the numbers of their rows, each after its draw and its weight. Those with
        # the lowest draws are kept, and a heavier sentence draws lower.
        self.sample: list[tuple[float, float, array[int]]] = []
        self.sample_tokens = 0
        self.highest_draw = float("inf")
        self.chance = random.Random(0)

    def add(self, rows: Iterable[Row], weight: float) -> None:
        """Add a sentence."""
        if weight > self.heaviest:
            self.heaviest = weight
            for number in range(self.sure_counts.size):
                self.sure_counts.items[number] = 0
        numbers = []
        for row in rows:
            number = self.numbers.get(row, -1)
            if number < 0 and len(self.rows) < MOST_ROWS:
                number = self._add_row(row)
            if number >= 0:
                self.counts.items[number] += 1
                self.sure_counts.items[number] += weight == self.heaviest
            numbers.append(number)
        draw = self.chance.random() / weight
        if numbers and draw < self.highest_draw and -1 not in numbers:
            self.sample.append((draw, weight, array("i", numbers)))
            self.sample_tokens += len(numbers)
            if self.sample_tokens > SAMPLE_TOKENS + SAMPLE_TOKENS // 4:
                self.thin_sample()

    def thin_sample(self) -> None:
        self.sample.sort()
        while self.sample_tokens > SAMPLE_TOKENS:
            self.highest_draw, _, numbers = self.sample.pop()
            self.sample_tokens -= len(numbers)

    def sampled_tokens(self, values: Ints) -> Ints:
        """For each token of the sample, the value that its row has among `values`."""
        tokens = Ints(self.sample_tokens)
        for _, _, numbers in self.sample:
            for number in numbers:
                tokens.append(values.items[number])
        return tokens

    def spans(self) -> list[tuple[int, int, float]]:
        """The first token, the stop and the relative weight of each sentence of the sample."""
        spans = []
        first = 0
        for _, weight, numbers in self.sample:
            spans.append((first, first + len(numbers), weight / self.heaviest))
            first += len(numbers)
        return spans

    def _add_row(self, row: Row) -> int:
        row = tuple([value and self.strings.setdefault(value, str(value)) for value in row])
        self.numbers[row] = len(self.rows)
        self.rows.append(row)
        self.sure_counts.append(0)
        return self.counts.append(0)


def rounds(examples: list[Any], epochs: int, rate: float) -> Iterator[tuple[list[Any], float]]:
    """For each epoch, the examples in a new order, and a rate that falls towards nothing."""
    chance = random.Random(0)
    for epoch in range(epochs):
        # Of the random module's methods, only random() is promised not to change.
        yield sorted(examples, key=lambda _: chance.random()), rate * (1 - epoch / epochs)


def starting_weights(wanted: int, most: int, earlier: array[int] | None) -> array[int]:
    """A power of two of them. Repeating earlier weights to fill more room changes no score."""
    weights = array("h", [0] * 1024 if earlier is None else bytes(earlier))
    while len(weights) < min(wanted, most):
        weights *= 2
    return weights
