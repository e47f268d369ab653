"""Counting a corpus, in one pass and in memory that follows the vocabulary."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from postagger.core import hashing
from postagger.core.arrays import Doubles, Ints
from postagger.core.hashing import KeyIndex
from postagger.core.limits import TAG_COUNT
from postagger.errors import DataError, quoted
from postagger.model.methods import Method
from postagger.model.parameters import Model
from postagger.model.settings import Settings
from postagger.model.tables import Table
from postagger.model.tally import Tally
from postagger.model.vocabulary import Vocabulary
from postagger.text import spelling


class Counts:
    """How often each word had each tag, and which tags came before and after.

    A pair is a word as it was written, with a tag. Pair 0 is the boundary between sentences.
    The method may want the neighbouring tags counted for each word on its own, or the corpus kept.
    That takes four bytes a token, which are its pair's number in `kept`.
    """

    def __init__(self, method: Method, like: Model | None = None) -> None:
        """Tags are numbered, and words are spelt, as in the model `like`."""
        tags = [""] if like is None else like.tags
        self.drops_format = like is None or like.settings.drops_format
        self.contexts = method.counts_contexts
        self.keeps_tokens = method.keeps_tokens
        self.kept = Ints()
        self.sentence_bounds = Ints()
        self.sentence_bounds.append(0)
        self.weights = Ints()
        self.tags = list(tags)
        self.tag_numbers = {tag: number for number, tag in enumerate(tags) if number > 0}
        self.vocabulary = Vocabulary()
        self.words = self.vocabulary.words
        self.pairs = KeyIndex()
        self.pair_words, self.pair_tags, self.pair_counts = Ints(), Ints(), Doubles()
        self.following_rows, self.preceding_rows = Ints(), Ints()  # By pair, or -1 until needed.
        self.pair_openings = Ints()
        self.pairs.add(0)
        self._add_pair(-1, 0)
        self.earlier_forms: Table | None = None
        self.bigrams = Tally()
        self.following = Tally()
        self.preceding = Tally()
        self.sentences = 0
        self.tokens = 0

    def add_sentence(self, sentence: Sequence[tuple[str, str]], times: int = 1) -> None:
        """A sentence with a `weight` counts as that many copies of itself."""
        weight = times * getattr(sentence, "weight", 1)
        previous = 0
        for item in sentence:
            if not _is_pair(item):
                raise DataError(
                    f"sentence {self.sentences + 1} has {quoted(str(item))} where a (word, tag) "
                    "pair should be: training needs a list of those for each sentence"
                )
            form, name = item
            pair = self.add_word(self._checked(form), self._tag_number(name), weight)
            self.add_step(previous, pair, weight)
            if self.keeps_tokens:
                self.kept.append(pair)
            if previous == 0:
                self.pair_openings.items[pair] += 1
            previous = pair
            self.tokens += 1
        if previous > 0:
            self.add_step(previous, 0, weight)
            if self.keeps_tokens:
                self.sentence_bounds.append(self.kept.size)
                self.weights.append(weight)
            self.sentences += 1

    def add_model(self, model: Model) -> None:
        """Begin with all that the model `like` has counted."""
        for word in model.words():
            self.vocabulary.add(word)
        self.earlier_forms = model.tables["forms"]
        self.bigrams.add_table(model.tables["bigrams"])
        if self.contexts:
            self.following.add_table(model.tables["following"])
            self.preceding.add_table(model.tables["preceding"])

    def add_word(self, form: str, tag: int, count: float) -> int:
        """Return the number of the pair."""
        pair = self.pairs.add(hashing.combine(hashing.word_key(form), hashing.number_key(tag)))
        if pair == self.pair_words.size:
            self._add_pair(self.vocabulary.add(spelling.normalise(form, self.drops_format)), tag)
        self.pair_counts.items[pair] += count
        return pair

    def add_step(self, previous: int, pair: int, count: float) -> int:
        """Count a transition between two pairs."""
        previous_tag, tag = self.pair_tags.items[previous], self.pair_tags.items[pair]
        if self.contexts and previous > 0:
            row = self._context_row(self.following, self.following_rows, previous)
            self.following.add_to(row, tag, count)
        if self.contexts and pair > 0:
            row = self._context_row(self.preceding, self.preceding_rows, pair)
            self.preceding.add_to(row, previous_tag, count)
        return self.bigrams.add(hashing.number_key(previous_tag), tag, count)

    def first_words(self) -> dict[str, int]:
        """How many sentences each word opens."""
        counts: dict[str, int] = {}
        for pair in range(self.pairs.size):
            if self.pair_openings.items[pair] > 0:
                word = self.words[self.pair_words.items[pair]]
                counts[word] = counts.get(word, 0) + self.pair_openings.items[pair]
        return counts

    def sentence_words(self, sentence: int) -> list[str]:
        return [self.words[self.pair_words.items[pair]] for pair in self._sentence_pairs(sentence)]

    def sentence_tags(self, sentence: int) -> list[int]:
        return [self.pair_tags.items[pair] for pair in self._sentence_pairs(sentence)]

    def tables(self, settings: Settings) -> dict[str, Table]:
        tables = self._lexicon(settings)
        tables["bigrams"] = self.bigrams.table()
        if self.contexts:
            tables.update(following=self.following.table(), preceding=self.preceding.table())
        return tables

    def lexicon_without(self, sentences: list[int], settings: Settings) -> dict[str, Table]:
        """The lexicon's tables, had these kept sentences not been counted."""
        self._recount(sentences, -1)
        tables = self._lexicon(settings)
        self._recount(sentences, 1)
        return tables

    def _lexicon(self, settings: Settings) -> dict[str, Table]:
        forms = Tally(self.vocabulary.index)
        if self.earlier_forms is not None:
            forms.add_table(self.earlier_forms)
        for pair in range(1, self.pairs.size):
            word, tag = self.pair_words.items[pair], self.pair_tags.items[pair]
            forms.add_to(word, tag, self.pair_counts.items[pair])
        return self.vocabulary.tables(forms.table(), settings.suffix_length)

    def _add_pair(self, word: int, tag: int) -> None:
        self.pair_openings.append(0)
        self.pair_tags.append(tag)
        self.pair_counts.append(0.0)
        self.following_rows.append(-1)
        self.preceding_rows.append(-1)
        self.pair_words.append(word)

    def _recount(self, sentences: list[int], times: int) -> None:
        for sentence in sentences:
            count = times * self.weights.items[sentence]
            bounds = self.sentence_bounds
            for token in range(bounds.items[sentence], bounds.items[sentence + 1]):
                self.pair_counts.items[self.kept.items[token]] += count

    def _sentence_pairs(self, sentence: int) -> list[int]:
        bounds = self.sentence_bounds
        tokens = range(bounds.items[sentence], bounds.items[sentence + 1])
        return [self.kept.items[token] for token in tokens]

    def _context_row(self, tally: Tally, rows: Ints, pair: int) -> int:
        """A word's casings share their neighbours."""
        if rows.items[pair] < 0:
            folded = self.vocabulary.folded_keys[self.pair_words.items[pair]]
            rows.items[pair] = tally.index.add(hashing.combine(folded, self.pair_tags.items[pair]))
        return rows.items[pair]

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
