"""A cache of words with their tags, and the features of the words around one."""

from __future__ import annotations

from array import array

from postagger.core import hashing
from postagger.core.arrays import Ints, zeros
from postagger.core.batch import Batch
from postagger.core.hashing import KeyIndex
from postagger.model.fields import ranker as ranking
from postagger.model.fields.ranker import Ranker
from postagger.text import spelling

EDGE = 0  # The entry for places beyond the sentence.
SHORT_KEY = 0x7FFFFFFF


class Words:
    """An entry is a word with a tag and a lemma, and `tokens` has each token's entry.

    A word that has several lemmas under one tag has an entry for each of these senses. Each has
    the next as its rival, and the last has none, which is 0.
    """

    def __init__(self, stand_in_tags: list[int]) -> None:
        self.stand_in_tags = array("i", stand_in_tags)
        self.tokens = Ints()
        self.generation = 0
        self.clear()

    def clear(self) -> None:
        """Those who keep something for each entry see by `generation` that it is out of date."""
        self.generation += 1
        self.index = KeyIndex(1024)
        self.indexed = Ints()  # The entry for each key of the index.
        self.written: list[str] = []
        self.spelt: list[str] = []  # Normalised.
        self.lemmas: list[str] = []
        self.tags = Ints()
        self.keys = Ints()  # Of the word in lower case.
        self.edits = Ints()  # The number of the edit that made the lemma, or -1 until one has.
        self.rivals = Ints()
        self.counts = Ints()  # How often a word with several senses had this one, or else 0.
        self.add("", 0)

    def size(self) -> int:
        return self.tags.size

    def add(self, written: str, tag: int) -> int:
        spelt = spelling.normalise(written)
        self.written.append(written)
        self.spelt.append(spelt)
        self.lemmas.append(written)
        self.keys.append(hashing.word_key(spelling.fold(spelt)) & SHORT_KEY)
        self.edits.append(-1)
        self.rivals.append(0)
        self.counts.append(0)
        return self.tags.append(tag)

    def add_rival(self, entry: int) -> int:
        """Add another sense of a word, after those that it has."""
        rival = self.add(self.written[entry], self.tags.items[entry])
        while self.rivals.items[entry] > 0:
            entry = self.rivals.items[entry]
        self.rivals.items[entry] = rival
        return rival

    def sense(self, entry: int, rank: int) -> int:
        for _ in range(rank):
            entry = self.rivals.items[entry]
        return entry

    def look_up(self, batch: Batch) -> None:
        """Make `tokens` anew, as a column of the last batch may still hold the old."""
        tokens = self.tokens = Ints(batch.size)
        tags = batch.tags.values
        keys: array[int] = zeros("Q", batch.size)
        for token in range(batch.size):
            keys[token] = hashing.combine(batch.keys[token], tags.items[token])
        new = Ints()
        self.index.add_all(keys, batch.size, tokens, new)
        for index in range(new.size):
            token = new.items[index]
            self.indexed.append(self.add(batch.word(token), self.stand_in_tags[tags.items[token]]))
        for token in range(batch.size):
            tokens.items[token] = self.indexed.items[tokens.items[token]]

    def enter(self, first: int, stop: int) -> None:
        """Say which tokens are the sentence at hand."""
        self.first = first
        self.stop = stop

    def entry_at(self, token: int) -> int:
        return self.tokens.items[token] if self.first <= token < self.stop else EDGE

    def tag_at(self, token: int) -> int:
        return self.tags.items[self.entry_at(token)]

    def key_at(self, token: int) -> int:
        return self.keys.items[self.entry_at(token)]

    def share_neighbours(self, ranker: Ranker, token: int) -> None:
        """Give the ranker the most telling words and tags around a token of the sentence."""
        word = self.key_at(token)
        tag = self.tag_at(token)
        for side in range(-1, 2, 2):
            kind = 10 * (side + 2)
            near = self.tag_at(token + side)
            far = self.tag_at(token + 2 * side)
            ranker.share(ranking.feature(kind, tag, near, 0))
            ranker.share(ranking.feature(kind + 1, tag, near, far))
            ranker.share(ranking.feature(kind + 3, tag, self.key_at(token + side), 0))
            ranker.share(ranking.feature(kind + 5, word, near, 0))
        ranker.share(ranking.feature(2, tag, word, 0))

    def share_surroundings(self, ranker: Ranker, token: int) -> None:
        """Give it the rest of them."""
        word = self.key_at(token)
        tag = self.tag_at(token)
        for side in range(-1, 2, 2):
            kind = 10 * (side + 2)
            near = self.tag_at(token + side)
            far = self.tag_at(token + 2 * side)
            furthest = self.tag_at(token + 3 * side)
            ranker.share(ranking.feature(kind + 2, 4096 * tag + near, far, furthest))
            ranker.share(ranking.feature(kind + 4, tag, self.key_at(token + 2 * side), 0))
            ranker.share(ranking.feature(kind + 6, word, near, far))
            ranker.share(ranking.feature(kind + 7, word, self.key_at(token + side), 0))
            ranker.share(ranking.feature(kind + 8, word, far, 0))
        ranker.share(ranking.feature(1, tag, self.tag_at(token - 1), self.tag_at(token + 1)))
