"""Counting a corpus, in one pass and in memory that follows the vocabulary."""

from __future__ import annotations

from array import array
from collections.abc import Sequence

from postagger.core import hashing
from postagger.core.arrays import Ints, resized, zeros
from postagger.core.hashing import KeyIndex
from postagger.core.limits import TAG_COUNT
from postagger.errors import DataError, quoted
from postagger.model import lexicon
from postagger.model.tables import Table, Tally
from postagger.text import spelling

RARE = 10  # Words seen at most this often stand in for the words that were never seen.


class Counts:
    """How often each word had each tag, and which tags came before and after.

    With `contexts`, the neighbouring tags are also counted for each word on its own.
    """

    def __init__(self, contexts: bool = False, tags: Sequence[str] = ("",)) -> None:
        self.contexts = contexts
        self.tags = list(tags)
        self.tag_numbers = {tag: number for number, tag in enumerate(tags) if number > 0}
        self.words: list[str] = []
        self.word_numbers: dict[str, int] = {}
        self.form_keys = KeyIndex()
        self.folded_keys: array[int] = zeros("Q", 64)
        self.forms = Tally()
        self.bigrams = Tally()
        self.following = Tally()
        self.preceding = Tally()
        self.first_words: dict[str, int] = {}
        self.sentences = 0
        self.tokens = 0

    def add_sentence(self, sentence: Sequence[tuple[str, str]]) -> None:
        previous_word = -1
        previous_tag = 0
        for pair in sentence:
            if isinstance(pair, str) or len(pair) != 2:
                raise DataError(
                    f"sentence {self.sentences + 1} has {quoted(str(pair))} where a (word, tag) "
                    "pair should be: training needs a list of those for each sentence"
                )
            form, name = pair
            word = self.word_number(form)
            tag = self.tag_numbers.get(name) or self._new_tag(name)
            self.add_word(word, tag, 1.0)
            self.add_step(previous_word, previous_tag, word, tag, 1.0)
            previous_word = word
            previous_tag = tag
            self.tokens += 1
        if previous_word >= 0:
            self.add_step(previous_word, previous_tag, -1, 0, 1.0)
            first_word = self.words[self.word_number(sentence[0][0])]
            self.first_words[first_word] = self.first_words.get(first_word, 0) + 1
            self.sentences += 1

    def add_word(self, word: int, tag: int, count: float) -> int:
        return self.forms.add(self.form_keys.keys[word], tag, count)

    def add_step(
        self, previous_word: int, previous_tag: int, word: int, tag: int, count: float
    ) -> int:
        """Count a transition. At the ends of a sentence the word is -1 and the tag is 0."""
        if self.contexts and previous_word >= 0:
            self.following.add(self._context(previous_word, previous_tag), tag, count)
        if self.contexts and word >= 0:
            self.preceding.add(self._context(word, tag), previous_tag, count)
        return self.bigrams.add(hashing.number_key(previous_tag), tag, count)

    def word_number(self, form: str) -> int:
        """The word's row in the "forms" table. A new word must be counted before the next."""
        number = self.word_numbers.get(form)
        if number is None:
            if not form:
                raise DataError(f"sentence {self.sentences + 1} has an empty word")
            word = spelling.normalise(str(form))
            number = self.word_numbers[form] = row = self.form_keys.add(hashing.word_key(word))
            if row == len(self.words):
                self.words.append(word)
                if row == len(self.folded_keys):
                    self.folded_keys = resized(self.folded_keys, 2 * row)
                self.folded_keys[row] = hashing.word_key(spelling.fold(word))
        return number

    def vocabulary(self) -> bytes:
        return "\n".join(self.words).encode(errors="surrogatepass")

    def tables(self) -> dict[str, Table]:
        forms = self.forms.table()
        folded = Tally()
        for row in range(len(self.words)):
            for cell in range(forms.bounds[row], forms.bounds[row + 1]):
                folded.add(self.folded_keys[row], forms.tags[cell], forms.counts[cell])
        tables = {
            "forms": forms,
            "folded": folded.table(),
            "suffixes": _count_suffixes(self.words, forms),
            "bigrams": self.bigrams.table(),
        }
        if self.contexts:
            tables.update(following=self.following.table(), preceding=self.preceding.table())
        return tables

    def _context(self, word: int, tag: int) -> int:
        return hashing.combine(self.folded_keys[word], tag)

    def _new_tag(self, name: str) -> int:
        if not isinstance(name, str) or name.split() != [name]:
            raise DataError(
                f"sentence {self.sentences + 1} has the tag {quoted(str(name))}: "
                "a tag is a string, neither empty nor with spaces"
            )
        if len(self.tags) > TAG_COUNT:
            raise DataError(
                f"the corpus has more than {TAG_COUNT:,} tags, such as {quoted(name)}: "
                "are the word and tag columns swapped?"
            )
        self.tag_numbers[name] = len(self.tags)
        self.tags.append(str(name))
        return len(self.tags) - 1


def _count_suffixes(words: list[str], forms: Table) -> Table:
    """Count each rare word once under each of its suffixes, shared out among its tags.

    A word stops at the first suffix that no other has: longer ones would only repeat it.
    """
    suffixes = Tally()
    sharers = Ints()  # How many words each row has.
    folded = [spelling.fold(word) for word in words]
    keys = zeros("Q", len(words))
    rows = zeros("i", len(words))
    for length in range(lexicon.SUFFIX_LENGTH + 1):
        for word in range(len(words)):
            if length == 0 and forms.total(word) <= RARE:
                keys[word] = hashing.number_key(spelling.shape_of(words[word]))
            elif (
                length == 0
                or rows[word] < 0
                or sharers.items[rows[word]] == 1
                or length > len(folded[word])
            ):
                rows[word] = -1
                continue
            keys[word] = lexicon.longer_suffix(keys[word], folded[word], length)
            total = forms.total(word)
            for cell in range(forms.bounds[word], forms.bounds[word + 1]):
                added = suffixes.add(keys[word], forms.tags[cell], forms.counts[cell] / total)
                rows[word] = suffixes.cell_rows.items[added]
            if rows[word] == sharers.size:
                sharers.append(0)
            sharers.items[rows[word]] += 1
    return suffixes.table()
