"""The loops that turn a tagged batch into Python objects."""

from __future__ import annotations

from typing import Any

from postagger.core.batch import Batch
from postagger.core.columns import Confidence
from postagger.tagger.results import NEW_TUPLE, Token

REMEMBERED = 1 << 15  # A power of two.


class PairMaker:
    """Makes (word, tag) pairs, and remembers the last one for each slot that they can hash to.

    Most tokens are a common word with its usual tag, so most need no new string or tuple.
    """

    def __init__(self) -> None:
        self.pairs: list[Any] = [None] * REMEMBERED

    def sentences(self, batch: Batch) -> list[list[tuple[str, str]]]:
        found = []
        for sentence in range(batch.sentence_count()):
            pairs = []
            for token in range(batch.first(sentence), batch.stop(sentence)):
                pairs.append(self._pair(batch, token))
            found.append(pairs)
        return found

    def _pair(self, batch: Batch, token: int) -> Any:
        tag = batch.tags.value(token)
        slot = (batch.keys[token] + batch.tags.values.items[token]) & (REMEMBERED - 1)
        pair = self.pairs[slot]
        if pair is None or pair[1] is not tag or not _spells(batch, token, pair[0]):
            pair = self.pairs[slot] = (batch.word(token), tag)
        return pair


def _spells(batch: Batch, token: int, word: str) -> bool:
    start = batch.starts[token]
    if len(word) != batch.ends[token] - start:
        return False
    index = 0
    while index < len(word) and word[index] == batch.text[start + index]:
        index += 1
    return index == len(word)


def tokens(batch: Batch, confidence: Confidence, words: list[str]) -> list[Token]:
    """For the words that a one-sentence batch was made of. An empty one has an empty tag."""
    found = []
    token = 0
    for word in words:
        if len(word) == 0:
            found.append(Token("", "", 1.0, []))
            continue
        probability = confidence.probabilities.items[token]
        fields = (word, batch.tags.value(token), probability, confidence.alternatives(token))
        found.append(NEW_TUPLE(Token, fields))
        token += 1
    return found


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
