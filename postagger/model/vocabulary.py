"""A corpus's words, and the lexicon's tables that follow from their counts."""

from __future__ import annotations

from array import array

from postagger.core import hashing
from postagger.core.arrays import Ints, resized, zeros
from postagger.core.hashing import KeyIndex
from postagger.model import lexicon
from postagger.model.tables import Table, Tally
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

    def tables(self, counted: Tally, suffix_length: int) -> dict[str, Table]:
        forms = counted.table()
        folded = Tally()
        for word in range(len(self.words)):
            for cell in range(forms.bounds[word], forms.bounds[word + 1]):
                folded.add(self.folded_keys[word], forms.tags[cell], forms.counts[cell])
        suffixes = self._count_suffixes(forms, suffix_length)
        return {"forms": forms, "folded": folded.table(), "suffixes": suffixes}

    def _count_suffixes(self, forms: Table, longest: int) -> Table:
        """Count each rare word once under each of its suffixes, shared out among its tags.

        A word stops at the first suffix that no other has: longer ones would only repeat it.
        """
        suffixes = Tally()
        sharers = Ints()  # How many words each row has.
        keys = zeros("Q", len(self.words))
        rows = zeros("i", len(self.words))
        for length in range(longest + 1):
            for word in range(len(self.words)):
                if length == 0 and 0 < forms.total(word) <= RARE:
                    keys[word] = hashing.number_key(self.shapes.items[word])
                elif (
                    length == 0
                    or rows[word] < 0
                    or sharers.items[rows[word]] == 1
                    or length > len(self.folded[word])
                ):
                    rows[word] = -1
                    continue
                keys[word] = lexicon.longer_suffix(keys[word], self.folded[word], length)
                total = forms.total(word)
                for cell in range(forms.bounds[word], forms.bounds[word + 1]):
                    added = suffixes.add(keys[word], forms.tags[cell], forms.counts[cell] / total)
                    rows[word] = suffixes.cell_rows.items[added]
                if rows[word] == sharers.size:
                    sharers.append(0)
                sharers.items[rows[word]] += 1
        return suffixes.table()
