"""Making Words of a tagged batch, no sooner than they are asked for.

Words that are made and dropped a text at a time stay in the processor's cache, and never wake the
garbage collector. Until then they are flat arrays, which are quick to send from a worker.
"""

from __future__ import annotations

from array import array
from collections.abc import Callable
from typing import Any

from postagger.core.arrays import Ints, resized, zeros
from postagger.core.batch import Batch
from postagger.core.columns import Column
from postagger.tagger.results import NEW_TUPLE, Word

Packed = tuple[list[str], "array[int]"]  # A column's names, and each token's number among them.


class Sheet:
    """Hands over a batch's sentences, each once and in order. `offset` is its place in the text."""

    def __init__(self, batch: Batch, offset: int) -> None:
        self.batch = batch
        self.offset = offset
        self.sentence = 0
        self.tag = batch.columns["tag"]
        self.lemma = batch.columns.get("lemma")
        self.upos = batch.columns.get("upos")
        self.xpos = batch.columns.get("xpos")
        self.feats = batch.columns.get("feats")

    def add_text(self, sentences: list[list[Word]], origin: int, end: int) -> None:
        """Add the sentences that start before `end`, with offsets that count from `origin`."""
        batch = self.batch
        shift = self.offset - origin
        while self.sentence < batch.sentence_count():
            first = batch.first(self.sentence)
            if self.offset + batch.starts[first] >= end:
                break
            words = []
            for token in range(first, batch.stop(self.sentence)):
                words.append(
                    self._word(token, batch.starts[token] + shift, batch.ends[token] + shift)
                )
            sentences.append(words)
            self.sentence += 1

    def of_words(self, words: list[str]) -> list[Word]:
        """The next sentence, which was made of these words. An empty one has empty fields."""
        token = self.batch.first(self.sentence)
        self.sentence += 1
        found = []
        for word in words:
            if len(word) == 0:
                found.append(self._empty_word())
            else:
                found.append(self._word(token, None, None))
                token += 1
        return found

    def _word(self, token: int, start: int | None, end: int | None) -> Any:
        fields = (
            self.batch.word(token),
            self.tag.value(token),
            None if self.lemma is None else self.lemma.value(token),
            None if self.upos is None else self.upos.value(token),
            None if self.xpos is None else self.xpos.value(token),
            None if self.feats is None else self.feats.value(token),
            start,
            end,
        )
        return NEW_TUPLE(Word, fields)

    def _empty_word(self) -> Any:
        return Word("", **dict.fromkeys(self.batch.columns, ""))  # type: ignore[arg-type]

    def __reduce__(self) -> tuple[Callable[..., Sheet], tuple[object, ...]]:
        batch = self.batch
        spans = resized(batch.starts, batch.size), resized(batch.ends, batch.size)
        bounds = resized(batch.bounds.items, batch.bounds.size)
        columns = {field: _packed(column) for field, column in batch.columns.items()}
        return _restore, (batch.text, *spans, bounds, batch.respelt, columns, self.offset)


def _packed(column: Column) -> Packed:
    """With only the names in use: those of lemmas are all that the process has met."""
    names = []
    places = zeros("i", len(column.names))  # Counted from 1.
    values = zeros("i", column.values.size)
    for token in range(column.values.size):
        value = column.values.items[token]
        if places[value] == 0:
            names.append(column.names[value])
            places[value] = len(names)
        values[token] = places[value] - 1
    return names, resized(values, column.values.size)


def _unpacked(names: list[str], numbers: array[int]) -> Column:
    values = Ints(len(numbers))
    for token in range(len(numbers)):
        values.append(numbers[token])
    return Column(names, values)


def _restore(
    text: str,
    starts: array[int],
    ends: array[int],
    bounds: array[int],
    respelt: dict[int, str],
    columns: dict[str, Packed],
    offset: int,
) -> Sheet:
    batch = Batch(text)
    batch.respelt = respelt
    for sentence in range(len(bounds) - 1):
        for token in range(bounds[sentence], bounds[sentence + 1]):
            batch.add_hashed(starts[token], ends[token], 0)  # Only a model needs the keys.
        batch.end_sentence()
    for field, (names, numbers) in columns.items():
        batch.columns[field] = _unpacked(names, numbers)
    return Sheet(batch, offset)
