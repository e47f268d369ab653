"""Fitting weights to a gold text: those of a classifier, and those that tag characters."""

from __future__ import annotations

import math
import random
from array import array
from collections import Counter
from typing import Any, NamedTuple

from postagger.core import hashing
from postagger.core.arrays import Ints, zeros
from postagger.core.batch import Batch
from postagger.learning.examples import Examples
from postagger.learning.learner import Learner
from postagger.learning.rounding import in_steps
from postagger.model.segmentation.gold import GoldText
from postagger.system.progress import track
from postagger.text import characters, classifier
from postagger.text.character_features import CharacterFeatures
from postagger.text.classifier import Classifier

NEGLIGIBLE = 0.002  # A smaller gradient is not worth a step.
SQUARES_FLOOR = 0.3  # Keeps AdaGrad from taking a full step on a tiny first gradient.
CLASSES = 6  # Words with the commonest tags have a class each, and the rest share the last.
FORBIDDEN = -30.0  # The score of a step that no word can take, such as from its first to its first.


class Schedule(NamedTuple):
    """A small corpus gets more epochs, as it gains from them and can afford them."""

    fewest_epochs: int
    most_epochs: int
    examples_to_see: int
    rate: float
    dropout: float

    def rates(self, examples: int) -> list[float]:
        """One for each epoch."""
        affordable = self.examples_to_see // max(examples, 1)
        epochs = min(max(affordable, self.fewest_epochs), self.most_epochs)
        return [self.rate * (1.0 - epoch / float(epochs)) for epoch in range(epochs)]


QUESTIONS = Schedule(4, 12, 100_000, 0.4, 0.1)
CHARACTERS = Schedule(3, 7, 300_000, 0.25, 0.2)


def fit_classifier(taught: Classifier) -> array[int]:
    """The weights for the questions that a classifier has kept, by AdaGrad with dropout."""
    size = len(taught.weights)
    weights = zeros("f", size)
    squares = zeros("f", size)
    kept = Ints()
    dropout = QUESTIONS.dropout
    draw = hashing.SEED
    order = _shuffled(taught.labels.size, 0)
    for rate in QUESTIONS.rates(taught.labels.size):
        for question in order:
            kept.size = 0
            score = taught.priors.items[question]
            for feature in range(taught.bounds.items[question], taught.bounds.items[question + 1]):
                draw = hashing.combine(draw, feature)
                if (draw & 0xFFFF) >= dropout * 0x10000:
                    kept.append(taught.slots.items[feature])
                    score += weights[taught.slots.items[feature]]
            gradient = 1.0 / (1.0 + math.exp(min(-score, 50.0))) - taught.labels.items[question]
            for feature in range(kept.size if abs(gradient) > NEGLIGIBLE else 0):
                slot = kept.items[feature]
                squares[slot] += gradient * gradient
                weights[slot] -= rate * gradient / math.sqrt(squares[slot] + SQUARES_FLOOR)
    return in_steps(weights, classifier.WEIGHT_STEP / (1.0 - dropout))


def fit_characters(
    features: CharacterFeatures, units: Batch, gold: GoldText, slot_count: int, progress: bool
) -> dict[str, array[Any]]:
    """The weights and transitions that make words of a gold text's `units`."""
    commonest = Counter(gold.tags.values()).most_common(CLASSES - 1)
    classes = {tag: number for number, (tag, _) in enumerate(commonest)}
    width = 1 + characters.PLACES * (len(classes) + 1)
    examples = Examples()
    runs = 0
    first = 0
    while first < units.size:
        stop = characters.run_stop(units, first)
        if stop - first > 1 and features.read(units, first, stop):
            word_class = len(classes)
            for token in range(first, stop):
                start = units.starts[token]
                if gold.cuts[start]:
                    word_class = classes.get(gold.tags.get(start, ""), len(classes))
                place = _place(gold.cuts[start], gold.cuts[units.ends[token]])
                _add_unit(examples, features, token - first, width)
                examples.end_token(1 + characters.PLACES * word_class + place)
            runs = examples.end_sentence() + 1
        first = stop

    learner = Learner(examples, slot_count + width, width, CHARACTERS.dropout)
    for step in range(width * width):
        if not _can_follow(step // width, step % width):
            learner.transitions[step] = FORBIDDEN
    rates = track(CHARACTERS.rates(units.size), "Learning to find words", "epoch", progress)
    for epoch, rate in enumerate(rates):
        for run in _shuffled(runs, epoch):
            learner.learn(run, rate)
    return learner.arrays(1.0 - CHARACTERS.dropout)


def _add_unit(examples: Examples, features: CharacterFeatures, unit: int, width: int) -> None:
    slots = features.describe(unit)
    for feature in range(slots.size):
        examples.add_feature(slots.items[feature])
    places = characters.open_places(features, unit)
    for tag in range(1, width):
        if characters.allows(places, tag):
            examples.add_candidate(tag, 0.0)


def _place(starts_word: int, ends_word: int) -> int:
    if starts_word:
        return characters.ALONE if ends_word else characters.FIRST
    return characters.LAST if ends_word else characters.MIDDLE


def _can_follow(previous: int, tag: int) -> bool:
    """Tag 0 is the edge of a run."""
    places = characters.PLACES
    is_open = previous > 0 and (previous - 1) % places in (characters.FIRST, characters.MIDDLE)
    goes_on = tag > 0 and (tag - 1) % places >= characters.MIDDLE
    return is_open == goes_on and (not goes_on or (previous - 1) // places == (tag - 1) // places)


def _shuffled(count: int, seed: int) -> list[int]:
    # Of the random module's methods, only random() is promised not to change.
    draw = random.Random(seed).random
    draws = [draw() for _ in range(count)]
    return sorted(range(count), key=draws.__getitem__)
