"""Which scorer serves which method."""

from postagger.model.parameters import Model
from postagger.model.scorer import Scorer


def make_scorer(model: Model, allowed: dict[str, list[int]]) -> Scorer:
    if model.method == "crf":
        from postagger.model.crf.scorer import CrfScorer

        return CrfScorer(model, allowed)

    from postagger.model.hmm.scorer import HmmScorer

    return HmmScorer(model, allowed)
