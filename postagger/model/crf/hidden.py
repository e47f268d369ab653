"""The hidden layer of a large CRF, as it tags. `learning/hidden.py` says what it computes."""

from __future__ import annotations

from array import array

from postagger.errors import require
from postagger.learning.hidden import EMBEDDING_STEP, MEMORY_ARRAYS, RESTING, memory_of
from postagger.learning.vectors import Vectors, blank
from postagger.model.crf.features import Features
from postagger.model.parameters import Model

LARGEST = 1e6


class HiddenLayer:
    def __init__(self, model: Model, features: Features, size: int) -> None:
        for name in ("outputs", *MEMORY_ARRAYS):
            model.checked_array(name, "f")
        self.features = features
        self.embeddings: array[int] = model.arrays["embeddings"]
        self.outputs = Vectors(model.arrays["outputs"], size)
        self.forward = memory_of(model.arrays, "forward", size)
        self.backward = memory_of(model.arrays, "backward", size)
        self.steps = array("h", [0] * size)
        self.units = blank(1, size)
        require(self.outputs.is_sound(len(model.tags), -LARGEST, LARGEST), "bad outputs")
        for memory in (self.forward, self.backward):
            require(memory.gates.is_sound(self.features.cue_rows[0], 0.0, 1.0), "bad gates")
            require(
                memory.values.is_sound(self.features.cue_rows[1], -LARGEST, LARGEST), "bad values"
            )

    def begin(self, length: int) -> None:
        """Read the sentence that the features have surveyed."""
        self.forward.read(self.features.cues, 0, length)
        self.backward.read(self.features.cues, 0, length)

    def activate(self, position: int) -> None:
        """Set the units from the inputs that the features have just found."""
        size = self.units.size
        for unit in range(size):
            self.steps[unit] = 0
        for index in range(len(self.features.inputs)):
            row = self.features.inputs[index] * size
            for unit in range(size):
                self.steps[unit] += self.embeddings[row + unit]
        row = position * size
        for unit in range(size):
            total = RESTING + self.steps[unit] * EMBEDDING_STEP
            total += self.forward.states.items[row + unit] + self.backward.states.items[row + unit]
            self.units.items[unit] = max(total, 0.0)

    def score(self, tag: int) -> float:
        return self.units.dot(0, self.outputs, tag)
