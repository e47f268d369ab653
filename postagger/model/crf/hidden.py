"""The hidden layer of a large CRF, as it tags. `learning/hidden.py` says what it computes."""

from __future__ import annotations

from array import array

from postagger.core.arrays import Ints, resized, zeros
from postagger.decoding.lattice import Lattice
from postagger.errors import require
from postagger.learning.hidden import EMBEDDING_STEP, MEMORY_ARRAYS, RESTING, memory_of
from postagger.learning.vectors import Vectors, blank
from postagger.model.crf.features import Features
from postagger.model.crf.layout import REACH
from postagger.model.parameters import Model

LARGEST = 1e6
NEAR = 3  # Places: a token's own, and one on each side.


class HiddenLayer:
    """Most inputs come from the NEAR places, so each entry has their sum ready for each place."""

    def __init__(self, model: Model, features: Features, size: int) -> None:
        for name in ("outputs", *MEMORY_ARRAYS):
            model.checked_array(name, "f")
        self.features = features
        self.embeddings: array[int] = model.arrays["embeddings"]
        self.outputs = Vectors(model.arrays["outputs"], size)
        self.forward = memory_of(model.arrays, "forward", size)
        self.backward = memory_of(model.arrays, "backward", size)
        self.first_near = REACH - NEAR // 2
        places = [place - self.first_near for place in list(self.features.input_places)]
        self.near_inputs = array("i", [n for n, place in enumerate(places) if 0 <= place < NEAR])
        self.far_inputs = array("i", [n for n, place in enumerate(places) if not 0 <= place < NEAR])
        self.far_rows = Ints()
        self.steps: array[int] = zeros("h", size)
        self.units = blank(1, size)
        require(self.outputs.is_sound(len(model.tags), -LARGEST, LARGEST), "bad outputs")
        for memory in (self.forward, self.backward):
            require(memory.gates.is_sound(self.features.cue_rows[0], 0.0, 1.0), "bad gates")
            require(
                memory.values.is_sound(self.features.cue_rows[1], -LARGEST, LARGEST), "bad values"
            )
        self.clear()

    def clear(self) -> None:
        self.sums: array[int] = zeros("h", 0)
        self.add_entry(0)

    def add_entry(self, entry: int) -> None:
        """Sum the embeddings of an entry that the features have just described."""
        size = self.units.size
        if (entry + 1) * NEAR * size > len(self.sums):
            self.sums = resized(self.sums, 2 * (entry + 1) * NEAR * size)
        for index in range(len(self.near_inputs)):
            number = self.near_inputs[index]
            row = self.features.input_row(number, entry) * size
            start = (entry * NEAR + self.features.input_places[number] - self.first_near) * size
            for unit in range(size):
                self.sums[start + unit] += self.embeddings[row + unit]

    def add_scores(self, lattice: Lattice) -> None:
        """For the passage that the features have surveyed."""
        features, passage = self.features, self.features.entries.passage
        self._find_rows()
        sentence = first = -1
        for token in range(features.contested.size):
            if features.sentences.items[token] != sentence:
                sentence = features.sentences.items[token]
                first = passage.firsts.items[sentence]
                self.forward.read(features.cues, first, passage.stops.items[sentence] - first)
                self.backward.read(features.cues, first, passage.stops.items[sentence] - first)
            position = features.contested.items[token]
            self._activate(token, position - first)
            for node in range(lattice.bounds[position + 1], lattice.bounds[position + 2]):
                lattice.scores[node] += self.units.dot(0, self.outputs, lattice.tags[node])

    def _find_rows(self) -> None:
        """Set `far_rows`, and bring all the passage's rows into the cache at once."""
        features = self.features
        size = self.units.size
        count = len(self.far_inputs)
        self.far_rows.resize(features.contested.size * count)
        touched = 0
        for token in range(features.contested.size):
            places = token * features.place_count
            for index in range(count):
                number = self.far_inputs[index]
                entry = features.neighbours.items[places + features.input_places[number]]
                self.far_rows.items[token * count + index] = features.input_row(number, entry)
        for index in range(self.far_rows.size):
            row = self.far_rows.items[index] * size
            touched |= self.embeddings[row] | self.embeddings[row + size - 1]
        for token in range(features.contested.size):
            for place in range(NEAR):
                row = self._near_row(token, place)
                touched |= self.sums[row] | self.sums[row + size - 1]
        self.touched = touched  # Or the compiler would drop the loops.

    def _near_row(self, token: int, place: int) -> int:
        index = token * self.features.place_count + self.first_near + place
        return (self.features.neighbours.items[index] * NEAR + place) * self.units.size

    def _activate(self, token: int, position: int) -> None:
        """Set the units for a contested token, at this position in its sentence."""
        size = self.units.size
        before, own, after = (
            self._near_row(token, 0),
            self._near_row(token, 1),
            self._near_row(token, 2),
        )
        for unit in range(size):
            self.steps[unit] = (
                self.sums[before + unit] + self.sums[own + unit] + self.sums[after + unit]
            )
        count = len(self.far_inputs)
        for index in range(token * count, (token + 1) * count):
            row = self.far_rows.items[index] * size
            for unit in range(size):
                self.steps[unit] += self.embeddings[row + unit]
        row = position * size
        for unit in range(size):
            total = RESTING + self.steps[unit] * EMBEDDING_STEP
            total += self.forward.states.items[row + unit] + self.backward.states.items[row + unit]
            self.units.items[unit] = max(total, 0.0)
