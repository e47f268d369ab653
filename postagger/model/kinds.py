"""Wholly new words, of which the lexicon sees only a place, a shape and a known suffix."""

from __future__ import annotations

from postagger.core.arrays import Doubles, Ints
from postagger.core.hashing import KeyIndex
from postagger.model.lexicon import Lexicon


class Kinds:
    """Words that the lexicon cannot tell apart are of one kind, which is weighed only once.

    Kind `k` has the `records` from `bounds[k]` to `bounds[k + 1]`: for each candidate, its tag,
    its probability and the logarithm of that.
    """

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.index = KeyIndex()
        self.bounds = Ints()
        self.bounds.append(0)
        self.records = Doubles()

    def find(self) -> int:
        """The kind of the new word that the lexicon has read. A new kind must be weighed next."""
        return self.index.add(self.lexicon.guess_key())

    def weigh(self, kind: int) -> None:
        """Have the lexicon weigh that word. Only its candidates' `probabilities` are then sure."""
        if kind + 1 < self.bounds.size:
            self._recall(kind)
        else:
            self.lexicon.weigh_read()
            self._remember()

    def _remember(self) -> None:
        lexicon = self.lexicon
        for rank in range(lexicon.ranked):
            self.records.append(lexicon.ranking[rank])
            self.records.append(lexicon.probabilities[lexicon.ranking[rank]])
            self.records.append(lexicon.logs[rank])
        self.bounds.append(self.records.size)

    def _recall(self, kind: int) -> None:
        lexicon, records = self.lexicon, self.records
        first = self.bounds.items[kind]
        lexicon.sightings = 0.0
        lexicon.ranked = (self.bounds.items[kind + 1] - first) // 3
        for rank in range(lexicon.ranked):
            tag = int(records.items[first + 3 * rank])
            lexicon.ranking[rank] = tag
            lexicon.probabilities[tag] = records.items[first + 3 * rank + 1]
            lexicon.logs[rank] = records.items[first + 3 * rank + 2]
