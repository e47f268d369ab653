"""The table of methods. Each one's modules are imported only when it is used."""

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from postagger.errors import OptionError

if TYPE_CHECKING:
    from postagger.model.corrections import Corrections
    from postagger.model.counts import Counts
    from postagger.model.parameters import Model
    from postagger.model.scorer import Scorer


class Method(NamedTuple):
    """`folder` has `scorer.make_scorer` and `training.fit`."""

    folder: str
    counts_contexts: bool = False  # Each word's neighbouring tags.
    keeps_tokens: bool = False  # To go over the corpus again.
    is_generative: bool = False  # It gives words probabilities, and can do without smoothing.
    is_reestimable: bool = False  # By Baum-Welch.


METHODS = {
    "hmm": Method("hmm", counts_contexts=True, is_reestimable=True),
    "plain-hmm": Method("hmm", is_generative=True, is_reestimable=True),
    "crf": Method("crf", keeps_tokens=True),
}
DEFAULT_METHOD = "hmm"


def check_method(method: str, smoothed: bool) -> None:
    if method not in METHODS:
        raise OptionError(f"there is no method {method!r}: choose from {', '.join(METHODS)}")
    if not smoothed and not METHODS[method].is_generative:
        raise OptionError(f"{method} is built on smoothing: only plain-hmm can do without it")


def make_scorer(model: "Model", corrections: "Corrections") -> "Scorer":
    module = import_module(f"postagger.model.{METHODS[model.method].folder}.scorer")
    scorer: Scorer = module.make_scorer(model, corrections)
    return scorer


def fit(model: "Model", counts: "Counts", start: "Model | None", progress: bool) -> "Model":
    """Give a model that has only its tables the method's own settings and arrays."""
    module = import_module(f"postagger.model.{METHODS[model.method].folder}.training")
    fitted: Model = module.fit(model, counts, start, progress)
    return fitted
