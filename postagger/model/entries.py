"""A bounded cache of words with their candidate tags, so that each is weighed only once."""

from __future__ import annotations

import math

from postagger.core.arrays import Ints
from postagger.core.batch import Batch
from postagger.core.hashing import KeyIndex
from postagger.decoding.lattice import BOUNDARY, IMPOSSIBLE, NO_BONUS, Stock
from postagger.model.corrections import Corrections
from postagger.model.kinds import Kinds
from postagger.model.lexicon import Lexicon
from postagger.model.lookahead import WORDS_AHEAD, Lookahead
from postagger.model.parameters import Model
from postagger.model.passage import GAP_KEY, Passage
from postagger.model.places import INSIDE
from postagger.text import spelling

CAPACITY = 120_000
FORCED = 1e-12  # P(tag | word) for a tag that the user asks for and the model rules out.


class Entries:
    """An entry is a word in a kind of place. `found` has that of each position of `passage`.

    Entry `e` has the candidates of column `e` of `stock`, likeliest first. Their scores start as
    log P(tag | word), and a scorer then makes them its own:

        entries.look_up(batch, first_sentence, stop_sentence, None)
        while entries.add_missing():
            ...  # The newest entry's word is the one that `entries.lexicon` has just weighed.
        lattice.assemble(entries.stock, entries.found)

    Entry 0 is that of the gap between two sentences, and has the one candidate BOUNDARY.
    With `shares_guesses`, the unknown words of one kind have one entry.
    """

    def __init__(
        self,
        model: Model,
        corrections: Corrections,
        sees_quote_sides: bool,
        shares_guesses: bool = False,
    ) -> None:
        self.lexicon = Lexicon(model)
        self.lookahead = Lookahead(model)
        self.passage = Passage(model, sees_quote_sides)
        self.allowed = corrections.tags
        self.shares_guesses = shares_guesses
        self.found = Ints()
        self.missing = Ints()  # The position at which each new key first stands.
        self.index = KeyIndex(1024)
        self.stock = Stock()
        self.clear()

    def clear(self) -> None:
        self.index = KeyIndex(max(min(self.index.size, CAPACITY + CAPACITY // 16), 1024))
        self.by_key = Ints(len(self.index.keys))
        self.is_busy = False
        self.kinds = Kinds(self.lexicon)
        self.by_kind = Ints()
        self.stock.clear()
        self.stock.add(BOUNDARY, 0.0, NO_BONUS)
        self.index.add(GAP_KEY)
        self.by_key.append(self.stock.end_column())

    def needs_clearing(self) -> bool:
        """Whether it is full, or was left half made, as by Ctrl-C in a notebook."""
        return self.index.size > CAPACITY or self.is_busy

    def look_up(
        self, batch: Batch, first_sentence: int, stop_sentence: int, caseless: bool | None
    ) -> None:
        """With `caseless` as None, each sentence is judged by its own capitals."""
        self.is_busy = True
        self.passage.read(batch, first_sentence, stop_sentence, caseless)
        self.index.add_all(self.passage.keys, self.passage.size, self.found, self.missing)
        self.added = 0

    def add_missing(self) -> bool:
        """Make the next entry that the passage lacks, or else finish `found` and return False."""
        while self.added < self.missing.size:
            if self.added % WORDS_AHEAD == 0:
                self._spell_ahead()
            word = self.words[self.added % WORDS_AHEAD]
            position = self.missing.items[self.added]
            self.added += 1
            if self._add_entry(position, word):
                return True
        for position in range(self.found.size):
            self.found.items[position] = self.by_key.items[self.found.items[position]]
        self.is_busy = False
        return False

    def newest(self) -> int:
        return self.stock.bounds.size - 2

    @property
    def caseless(self) -> bool:
        """Whether the capitals of the last sentence were ignored."""
        return self.passage.caseless

    def spellings(self) -> list[str]:
        """The sentence that was last looked up, as the training corpus would have spelt it."""
        return [self.passage.spelt(position) for position in range(self.passage.size)]

    def _spell_ahead(self) -> None:
        self.words: list[str] = []
        for index in range(self.added, min(self.added + WORDS_AHEAD, self.missing.size)):
            position = self.missing.items[index]
            self.words.append(self.passage.spelt(position))
        self.lookahead.fetch(self.words)

    def _add_entry(self, position: int, word: str) -> bool:
        """Give the next key its entry. Return whether that is a new one, for the scorer to see."""
        lexicon = self.lexicon
        lexicon.read(word, self.passage.places[position])
        allowed = self._allowed(position)
        if allowed is not None or lexicon.folded_row >= 0:
            lexicon.weigh_read()
        else:
            kind = self.kinds.find()
            if kind == self.by_kind.size:
                self.by_kind.append(self.newest() + 1)
            elif self.shares_guesses:
                self.by_key.append(self.by_kind.items[kind])
                return False
            self.kinds.weigh(kind)

        self.quote = self.passage.quote(position)
        self.is_corrected = allowed is not None
        if allowed is not None:
            self._add_allowed(allowed)
        elif lexicon.ranked == 0:  # An unknown word in an unsmoothed model.
            self.stock.add(1, IMPOSSIBLE, NO_BONUS)
        else:
            for rank in range(lexicon.ranked):
                self.stock.add(lexicon.ranking[rank], lexicon.logs[rank], NO_BONUS)
        self.by_key.append(self.stock.end_column())
        return True

    def _add_allowed(self, allowed: list[int]) -> None:
        ranked = [(-max(self.lexicon.probabilities[tag], FORCED), tag) for tag in allowed]
        for negated, tag in sorted(ranked):
            self.stock.add(tag, math.log(-negated), NO_BONUS)

    def _allowed(self, position: int) -> list[int] | None:
        """The tags that the user allows a token, if they have said."""
        if self.passage.given(position):
            return [self.passage.given(position)]
        if len(self.allowed) == 0:
            return None
        listed = self.allowed.get(spelling.normalise(self.passage.written(position)))
        if listed is None and self.lexicon.place != INSIDE:
            return self.allowed.get(self.lexicon.folded_word)
        return listed
