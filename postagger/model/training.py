"""Training: from tagged sentences to a model, by any method, in one pass over them."""

from __future__ import annotations

from collections.abc import Iterable

from postagger.core.sentence import TaggedSentence
from postagger.errors import DataError
from postagger.model import adaptation
from postagger.model.counts import Counts
from postagger.model.fields.learning import FieldLearner
from postagger.model.methods import DEFAULT_METHOD, METHODS, check_method, fit
from postagger.model.parameters import Model, Origin
from postagger.model.segmentation.learning import SegmentationLearner
from postagger.model.settings import Settings, unsmoothed
from postagger.system.progress import track
from postagger.version import VERSION


def train(
    sentences: Iterable[TaggedSentence],
    method: str | None = None,
    smoothed: bool = True,
    abbreviations: Iterable[str] = (),
    progress: bool = False,
    fields: Iterable[str] | None = None,
    start: Model | None = None,
) -> Model:
    """With a `start`, go on from that model, and keep its settings and its way to cut text."""
    method = method or (start.method if start else DEFAULT_METHOD)
    check_method(method, smoothed)
    if start is not None:
        adaptation.check_same_method(start, method, smoothed)
    abbreviations = _checked(abbreviations)
    counts = Counts(METHODS[method], start)
    field_learner = FieldLearner(fields, start)
    segmentation = SegmentationLearner(abbreviations)
    for sentence in track(sentences, "Counting", "tokens", progress, len):
        counts.add_sentence(sentence)
        if hasattr(sentence, "columns"):  # The call would slow down plain lists.
            field_learner.add(sentence)
        if start is None:
            segmentation.add(sentence)
    if counts.tokens == 0:
        raise DataError("the corpus has no tagged words")

    corpus, column = getattr(sentences, "name", None), getattr(sentences, "column", None)
    origin = Origin(corpus, column, counts.sentences, counts.tokens, VERSION)
    if start is None:
        model = _counted(counts, method, smoothed, segmentation, origin)
        model = model._replace(parts=segmentation.parts(model, progress))
    else:
        model = adaptation.extended(start, counts, abbreviations, origin)
    model = model._replace(parts=model.parts | field_learner.parts(model, progress))
    return fit(model, counts, start, progress)


def _counted(
    counts: Counts, method: str, smoothed: bool, segmentation: SegmentationLearner, origin: Origin
) -> Model:
    settings = Settings() if smoothed else unsmoothed(Settings(), len(counts.tags))
    tables = counts.tables(settings)
    frequency = tables["forms"].frequency
    return Model(
        method=method,
        smoothed=smoothed,
        tags=counts.tags,
        vocabulary=counts.vocabulary.encoded(),
        tables=tables,
        arrays={},
        conventions=segmentation.conventions(counts.words, frequency, counts.first_words()),
        origin=origin,
        settings=settings,
        parts={},
    )


def _checked(abbreviations: Iterable[str]) -> list[str]:
    listed = list(abbreviations)
    if isinstance(abbreviations, str) or not all(isinstance(word, str) for word in listed):
        raise TypeError("abbreviations are a list of strings, such as ['Capt.']")
    return [str(word) for word in listed]
