"""Sentences as a model looks them up: each token's place, and its spelling in the corpus's way."""

from __future__ import annotations

from array import array

from postagger.core import hashing
from postagger.core.arrays import Ints, resized, zeros
from postagger.core.batch import Batch
from postagger.model.parameters import Model
from postagger.model.places import CASELESS, FIRST, INSIDE
from postagger.text import spelling

GAP_KEY = 0


class Passage:
    """Some sentences of a batch, with a gap of one position between each and the next.

    Each of the `size` positions has a token, a place, and a key. Tokens with the same key are the
    same to the model, but for their context. Sentence `s` is from `firsts[s]` to `stops[s]`.
    """

    def __init__(self, model: Model, sees_quote_sides: bool) -> None:
        self.forms = model.tables["forms"]
        self.tag_numbers = {tag: number for number, tag in enumerate(model.tags)}
        self.stand_ins = model.conventions.stand_ins
        self.paired_quotes = model.conventions.paired_quotes
        self.sees_quote_sides = sees_quote_sides
        self.spots_lost_casing = model.settings.spots_lost_casing
        self.plain_symbols = model.settings.plain_symbols
        self.drops_format = model.settings.drops_format
        self.quotes: dict[int, str] = {}
        self.starts = Ints()
        self.firsts = Ints()
        self.stops = Ints()
        self.tokens: array[int] = zeros("i", 0)
        self.places: array[int] = zeros("i", 0)
        self.keys: array[int] = zeros("Q", 0)

    def read(
        self, batch: Batch, first_sentence: int, stop_sentence: int, caseless: bool | None
    ) -> None:
        self.batch = batch
        self.size = self.firsts.size = self.stops.size = 0
        self.quotes.clear()
        for sentence in range(first_sentence, stop_sentence):
            if sentence > first_sentence:
                self._resize(self.size + 1)
                self.keys[self.size - 1] = GAP_KEY
            first, stop = batch.bounds.items[sentence], batch.bounds.items[sentence + 1]
            self.caseless = self._is_caseless(first, stop) if caseless is None else caseless
            self.firsts.append(self.size)
            self._add_sentence(first, stop)
            self.stops.append(self.size)

    def given(self, position: int) -> int:
        """The tag that the user has fixed, or 0."""
        if len(self.batch.given) == 0:
            return 0
        return self.tag_numbers[self.batch.given.get(self.tokens[position], "")]

    def written(self, position: int) -> str:
        return spelling.normalise(self.batch.word(self.tokens[position]), self.drops_format)

    def spelt(self, position: int) -> str:
        """The token as the training corpus would have spelt it."""
        word = self.written(position)
        if self.batch.raw and len(self.stand_ins) > 0:
            word = self.stand_ins.get(word, word)
        if word[0].isalnum():
            return word
        if self.paired_quotes and self.tokens[position] in self.quotes:
            return self.quotes[self.tokens[position]]
        if not self.paired_quotes and word in spelling.PENN_QUOTES:
            return '"'
        if self.plain_symbols and self.forms.frequency(word) == 0:
            plain = spelling.plain_symbol(word)
            return plain if self.forms.frequency(plain) > 0 else word
        return word

    def quote(self, position: int) -> str | None:
        """Penn's mark for a quote that opens or closes, if the model tells those apart."""
        if not self.sees_quote_sides:
            return None
        word = self.written(position)
        if word[0] in "`'" and word in spelling.PENN_QUOTES:
            return word
        return self.quotes.get(self.tokens[position]) if len(self.quotes) > 0 else None

    def _is_caseless(self, first: int, stop: int) -> bool:
        if not self.spots_lost_casing:
            return False
        return spelling.is_caseless(self.batch, first, stop, self.drops_format)

    def _add_sentence(self, first: int, stop: int) -> None:
        batch = self.batch
        shift = self.size - first
        self._resize(shift + stop)
        has_quotes = spelling.mark_starts(batch, first, stop, self.starts)
        for token in range(first, stop):
            place = FIRST if self.starts.items[token - first] else INSIDE
            place = CASELESS if self.caseless else place
            self.tokens[shift + token] = token
            self.places[shift + token] = place
            # Keys lie so far apart that their last bits can tell a word's variants apart.
            self.keys[shift + token] = batch.keys[token] ^ (2 * place + batch.raw)
        if has_quotes and (self.sees_quote_sides or self.paired_quotes):
            for token, mark in spelling.pair_quotes(batch, first, stop).items():
                self.quotes[token] = mark
                self._vary_key(shift + token, hashing.word_key(mark))
        if len(batch.given) > 0:
            for position in range(shift + first, self.size):
                if self.given(position):
                    self._vary_key(position, self.given(position))

    def _vary_key(self, position: int, variant: int) -> None:
        # The variant is mixed first, or the key of a quote and that of its mark could cancel.
        self.keys[position] = hashing.combine(self.keys[position], hashing.number_key(variant))

    def _resize(self, size: int) -> None:
        if size > len(self.keys):
            self.tokens = resized(self.tokens, 2 * size)
            self.places = resized(self.places, 2 * size)
            self.keys = resized(self.keys, 2 * size)
        self.size = size
