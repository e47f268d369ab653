"""Bringing into the processor's cache the rows that the next few new words will need.

Weighing a word reads some thirty places in the tables, each found from the one before. In a large
model every one is a wait for memory. Read for many words at once, the waits overlap. Nothing here
bears on any result.
"""

from __future__ import annotations

from array import array

from postagger.core import hashing
from postagger.core.arrays import Ints, zeros
from postagger.model import lexicon
from postagger.model.parameters import Model
from postagger.model.tables import Table
from postagger.text import spelling

WORDS_AHEAD = 64
MOST_EACH = 8  # Rows of one table, for one word.
FEWEST_ROWS = 30_000  # A smaller lexicon stays in the cache by itself.


class Lookahead:
    def __init__(self, model: Model) -> None:
        self.forms = model.tables["forms"]
        self.folded = model.tables["folded"]
        self.suffixes = model.tables["suffixes"]
        self.following = model.tables.get("following")
        self.preceding = model.tables.get("preceding")
        self.suffix_length = model.settings.suffix_length
        self.keys: array[int] = zeros("Q", WORDS_AHEAD * MOST_EACH)
        self.rows = Ints()

    def fetch(self, words: list[str]) -> None:
        """There are at most WORDS_AHEAD `words`, as the lexicon will be given them."""
        if self.forms.index.size < FEWEST_ROWS:
            return
        folded = [spelling.fold(word) for word in words]
        self._fetch_words(self.forms, words)
        self._fetch_words(self.folded, folded)
        if self.following is not None and self.preceding is not None:
            count = self._list_contexts()
            self.following.fetch(self.keys, count, self.rows)
            self.preceding.fetch(self.keys, count, self.rows)
        self.suffixes.fetch(self.keys, self._list_suffixes(words, folded), self.rows)

    def _fetch_words(self, table: Table, words: list[str]) -> None:
        for index in range(len(words)):
            self.keys[index] = hashing.word_key(words[index])
        table.fetch(self.keys, len(words), self.rows)

    def _list_contexts(self) -> int:
        """Set `keys` for each tag of the folded words in `rows`. Return how many there are."""
        folded = self.folded
        count = 0
        for index in range(self.rows.size):
            row = self.rows.items[index]
            for cell in range(min(folded.variety(row), MOST_EACH)):
                tag = folded.tags[folded.bounds[row] + cell]
                self.keys[count] = hashing.combine(folded.index.keys[row], tag)
                count += 1
        return count

    def _list_suffixes(self, words: list[str], folded: list[str]) -> int:
        count = 0
        for index in range(len(words)):
            word = folded[index]
            key = hashing.number_key(spelling.shape_of(words[index]))
            for length in range(1, min(len(word), self.suffix_length, MOST_EACH) + 1):
                key = lexicon.longer_suffix(key, word, length)
                self.keys[count] = key
                count += length > 1  # The shortest are in the cache anyway.
        return count
