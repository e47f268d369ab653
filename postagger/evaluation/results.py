"""The result of a run: scores, comparisons and what reproduces them, as text or as JSON."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations, islice
from typing import Any

from postagger.evaluation.score import Comparison, Score, compare
from postagger.evaluation.splits import Splitting
from postagger.system.presentation import aligned, percent
from postagger.system.streams import FilePath, atomic_write
from postagger.version import VERSION

FIGURES = (
    *("name", "model", "tokens", "sentences", "unknown_tokens", "accuracy", "interval"),
    *("known_accuracy", "unknown_accuracy", "sentence_accuracy", "baseline_accuracy"),
    *("calibration", "raw", "folds", "learning_curve"),
)
ERRORS = 20  # How many are shown in context, unless more are asked for.


class Evaluation:
    """`scores` has one Score for each tagger, and `comparisons` one for each pair of them."""

    def __init__(
        self,
        scores: list[Score],
        corpus: dict[str, Any],
        split: Splitting | None = None,
        seen_in_training: int | None = None,
    ) -> None:
        self.scores = scores
        self.comparisons = [compare(*pair) for pair in combinations(scores, 2)]
        self.corpus = corpus
        self.split = split
        self.seen_in_training = seen_in_training

    @property
    def accuracy(self) -> float:
        """The first tagger's."""
        return self.scores[0].accuracy

    def to_dict(self, errors: int = ERRORS) -> dict[str, Any]:
        """What `--json` prints. The first tagger's figures stand at the top level."""
        results = [_score_dict(score, errors) for score in self.scores]
        about = {
            "version": VERSION,
            "corpus": self.corpus,
            "split": _plain(self.split),
            "seen_in_training": self.seen_in_training,
        }
        several = {"results": results, "comparisons": _plain(self.comparisons)}
        return results[0] | about | (several if self.comparisons else {})

    def write_report(self, path: FilePath) -> None:
        """One self-contained HTML page."""
        from postagger.evaluation.report import render_report

        with atomic_write(path) as stream:
            stream.write(render_report(self).encode())

    def headlines(self) -> list[list[str]]:
        """A row for each figure that any tagger has, and a column for each tagger."""
        columns = [dict(_headlines(score)) for score in self.scores]
        labels = dict.fromkeys(label for column in columns for label in column)
        rows = [[label, *(column.get(label, "-") for column in columns)] for label in labels]
        return [["", *(score.name for score in self.scores)], *rows]

    def settings(self) -> list[str]:
        score = self.scores[0]
        column = f", column {self.corpus['column']}" if self.corpus["column"] else ""
        lines = [f"{score.tokens:,} tokens in {score.sentences:,} sentences tested"]
        if self.split:
            lines[0] += f" ({self.split}); {self.seen_in_training:,} also occur in training"
        models = [
            f"{s.name} {s.model['fingerprint']}" for s in self.scores if "fingerprint" in s.model
        ]
        corpus = f"{self.corpus['name']} {self.corpus['fingerprint']}{column}"
        return [*lines, "; ".join([corpus, *models, f"postagger {VERSION}"])]

    def verdicts(self) -> list[str]:
        return [_verdict(comparison) for comparison in self.comparisons]

    def details(self, errors: int = ERRORS) -> str:
        return "\n\n".join(part for score in self.scores for part in _details(score, errors))

    def __str__(self) -> str:
        parts = [aligned(self.headlines()), "\n".join(self.verdicts()), "\n".join(self.settings())]
        return "\n\n".join(filter(None, parts))


def _headlines(score: Score) -> Iterator[tuple[str, str]]:
    yield "accuracy", percent(score.accuracy)
    yield "  95% interval", "{:.2f}-{:.2f}".format(*(100 * end for end in score.interval))
    if score.unknown_tokens is not None:
        yield "known words", percent(score.known_accuracy)
        yield "unknown words", percent(score.unknown_accuracy)
        yield "  share of tokens", percent(score.unknown_tokens / score.tokens)
    yield "whole sentences", percent(score.sentence_accuracy)
    if score.baseline_accuracy is not None:
        yield "most-frequent-tag baseline", percent(score.baseline_accuracy)
    for name, found in (score.raw or {}).items():
        yield f"from raw text: {name.removesuffix('s')} F1", percent(found.f1)
    for number, fold in enumerate(score.folds, 1):
        yield f"fold {number}", percent(fold["accuracy"])
    for point in score.learning_curve:
        yield f"trained on {point['tokens']:,} tokens", percent(point["accuracy"])


def _verdict(comparison: Comparison) -> str:
    low, high = (100 * end for end in comparison.interval)
    verdict = "a significant difference" if comparison.significant else "no significant difference"
    return (
        f"{comparison.second} against {comparison.first}: {100 * comparison.difference:+.2f} "
        f"points ({low:+.2f} to {high:+.2f}), p = {comparison.p_value:.2g}, {verdict}"
    )


def _details(score: Score, errors: int) -> Iterator[str]:
    rows = [[tag, *map(percent, s[:3]), f"{s.tokens:,}"] for tag, s in score.per_tag().items()]
    yield aligned([[f"{score.name}: tag", "precision", "recall", "F1", "tokens"], *rows])
    rows = [[f"{c.gold} as {c.predicted}", f"{c.tokens:,}"] for c in score.confusions()[:20]]
    yield aligned([["commonest confusions", "tokens"], *rows])
    rows = [[w.word, f"{w.errors:,}", f"{w.tokens:,}"] for w in score.worst_words()]
    yield aligned([["words most often wrong", "errors", "tokens"], *rows])
    lines = [
        f"{e.place}: {e.gold} as {e.predicted}: " + f"{e.before} [{e.word}] {e.after}".strip()
        for e in islice(score.errors(), errors)
    ]
    yield "\n".join(["errors in context", *lines])


def _score_dict(score: Score, errors: int) -> dict[str, Any]:
    figures = {name: getattr(score, name) for name in FIGURES} | {
        "per_tag": score.per_tag(),
        "confusions": score.confusions(),
        "worst_words": score.worst_words(),
        "errors": list(islice(score.errors(), errors)),
    }
    return {name: _plain(value) for name, value in figures.items()}


def _plain(value: Any) -> Any:
    """The value as JSON has it: named tuples become objects, and other tuples lists."""
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, list | tuple) else value
