"""Training an HMM, which is little more than counting."""

from __future__ import annotations

from postagger.model.counts import Counts
from postagger.model.hmm.estimation import estimate
from postagger.model.methods import METHODS
from postagger.model.parameters import Model

# Witten-Bell weight of the tag's neighbours against the word's own.
SETTINGS = {"context_smoothing": 5.0}


def fit(model: Model, counts: Counts, start: Model | None, progress: bool) -> Model:
    if start is None:
        model = model._replace(settings=model.settings._replace(method=SETTINGS))
    return estimated(model)


def estimated(model: Model) -> Model:
    """The model with its probabilities worked out from its tables of counts."""
    arrays = estimate(model.tables["bigrams"], len(model.tags), model.smoothed)
    model = model._replace(arrays=arrays)
    if METHODS[model.method].is_generative and model.smoothed:
        from postagger.model.hmm.inventory import Inventory

        return model._replace(arrays={**arrays, "priors": Inventory(model).priors()})
    return model
