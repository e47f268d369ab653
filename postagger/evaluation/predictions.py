"""Getting a tag for every gold token: from a tagger, or from another tool's output."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from postagger.core.batch import batch_of
from postagger.core.sentence import Sentence
from postagger.errors import DataError, quoted
from postagger.evaluation.raw_text import count_raw
from postagger.inspection.contents import most_frequent_tags
from postagger.tagger import Tagger
from postagger.text.spelling import normalise

SENTENCES_AT_ONCE = 500


@dataclass
class Predictions:
    """Each list has an item a token, or is empty if the tagger cannot say."""

    tags: list[str] = field(default_factory=list)
    probabilities: list[float] = field(default_factory=list)
    known: list[bool] = field(default_factory=list)
    baseline: list[str] = field(default_factory=list)
    raw: Counter[str] = field(default_factory=Counter)

    def extend(self, other: Predictions) -> None:
        self.tags += other.tags
        self.probabilities += other.probabilities
        self.known += other.known
        self.baseline += other.baseline
        self.raw += other.raw


def predict(tagger: Tagger, gold: Sequence[Sentence], raw: bool) -> Predictions:
    found = Predictions(raw=count_raw(tagger, gold) if raw else Counter())
    options = tagger.options._replace(probabilities=True)
    for first in range(0, len(gold), SENTENCES_AT_ONCE):
        group = [[word for word, _ in s] for s in gold[first : first + SENTENCES_AT_ONCE]]
        batch = tagger.tag_batch(batch_of(group), options)
        assert batch.confidence is not None
        found.tags += batch.tags.listed()
        found.probabilities += memoryview(batch.confidence.probabilities.items)[: batch.size]

    commonest, default = most_frequent_tags(tagger.model)
    names = dict(zip(tagger.model.tags, tagger.names, strict=True))
    words = [normalise(word) for sentence in gold for word, _ in sentence]
    found.known = [word in commonest for word in words]
    found.baseline = [names[commonest.get(word, default)] for word in words]
    return found


def read_predictions(output: Iterable[Sentence], gold: Sequence[Sentence]) -> Predictions:
    """The tokens must be the gold ones. Where the sentences end does not matter."""
    tags = []
    for theirs, ours in zip_longest(_tokens(output), _tokens(gold)):
        if theirs is None or ours is None:
            word, _, place = theirs or ours
            other = "predicted" if theirs is None else "gold"
            raise DataError(f"{place}: the {other} tokens end before this one, {quoted(word)}")
        if theirs[0] != ours[0] and _plain(theirs[0]) != _plain(ours[0]):
            raise DataError(
                f"{theirs[2]}: the token is {quoted(theirs[0])}, but {ours[2]} has "
                f"{quoted(ours[0])}: tag the gold tokens, without tokenising them again"
            )
        tags.append(theirs[1])
    return Predictions(tags)


def check_tag_set(name: str, own_tags: Iterable[str], tags: list[str], gold: list[str]) -> None:
    """Refuse a comparison in which each side often uses tags that the other never does."""
    own, gold_set = set(own_tags), set(gold)
    foreign = Counter(tag for tag in gold if tag not in own)
    unwanted = Counter(tag for tag in tags if tag not in gold_set)
    tolerance = 0.15 if len(gold) >= 200 else 0.5
    if foreign.total() > tolerance * len(gold) and unwanted.total() > 0.05 * len(gold):
        theirs, ours = (" ".join(tag for tag, _ in c.most_common(4)) for c in (foreign, unwanted))
        raise DataError(
            f"the gold tags ({theirs} ...) are from another tag set than those of {name} "
            f"({ours} ...): choose another --column or model, or relate them with --tag-map"
        )


def place_of(sentence: Sentence, index: int) -> str:
    return f"{sentence.source}:{sentence.lines[index]}"


def _tokens(sentences: Iterable[Sentence]) -> Iterator[tuple[str, str, str]]:
    for sentence in sentences:
        for index, (word, tag) in enumerate(sentence):
            yield word, tag, place_of(sentence, index)


def _plain(word: str) -> str:
    """Other tools respell quotes and brackets."""
    return '"' if word in ("``", "''") else normalise(word)
