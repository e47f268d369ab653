"""The CRF's features: what it notices about a word, and about the words around it.

A feature is a hash, and its weight for a tag lies at that hash plus the tag's number in one flat
array. So there is no dictionary of features to build or load, and a feature's weights lie
together in memory. The price is that rare features share weights by chance.
"""

from __future__ import annotations

import math
from array import array

from postagger.core import hashing
from postagger.core.arrays import Ints, zeros
from postagger.learning.examples import Examples
from postagger.model import lexicon
from postagger.model.parameters import Model
from postagger.model.scorer import Scorer
from postagger.text import spelling

# What is noted about each word, in the order of `describe`. Each is a feature of the word itself.
TRAITS = (
    *("likely", "best", "first", "second", "seen"),
    *("bias", "form", "lower", "shape", "pattern"),
    *("suffix1", "suffix2", "suffix3", "suffix4", "suffix5"),
    *("prefix1", "prefix2", "prefix3", "prefix4"),
    *("stem", "ending", "head"),
)
LEXICON_TRAITS = 5  # The first so many are the lexicon's opinion.
# The other features. Each joins up to three traits, of the words at the given offsets.
TEMPLATES = (
    *([(trait, offset)] for trait in ("lower", "likely") for offset in (-2, -1, 1, 2)),
    *([(trait, offset)] for trait in ("shape", "suffix2", "suffix3") for offset in (-1, 1)),
    *([("lower", 0), ("lower", side)] for side in (-1, 1)),
    *([("lower", 0), ("best", side)] for side in (-1, 1)),
    *([("likely", 0), ("lower", side)] for side in (-1, 1)),
    *([("best", side), ("best", 2 * side)] for side in (-1, 1)),
    [("best", -1), ("likely", 0), ("best", 1)],
    [("shape", -1), ("shape", 0), ("shape", 1)],
)
REACH = 2  # The furthest offset.
SPACING = 0x80000000  # More than any trait, so that no two features start from the same key.
TRAIT_COUNT = len(TRAITS)
TEMPLATE_COUNT = len(TEMPLATES)
# Context can overturn the lexicon, so more tags are kept than in an HMM.
PRUNING, CANDIDATES = 0.0003, 16
LIKELY = 0.05  # The probability from which a tag is one of the word's "likely" tags.
SHORTEST_PART, LONGEST_COMPOUND = 3, 40
EDGE = 0  # The row of traits for positions beyond the sentence. Entry `e` has row `e + 1`.


