"""The result of a run: scores, comparisons and what reproduces them, as text or as JSON."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from typing import Any

from postagger.evaluation.score import Comparison, Error, FieldScore, Score, compare
from postagger.evaluation.splits import Splitting
from postagger.system.presentation import aligned, counted, percent
from postagger.system.saving import atomic_write
from postagger.system.streams import FilePath
from postagger.version import VERSION

FIGURES = (
    *("name", "model", "tokens", "sentences", "unknown_tokens", "accuracy", "interval"),
    *("known_accuracy", "unknown_accuracy", "sentence_accuracy", "baseline_accuracy"),
    *("calibration", "raw", "folds", "learning_curve"),
)
FIELD_FIGURES = ("tokens", "accuracy", "interval", "known_accuracy", "unknown_accuracy")
RAW_NAMES = {"words": "word", "sentences": "sentence", "tags": "tag"}
CONFUSIONS = 20
ERRORS = 20  # How many are shown in context, unless more are asked for.


class Evaluation:
    """`scores` has one Score for each tagger, and `comparisons` one for each pair of them."""

    def __init__(
        self,
        scores: list[Score],
        corpus: dict[str, Any],
        split: Splitting | None = None,
        seen_in_training: int | None = None,
        start: Score | None = None,
        notes: Sequence[str] = (),
    ) -> None:
        """`start` is the model that the others went on from. It comes last among the scores."""
        starts = [start] if start else []
        self.scores = scores + starts
        self.start = start
        pairs = list(combinations(starts + scores, 2))
        self.comparisons = [compare(*pair) for pair in pairs]
        self.field_comparisons: dict[str, list[Comparison]] = {}
        for first, second in pairs:
            for field in filter(second.fields.__contains__, first.fields):
                self.field_comparisons.setdefault(field, []).append(compare(first, second, field))
        self.notes = list(notes)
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
            "split": _as_json(self.split),
            "seen_in_training": self.seen_in_training,
            "notes": self.notes,
        }
        several = {
            "results": results,
            "comparisons": _as_json(self.comparisons),
            "field_comparisons": _as_json(self.field_comparisons),
        }
        return results[0] | about | (several if self.comparisons else {})

    def write_report(self, path: FilePath) -> None:
        """One self-contained HTML page."""
        from postagger.evaluation.report import render_report

        with atomic_write(path) as stream:
            stream.write(render_report(self).encode())

    def headlines(self) -> list[list[str]]:
        """A row for each figure that any tagger has, and a column for each tagger."""
        sections = zip(*map(self._headlines, self.scores), strict=True)
        rows = [
            [label, *(column.get((field, label), "-") for column in columns)]
            for columns in sections
            for field, label in dict.fromkeys(key for column in columns for key in column)
        ]
        return [["", *(score.name for score in self.scores)], *rows]

    def settings(self) -> list[str]:
        score = self.scores[0]
        column = f", column {self.corpus['column']}" if self.corpus["column"] else ""
        lines = [
            f"{counted(score.tokens, 'token')} in {counted(score.sentences, 'sentence')} tested"
        ]
        if self.split:
            lines[0] += f" ({self.split}); {self.seen_in_training:,} also occur in training"
        models = [
            f"{s.name} {s.model['fingerprint']}" for s in self.scores if "fingerprint" in s.model
        ]
        corpus = f"{self.corpus['name']} {self.corpus['fingerprint']}{column}"
        return [*lines, *self.notes, "; ".join([corpus, *models, f"postagger {VERSION}"])]

    def verdicts(self) -> list[str]:
        return [_verdict(comparison) for comparison in self.comparisons] + [
            f"{field}, {_verdict(comparison)}"
            for field, comparisons in self.field_comparisons.items()
            for comparison in comparisons
            if not self.repeats_tag(field)
        ]

    def repeats_tag(self, field: str) -> bool:
        """Whether a field's errors are just those of the main tag."""
        return all(
            score.fields[field].error_count == score.error_count
            for score in self.scores
            if field in score.fields
        ) and bool(field == self.corpus["column"])

    def details(self, errors: int = ERRORS) -> str:
        parts = []
        for score in self.scores:
            rows = [[t, *map(percent, s[:3]), f"{s.tokens:,}"] for t, s in score.per_tag().items()]
            heads = [f"{score.name}: tag", "precision", "recall", "F1", "tokens"]
            parts += [aligned([heads, *rows]), *_details(score, "", errors)]
            for field, figures in score.fields.items():
                if not self.repeats_tag(field):
                    parts += _details(figures, f"{field}: ", errors)
        return "\n\n".join(parts)

    def _headlines(self, score: Score) -> list[dict[tuple[str, str], str]]:
        """Section by section. Labels repeat, so each is keyed with its field."""
        says_more = not all(self.repeats_tag(f) for other in self.scores for f in other.fields)
        fields = score.fields if says_more else {}
        by_field = {(f, label): cell for f, s in fields.items() for label, cell in _accuracy(f, s)}
        raw = {
            ("", f"from raw text: {RAW_NAMES.get(name, name)} F1"): percent(found.f1)
            for name, found in (score.raw or {}).items()
            if name in RAW_NAMES or name in fields
        }
        main, parts = ({("", k): cell for k, cell in rows(score)} for rows in (_main, _parts))
        return [main, by_field, raw, parts]

    def __str__(self) -> str:
        parts = [aligned(self.headlines()), "\n".join(self.verdicts()), "\n".join(self.settings())]
        return "\n\n".join(filter(None, parts))


