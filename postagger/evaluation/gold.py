"""The sentences that taggers are scored against."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain, repeat
from operator import attrgetter, itemgetter

import numpy as np

from postagger.core.sentence import Sentence, TaggedSentence
from postagger.errors import DataError
from postagger.tagger import inputs
from postagger.tagger.sharing import without_garbage_collection

EMPTY = "_"  # CoNLL-U's value for nothing.


class Gold(list[Sentence]):
    """Sentences that keep their corpus's name and column, so that a model can learn from them."""

    def __init__(self, sentences: Iterable[Sentence], corpus: object) -> None:
        super().__init__(sentences)
        self.name: str = getattr(corpus, "name", "corpus")
        self.column: str | None = getattr(corpus, "column", None)
        self.skipped: int = getattr(corpus, "skipped", 0)

    def part(self, numbers: Iterable[int]) -> Gold:
        return Gold(map(self.__getitem__, numbers), self)

    @cached_property
    def lengths(self) -> np.ndarray[tuple[int], np.dtype[np.int64]]:
        return np.fromiter(map(len, self), np.int64, len(self))

    @cached_property
    def words(self) -> list[str]:
        return list(map(itemgetter(0), chain.from_iterable(self)))

    @cached_property
    def column_names(self) -> set[str]:
        return set(chain.from_iterable(map(attrgetter("columns"), self)))

    def has(self, field: str) -> bool:
        return field in self.column_names and any(
            set(sentence.columns.get(field, ())) - {None, EMPTY} for sentence in self
        )

    def fingerprint(self) -> str:
        """It covers the words, tags and sentence ends, whatever the file's format."""
        digest = hashlib.sha256()
        for sentence in self:
            lines = "\n".join(map("\t".join, sentence)) + "\n\n"
            digest.update(lines.encode(errors="surrogatepass"))
        return digest.hexdigest()[:12]


def values_of(sentences: Sequence[Sentence], field: str) -> list[str]:
    """A field's value for each token."""
    if field == "tag":
        return list(map(itemgetter(1), chain.from_iterable(sentences)))
    columns = (s.columns.get(field) or repeat(None, len(s)) for s in sentences)
    return [value or EMPTY for value in chain.from_iterable(columns)]


def place_of(sentence: Sentence, index: int) -> str:
    return f"{sentence.source}:{sentence.lines[index]}"


@without_garbage_collection()
def read_gold(tagged: Iterable[TaggedSentence], name: str) -> Gold:
    """Sentences from memory have no lines, so their numbers stand for those."""
    if isinstance(tagged, str) or not isinstance(tagged, Iterable):
        raise TypeError(f"the {name} must be tagged sentences, such as read_corpus gives")
    checked = (_checked(pairs, name, number) for number, pairs in enumerate(tagged, 1))
    gold = Gold(filter(None, checked), tagged)
    if not gold:
        raise DataError(f"the {name} has no tagged words")
    return gold


def _checked(pairs: TaggedSentence, name: str, number: int) -> Sentence:
    # A caller may have changed a sentence that we read, and then its lines and fields are stale.
    if isinstance(pairs, Sentence) and len(pairs) == len(pairs.lines):
        return pairs
    sentence = Sentence()
    sentence.source = name
    for pair in pairs:
        try:
            word, tag = inputs.strings(pair, "a word or tag")
        except (TypeError, ValueError):
            raise DataError.at(name, number, f"{pair!r:.60} is not a word and its tag") from None
        sentence.add(word, tag, number)
    if sentence.problem:
        raise DataError.at(name, *sentence.problem)
    return sentence
