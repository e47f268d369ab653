"""Dividing a corpus into parts to train on and parts to test on."""

from __future__ import annotations

import math
import random
from itertools import pairwise
from typing import NamedTuple

from postagger.errors import DataError, OptionError
from postagger.tagger import inputs

HELD_OUT = 0.1


class Split(NamedTuple):
    """Sentence numbers, in corpus order."""

    train: list[int]
    test: list[int]


class Splitting(NamedTuple):
    """With neither a share nor folds, the sentences to test on came as a corpus of their own."""

    held_out: float | None
    folds: int | None
    seed: int | None  # None keeps the corpus's order, so that the test documents are new.

    @classmethod
    def checked(cls, held_out: float | None, folds: int | None, seed: int | None) -> Splitting:
        folds = None if folds is None else inputs.whole_number(folds, "the number of folds")
        seed = None if seed is None else inputs.whole_number(seed, "the seed")
        if held_out is not None and folds is not None:
            raise OptionError("give either a held-out share or a number of folds, not both")
        if held_out is not None and not 0 < held_out < 1:
            raise OptionError("the held-out share must be between 0 and 1")
        if folds is not None and folds < 2:
            raise OptionError("cross-validation takes at least 2 folds")
        return cls(None if folds else float(held_out or HELD_OUT), folds, seed)

    def splits(self, size: int) -> list[Split]:
        if self.folds:
            bounds = [fold * size // self.folds for fold in range(min(self.folds, size + 1) + 1)]
        else:
            # Rounding first keeps 0.1 * 30, which is a hair over 3, from becoming 4.
            bounds = [size - math.ceil(round(size * (self.held_out or 0), 9)), size]
        order = list(range(size))
        if self.seed is not None:
            chance = random.Random(self.seed)
            order.sort(key=lambda _: chance.random())
        splits = []
        for first, stop in pairwise(bounds):
            if not 0 < stop - first < size:
                raise DataError(f"{size:,} sentences are too few for this split ({self})")
            splits.append(Split(sorted(order[:first] + order[stop:]), sorted(order[first:stop])))
        return splits

    def __str__(self) -> str:
        if not (self.folds or self.held_out):
            return "a test set of its own"
        order = "contiguous" if self.seed is None else f"shuffled with seed {self.seed}"
        kind = f"{self.folds} folds" if self.folds else f"{100 * (self.held_out or 0):g}% held out"
        return f"{kind}, {order}"
