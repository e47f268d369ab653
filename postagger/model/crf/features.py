"""Finding the CRF's features of a word, and of the words around it.

A feature is a hash, and its weight for a tag lies at that hash plus the tag's number in one flat
array. So there is no dictionary of features to build or load, and a feature's weights lie
together in memory. The price is that rare features share weights by chance.
"""

from __future__ import annotations

from array import array

from postagger.core import hashing
from postagger.core.arrays import Ints, zeros
from postagger.errors import DataError
from postagger.model.crf.layout import PARTS, PLACES, REACH, Layout
from postagger.model.crf.traits import Traits
from postagger.model.entries import Entries
from postagger.model.parameters import Model

SPACING = 0x80000000  # More than any trait, so that no two features start from the same key.
MOST_ITEMS = 0x7FFFFFFF  # An array is indexed in 32 bits.
EDGE = 0  # The entry for positions beyond the sentence. Its traits are all zero.


class Features:
    """`kept` has a row for each entry: the traits that its context is described by.

    A lone candidate is on every path, so its score changes nothing. Only the other tokens, which
    are `contested`, have their context described. The `i`th has row `i` of `neighbours`, which is
    the entry in each of the PLACES, and row `i` of `context_slots`.
    """

    def __init__(self, model: Model, entries: Entries) -> None:
        self.entries = entries
        layout = Layout(model)
        self.traits = Traits(entries.lexicon, layout.common)
        self.slot_count = int(model.settings.number("slots", 1, 2**30))
        self.word_traits = layout.word_traits
        self.kept_traits = layout.kept_traits
        self.part_traits = layout.part_traits
        self.part_places = layout.part_places
        self.row_length = len(self.kept_traits)
        self.input_rows = layout.input_rows
        self.cue_traits = layout.cue_traits
        self.cue_rows = layout.cue_rows

        self.word_slots: array[int] = zeros("i", len(self.word_traits))
        self.kept = Ints()
        self.input_traits = layout.input_traits
        self.input_places = layout.input_places
        self.template_count = len(self.part_traits) // PARTS
        self.place_count = len(PLACES)
        self.contested = Ints()
        self.sentences = Ints()  # Of the contested tokens.
        self.padded = Ints()
        self.neighbours = Ints()
        self.context_slots = Ints()
        self.cues = Ints()
        self.clear()

    def clear(self) -> None:
        self.kept.size = 0
        for _ in range(self.row_length):
            self.kept.append(0)

    def describe_newest(self) -> None:
        """Note the newest entry's traits, and set `word_slots` to its own features."""
        traits = self.traits
        traits.describe(self.entries.quote)
        row = self.kept.size
        self.kept.resize(row + self.row_length)
        for index in range(self.row_length):
            self.kept.items[row + index] = traits.values[self.kept_traits[index]]
        for index in range(len(self.word_traits)):
            key = (self.template_count + index + 1) * SPACING
            key = _mixed(key, traits.values[self.word_traits[index]])
            self.word_slots[index] = _scaled(key, self.slot_count)

    def survey(self) -> None:
        """Describe the passage that was last looked up.

        Each step is a plain loop over the whole passage, so that its waits for memory overlap.
        """
        length = self.entries.found.size
        if length * (self.template_count + self.place_count + len(self.input_places)) > MOST_ITEMS:
            raise DataError(f"a sentence of {length:,} words is too long: cut it into shorter ones")
        self._find_contested()
        self._find_neighbours()
        self._find_cues()
        self._find_context_slots()

    def input_row(self, number: int, entry: int) -> int:
        """The embedding that one of the hidden layer's inputs takes from the entry in its place."""
        trait = self.kept.items[entry * self.row_length + self.input_traits[number]]
        return _scaled(_mixed((number + 1) * SPACING, trait), self.input_rows)

    def _find_contested(self) -> None:
        """Also set `padded`, which is the entries with room for every offset beside a sentence.

        On the way, it brings each entry's traits into the cache.
        """
        found, passage, bounds = self.entries.found, self.entries.passage, self.entries.stock.bounds
        self.contested.resize(found.size + 1)
        self.sentences.resize(found.size + 1)
        self.padded.resize(found.size + REACH * (passage.firsts.size + 1))
        for index in range(self.padded.size):
            self.padded.items[index] = EDGE
        count = touched = 0
        for sentence in range(passage.firsts.size):
            for position in range(passage.firsts.items[sentence], passage.stops.items[sentence]):
                entry = found.items[position]
                self.padded.items[position + REACH * (sentence + 1)] = entry
                self.contested.items[count] = position
                self.sentences.items[count] = sentence
                count += bounds.items[entry + 1] - bounds.items[entry] > 1
                touched |= self.kept.items[entry * self.row_length]
        self.contested.size = self.sentences.size = count
        self.touched = touched  # Or the compiler would drop the reads.

    def _find_neighbours(self) -> None:
        found, passage, neighbours = self.entries.found, self.entries.passage, self.neighbours
        neighbours.resize(self.contested.size * self.place_count)
        offsets = 2 * REACH + 1
        for token in range(self.contested.size):
            sentence = self.sentences.items[token]
            furthest = self.contested.items[token] + REACH * sentence
            row = token * self.place_count
            for place in range(offsets):
                neighbours.items[row + place] = self.padded.items[furthest + place]
            neighbours.items[row + offsets] = found.items[passage.firsts.items[sentence]]
            neighbours.items[row + offsets + 1] = found.items[passage.stops.items[sentence] - 1]

    def _find_cues(self) -> None:
        found = self.entries.found
        count = len(self.cue_traits)
        self.cues.resize(found.size * count)
        for cue in range(count):
            for position in range(found.size):
                row = found.items[position] * self.row_length
                key = _mixed(SPACING, self.kept.items[row + self.cue_traits[cue]])
                self.cues.items[position * count + cue] = _scaled(key, self.cue_rows[cue])

    def _find_context_slots(self) -> None:
        """A template at a time, so that the loop is short, and many of its turns overlap.

        Mixing is linear. So a key is that of a template whose traits are all zero, plus a
        multiple of each trait.
        """
        tokens, templates = self.contested.size, self.template_count
        self.context_slots.resize(tokens * templates)
        slots, neighbours, kept = self.context_slots.items, self.neighbours.items, self.kept.items
        places, length, slot_count = self.place_count, self.row_length, self.slot_count
        third_factor = _mixed(0, 1)
        second_factor = _mixed(third_factor, 0)
        first_factor = _mixed(second_factor, 0)
        for template in range(templates):
            first, first_place = self._part(template, 0)
            second, second_place = self._part(template, 1)
            third, third_place = self._part(template, 2)
            base = _mixed(_mixed(_mixed((template + 1) * SPACING, 0), second < 0), third < 0)
            for token in range(tokens):
                row = token * places
                key = base + first_factor * kept[neighbours[row + first_place] * length + first]
                if second >= 0:
                    key += second_factor * kept[neighbours[row + second_place] * length + second]
                if third >= 0:
                    key += third_factor * kept[neighbours[row + third_place] * length + third]
                slots[token * templates + template] = _scaled(_wrapped(key), slot_count)

    def _part(self, template: int, part: int) -> tuple[int, int]:
        return self.part_traits[PARTS * template + part], self.part_places[PARTS * template + part]


def _scaled(key: int, count: int) -> int:
    """A number below `count` from the top half of a key, without a division."""
    return ((key >> 32) * count) >> 32


def _mixed(key: int, trait: int) -> int:
    """Weaker than `hashing.combine`, but faster, and only the well-mixed top half is used."""
    return _wrapped((key + trait) * hashing.MULTIPLIER)


def _wrapped(number: int) -> int:
    """To 64 bits, as compiled arithmetic is already."""
    all_bits = 0xFFFFFFFFFFFFFFFF
    return number & all_bits
