"""A corpus's words, and the lexicon's tables that follow from their counts."""

from __future__ import annotations

from array import array

from postagger.core import hashing
from postagger.core.arrays import Ints, resized, zeros
from postagger.core.hashing import KeyIndex
from postagger.model import lexicon
from postagger.model.tables import Table
from postagger.model.tally import Tally
from postagger.text import spelling

RARE = 10  # Words seen at most this often stand in for the words that were never seen.


class Vocabulary:
    """Numbers normalised words as they come, which is also the order of the "forms" table."""

    def __init__(self) -> None:
        self.index = KeyIndex()
        self.words: list[str] = []
        self.folded: list[str] = []
        self.folded_keys: array[int] = zeros("Q", 64)
        self.shapes = Ints()

    def add(self, word: str) -> int:
        number = self.index.add(hashing.word_key(word))
        if number == len(self.words):
            folded = spelling.fold(word)
            self.words.append(word)
            self.folded.append(folded)
            self.shapes.append(spelling.shape_of(word))
            if number == len(self.folded_keys):
                self.folded_keys = resized(self.folded_keys, 2 * number)
            self.folded_keys[number] = hashing.word_key(folded)
        return number

    def encoded(self) -> bytes:
        return "\n".join(self.words).encode(errors="surrogatepass")

    def tables(self, forms: Table, suffix_length: int) -> dict[str, Table]:
        folded = Tally(KeyIndex(len(self.words)))
        for word in range(len(self.words)):
            row = folded.index.add(self.folded_keys[word])
            for cell in range(forms.bounds[word], forms.bounds[word + 1]):
                folded.add_to(row, forms.tags[cell], forms.counts[cell])
        suffixes = self._count_suffixes(forms, suffix_length)
        return {"forms": forms, "folded": folded.table(), "suffixes": suffixes}

    def _count_suffixes(self, forms: Table, longest: int) -> Table:
        """Count each rare word once under each of its suffixes, shared out among its tags.

        A word stops at the first suffix that no other has: longer ones would only repeat it.
        """
        suffixes = Tally(KeyIndex(len(self.words)))
        words, rows, new = Ints(), Ints(), Ints()  # `keys` and `rows` run beside `words`.
        keys = zeros("Q", len(self.words))
        for word in range(len(self.words)):
            if 0 < forms.total(word) <= RARE:
                keys[words.append(word)] = hashing.number_key(self.shapes.items[word])
        for length in range(longest + 1):
            for index in range(words.size):
                folded = self.folded[words.items[index]]
                keys[index] = lexicon.longer_suffix(keys[index], folded, length)
            suffixes.index.add_all(keys, words.size, rows, new)
            sharers = zeros("i", suffixes.index.size)
            for index in range(words.size):
                word, row = words.items[index], rows.items[index]
                sharers[row] += 1
                total = forms.total(word)
                for cell in range(forms.bounds[word], forms.bounds[word + 1]):
                    suffixes.add_to(row, forms.tags[cell], forms.counts[cell] / total)
            kept = 0
            for index in range(words.size):
                word = words.items[index]
                words.items[kept], keys[kept] = word, keys[index]
                kept += sharers[rows.items[index]] > 1 and length < len(self.folded[word])
            words.size = kept
        return suffixes.table()
