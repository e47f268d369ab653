"""Counting a corpus, in one pass and in memory that follows the vocabulary."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from postagger.core import hashing
from postagger.core.arrays import Ints
from postagger.core.hashing import KeyIndex
from postagger.core.limits import TAG_COUNT
from postagger.errors import DataError, quoted
from postagger.model.methods import Method
from postagger.model.parameters import Model
from postagger.model.settings import Settings
from postagger.model.tables import Table, Tally
from postagger.model.vocabulary import Vocabulary
from postagger.text import spelling


class Counts:
    """How often each word had each tag, and which tags came before and after.

    The method may want the neighbouring tags counted for each word on its own, or the corpus kept.
    It is kept at four bytes a token: `cells` has each one's cell of `forms`, so its word and tag.
    """

    def __init__(self, method: Method, like: Model | None = None) -> None:
        """Tags are numbered, and words are spelt, as in the model `like`."""
        tags = [""] if like is None else like.tags
        self.drops_format = like is None or like.settings.drops_format
        self.contexts = method.counts_contexts
        self.keeps_tokens = method.keeps_tokens
        self.cells = Ints()
        self.sentence_bounds = Ints()
        self.sentence_bounds.append(0)
        self.weights = Ints()
        self.tags = list(tags)
        self.tag_numbers = {tag: number for number, tag in enumerate(tags) if number > 0}
        self.vocabulary = Vocabulary()
        self.words = self.vocabulary.words
        self.pairs = KeyIndex()  # Each word as written, with its tag...
        self.pair_cells = Ints()  # ...and its cell of `forms`.
        self.forms = Tally()
        self.bigrams = Tally()
        self.following = Tally()
        self.preceding = Tally()
        self.first_words: dict[str, int] = {}
        self.sentences = 0
        self.tokens = 0

    def add_sentence(self, sentence: Sequence[tuple[str, str]], times: int = 1) -> None:
        """A sentence with a `weight` counts as that many copies of itself."""
        weight = times * getattr(sentence, "weight", 1)
        first_word = previous_word = -1
        previous_tag = 0
        for pair in sentence:
            if not _is_pair(pair):
                raise DataError(
                    f"sentence {self.sentences + 1} has {quoted(str(pair))} where a (word, tag) "
                    "pair should be: training needs a list of those for each sentence"
                )
            form, name = pair
            cell = self.add_word(self._checked(form), self._tag_number(name), weight)
            word, tag = self.forms.cell_rows.items[cell], self.forms.cell_tags.items[cell]
            self.add_step(previous_word, previous_tag, word, tag, weight)
            if self.keeps_tokens:
                self.cells.append(cell)
            if first_word < 0:
                first_word = word
            previous_word = word
            previous_tag = tag
            self.tokens += 1
        if previous_word >= 0:
            self.add_step(previous_word, previous_tag, -1, 0, weight)
            opener = self.words[first_word]
            self.first_words[opener] = self.first_words.get(opener, 0) + 1
            if self.keeps_tokens:
                self.sentence_bounds.append(self.cells.size)
                self.weights.append(weight)
            self.sentences += 1

    def add_model(self, model: Model) -> None:
        """Begin with all that the model `like` has counted."""
        for word in model.words():
            self.vocabulary.add(word)
        self.forms.add_table(model.tables["forms"])
        self.bigrams.add_table(model.tables["bigrams"])
        if self.contexts:
            self.following.add_table(model.tables["following"])
            self.preceding.add_table(model.tables["preceding"])

    def add_word(self, form: str, tag: int, count: float) -> int:
        """Return the cell of `forms`, whose row is the word's number."""
        pair = self.pairs.add(hashing.combine(hashing.word_key(form), hashing.number_key(tag)))
        if pair == self.pair_cells.size:
            word = self.vocabulary.add(spelling.normalise(form, self.drops_format))
            self.pair_cells.append(self.forms.add(self.vocabulary.index.keys[word], tag, 0.0))
        cell = self.pair_cells.items[pair]
        self.forms.cell_counts.items[cell] += count
        return cell

    def add_step(
        self, previous_word: int, previous_tag: int, word: int, tag: int, count: float
    ) -> int:
        """Count a transition. At the ends of a sentence the word is -1 and the tag is 0."""
        if self.contexts and previous_word >= 0:
            self.following.add_later(self._context(previous_word, previous_tag), tag, count)
        if self.contexts and word >= 0:
            self.preceding.add_later(self._context(word, tag), previous_tag, count)
        return self.bigrams.add_later(hashing.number_key(previous_tag), tag, count)

    def sentence_words(self, sentence: int) -> list[str]:
        rows = self.forms.cell_rows
        return [self.words[rows.items[cell]] for cell in self._sentence_cells(sentence)]

    def sentence_tags(self, sentence: int) -> list[int]:
        return [self.forms.cell_tags.items[cell] for cell in self._sentence_cells(sentence)]

    def tables(self, settings: Settings) -> dict[str, Table]:
        tables = self.vocabulary.tables(self.forms, settings.suffix_length)
        tables["bigrams"] = self.bigrams.table()
        if self.contexts:
            tables.update(following=self.following.table(), preceding=self.preceding.table())
        return tables

    def lexicon_without(self, sentences: list[int], settings: Settings) -> dict[str, Table]:
        """The lexicon's tables, had these kept sentences not been counted."""
        self._recount(sentences, -1)
        tables = self.vocabulary.tables(self.forms, settings.suffix_length)
        self._recount(sentences, 1)
        return tables

    def _recount(self, sentences: list[int], times: int) -> None:
        for sentence in sentences:
            count = times * self.weights.items[sentence]
            bounds = self.sentence_bounds
            for token in range(bounds.items[sentence], bounds.items[sentence + 1]):
                self.forms.cell_counts.items[self.cells.items[token]] += count

    def _sentence_cells(self, sentence: int) -> list[int]:
        bounds = self.sentence_bounds
        tokens = range(bounds.items[sentence], bounds.items[sentence + 1])
        return [self.cells.items[token] for token in tokens]

    def _context(self, word: int, tag: int) -> int:
        return hashing.combine(self.vocabulary.folded_keys[word], tag)

    def _checked(self, form: object) -> str:
        if not isinstance(form, str):
            raise DataError(f"sentence {self.sentences + 1} has {form!r} in place of a word")
        plain = str(form)
        if len(plain) == 0:
            raise DataError(f"sentence {self.sentences + 1} has an empty word")
        return plain

    def _tag_number(self, name: str) -> int:
        number = self.tag_numbers.get(name)
        return self._new_tag(name) if number is None else number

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


def _is_pair(value: Any) -> bool:
    if type(value) is tuple:  # As nearly all are, and it is quick to tell.
        return len(value) == 2
    return not isinstance(value, str) and hasattr(value, "__len__") and len(value) == 2