def _accuracy(label: str, score: FieldScore) -> Iterator[tuple[str, str]]:
    yield label, percent(score.accuracy)
    yield "  95% interval", "{:.2f}-{:.2f}".format(*(100 * end for end in score.interval))


def _main(score: Score) -> Iterator[tuple[str, str]]:
    yield from _accuracy("accuracy", score)
    if score.unknown_tokens is not None:
        yield "known words", percent(score.known_accuracy)
        yield "unknown words", percent(score.unknown_accuracy)
        yield "  share of tokens", percent(score.unknown_tokens / score.tokens)
    yield "whole sentences", percent(score.sentence_accuracy)
    if score.baseline_accuracy is not None:
        yield "most-frequent-tag baseline", percent(score.baseline_accuracy)


def _parts(score: Score) -> Iterator[tuple[str, str]]:
    for number, fold in enumerate(score.folds, 1):
        yield f"fold {number}", percent(fold["accuracy"])
    for point in score.learning_curve:
        yield f"trained on {counted(int(point['tokens']), 'token')}", percent(point["accuracy"])


def _verdict(comparison: Comparison) -> str:
    low, high = (100 * end for end in comparison.interval)
    verdict = "a significant difference" if comparison.significant else "no significant difference"
    return (
        f"{comparison.second} against {comparison.first}: {100 * comparison.difference:+.2f} "
        f"points ({low:+.2f} to {high:+.2f}), p = {comparison.p_value:.2g}, {verdict}"
    )


def _details(score: FieldScore, prefix: str, errors: int) -> Iterator[str]:
    confusions = score.confusions()[:CONFUSIONS]
    rows = [[f"{c.gold} as {c.predicted}", f"{c.tokens:,}"] for c in confusions]
    yield aligned([[f"{prefix}commonest confusions", "tokens"], *rows])
    rows = [[w.word, f"{w.errors:,}", f"{w.tokens:,}"] for w in score.worst_words()]
    yield aligned([[f"{prefix}words most often wrong", "errors", "tokens"], *rows])
    lines = [
        f"{e.place}: {e.gold} as {e.predicted}: " + f"{e.before} [{e.word}] {e.after}".strip()
        for e in _first_errors(score, errors)
    ]
    yield "\n".join([f"{prefix}errors in context", *lines])


def _score_dict(score: Score, errors: int) -> dict[str, Any]:
    fields = {
        field: _figures(own, FIELD_FIGURES, errors) | {"confusions": own.confusions()[:CONFUSIONS]}
        for field, own in score.fields.items()
    }
    tags = {"per_tag": score.per_tag(), "confusions": score.confusions(), "fields": fields}
    return {
        name: _as_json(value) for name, value in (_figures(score, FIGURES, errors) | tags).items()
    }


def _figures(score: FieldScore, names: Sequence[str], errors: int) -> dict[str, Any]:
    listed = {"worst_words": score.worst_words(), "errors": _first_errors(score, errors)}
    return {name: getattr(score, name) for name in names} | listed


def _first_errors(score: FieldScore, count: int) -> list[Error]:
    return list(islice(score.errors(), min(count, score.error_count)))


def _as_json(value: Any) -> Any:
    """The value as JSON has it: named tuples become objects, and other tuples lists."""
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {key: _as_json(item) for key, item in value.items()}
    return [_as_json(item) for item in value] if isinstance(value, list | tuple) else value
