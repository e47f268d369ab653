"""The HTML report: what each chart plots. `templates/report.html` draws them."""

from __future__ import annotations

import math
from collections import Counter
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from postagger.evaluation.score import Score
from postagger.system.presentation import counted, render

if TYPE_CHECKING:
    from postagger.evaluation.results import Evaluation

HEAT_MAP_TAGS = 25
ERRORS = 200


class HeatMap(NamedTuple):
    tags: list[str]
    counts: dict[tuple[str, str], int]
    largest: int
    coverage: float  # The share of all errors that it shows.


class Chart(NamedTuple):
    """Points and ticks are placed from 0 to 1 along each axis, each with its label."""

    points: list[tuple[float, float, str]]
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]


def render_report(evaluation: Evaluation) -> str:
    sections = [
        {
            "score": score,
            "heat_map": _heat_map(score),
            "calibration": _calibration(score),
            "curve": _learning_curve(score),
            "errors": list(islice(score.errors(), ERRORS)),
            "fields": [
                (figures, list(islice(figures.errors(), ERRORS)))
                for field, figures in score.fields.items()
                if not evaluation.repeats_tag(field)
            ],
        }
        for score in evaluation.scores
    ]
    return render("report.html", evaluation=evaluation, sections=sections)


def _heat_map(score: Score) -> HeatMap | None:
    """Only the tags that are most often in an error: hundreds could not be read."""
    confusions = score.confusions()
    involved: Counter[str] = Counter()
    for gold, predicted, tokens in confusions:
        involved.update({gold: tokens, predicted: tokens})
    tags = [tag for tag, _ in involved.most_common(HEAT_MAP_TAGS)]
    counts = {
        (c.gold, c.predicted): c.tokens for c in confusions if {c.gold, c.predicted} <= {*tags}
    }
    if not counts:
        return None
    return HeatMap(tags, counts, max(counts.values()), 2 * sum(counts.values()) / involved.total())


def _calibration(score: Score) -> Chart | None:
    if score.calibration is None:
        return None
    points = [
        (bin.confidence, bin.accuracy, f"{counted(bin.tokens, 'token')}, {bin.accuracy:.1%} right")
        for bin in score.calibration.bins
    ]
    ticks = [(step / 5, f"{step / 5:.0%}") for step in range(6)]
    return Chart(points, ticks, ticks)


def _learning_curve(score: Score) -> Chart | None:
    curve = [(point["tokens"], point["accuracy"]) for point in score.learning_curve]
    if len(curve) < 2:
        return None
    lowest = min(math.floor(20 * min(accuracy for _, accuracy in curve)) / 20, 0.95)
    fewest, most = curve[0][0], curve[-1][0]
    points = []
    x_ticks = []
    for tokens, accuracy in curve:
        x = math.log(tokens / fewest) / math.log(most / fewest)
        label = f"{tokens:,} tokens, {accuracy:.2%}"
        points.append((x, (accuracy - lowest) / (1 - lowest), label))
        x_ticks.append((x, f"{tokens / 1000:.0f}k" if tokens >= 10_000 else f"{tokens:,}"))
    y_ticks = [(step / 5, f"{lowest + (1 - lowest) * step / 5:.0%}") for step in range(6)]
    return Chart(points, x_ticks, y_ticks)
