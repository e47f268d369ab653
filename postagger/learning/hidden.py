"""Learning a hidden layer, which finds the combinations of features that no template names.

A token's units are the sum of its inputs' `embeddings` and of what is remembered from each end of
the sentence, less any that are negative. A candidate scores their product with its tag's `outputs`.
"""

from __future__ import annotations

from array import array
from typing import Any

from postagger.core import hashing
from postagger.core.arrays import resized, zeros
from postagger.learning.examples import Examples
from postagger.learning.memory import MEMORY_ARRAYS, MemoryLearner, memory_of
from postagger.learning.rounding import from_steps, in_steps
from postagger.learning.vectors import EMBEDDING_STEP, RESTING, Descent, Vectors, blank

SPREAD = 0.15  # Of the first outputs.
UNBOUNDED = float("inf")
# How fast each table learns, against the linear weights.
EMBEDDING_SPEED, OUTPUT_SPEED = 0.5, 2.0


def first_arrays(
    units: int, rows: int, gates: int, values: int, width: int
) -> dict[str, array[Any]]:
    """To learn from. Units that started alike would stay alike."""
    draws = [(hashing.number_key(index) & 0xFFFF) / 0x10000 for index in range(width * units)]
    arrays = {
        "embeddings": zeros("b", rows * units),
        "outputs": array("f", [SPREAD * (2 * draw - 1) for draw in draws]),
    }
    for end in ("forward", "backward"):
        arrays[f"{end}_gates"] = array("f", [0.1 + 0.5 * draw for draw in draws[:units]]) * gates
        arrays[f"{end}_values"] = zeros("f", values * units)
    return arrays


class HiddenLearner:
    """`units` and `slopes` have a row for each position of the sentence."""

    def __init__(self, arrays: dict[str, array[Any]], units: int, width: int, scale: float) -> None:
        """Start from saved arrays, which may be for fewer tags. `scale` multiplies the scores."""
        self.memory_arrays = {
            name: resized(arrays[name], len(arrays[name])) for name in MEMORY_ARRAYS
        }
        embeddings = from_steps(arrays["embeddings"], EMBEDDING_STEP)
        outputs = array("f", [output * scale for output in arrays["outputs"]])
        self.embeddings = Descent(Vectors(embeddings, units), EMBEDDING_SPEED)
        self.outputs = Descent(Vectors(resized(outputs, width * units), units), OUTPUT_SPEED)
        self.forward = MemoryLearner(memory_of(self.memory_arrays, "forward", units))
        self.backward = MemoryLearner(memory_of(self.memory_arrays, "backward", units))
        self.resting = RESTING
        self.units = blank(0, units)
        self.slopes = blank(0, units)

    def begin(self, examples: Examples, first: int, length: int) -> None:
        self.examples = examples
        self.first = first
        self.length = length
        self.forward.memory.read(examples.cues, first, length)
        self.backward.memory.read(examples.cues, first, length)
        self.units.reserve(length)
        self.slopes.reserve(length)
        for position in range(length):
            self.slopes.fill(position, 0.0)

    def activate(self, position: int) -> None:
        units = self.units
        bounds = self.examples.input_bounds
        token = self.first + position
        units.fill(position, self.resting)
        for index in range(bounds.items[token], bounds.items[token + 1]):
            units.add(position, 1.0, self.embeddings.table, self.examples.inputs.items[index])
        units.add(position, 1.0, self.forward.memory.states, position)
        units.add(position, 1.0, self.backward.memory.states, position)
        units.clip(position, 0.0, UNBOUNDED)

    def score(self, position: int, tag: int) -> float:
        return self.units.dot(position, self.outputs.table, tag)

    def learn_output(self, position: int, tag: int, gradient: float, rate: float) -> None:
        """`gradient` is the loss's slope in a candidate's score."""
        self.slopes.add(position, gradient, self.outputs.table, tag)
        self.outputs.step(tag, rate * gradient, self.units, position, gradient * gradient)

    def learn_inputs(self, rate: float) -> None:
        """Pass on the slopes that all the sentence's candidates have left."""
        slopes = self.slopes
        examples = self.examples
        for position in range(self.length):
            for index in range(position * slopes.size, (position + 1) * slopes.size):
                slopes.items[index] *= self.units.items[index] > 0
            square = slopes.dot(position, slopes, position) / slopes.size
            if square > 0:
                token = self.first + position
                bounds = examples.input_bounds
                for index in range(bounds.items[token], bounds.items[token + 1]):
                    self.embeddings.step(
                        examples.inputs.items[index], rate, slopes, position, square
                    )
        self.forward.learn(examples.cues, self.first, self.length, slopes, rate)
        self.backward.learn(examples.cues, self.first, self.length, slopes, rate)

    def arrays(self, scale: float) -> dict[str, array[Any]]:
        embeddings = in_steps(self.embeddings.table.items, EMBEDDING_STEP)
        outputs = array("f", [output * scale for output in self.outputs.table.items])
        return self.memory_arrays | {"embeddings": embeddings, "outputs": outputs}
