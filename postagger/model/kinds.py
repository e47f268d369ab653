"""Wholly new words, of which the lexicon sees only a place, a shape and a known suffix."""

from __future__ import annotations

from postagger.core.arrays import Doubles, Ints
from postagger.core.hashing import KeyIndex
from postagger.model.lexicon import Lexicon


class Kinds:
    """Words that the lexicon cannot tell apart are of one kind, which is weighed only once.

    Kind `k` has the candidates from `bounds[k]` to `bounds[k + 1]`.
    """

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.index = KeyIndex()
        self.bounds = Ints()
        self.bounds.append(0)
        self.tags = Ints()
        self.probabilities = Doubles()
        self.logs = Doubles()

    def weigh(self) -> int:
        """Have the lexicon weigh the new word that it has read, and return that word's kind.

        Of the lexicon's `probabilities`, only those of the candidates are then sure to be right.
        """
        kind = self.index.add(self.lexicon.guess_key())
        if kind + 1 < self.bounds.size:
            self._recall(kind)
        else:
            self.lexicon.weigh_read()
            self._remember()
        return kind

    def _remember(self) -> None:
        lexicon = self.lexicon
        for rank in range(lexicon.ranked):
            self.tags.append(lexicon.ranking[rank])
            self.probabilities.append(lexicon.probabilities[lexicon.ranking[rank]])
            self.logs.append(lexicon.logs[rank])
        self.bounds.append(self.tags.size)

    def _recall(self, kind: int) -> None:
        lexicon = self.lexicon
        first = self.bounds.items[kind]
        lexicon.sightings = 0.0
        lexicon.ranked = self.bounds.items[kind + 1] - first
        for rank in range(lexicon.ranked):
            tag = self.tags.items[first + rank]
            lexicon.ranking[rank] = tag
            lexicon.probabilities[tag] = self.probabilities.items[first + rank]
            lexicon.logs[rank] = self.logs.items[first + rank]
