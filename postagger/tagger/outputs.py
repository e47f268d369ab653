"""The loops that turn a tagged batch into Python objects."""

from __future__ import annotations

from array import array
from typing import Any

from postagger.core.arrays import zeros
from postagger.core.batch import Batch

REMEMBERED = 1 << 15  # A power of two.


class PairMaker:
    """Makes (word, tag) pairs, and remembers the last one for each slot that a word can hash to.

    Most tokens are a common word with its usual tag, so most need no new string or tuple.
    """

    def __init__(self) -> None:
        self.keys: array[int] = zeros("Q", REMEMBERED)
        self.tags: array[int] = zeros("i", REMEMBERED)
        self.pairs: list[Any] = [None] * REMEMBERED

    def sentences(self, batch: Batch) -> list[list[tuple[str, str]]]:
        found = []
        for sentence in range(batch.sentence_count()):
            pairs = []
            for token in range(batch.first(sentence), batch.stop(sentence)):
                pairs.append(self.pair(batch, token))
            found.append(pairs)
        return found

    def words(self, batch: Batch) -> list[str]:
        words = []
        for token in range(batch.size):
            words.append(self.pair(batch, token)[0])
        return words

    def pair(self, batch: Batch, token: int) -> Any:
        key = batch.keys[token]
        tag = batch.tags.values.items[token]
        slot = key & (REMEMBERED - 1)
        if self.keys[slot] != key or self.tags[slot] != tag:
            self.pairs[slot] = (batch.word(token), batch.tags.value(token))
            self.keys[slot] = key
            self.tags[slot] = tag
        return self.pairs[slot]


def offsets(batch: Batch, origins: list[int]) -> tuple[list[int], list[int], list[int]]:
    """Each sentence's text, and each token's start and end within that text.

    `origins` are where the texts begin in the batch's own. The first is negative if it began in
    an earlier batch.
    """
    owners, starts, ends = [], [], []
    owner = 0
    for sentence in range(batch.sentence_count()):
        first = batch.first(sentence)
        while owner + 1 < len(origins) and origins[owner + 1] <= batch.starts[first]:
            owner += 1
        owners.append(owner)
        origin = origins[owner]
        for token in range(first, batch.stop(sentence)):
            starts.append(batch.starts[token] - origin)
            ends.append(batch.ends[token] - origin)
    return owners, starts, ends


def rival(best: list[tuple[str, str]], batch: Batch, tags: list[int]) -> list[tuple[str, str]]:
    """A one-sentence batch under other tags. It shares with `best` the pairs that are the same."""
    pairs = best.copy()
    token = 0
    for position in range(len(best)):
        word = best[position][0]
        if word:
            if tags[token] != batch.tags.values.items[token]:
                pairs[position] = (word, batch.tags.names[tags[token]])
            token += 1
    return pairs
