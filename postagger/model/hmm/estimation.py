"""An HMM's tag-level probabilities, from its counts of tag pairs."""

from __future__ import annotations

import math
from array import array
from typing import Any

from postagger.core import hashing
from postagger.core.arrays import resized, zeros
from postagger.decoding.lattice import IMPOSSIBLE
from postagger.model.tables import Table


def estimate(bigrams: Table, width: int, smoothed: bool) -> dict[str, array[Any]]:
    """The tag-level parameters, as logarithms.

    `transitions` is P(tag | previous tag), Witten-Bell smoothed towards `priors`, which is P(tag)
    for a word inside a sentence and again for a first word.
    """
    frequencies = zeros("d", width)
    for cell in range(len(bigrams.tags)):
        frequencies[bigrams.tags[cell]] += bigrams.counts[cell]
    steps = sum(frequencies)

    transitions = zeros("d", width * width)
    for previous in range(width):
        row = bigrams.find(hashing.number_key(previous))
        counts = bigrams.row_counts(row)
        spare = bigrams.variety(row) if smoothed else 0
        total = bigrams.total(row) + spare
        for tag in range(width):
            count = counts.get(tag, 0.0) + spare * frequencies[tag] / steps
            transitions[previous * width + tag] = log_ratio(count, total)
    tokens = steps - frequencies[0]
    priors = array("d", [log_ratio(frequencies[tag], tokens) for tag in range(width)])
    return {"transitions": resized(transitions, width * width), "priors": priors * 2}


def log_ratio(part: float, whole: float) -> float:
    return math.log(part / whole) if part > 0 else IMPOSSIBLE