class FeatureScorer(Scorer):
    def __init__(self, model: Model, allowed: dict[str, list[int]], weight_count: int) -> None:
        Scorer.__init__(self, model, allowed)
        self.pruning = PRUNING
        self.most_candidates = CANDIDATES
        # The weight of log P(tag | word), which the features then correct. It is higher for a
        # corpus of a few sentences, which teaches the features next to nothing.
        self.lexicon_weight = 0.3 + 300.0 / (abs(model.origin.tokens) + 200)
        self.slot_count = weight_count - self.width
        self.word_slots: array[int] = zeros("i", TRAIT_COUNT)
        self.context_slots: array[int] = zeros("i", 0)
        self.sentence: array[int] = zeros("i", 0)
        # Where each part of each template lies in `sentence`, from the row REACH words back.
        parts = [part for template in TEMPLATES for part in _padded(template)]
        self.parts = array("i", [(REACH + at) * TRAIT_COUNT + TRAITS.index(t) for t, at in parts])

    def clear(self) -> None:
        Scorer.clear(self)
        self.traits = Ints()
        for _ in range(TRAIT_COUNT):
            self._note(0)

    def describe(self, word: str, folded: str, shape: int, place: int, likely: int) -> None:
        likely_tags = 0
        for rank in range(likely):
            if self.lexicon.probabilities[self.ranking[rank]] >= LIKELY:
                likely_tags ^= hashing.number_key(self.ranking[rank])
        self._note(hashing.combine(likely_tags, self.sightings > 0))
        self._note(self.ranking[0])
        self._note(self._tag_and_probability(0, likely))
        self._note(self._tag_and_probability(1, likely))
        self._note(4 * int(math.log2(min(self.sightings, 16.0) + 1)) + place + 1)

        if place == lexicon.CASELESS:
            word = folded
            shape &= ~spelling.CASING
        self._note(1)
        self._note(hashing.combine(hashing.word_key(word), place == lexicon.CASELESS))
        self._note(hashing.word_key(folded))
        self._note(4 * shape + place + 1)
        self._note(hashing.combine(_pattern_key(word), place == lexicon.CASELESS))
        for length in range(1, 6):
            self._note(hashing.span_key(folded, max(len(folded) - length, 0), len(folded)))
        for length in range(1, 5):
            self._note(hashing.span_key(folded, 0, min(length, len(folded))))
        self._note_parts(folded)

    def complete(self, entry: int, folded: str, place: int) -> None:
        for candidate in range(self.bounds.items[entry], self.bounds.items[entry + 1]):
            self.scores.items[candidate] *= self.lexicon_weight

    def is_contested(self, position: int) -> bool:
        """A lone candidate is on every path, so its score changes nothing."""
        entry = self.entries.items[position]
        return self.bounds.items[entry + 1] - self.bounds.items[entry] > 1

    def find_word_slots(self, entry: int) -> None:
        """Set `word_slots` to where the weights of an entry's own features lie."""
        for trait in range(TRAIT_COUNT):
            value = self.traits.items[(entry + 1) * TRAIT_COUNT + trait]
            self.word_slots[trait] = self._slot(
                _mixed((TEMPLATE_COUNT + trait + 1) * SPACING, value)
            )

    def find_context_slots(self) -> None:
        """Set TEMPLATE_COUNT of `context_slots` for each contested token of the sentence."""
        self._gather_traits()
        for position in range(self.entries.size):
            if self.is_contested(position):
                row = position * TRAIT_COUNT
                for template in range(TEMPLATE_COUNT):
                    key = (template + 1) * SPACING
                    key = _mixed(key, self.sentence[row + self.parts[3 * template]])
                    key = _mixed(key, self.sentence[row + self.parts[3 * template + 1]])
                    key = _mixed(key, self.sentence[row + self.parts[3 * template + 2]])
                    self.context_slots[position * TEMPLATE_COUNT + template] = self._slot(key)

    def add_example(self, examples: Examples, answers: list[int]) -> None:
        self.find_context_slots()
        for position in range(self.entries.size):
            entry = self.entries.items[position]
            self.find_word_slots(entry)
            for trait in range(TRAIT_COUNT):
                examples.add_feature(self.word_slots[trait])
            for template in range(TEMPLATE_COUNT):
                examples.add_feature(self.context_slots[position * TEMPLATE_COUNT + template])
            for candidate in range(self.bounds.items[entry], self.bounds.items[entry + 1]):
                examples.add_candidate(self.tags.items[candidate], self.scores.items[candidate])
            examples.end_token(answers[position])
        examples.end_sentence()

    def _gather_traits(self) -> None:
        """Lay the sentence's traits out in `sentence`, with REACH rows of EDGE at each end."""
        length = self.entries.size
        if (length + 2 * REACH) * TRAIT_COUNT > len(self.sentence):
            self.sentence = zeros("i", 2 * (length + REACH) * TRAIT_COUNT)
            self.context_slots = zeros("i", 2 * length * TEMPLATE_COUNT)
        for position in range(-REACH, length + REACH):
            row = self.entries.items[position] + 1 if 0 <= position < length else EDGE
            source = row * TRAIT_COUNT
            target = (position + REACH) * TRAIT_COUNT
            for trait in range(TRAIT_COUNT):
                self.sentence[target + trait] = self.traits.items[source + trait]

    def _note_parts(self, folded: str) -> None:
        """The tags of the longest known words that this one starts and ends with."""
        known = self.lexicon.folded
        length = len(folded) if len(folded) <= LONGEST_COMPOUND else 0
        stem = 0
        cut = length
        while stem == 0 and cut > SHORTEST_PART:
            cut -= 1
            stem = known.commonest(known.find(hashing.span_key(folded, 0, cut)))
        self._note(hashing.combine(hashing.number_key(stem), min(length - cut, 4)))
        self._note(hashing.combine(hashing.span_key(folded, cut, length), stem))

        head = 0
        cut = 0
        while head == 0 and length - cut > SHORTEST_PART:
            cut += 1
            head = known.commonest(known.find(hashing.span_key(folded, cut, length)))
        self._note(hashing.combine(hashing.number_key(head), min(length - cut, 6)))

    def _slot(self, key: int) -> int:
        """Scale the top half of a key to the number of slots, without a division."""
        return ((key >> 32) * self.slot_count) >> 32

    def _note(self, key: int) -> int:
        return self.traits.append(key & 0x7FFFFFFF)

    def _tag_and_probability(self, rank: int, likely: int) -> int:
        if rank >= likely:
            return 1
        probability = self.lexicon.probabilities[self.ranking[rank]]
        return 16 * self.ranking[rank] + int(5 * probability) + (probability > 0.98)


def _mixed(key: int, trait: int) -> int:
    """Weaker than `hashing.combine`, but faster, and only the well-mixed top half is used."""
    return ((key + trait) * hashing.MULTIPLIER) & hashing.ALL_BITS


def _padded(template: list[tuple[str, int]]) -> list[tuple[str, int]]:
    return template + [("bias", 0)] * (3 - len(template))


def _pattern_key(word: str) -> int:
    """The key of a word's runs of character classes: "McCoy-2" is "AaAa-0"."""
    key = hashing.number_key(0)
    previous = 0
    for character in word:
        if character.isupper():
            kind = ord("A")
        elif character.isalpha():
            kind = ord("a")
        elif character.isdigit():
            kind = ord("0")
        else:
            kind = ord(character)
        if kind != previous:
            key = hashing.combine(key, kind)
        previous = kind
    return key
