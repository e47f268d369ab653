"""Training: from tagged sentences to a model, by any method."""

from __future__ import annotations

from collections.abc import Iterable

from postagger.core.arrays import zeros
from postagger.core.sentence import TaggedSentence
from postagger.errors import DataError, OptionError
from postagger.model.counts import Counts
from postagger.model.fields.learning import FieldLearner
from postagger.model.hmm import scorer as hmm
from postagger.model.parameters import METHODS, Model, Origin
from postagger.model.segmentation.learning import SegmentationLearner
from postagger.system.progress import track
from postagger.version import VERSION


def train(
    sentences: Iterable[TaggedSentence],
    method: str,
    smoothed: bool = True,
    abbreviations: Iterable[str] = (),
    progress: bool = False,
    fields: Iterable[str] | None = None,
) -> Model:
    check_method(method, smoothed)
    counts = Counts(contexts=method == "hmm")
    field_learner = FieldLearner(fields, None)
    segmentation = SegmentationLearner(abbreviations)
    kept = []  # Only the CRF goes over its corpus again.
    for sentence in track(sentences, "Counting", "tokens", progress, len):
        counts.add_sentence(sentence)
        field_learner.add(sentence)
        segmentation.add(sentence)
        if method == "crf" and sentence:
            kept.append(sentence)
    if counts.tokens == 0:
        raise DataError("the corpus has no tagged words")

    tables = counts.tables()
    conventions = segmentation.conventions(
        counts.words, tables["forms"].frequency, counts.first_words
    )
    corpus, column = getattr(sentences, "name", None), getattr(sentences, "column", None)
    origin = Origin(corpus, column, counts.sentences, counts.tokens, VERSION)
    vocabulary = counts.vocabulary()
    model = Model(method, smoothed, counts.tags, vocabulary, tables, {}, conventions, origin, {})
    parts = field_learner.parts(model, progress) | segmentation.parts(model, progress)
    model = model._replace(parts=parts)
    if method != "crf":
        return estimated(model)

    from postagger.model.crf.training import train_crf

    untrained = {"transitions": zeros("d", len(model.tags) ** 2)}
    return train_crf(model._replace(arrays=untrained), kept, progress)


def estimated(model: Model) -> Model:
    """An HMM with its probabilities worked out from its tables of counts."""
    arrays = hmm.estimate(model.tables["bigrams"], len(model.tags), model.smoothed)
    model = model._replace(arrays=arrays)
    if model.method == "plain-hmm" and model.smoothed:
        from postagger.model.hmm.generative import Outcomes

        return model._replace(arrays={**arrays, "priors": Outcomes(model).priors()})
    return model


def check_method(method: str, smoothed: bool) -> None:
    if method not in METHODS:
        raise OptionError(f"there is no method {method!r}: choose from {', '.join(METHODS)}")
    if not smoothed and method != "plain-hmm":
        raise OptionError(f"{method} is built on smoothing: only plain-hmm can do without it")
