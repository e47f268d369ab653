"""Uncertainty and calibration. Sentences are the unit of chance, since their errors go together."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

RESAMPLES = 2_000
PERMUTATIONS = 10_000
BINS = 10


class FScore(NamedTuple):
    precision: float | None
    recall: float | None
    f1: float | None


class Bin(NamedTuple):
    tokens: int
    confidence: float
    accuracy: float


class Calibration(NamedTuple):
    expected_error: float
    errors_in_least_sure_tenth: float | None
    bins: list[Bin]


def interval(counts: Array, lengths: Array) -> tuple[float, float]:
    """The 95% percentile-bootstrap interval of sum(counts) / sum(lengths).

    Sentences with the same two numbers are interchangeable, so a resample need only say how many
    of each kind it drew. That makes the cost independent of the corpus's size.
    """
    base = lengths.max() + 1
    packed, sizes = np.unique(counts * base + lengths, return_counts=True)
    kinds = np.column_stack(np.divmod(packed, base))
    drawn = np.random.default_rng(0).multinomial(len(counts), sizes / len(counts), RESAMPLES)
    totals = drawn @ kinds
    low, high = np.quantile(totals[:, 0] / totals[:, 1], [0.025, 0.975])
    return float(low), float(high)


def paired_p_value(differences: Array) -> float:
    """Two-sided: how often swapping two taggers on random sentences gives as large a difference."""
    sizes, counts = np.unique(np.abs(differences), return_counts=True)
    kept = np.random.default_rng(0).binomial(counts, 0.5, (PERMUTATIONS, len(sizes)))
    as_large = np.abs((2 * kept - counts) @ sizes) >= abs(differences.sum())
    return float((as_large.sum() + 1) / (PERMUTATIONS + 1))


def calibration(probabilities: Array, right: Array) -> Calibration:
    """How far confidence is from accuracy, over ten equally wide bins of confidence."""
    numbers = np.minimum((probabilities * BINS).astype(int), BINS - 1)
    bins = [
        Bin(int(inside.sum()), float(probabilities[inside].mean()), float(right[inside].mean()))
        for number in range(BINS)
        if (inside := numbers == number).any()
    ]
    gap = sum(bin.tokens * abs(bin.confidence - bin.accuracy) for bin in bins) / len(right)
    least_sure = np.argsort(probabilities, kind="stable")[: len(right) // 10]
    return Calibration(gap, ratio((~right[least_sure]).sum(), (~right).sum()), bins)


def f_score(right: int, predicted: int, gold: int) -> FScore:
    return FScore(ratio(right, predicted), ratio(right, gold), ratio(2 * right, predicted + gold))


def ratio(part: float, whole: float) -> float | None:
    return float(part / whole) if whole else None
