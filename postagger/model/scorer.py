"""What all methods share in turning tokens into a lattice: a bounded cache of scored words."""

from __future__ import annotations

import math
from array import array

from postagger import hashing
from postagger.arrays import Doubles, Ints, zeros
from postagger.batch import Batch
from postagger.decoding.lattice import Lattice
from postagger.hashing import KeyIndex
from postagger.model import lexicon
from postagger.model.lexicon import Lexicon
from postagger.model.parameters import Model
from postagger.text import spelling

CACHE_ENTRIES = 120_000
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
        self.conventions = model.conventions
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
        # Two passes: the second has no branch on letters, so its waits for memory can overlap.
        self._make_keys(batch, first, stop, caseless)
        self.entries.size = 0
        for position in range(stop - first):
            self.entries.append(self.index.find(self.keys[position]))
        self.in_quotes = False
        for position in range(stop - first):
            token = first + position
            quote = self._paired_quote(batch, token, first, stop) if self.paired_quotes else None
            if self.entries.items[position] < 0:
                place = _place(batch, token, first, caseless)
                self.entries.items[position] = self._add_entry(
                    self.keys[position],
                    quote or batch.word(token),
                    batch.raw,
                    place,
                    self._given(batch, token),
                )

    def _make_keys(self, batch: Batch, first: int, stop: int, caseless: bool) -> None:
        if stop - first > len(self.keys):
            self.keys = zeros("Q", 2 * (stop - first))
        self.in_quotes = False
        for token in range(first, stop):
            quote = self._paired_quote(batch, token, first, stop) if self.paired_quotes else None
            key = batch.keys[token] if quote is None else hashing.word_key(quote)
            # The same letters can need several entries: these numbers tell them apart.
            variant = (
                8 * self._given(batch, token)
                + 2 * _place(batch, token, first, caseless)
                + batch.raw
            )
            self.keys[token - first] = hashing.combine(key, variant << 32)

    def _given(self, batch: Batch, token: int) -> int:
        return self.tag_numbers[batch.given.get(token, "")] if len(batch.given) > 0 else 0

    def spellings(self, batch: Batch, first: int, stop: int) -> list[str]:
        """The tokens as the training corpus would have spelt them."""
        self.in_quotes = False
        words = []
        for token in range(first, stop):
            quote = self._paired_quote(batch, token, first, stop) if self.paired_quotes else None
            words.append(self._spell(quote or batch.word(token), batch.raw))
        return words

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

    def _add_entry(self, key: int, form: str, raw: bool, place: int, given: int) -> int:
        if self.index.find(key) >= 0:  # It came earlier in this sentence.
            return self.index.find(key)
        word = self._spell(form, raw)
        folded = spelling.fold(word)
        shape = spelling.shape_of(word)
        self.sightings = self.lexicon.weigh(word, folded, shape, place)
        count = self.choose_candidates()
        self.describe(word, folded, shape, place, count)

        allowed = [given] if given else self._allowed(form, folded, place)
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

    def _spell(self, form: str, raw: bool) -> str:
        word = spelling.normalise(form)
        if raw:
            word = self.conventions.stand_ins.get(word, word)
        if not self.paired_quotes and word in ("``", "''"):
            return '"'
        return word

    def _allowed(self, form: str, folded: str, place: int) -> list[int] | None:
        if not self.allowed:
            return None
        listed = self.allowed.get(spelling.normalise(form))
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

    def _paired_quote(self, batch: Batch, token: int, first: int, stop: int) -> str | None:
        """For a quote, the opening or closing mark: by what it touches, or else by turns."""
        start = batch.starts[token]
        if batch.ends[token] > start + 1 or batch.text[start] not in "\"“”„«»'‘’":
            return None
        touches_next = token + 1 < stop and batch.starts[token + 1] == start + 1
        touches_previous = token > first and batch.ends[token - 1] == start
        if spelling.normalise(batch.word(token)) == "'":
            return "`" if touches_next and not touches_previous else "'"
        if touches_next != touches_previous:
            self.in_quotes = touches_next
        else:
            self.in_quotes = not self.in_quotes and token + 1 < stop
        return "``" if self.in_quotes else "''"


def _place(batch: Batch, token: int, first: int, caseless: bool) -> int:
    if caseless:
        return lexicon.CASELESS
    if token == first:
        return lexicon.FIRST
    return (
        lexicon.FIRST
        if spelling.is_opener(batch.text, batch.starts[token - 1], batch.ends[token - 1])
        else lexicon.INSIDE
    )
