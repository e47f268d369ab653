"""Bundles: a word's other tags and its features, chosen as one so that they agree.

Candidates are told apart by their attributes, such as `Case=Acc`, so what is learnt of an attribute
holds for the thousands of bundles that may have it. Words are taken from left to right, and each
sees what was chosen before it and what is likeliest after it.
"""

from __future__ import annotations

from postagger.core import hashing
from postagger.core.arrays import Ints
from postagger.errors import require
from postagger.model.fields import edits
from postagger.model.fields import ranker as ranking
from postagger.model.fields.attributes import Attributes
from postagger.model.fields.candidates import Candidates
from postagger.model.fields.parts import section, setting, unpacked
from postagger.model.fields.ranker import Ranker
from postagger.model.fields.words import Words
from postagger.model.parameters import Part
from postagger.text import spelling

LOOK_BACK, LOOK_AHEAD = 12, 4  # How far to seek a word to agree with.
LONGEST_PATH = 5
SHORT_KEY = 0x7FFFFFFF
LONGEST_AFFIX = 16


class BundleChooser:
    def __init__(self, part: Part, words: Words) -> None:
        self.words = words
        self.ranker = Ranker(section(part, "weights", "h"))
        names = setting(part, "columns", list)
        require(all(isinstance(name, str) for name in names), "bad columns")
        require(all(field in names for field in setting(part, "fields", list)), "bad columns")
        bundles = unpacked(part, "bundles", [str] * len(names))
        require(bundles and all(map(all, bundles)), "bad bundles")
        self.columns = {name: [each[i] for each in bundles] for i, name in enumerate(names)}
        self.prior = setting(part, "prior", float)
        self.clear_lead: float = setting(part, "clear lead", float)
        self.candidates = Candidates(part, words, len(bundles))
        attributes = Attributes(names, bundles)
        self.width, self.values = attributes.width, attributes.values
        self.categories, self.is_verbal = attributes.categories, attributes.is_verbal
        self.generation = 0

    def choose(self, bounds: Ints) -> Ints:
        """The bundle of each token of these sentences."""
        words = self.words
        if self.generation != words.generation:
            self.clear()
        for entry in range(self.guesses.size, words.size()):
            self.describe(entry)
        chosen = self.chosen = Ints(words.tokens.size)
        for sentence in range(bounds.size - 1):
            words.enter(bounds.items[sentence], bounds.items[sentence + 1])
            for token in range(words.first, words.stop):
                entry = words.tokens.items[token]
                if self.is_contested(entry):
                    self.weigh_near(token)
                    if self.is_in_doubt():
                        self.weigh_far(token)
                    chosen.append(
                        self.candidates.bundles.items[self.first(entry) + self.ranker.best()]
                    )
                else:
                    chosen.append(self.guesses.items[entry])
        return chosen

    def clear(self) -> None:
        """Entry `e` has the traits, and the terms, from their `bounds[e]` to the next."""
        self.candidates.clear()
        self.generation = self.words.generation
        self.guesses = Ints()
        self.sightings = Ints()
        self.endings = Ints()
        self.lemma_keys = Ints()
        self.traits = Ints()
        self.trait_bounds = Ints()
        self.trait_bounds.append(0)
        # A term is an attribute that only some candidates have, and then those as bits.
        self.terms = Ints()
        self.term_bounds = Ints()
        self.term_bounds.append(0)

    def first(self, entry: int) -> int:
        return self.candidates.bounds.items[entry]

    def is_contested(self, entry: int) -> bool:
        return self.candidates.bounds.items[entry + 1] - self.candidates.bounds.items[entry] > 1

    def is_in_doubt(self) -> bool:
        """Most choices are clear from the neighbours, and are spared the further features."""
        return self.ranker.lead() < self.clear_lead

    def describe(self, entry: int) -> None:
        """Find the candidates of the next entry, and note what its features need."""
        words = self.words
        folded = spelling.fold(words.spelt[entry])
        shape = spelling.shape_of(words.spelt[entry])
        sightings = self.candidates.add(entry, folded, shape)
        self.guesses.append(self.candidates.bundles.items[self.first(entry)])
        self._find_terms(entry)

        self.sightings.append(min(sightings, 3))
        self.endings.append(_ending_key(folded, 2) & SHORT_KEY)
        is_verbal = self.is_verbal[self.guesses.items[entry]] or self.is_contested(entry)
        self.lemma_keys.append(
            hashing.word_key(words.lemmas[entry]) & SHORT_KEY if is_verbal else 0
        )
        if self.is_contested(entry):
            self._note_traits(entry, folded, shape)
        self.trait_bounds.append(self.traits.size)
        if self.is_contested(entry) and not self.ranker.is_learning:
            self._score_word(entry)

    def weigh_near(self, token: int) -> None:
        """Have the ranker score a token's candidates by the word itself and its neighbours."""
        ranker = self.ranker
        entry = self.words.tokens.items[token]
        if ranker.is_learning:
            self._start_on_word(entry)
        else:
            ranker.begin()
            for candidate in range(self.first(entry), self.first(entry + 1)):
                ranker.add_candidate(self.candidates.scores.items[candidate])
        self.words.share_neighbours(ranker, token)
        self._weigh_terms(entry)

    def weigh_far(self, token: int) -> None:
        """Add what the rest of the sentence says."""
        ranker = self.ranker
        words = self.words
        entry = words.tokens.items[token]
        tag = words.tags.items[entry]
        ranker.go_on()
        for rank in range(ranker.size):
            bundle = self.candidates.bundles.items[self.first(entry) + rank]
            ranker.weigh(ranking.feature(103, bundle, self._bundle_at(token, -1), 0), 1 << rank)
        words.share_surroundings(ranker, token)
        for side in range(-1, 2, 2):
            near = words.entry_at(token + side)
            ranker.share(ranking.feature(122 + side, self.endings.items[near], tag, 0))
            ranker.share(ranking.feature(126 + side, self._bundle_at(token, side), tag, 0))
            ranker.share(ranking.feature(130 + side, self._bundle_at(token, 2 * side), tag, 0))
            self._share_clause(token, tag, side)
        last = words.key_at(words.stop - 1)
        ranker.share(ranking.feature(135, last, words.key_at(token), token == words.first))
        self._weigh_terms(entry)
        for term in range(self.term_bounds.items[entry], self.term_bounds.items[entry + 1], 2):
            attribute = self.terms.items[term]
            members = self.terms.items[term + 1]
            self._weigh_agreement(token, tag, attribute, members, -1)
            self._weigh_agreement(token, tag, attribute, members, 1)

    def _start_on_word(self, entry: int) -> None:
        ranker = self.ranker
        tag = self.words.tags.items[entry]
        sightings = self.sightings.items[entry]
        ranker.begin()
        for candidate in range(self.first(entry), self.first(entry + 1)):
            bundle = self.candidates.bundles.items[candidate]
            chance = self.candidates.scores.items[candidate]
            bit = ranker.add_candidate(self.prior * chance)
            ranker.weigh(ranking.feature(100, int(-1.5 * chance), sightings, tag), bit)
            ranker.weigh(ranking.feature(101, bundle, sightings > 0, 0), bit)
            ranker.weigh(ranking.feature(102, bundle, self.endings.items[entry], 0), bit)
        for trait in range(self.trait_bounds.items[entry], self.trait_bounds.items[entry + 1]):
            key = self.traits.items[trait]
            ranker.share(key << 32)

    def _score_word(self, entry: int) -> None:
        """Once the weights are final, what the word itself says need be summed only once."""
        self._start_on_word(entry)
        self._weigh_terms(entry)
        for rank in range(self.ranker.size):
            self.candidates.scores.items[self.first(entry) + rank] = self.ranker.scores[rank]

    def _weigh_terms(self, entry: int) -> None:
        for term in range(self.term_bounds.items[entry], self.term_bounds.items[entry + 1], 2):
            self.ranker.weigh_shared(self.terms.items[term], self.terms.items[term + 1])

    def _share_clause(self, token: int, tag: int, side: int) -> None:
        """Give the ranker the nearest verb on one side, and the kinds of word on the way to it."""
        words = self.words
        room = min(token - words.first if side < 0 else words.stop - token - 1, LOOK_BACK)
        path = 0
        distance = 1
        while distance <= room and not self.is_verbal[self._bundle_at(token, side * distance)]:
            between = words.tag_at(token + side * distance)
            if distance <= LONGEST_PATH and between != words.tag_at(token + side * (distance + 1)):
                path = hashing.combine(path, between)
            distance += 1
        verb = token + side * distance if distance <= room else -1
        bundle = (
            self._bundle_at(token, side * distance) if distance <= room else self.guesses.items[0]
        )
        lemma = self.lemma_keys.items[words.entry_at(verb)]
        word = words.key_at(token)
        reach = min(distance, 4)
        kind = 160 + 10 * side
        self.ranker.share(ranking.feature(kind, tag, lemma, reach))
        self.ranker.share(ranking.feature(kind + 1, word, bundle, reach))
        self.ranker.share(ranking.feature(kind + 2, 4096 * tag + words.tag_at(verb), path, 0))
        self.ranker.share(ranking.feature(kind + 3, word, path, words.tag_at(verb)))
        self.ranker.share(ranking.feature(kind + 4, tag, bundle, words.tag_at(token + side)))
        self.ranker.share(ranking.feature(kind + 5, word, lemma, 0))
        beyond = words.tag_at(verb + side) if verb >= 0 else 0
        self.ranker.share(
            ranking.feature(kind + 6, 4096 * tag + beyond, bundle, words.key_at(token + side))
        )

    def _weigh_agreement(
        self, token: int, tag: int, attribute: int, members: int, side: int
    ) -> None:
        """Weigh an attribute by the nearest words on one side that have one of its category."""
        words = self.words
        category = self.categories[attribute]
        room = (
            min(token - words.first, LOOK_BACK)
            if side < 0
            else min(words.stop - token - 1, LOOK_AHEAD)
        )
        found = 0
        for distance in range(1, room + 1):
            theirs = self.values[self._bundle_at(token, side * distance) * self.width + category]
            if theirs > 0:
                pair = 4096 * tag + words.tag_at(token + side * distance)
                place = 4 * min(distance, 3) + 2 * found + (side > 0)
                agreement = 2 * category + (theirs == attribute)
                self.ranker.weigh(ranking.feature(140, pair, agreement, place), members)
                self.ranker.weigh(
                    ranking.feature(141 + (place & 3), pair, theirs, attribute), members
                )
                found += 1
                if found == 2:
                    return

    def _bundle_at(self, token: int, offset: int) -> int:
        """What was chosen for an earlier token, or is likeliest for a later one."""
        if offset < 0 and token + offset >= self.words.first:
            return self.chosen.items[token + offset]
        return self.guesses.items[self.words.entry_at(token + offset)]

    def _find_terms(self, entry: int) -> None:
        first = self.first(entry)
        count = self.first(entry + 1) - first
        for category in range(self.width if count > 1 else 0):
            done = 0
            for rank in range(count):
                attribute = self.values[
                    self.candidates.bundles.items[first + rank] * self.width + category
                ]
                if attribute > 0 and not (done >> rank) & 1:
                    members = 0
                    for other in range(rank, count):
                        row = self.candidates.bundles.items[first + other] * self.width
                        members |= (self.values[row + category] == attribute) << other
                    done |= members
                    if members != (1 << count) - 1:
                        self.terms.append(attribute)
                        self.terms.append(members)
        self.term_bounds.append(self.terms.size)

    def _note_traits(self, entry: int, folded: str, shape: int) -> None:
        """The features of the word itself. Its affix is what follows the start of its lemma."""
        tag = self.words.tags.items[entry]
        lemma = spelling.fold(self.words.lemmas[entry])
        stem = max(edits.shared_length(folded, 0, lemma, 0), len(folded) - LONGEST_AFFIX)
        for length in range(1, 6):
            self._note(110, _ending_key(folded, length), tag)
        self._note(111, _ending_key(folded, 3), 0)
        self._note(112, self.sightings.items[entry], 64 * tag + shape)
        self._note(113, hashing.span_key(folded, 0, min(len(folded), 2)), tag)
        self._note(114, hashing.word_key(lemma), tag)
        self._note(115, hashing.word_key(folded), 0)
        self._note(116, _ending_key(folded, len(folded) - stem), tag)
        self._note(117, _ending_key(folded, len(folded) - stem), 0)
        if shape & spelling.DIGIT:
            self._note(119, _pattern_key(folded), tag)
        for length in range(1, 4):
            for start in range(stem, len(folded) - length + 1):
                if length > 1 or start == stem:
                    self._note(118, hashing.span_key(folded, start, start + length), start == stem)

    def _note(self, kind: int, first: int, second: int) -> None:
        self.traits.append((ranking.feature(kind, first, second, 0) >> 32) & SHORT_KEY)


def _ending_key(folded: str, length: int) -> int:
    return hashing.span_key(folded, max(len(folded) - length, 0), len(folded))


def _pattern_key(folded: str) -> int:
    """Only its marks tell "3.5" from "3,500" and "3:50", so digits count for nothing."""
    key = 0
    for character in folded:
        if not character.isdigit():
            key = hashing.combine(key, ord(character))
    return key
