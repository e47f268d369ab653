"""One tagger's figures on one set of gold sentences."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from postagger.evaluation import statistics
from postagger.evaluation.agreement import unshared
from postagger.evaluation.gold import Gold, place_of, values_of
from postagger.evaluation.predictions import Predictions
from postagger.evaluation.statistics import Array, f_score, ratio

CONTEXT = 5  # Words on each side of an error.
WORST_WORDS = 20


class TagScore(NamedTuple):
    precision: float | None
    recall: float | None
    f1: float | None
    tokens: int


class Confusion(NamedTuple):
    gold: str
    predicted: str
    tokens: int


class WrongWord(NamedTuple):
    word: str
    errors: int
    tokens: int


class Error(NamedTuple):
    place: str
    before: str
    word: str
    after: str
    gold: str
    predicted: str


class FieldScore:
    """The figures for one field. Accuracies are fractions, or None where there is no data.

    In a corpus of several files, a sentence whose file has no such column is left out.
    """

    def __init__(self, field: str, gold: Gold, found: Predictions) -> None:
        self.field = field
        self._gold = gold
        self.predicted = found.values[field]
        has_field = np.fromiter((field == "tag" or field in s.columns for s in gold), bool)
        scored = np.repeat(has_field, gold.lengths)
        right = found.right[field]
        self._wrong = scored & ~right
        starts = np.cumsum(gold.lengths) - gold.lengths
        self.right_by_sentence = np.add.reduceat(right, starts, dtype=np.int64)[has_field]
        self.lengths = gold.lengths[has_field]

        self.tokens = int(self.lengths.sum())
        self.error_count = int(self._wrong.sum())
        self.accuracy = (self.tokens - self.error_count) / self.tokens
        self.interval = statistics.interval(self.right_by_sentence, self.lengths)
        self.known_accuracy = self.unknown_accuracy = None
        if found.known is not None:
            self.known_accuracy = _share(right[scored & found.known])
            self.unknown_accuracy = _share(right[scored & ~found.known])

    @cached_property
    def gold_values(self) -> list[str]:
        return values_of(self._gold, self.field)

    def confusions(self) -> list[Confusion]:
        """Commonest first. Of features, each side has just those that the other lacks."""
        pairs = [(self.gold_values[token], self.predicted[token]) for token in self._wrong_tokens()]
        if self.field == "feats":
            pairs = [(unshared(gold, own), unshared(own, gold)) for gold, own in pairs]
        return [Confusion(*pair, count) for pair, count in Counter(pairs).most_common()]

    def worst_words(self) -> list[WrongWord]:
        words = self._gold.words
        totals = Counter(words)
        wrong = Counter(words[token] for token in self._wrong_tokens()).most_common(WORST_WORDS)
        return [WrongWord(word, errors, totals[word]) for word, errors in wrong]

    def errors(self) -> Iterator[Error]:
        """Every error, in the order of testing."""
        words = self._gold.words
        stops = np.cumsum(self._gold.lengths)
        for token in self._wrong_tokens():
            number = stops.searchsorted(token, "right")
            sentence, stop = self._gold[number], int(stops[number])
            first = stop - len(sentence)
            yield Error(
                place=place_of(sentence, token - first),
                before=" ".join(words[max(token - CONTEXT, first) : token]),
                word=words[token],
                after=" ".join(words[token + 1 : min(token + 1 + CONTEXT, stop)]),
                gold=self.gold_values[token],
                predicted=self.predicted[token],
            )

    def _wrong_tokens(self) -> list[int]:
        tokens: list[int] = np.flatnonzero(self._wrong).tolist()
        return tokens


class Score(FieldScore):
    """The figures for the main tag, and in `fields` those for the others.

    `model` identifies the tagger.
    """

    def __init__(self, name: str, model: dict[str, Any], gold: Gold, found: Predictions) -> None:
        super().__init__("tag", gold, found)
        self.name = name
        self.model = model
        self.sentences = len(gold)
        self.fields = {f: FieldScore(f, gold, found) for f in found.values if f != "tag"}
        self.sentence_accuracy = float((self.right_by_sentence == self.lengths).mean())
        self.unknown_tokens = None if found.known is None else int((~found.known).sum())
        self.baseline_accuracy = self.calibration = None
        if found.baseline_right is not None:
            self.baseline_accuracy = _share(found.baseline_right)
        if found.probabilities is not None:
            self.calibration = statistics.calibration(found.probabilities, ~self._wrong)
        self.raw = None if found.raw is None else found.raw.f_scores()
        self.folds: list[dict[str, float]] = []
        self.learning_curve: list[dict[str, float]] = []

    def per_tag(self) -> dict[str, TagScore]:
        """Commonest gold tag first."""
        gold = Counter(self.gold_values)
        predicted = Counter(self.predicted)
        right = gold - Counter(self.gold_values[token] for token in self._wrong_tokens())
        tags = sorted(gold.keys() | predicted.keys(), key=lambda tag: (-gold[tag], tag))
        return {t: TagScore(*f_score(right[t], predicted[t], gold[t]), gold[t]) for t in tags}


class Comparison(NamedTuple):
    """`difference` is the second's accuracy less the first's."""

    first: str
    second: str
    difference: float
    interval: tuple[float, float]
    p_value: float
    significant: bool


def compare(first: Score, second: Score, field: str = "tag") -> Comparison:
    before, after = (score.fields.get(field, score) for score in (first, second))
    differences = after.right_by_sentence - before.right_by_sentence
    p_value = statistics.paired_p_value(differences)
    interval = statistics.interval(differences, before.lengths)
    difference = after.accuracy - before.accuracy
    return Comparison(first.name, second.name, difference, interval, p_value, p_value < 0.05)


def _share(right: Array) -> float | None:
    return ratio(right.sum(), len(right))
