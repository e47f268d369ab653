"""Weights as they are saved: a byte each, which counts steps of a fixed size."""

from __future__ import annotations

import math
from array import array

from postagger.core.arrays import resized, zeros


def in_steps(weights: array[float], step: float) -> array[int]:
    steps = zeros("b", len(weights))
    for index in range(len(weights)):
        steps[index] = int(max(-127.0, min(127.0, math.floor(weights[index] / step + 0.5))))
    return resized(steps, len(steps))


def from_steps(steps: array[int], step: float) -> array[float]:
    weights = zeros("f", len(steps))
    for index in range(len(steps)):
        weights[index] = steps[index] * step
    return resized(weights, len(weights))
