"""Our own commands, and the models that several tables share."""

import multiprocessing
from collections.abc import Callable
from pathlib import Path

from datasets import SCRATCH
from measure import POSTAGGER, run

BUNDLED = ("en-hmm", "en")


def tag(model: object, path: Path | None, format: str = "tokens", *more: object) -> list[object]:
    return [POSTAGGER, "tag", "-m", model, "--input-format", format, *more, path or "-"]


def train(corpus: object, *more: object, model: Path = SCRATCH / "unused.model") -> list[object]:
    return [POSTAGGER, "train", corpus, *more, "-o", model]


def trained(corpus: Path, method: str) -> Path:
    model = SCRATCH / f"{corpus.name}.{method}"
    if not model.exists():
        run(*train(corpus, "--method", method, model=model), cores=2)
    return model


def in_parallel(function: Callable, cases: list[tuple]) -> dict:
    """For work that is not timed. The workers share the files that were written beforehand."""
    with multiprocessing.get_context("fork").Pool() as pool:
        return dict(zip(cases, pool.starmap(function, cases, chunksize=1), strict=True))
