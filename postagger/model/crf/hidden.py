"""The hidden layer of a large CRF, as it tags. `learning/hidden.py` says what it computes."""

from __future__ import annotations

from array import array

from postagger.core.arrays import Ints, enlarged, zeros
from postagger.decoding.lattice import Lattice
from postagger.errors import require
from postagger.learning.memory import MEMORY_ARRAYS, memory_of
from postagger.learning.vectors import EMBEDDING_STEP, RESTING, Vectors, blank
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
        self.near_rows: array[int] = zeros("i", len(self.near_inputs))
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
            self.sums = enlarged(self.sums, 4 * (entry + 1) * NEAR * size)
        touched = 0
        for index in range(len(self.near_inputs)):
            self.near_rows[index] = self.features.input_row(self.near_inputs[index], entry)
            touched |= self._touch(self.near_rows[index])
        self.touched = touched  # Or the compiler would drop the reads.
        for index in range(len(self.near_inputs)):
            number = self.near_inputs[index]
            row = self.near_rows[index] * size
            start = (entry * NEAR + self.features.input_places[number] - self.first_near) * size
            for unit in range(size):
                self.sums[start + unit] += self.embeddings[row + unit]

    def add_scores(self, lattice: Lattice) -> None:
        """For the passage that the features have surveyed."""
        features, passage = self.features, self.features.entries.passage
        self._find_far_rows()
        self._touch_rows()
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

    def _find_far_rows(self) -> None:
        features = self.features
        count = len(self.far_inputs)
        self.far_rows.resize(features.contested.size * count)
        for token in range(features.contested.size):
            places = token * features.place_count
            for index in range(count):
                number = self.far_inputs[index]
                entry = features.neighbours.items[places + features.input_places[number]]
                self.far_rows.items[token * count + index] = features.input_row(number, entry)

    def _touch_rows(self) -> None:
        """Bring all that the passage needs into the cache at once."""
        features = self.features
        size = self.units.size
        touched = 0
        for index in range(self.far_rows.size):
            touched |= self._touch(self.far_rows.items[index])
        for token in range(features.contested.size):
            for place in range(NEAR):
                row = self._near_row(token, place)
                touched |= self.sums[row] | self.sums[row + size - 1]
        forward, backward = self.forward.values, self.backward.values
        for position in range(features.entries.found.size):
            row = features.cues.items[2 * position + 1] * size
            touched |= forward.items[row] + forward.items[row + size // 2] > 0
            touched |= backward.items[row] + backward.items[row + size // 2] > 0
        self.touched = touched  # Or the compiler would drop the reads.

    def _touch(self, embedding: int) -> int:
        row = embedding * self.units.size
        return self.embeddings[row] | self.embeddings[row + self.units.size - 1]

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
