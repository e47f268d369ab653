"""What all methods share in turning tokens into a lattice: a bounded cache of scored words."""

from __future__ import annotations

import math
from array import array

from postagger.core import hashing
from postagger.core.arrays import Doubles, Ints, zeros
from postagger.core.batch import Batch
from postagger.core.hashing import KeyIndex
from postagger.decoding.lattice import Lattice
from postagger.model import lexicon
from postagger.model.lexicon import Lexicon
from postagger.model.parameters import Model
from postagger.text import spelling

CACHE_ENTRIES = 90_000
CACHE_BONUSES = 32_000_000
PRUNING = 0.004  # A tag that is this much less likely than the word's best is no candidate.
CANDIDATES = 6
FORCED = 1e-12  # P(tag | word) for a tag that the user asks for and the model rules out.
IMPOSSIBLE = float("-inf")


class Scorer:
    """Finds each token's entry: a word in a kind of place, with its candidate tags.

    Entry `e` has the candidates from `bounds[e]` to `bounds[e + 1]`, likeliest first. Their
    scores start as log P(tag | word); a method's `complete` makes them its own.
    """

    def __init__(self, model: Model, allowed: dict[str, list[int]]) -> None:
        self.width = len(model.tags)
        self.tag_numbers = {tag: number for number, tag in enumerate(model.tags)}
        self.lexicon = Lexicon(model.tables, self.width, model.smoothed)
        self.lattice = Lattice(model.arrays["transitions"], self.width)
        self.allowed = allowed
        self.stand_ins = model.conventions.stand_ins
        self.quotes: dict[int, str] = {}
        self.paired_quotes = model.conventions.paired_quotes
        self.pruning = PRUNING if model.smoothed else 0.0
        self.most_candidates = CANDIDATES if model.smoothed else self.width
        self.spots_caseless = model.smoothed
        self.ranking: array[int] = zeros("i", self.width + 1)
        self.keys: array[int] = zeros("Q", 0)
        self.entries = Ints()
        self.clear()

    def fill(self, batch: Batch, first: int, stop: int) -> None:
        """Make `lattice` that of the tokens from `first` to `stop`."""
        caseless = self.spots_caseless and spelling.is_caseless(batch, first, stop)
        self.look_up(batch, first, stop, caseless)
        self.build_lattice()

    def build_lattice(self) -> None:
        raise NotImplementedError

    def describe(self, word: str, folded: str, shape: int, place: int, likely: int) -> None:
        """Note what the method needs of a new word, whose `likely` tags are in `ranking`."""

    def complete(self, entry: int, folded: str, place: int) -> None:
        """Turn a new entry's scores into the method's own."""
        raise NotImplementedError

    def clear(self) -> None:
        self.index = KeyIndex(1024)
        self.bounds = Ints()
        self.bounds.append(0)
        self.tags = Ints()
        self.scores = Doubles()
        self.lattice.clear_bonuses()

    def look_up(self, batch: Batch, first: int, stop: int, caseless: bool) -> None:
        """Set `entries` to those of the tokens from `first` to `stop`."""
        if self.index.size > CACHE_ENTRIES or self.lattice.bonuses_used > CACHE_BONUSES:
            self.clear()
        # Finding all the entries in one tight loop lets the waits for memory overlap.
        self._make_keys(batch, first, stop, caseless)
        self.entries.size = 0
        for position in range(stop - first):
            self.entries.append(self.index.find(self.keys[position]))
        for token in range(first, stop):
            if self.entries.items[token - first] < 0:
                key = self.keys[token - first]
                place = _place(batch, token, first, caseless)
                self.entries.items[token - first] = self._add_entry(key, batch, token, place)

    def spellings(self, batch: Batch) -> list[str]:
        """The tokens that were last looked up, as the training corpus would have spelt them."""
        tokens = range(self.first, self.first + self.entries.size)
        return [self._spell(batch, token) for token in tokens]

    def choose_candidates(self) -> int:
        """Put the lexicon's likeliest tags in `ranking`, best first. Return how many there are."""
        best = 0.0
        for tag in range(1, self.width):
            best = max(best, self.lexicon.probabilities[tag])
        count = 0
        for tag in range(1, self.width):
            if self.lexicon.probabilities[tag] > best * self.pruning:
                count = min(self._rank(tag, count), self.most_candidates)
        return count

    def _make_keys(self, batch: Batch, first: int, stop: int, caseless: bool) -> None:
        if stop - first > len(self.keys):
            self.keys = zeros("Q", 2 * (stop - first))
        self.first = first
        if self.paired_quotes:
            self.quotes = spelling.pair_quotes(batch, first, stop)
        for token in range(first, stop):
            key = batch.keys[token]
            if len(self.quotes) > 0 and token in self.quotes:
                key = hashing.word_key(self.quotes[token])
            # The same letters can need several entries: these numbers tell them apart.
            place = _place(batch, token, first, caseless)
            variant = 8 * self._given(batch, token) + 2 * place + batch.raw
            self.keys[token - first] = hashing.combine(key, variant << 32)

    def _given(self, batch: Batch, token: int) -> int:
        return self.tag_numbers[batch.given.get(token, "")] if len(batch.given) > 0 else 0

    def _add_entry(self, key: int, batch: Batch, token: int, place: int) -> int:
        if self.index.find(key) >= 0:  # It came earlier in this sentence.
            return self.index.find(key)
        word = self._spell(batch, token)
        folded = spelling.fold(word)
        shape = spelling.shape_of(word)
        self.sightings = self.lexicon.weigh(word, folded, shape, place)
        count = self.choose_candidates()
        self.describe(word, folded, shape, place, count)

        allowed = self._allowed(batch, token, folded, place)
        self.constrained = bool(allowed)
        if allowed:
            count = 0
            for tag in allowed:
                self.lexicon.probabilities[tag] = max(self.lexicon.probabilities[tag], FORCED)
                count = self._rank(tag, count)
        for rank in range(count):
            self.tags.append(self.ranking[rank])
            self.scores.append(math.log(self.lexicon.probabilities[self.ranking[rank]]))
        if count == 0:  # An unknown word in an unsmoothed model.
            self.tags.append(1)
            self.scores.append(IMPOSSIBLE)

        entry = self.index.add(key)
        self.bounds.append(self.tags.size)
        self.complete(entry, folded, place)
        return entry

    def _spell(self, batch: Batch, token: int) -> str:
        word = spelling.normalise(batch.word(token))
        if batch.raw and len(self.stand_ins) > 0:
            word = self.stand_ins.get(word, word)
        if self.paired_quotes:
            return self.quotes.get(token, word)
        return '"' if word in ("``", "''") else word

    def _allowed(self, batch: Batch, token: int, folded: str, place: int) -> list[int] | None:
        """The tags that the user allows a token, if they have said."""
        if self._given(batch, token):
            return [self._given(batch, token)]
        if not self.allowed:
            return None
        listed = self.allowed.get(spelling.normalise(batch.word(token)))
        if listed is None and place != lexicon.INSIDE:
            return self.allowed.get(folded)
        return listed

    def _rank(self, tag: int, count: int) -> int:
        """Insert `tag` among the `count` tags of `ranking`. Ties go to the tag learnt first."""
        probability = self.lexicon.probabilities[tag]
        rank = count
        while rank > 0 and self.lexicon.probabilities[self.ranking[rank - 1]] < probability:
            self.ranking[rank] = self.ranking[rank - 1]
            rank -= 1
        self.ranking[rank] = tag
        return count + 1


def _place(batch: Batch, token: int, first: int, caseless: bool) -> int:
    if caseless:
        return lexicon.CASELESS
    if token == first or spelling.is_opener(
        batch.text, batch.starts[token - 1], batch.ends[token - 1]
    ):
        return lexicon.FIRST
    return lexicon.INSIDE
