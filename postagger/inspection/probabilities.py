"""A model's transition and emission tables.

A `plain-hmm` is these two tables, so it gives its own probabilities, smoothed or not. The other
methods have no such thing, and give the shares of their corpus's counts.
"""

from __future__ import annotations

import math
from typing import NamedTuple

from postagger.core.hashing import number_key
from postagger.model.hmm.generative import Outcomes
from postagger.model.methods import METHODS
from postagger.model.parameters import Model
from postagger.model.places import INSIDE

START, END, UNKNOWN = "<start>", "<end>", "<unknown>"


class Cell(NamedTuple):
    """P(outcome | given). A table leaves out the cells that are zero."""

    given: str
    outcome: str
    seen: float
    probability: float


def transitions(model: Model) -> list[Cell]:
    if not METHODS[model.method].is_generative:
        return transition_shares(model)
    width = len(model.tags)
    scores = model.arrays["transitions"]
    cells = []
    for previous in range(width):
        counts = _successors(model, previous)
        for tag in [*range(1, width), 0]:
            if probability := math.exp(scores[previous * width + tag]):
                names = model.tags[previous] or START, model.tags[tag] or END
                cells.append(Cell(*names, counts.get(tag, 0), probability))
    return cells


def transition_shares(model: Model) -> list[Cell]:
    """For each pair of tags that was seen, its share of the steps that leave the first."""
    cells = []
    for previous, name in enumerate(model.tags):
        counts = _successors(model, previous)
        total = sum(counts.values())
        for tag in sorted(counts, key=lambda tag: tag or len(model.tags)):
            count = counts[tag]
            cells.append(Cell(name or START, model.tags[tag] or END, count, count / total))
    return cells


def emissions(model: Model) -> list[Cell]:
    """Each tag's words, likeliest first, as they are inside a sentence."""
    counts = word_counts(model)
    weights = _joint_probabilities(model) if METHODS[model.method].is_generative else counts
    cells = []
    for tag, seen, words in zip(model.tags, counts, weights, strict=True):
        total = sum(words.values())
        for word in sorted(words, key=words.__getitem__, reverse=True):
            cells.append(Cell(tag, word, seen.get(word, 0), words[word] / total))
    return cells


def word_counts(model: Model) -> list[dict[str, float]]:
    """By tag number. After Baum-Welch they are not whole."""
    forms = model.tables["forms"]
    counts: list[dict[str, float]] = [{} for _ in model.tags]
    for row, word in enumerate(model.words()):
        for tag, count in forms.row_counts(row).items():
            counts[tag][word] = count
    return counts


def _joint_probabilities(model: Model) -> list[dict[str, float]]:
    joints: list[dict[str, float]] = [{} for _ in model.tags]
    for word, candidates in Outcomes(model).joints(INSIDE):
        for tag, probability in candidates:
            name = word or UNKNOWN
            joints[tag][name] = joints[tag].get(name, 0) + probability
    return joints


def _successors(model: Model, previous: int) -> dict[int, float]:
    bigrams = model.tables["bigrams"]
    return bigrams.row_counts(bigrams.find(number_key(previous)))
