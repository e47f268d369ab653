"""Getting a value for every gold token: from a tagger, or from another tool's output."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

import numpy as np

from postagger.core.batch import batch_of
from postagger.core.hashing import word_key
from postagger.core.sentence import Sentence
from postagger.errors import DataError, quoted
from postagger.evaluation.agreement import UNMATCHED, agree
from postagger.evaluation.gold import Gold, place_of, values_of
from postagger.evaluation.raw_text import RawCounts, columns_for, count_raw, tag_raw
from postagger.evaluation.statistics import Array
from postagger.tagger import Tagger, inputs
from postagger.text.spelling import normalise


class Predictions(NamedTuple):
    """Each list or array has an item a gold token. None is what the tagger cannot say."""

    values: dict[str, list[str]]  # By field, "tag" first.
    right: dict[str, Array]
    probabilities: Array | None = None
    known: Array | None = None
    baseline_right: Array | None = None
    raw: RawCounts | None = None


def pooled(parts: Sequence[Predictions]) -> Predictions:
    """Those of several folds as one, with the fields that they all have."""
    fields = [field for field in parts[0].values if all(field in part.values for part in parts)]
    values = {f: list(chain.from_iterable(part.values[f] for part in parts)) for f in fields}
    right = {f: np.concatenate([part.right[f] for part in parts]) for f in fields}
    arrays = zip(*((p.probabilities, p.known, p.baseline_right) for p in parts), strict=True)
    probabilities, known, baseline = (None if a[0] is None else np.concatenate(a) for a in arrays)
    raw = RawCounts(Counter(), Counter(), Counter())
    for counts in filter(None, (part.raw for part in parts)):
        for total, own in zip(raw, counts, strict=True):
            total.update(own)
    return Predictions(values, right, probabilities, known, baseline, raw if raw.gold else None)


def main_field(tagger: Tagger, gold: Gold) -> str:
    """Its tag, unless the gold tags are another of its fields, as `upos` is for `en`."""
    model = tagger.model
    is_other = gold.column in tagger.fields and gold.column not in ("word", model.origin.column)
    return str(gold.column) if is_other and tagger.names == model.tags else "tag"


def predict(
    tagger: Tagger, gold: Gold, fields: Sequence[str], raw: bool, calibration: bool
) -> Predictions:
    """Tag the gold tokens, with those of `fields` that the model has."""
    sources = _sources(tagger, gold, fields)
    is_tag = sources["tag"] == "tag"  # Only that has probabilities and a baseline.
    options = tagger.options._replace(
        probabilities=calibration and is_tag, fields=columns_for(sources)
    )
    values: dict[str, list[str]] = {field: [] for field in sources}
    probabilities = []
    remaining = ([word for word, _ in sentence] for sentence in gold)
    while group := inputs.some_sentences(remaining):
        batch = tagger.tag_batch(batch_of(group), options)
        for field, source in sources.items():
            values[field] += batch.columns[source].listed()
        if batch.confidence is not None:
            probabilities.append(np.array(batch.confidence.probabilities.items)[: batch.size])

    known, baseline = _most_frequent_tags(tagger, gold.words)
    return Predictions(
        values,
        _marked(gold, values),
        np.concatenate(probabilities) if probabilities else None,
        known,
        agree("tag", values_of(gold, "tag"), baseline) if is_tag else None,
        count_raw(gold, tag_raw(tagger, gold, sources), list(sources)[1:])[0] if raw else None,
    )


def predict_from_text(tagger: Tagger, gold: Gold, fields: Sequence[str]) -> Predictions:
    """On the same terms as a tool that cut the text itself."""
    sources = _sources(tagger, gold, fields)
    found = align_predictions(tag_raw(tagger, gold, sources), gold, list(sources)[1:])
    return found._replace(known=_most_frequent_tags(tagger, gold.words)[0])


def read_predictions(output: Sequence[Sentence], gold: Gold, fields: Sequence[str]) -> Predictions:
    """The tokens must be the gold ones. Where the sentences end does not matter."""
    for theirs, ours in zip_longest(_tokens(output), _tokens(gold)):
        if theirs is None or ours is None:
            word, *place = theirs or ours
            other = "predicted" if theirs is None else "gold"
            problem = f"the {other} tokens end before this one, {quoted(word)}"
            raise DataError(f"{place_of(*place)}: {problem}")
        if theirs[0] != ours[0] and _normalised(theirs[0]) != _normalised(ours[0]):
            raise DataError(
                f"{place_of(*theirs[1:])}: the token is {quoted(theirs[0])}, but "
                f"{place_of(*ours[1:])} has {quoted(ours[0])}: tag the gold tokens, or score the "
                "tool's own with --raw"
            )
    values = {field: values_of(output, field) for field in ["tag", *fields]}
    return Predictions(values, _marked(gold, values))


def align_predictions(output: Sequence[Sentence], gold: Gold, fields: Sequence[str]) -> Predictions:
    """The tokens need only spell the gold text. A gold word that was cut otherwise is wrong."""
    counts, matches = count_raw(gold, output, fields)
    partners = dict(matches)
    tokens = range(len(gold.words))
    values = {}
    for field in ["tag", *fields]:
        theirs = values_of(output, field)
        values[field] = [theirs[partners[t]] if t in partners else UNMATCHED for t in tokens]
    matched = np.fromiter((token in partners for token in tokens), bool)
    right = {field: marks & matched for field, marks in _marked(gold, values).items()}
    return Predictions(values, right, raw=counts)


def _sources(tagger: Tagger, gold: Gold, fields: Sequence[str]) -> dict[str, str]:
    """For each field that is scored, "tag" first, the tagger's field that answers for it."""
    return {"tag": main_field(tagger, gold)} | {f: f for f in fields if f in tagger.fields}


def _marked(gold: Gold, values: dict[str, list[str]]) -> dict[str, Array]:
    return {field: agree(field, values_of(gold, field), own) for field, own in values.items()}


def _most_frequent_tags(tagger: Tagger, words: list[str]) -> tuple[Array, list[str]]:
    """Which words are known, and the usual baseline: a word's commonest tag, or that of all."""
    forms = tagger.model.tables["forms"]
    commonest = {
        word: forms.commonest(forms.find(word_key(normalise(inputs.string(word, "a word")))))
        for word in set(words)
    }
    tags = np.fromiter(map(commonest.__getitem__, words), int, len(words))
    default = np.bincount(np.asarray(forms.tags), np.asarray(forms.counts)).argmax()
    return tags > 0, list(map(tagger.names.__getitem__, np.where(tags, tags, default).tolist()))


def _tokens(sentences: Sequence[Sentence]) -> Iterator[tuple[str, Sentence, int]]:
    for sentence in sentences:
        for index, (word, _) in enumerate(sentence):
            yield word, sentence, index


def _normalised(word: str) -> str:
    """Other tools respell quotes and brackets."""
    return '"' if word in ("``", "''") else normalise(inputs.string(word, "a word"))
