"""Finding the CRF's features of a word, and of the words around it.

A feature is a hash, and its weight for a tag lies at that hash plus the tag's number in one flat
array. So there is no dictionary of features to build or load, and a feature's weights lie
together in memory. The price is that rare features share weights by chance.
"""

from __future__ import annotations

from array import array

from postagger.core import hashing
from postagger.core.arrays import Ints, zeros
from postagger.model.crf.layout import PARTS, REACH, Layout
from postagger.model.crf.traits import Traits
from postagger.model.entries import Entries
from postagger.model.parameters import Model

SPACING = 0x80000000  # More than any trait, so that no two features start from the same key.
EDGE = 0  # Where the traits for positions beyond the sentence start. They are all zero.


class Features:
    """`kept` has a row for each entry: the traits that its context is described by."""

    def __init__(self, model: Model, entries: Entries) -> None:
        self.entries = entries
        layout = Layout(model)
        self.traits = Traits(entries.lexicon, layout.common)
        self.slot_count = int(model.settings.number("slots", 1, 2**30))
        self.word_traits = layout.word_traits
        self.kept_traits = layout.kept_traits
        self.part_traits = layout.part_traits
        self.part_places = layout.part_places
        self.template_parts = layout.template_parts
        self.row_length = len(self.kept_traits)
        self.input_rows = layout.input_rows
        self.cue_traits = layout.cue_traits
        self.cue_rows = layout.cue_rows

        self.word_slots: array[int] = zeros("i", len(self.word_traits))
        self.context_slots: array[int] = zeros("i", len(self.template_parts) // PARTS)
        self.place_rows: array[int] = zeros("i", 2 * REACH + 3)
        self.part_values: array[int] = zeros("i", len(self.part_traits))
        self.rows = Ints()
        self.inputs: array[int] = zeros("i", layout.input_count)
        self.cues = Ints()
        self.clear()

    def clear(self) -> None:
        self.kept = Ints()
        for _ in range(self.row_length):
            self.kept.append(0)

    def describe_newest(self) -> None:
        """Note the newest entry's traits, and set `word_slots` to its own features."""
        traits = self.traits
        traits.describe(self.entries.quote)
        for index in range(len(self.kept_traits)):
            self.kept.append(traits.values[self.kept_traits[index]])
        for index in range(len(self.word_traits)):
            key = (len(self.context_slots) + index + 1) * SPACING
            key = _mixed(key, traits.values[self.word_traits[index]])
            self.word_slots[index] = _scaled(key, self.slot_count)

    def survey(self) -> None:
        """Get ready for the sentence that was last looked up."""
        found = self.entries.found
        self.rows.size = 0
        for position in range(-REACH, found.size + REACH):
            is_inside = 0 <= position < found.size
            self.rows.append((found.items[position] + 1) * self.row_length if is_inside else EDGE)
        self.cues.size = 0
        for position in range(found.size):
            row = self.rows.items[REACH + position]
            for cue in range(len(self.cue_traits)):
                key = _mixed(SPACING, self.kept.items[row + self.cue_traits[cue]])
                self.cues.append(_scaled(key, self.cue_rows[cue]))

    def find_context_slots(self, position: int) -> None:
        self._find_places(position)
        for part in range(len(self.part_values)):
            row = self.place_rows[self.part_places[part]]
            self.part_values[part] = self.kept.items[row + self.part_traits[part]]
        for part in range(len(self.inputs)):
            key = _mixed((part + 1) * SPACING, self.part_values[part])
            self.inputs[part] = _scaled(key, self.input_rows)
        for template in range(len(self.context_slots)):
            key = (template + 1) * SPACING
            for part in range(PARTS * template, PARTS * (template + 1)):
                key = _mixed(key, self.part_values[self.template_parts[part]])
            self.context_slots[template] = _scaled(key, self.slot_count)

    def _find_places(self, position: int) -> None:
        length = self.entries.found.size
        offsets = 2 * REACH + 1
        for place in range(offsets):
            self.place_rows[place] = self.rows.items[position + place]
        self.place_rows[offsets] = self.rows.items[REACH]
        self.place_rows[offsets + 1] = self.rows.items[REACH + length - 1]


def _scaled(key: int, count: int) -> int:
    """A number below `count` from the top half of a key, without a division."""
    return ((key >> 32) * count) >> 32


def _mixed(key: int, trait: int) -> int:
    """Weaker than `hashing.combine`, but faster, and only the well-mixed top half is used."""
    return ((key + trait) * hashing.MULTIPLIER) & hashing.ALL_BITS
