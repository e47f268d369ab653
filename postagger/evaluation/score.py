"""One tagger's figures on one set of gold sentences."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from postagger.core.sentence import Sentence
from postagger.evaluation import statistics
from postagger.evaluation.predictions import Predictions, place_of
from postagger.evaluation.raw_text import match, matches
from postagger.evaluation.statistics import ratio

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


class Score:
    """Accuracies are fractions, or None where there is no data. `model` identifies the tagger."""

    def __init__(
        self, name: str, model: dict[str, Any], gold: Sequence[Sentence], found: Predictions
    ) -> None:
        self.name = name
        self.model = model
        self._gold = gold
        self.predicted = found.tags
        self.gold_tags = [tag for sentence in gold for _, tag in sentence]
        self.tokens = len(self.gold_tags)
        self.sentences = len(gold)

        self.right = _agree(self.gold_tags, found.tags)
        self.lengths = np.array([len(sentence) for sentence in gold])
        starts = np.cumsum(self.lengths) - self.lengths
        self.right_by_sentence = np.add.reduceat(self.right.astype(int), starts)
        self.accuracy = float(self.right.mean())
        self.interval = statistics.interval(self.right_by_sentence, self.lengths)
        self.sentence_accuracy = float((self.right_by_sentence == self.lengths).mean())

        known = np.array(found.known, bool)
        right = self.right[: len(known)]
        self.unknown_tokens = int((~known).sum()) if found.known else None
        self.known_accuracy = ratio(right[known].sum(), known.sum())
        self.unknown_accuracy = ratio(right[~known].sum(), (~known).sum())
        baseline = _agree(self.gold_tags, found.baseline)
        self.baseline_accuracy = ratio(baseline.sum(), len(baseline))
        self.calibration = None
        if found.probabilities:
            self.calibration = statistics.calibration(np.array(found.probabilities), self.right)
        self.raw = matches(found.raw) if found.raw else None
        self.folds: list[dict[str, float]] = []
        self.learning_curve: list[dict[str, float]] = []

    def per_tag(self) -> dict[str, TagScore]:
        """Commonest gold tag first."""
        gold = Counter(self.gold_tags)
        predicted = Counter(self.predicted)
        right = Counter(self.gold_tags[token] for token in np.flatnonzero(self.right).tolist())
        tags = sorted(gold.keys() | predicted.keys(), key=lambda tag: (-gold[tag], tag))
        return {t: TagScore(*match(right[t], predicted[t], gold[t]), gold[t]) for t in tags}

    def confusions(self) -> list[Confusion]:
        """Commonest first."""
        pairs = Counter((self.gold_tags[token], self.predicted[token]) for token in self._wrong())
        return [Confusion(*pair, count) for pair, count in pairs.most_common()]

    def worst_words(self) -> list[WrongWord]:
        words = [word for sentence in self._gold for word, _ in sentence]
        totals = Counter(words)
        wrong = Counter(words[token] for token in self._wrong()).most_common(WORST_WORDS)
        return [WrongWord(word, errors, totals[word]) for word, errors in wrong]

    def errors(self) -> Iterator[Error]:
        """Every error, in the order of testing."""
        tags = iter(self.predicted)
        for sentence in self._gold:
            words = [word for word, _ in sentence]
            for index, ((word, gold), tag) in enumerate(zip(sentence, tags, strict=False)):
                if tag != gold:
                    before = " ".join(words[max(index - CONTEXT, 0) : index])
                    after = " ".join(words[index + 1 : index + 1 + CONTEXT])
                    yield Error(place_of(sentence, index), before, word, after, gold, tag)

    def _wrong(self) -> list[int]:
        return [int(token) for token in np.flatnonzero(~self.right)]


class Comparison(NamedTuple):
    """`difference` is the second's accuracy less the first's."""

    first: str
    second: str
    difference: float
    interval: tuple[float, float]
    p_value: float
    significant: bool


def compare(first: Score, second: Score) -> Comparison:
    differences = second.right_by_sentence - first.right_by_sentence
    p_value = statistics.paired_p_value(differences)
    interval = statistics.interval(differences, first.lengths)
    difference = second.accuracy - first.accuracy
    return Comparison(first.name, second.name, difference, interval, p_value, p_value < 0.05)


def _agree(gold: list[str], tags: list[str]) -> statistics.Array:
    return np.fromiter(map(str.__eq__, gold, tags), bool)
