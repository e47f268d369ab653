"""A bounded cache of words with their candidate tags, so that each is weighed only once."""

from __future__ import annotations

import math
from array import array

from postagger.core import hashing
from postagger.core.arrays import Doubles, Ints, zeros
from postagger.core.batch import Batch
from postagger.core.hashing import KeyIndex
from postagger.decoding.lattice import IMPOSSIBLE
from postagger.model.corrections import Corrections
from postagger.model.lexicon import Lexicon
from postagger.model.parameters import Model
from postagger.model.places import CASELESS, FIRST, INSIDE
from postagger.text import spelling

CAPACITY = 120_000
FORCED = 1e-12  # P(tag | word) for a tag that the user asks for and the model rules out.


class Entries:
    """An entry is a word in a kind of place. `found` has that of each token of a sentence.

    Entry `e` has the candidates from `bounds[e]` to `bounds[e + 1]`, likeliest first. Their
    scores start as log P(tag | word), and a scorer then makes them its own:

        entries.look_up(batch, first, stop, caseless)
        while entries.add_missing():
            ...  # The newest entry's word is the one that `entries.lexicon` has just weighed.
    """

    def __init__(self, model: Model, corrections: Corrections, sees_quote_sides: bool) -> None:
        self.lexicon = Lexicon(model)
        self.tag_numbers = {tag: number for number, tag in enumerate(model.tags)}
        self.allowed = corrections.tags
        self.stand_ins = model.conventions.stand_ins
        self.paired_quotes = model.conventions.paired_quotes
        self.sees_quote_sides = sees_quote_sides
        self.spots_lost_casing = model.settings.spots_lost_casing
        self.plain_symbols = model.settings.plain_symbols
        self.quotes: dict[int, str] = {}
        self.keys: array[int] = zeros("Q", 0)
        self.found = Ints()
        self.missing = Ints()
        self.clear()

    def clear(self) -> None:
        self.index = KeyIndex(1024)
        self.bounds = Ints()
        self.bounds.append(0)
        self.tags = Ints()
        self.scores = Doubles()

    def is_full(self) -> bool:
        return self.index.size > CAPACITY

    def is_caseless(self, batch: Batch, first: int, stop: int) -> bool:
        return self.spots_lost_casing and spelling.is_caseless(batch, first, stop)

    def look_up(self, batch: Batch, first: int, stop: int, caseless: bool) -> None:
        self.batch = batch
        self.first = first
        self.caseless = caseless
        # Finding all the entries in one tight loop lets the waits for memory overlap.
        self._make_keys(batch, first, stop)
        self.found.size = self.missing.size = 0
        self.added = 0
        for position in range(stop - first):
            self.found.append(self.index.find(self.keys[position]))
        for position in range(stop - first):
            if self.found.items[position] < 0:
                self.missing.append(position)

    def add_missing(self) -> bool:
        """Make the next entry that the sentence lacks. Return False if there is none."""
        while self.added < self.missing.size:
            position = self.missing.items[self.added]
            self.added += 1
            size = self.index.size
            self.found.items[position] = self.index.add(self.keys[position])
            if self.index.size > size:  # Else it came earlier in this sentence.
                self._add_candidates(self.first + position)
                return True
        return False

    def newest(self) -> int:
        return self.index.size - 1

    def is_contested(self, position: int) -> bool:
        entry = self.found.items[position]
        return self.bounds.items[entry + 1] - self.bounds.items[entry] > 1

    def drop_candidates(self, least: float) -> None:
        """Keep, of the newest entry's candidates, the first and those that score `least`."""
        kept = self.bounds.items[self.newest()] + 1
        for candidate in range(kept, self.tags.size):
            if self.scores.items[candidate] >= least:
                self.tags.items[kept] = self.tags.items[candidate]
                self.scores.items[kept] = self.scores.items[candidate]
                kept += 1
        self.tags.size = self.scores.size = self.bounds.items[self.newest() + 1] = kept

    def spellings(self) -> list[str]:
        """The tokens that were last looked up, as the training corpus would have spelt them."""
        tokens = range(self.first, self.first + self.found.size)
        return [self._as_in_corpus(self._written(token), token) for token in tokens]

    def _make_keys(self, batch: Batch, first: int, stop: int) -> None:
        if stop - first > len(self.keys):
            self.keys = zeros("Q", 2 * (stop - first))
        if self.sees_quote_sides or self.paired_quotes:
            self.quotes = spelling.pair_quotes(batch, first, stop)
        for token in range(first, stop):
            key = batch.keys[token]
            if len(self.quotes) > 0 and token in self.quotes:
                key = hashing.combine(key, hashing.word_key(self.quotes[token]))
            # The same letters can need several entries: these numbers tell them apart.
            variant = 8 * self._given(token) + 2 * self._place(token) + batch.raw
            self.keys[token - first] = hashing.combine(key, variant << 32)

    def _place(self, token: int) -> int:
        if self.caseless:
            return CASELESS
        if token == self.first:
            return FIRST
        batch = self.batch
        follows_opener = spelling.is_opener(
            batch.text, batch.starts[token - 1], batch.ends[token - 1]
        )
        return FIRST if follows_opener else INSIDE

    def _given(self, token: int) -> int:
        if len(self.batch.given) == 0:
            return 0
        return self.tag_numbers[self.batch.given.get(token, "")]

    def _add_candidates(self, token: int) -> None:
        lexicon = self.lexicon
        written = self._written(token)
        lexicon.weigh(self._as_in_corpus(written, token), self._place(token))
        self.quote = self._quote(token, written) if self.sees_quote_sides else None

        allowed = self._allowed(token, written)
        self.is_corrected = allowed is not None
        if allowed is not None:
            self._add_allowed(allowed)
        elif lexicon.ranked == 0:  # An unknown word in an unsmoothed model.
            self._add_candidate(1, IMPOSSIBLE)
        else:
            for rank in range(lexicon.ranked):
                tag = lexicon.ranking[rank]
                self._add_candidate(tag, math.log(lexicon.probabilities[tag]))
        self.bounds.append(self.tags.size)

    def _add_allowed(self, allowed: list[int]) -> None:
        ranked = [(-max(self.lexicon.probabilities[tag], FORCED), tag) for tag in allowed]
        for negated, tag in sorted(ranked):
            self._add_candidate(tag, math.log(-negated))

    def _add_candidate(self, tag: int, score: float) -> int:
        self.scores.append(score)
        return self.tags.append(tag)

    def _quote(self, token: int, written: str) -> str | None:
        return written if written in spelling.PENN_QUOTES else self.quotes.get(token)

    def _written(self, token: int) -> str:
        return spelling.normalise(self.batch.word(token))

    def _as_in_corpus(self, word: str, token: int) -> str:
        if self.batch.raw and len(self.stand_ins) > 0:
            word = self.stand_ins.get(word, word)
        if word[0].isalnum():
            return word
        if self.paired_quotes and token in self.quotes:
            return self.quotes[token]
        if not self.paired_quotes and word in spelling.PENN_QUOTES:
            return '"'
        if self.plain_symbols and self.lexicon.forms.frequency(word) == 0:
            plain = spelling.plain_symbol(word)
            return plain if self.lexicon.forms.frequency(plain) > 0 else word
        return word

    def _allowed(self, token: int, written: str) -> list[int] | None:
        """The tags that the user allows a token, if they have said."""
        if self._given(token):
            return [self._given(token)]
        if not self.allowed:
            return None
        listed = self.allowed.get(written)
        if listed is None and self.lexicon.place != INSIDE:
            return self.allowed.get(self.lexicon.folded_word)
        return listed
