"""What a sentence has said so far, read from one end.

Each token moves each unit of the state part of the way to the token's own value, as far as its
gate for that unit is open. So one unit can learn to hold the nearest verb, and another whether
a quotation is open, however far back those are.
"""

from __future__ import annotations

from array import array
from typing import Any

from postagger.core.arrays import Ints
from postagger.learning.vectors import Descent, Vectors, blank

MEMORY_ARRAYS = ("forward_gates", "forward_values", "backward_gates", "backward_values")
NEGLIGIBLE = 1e-7  # A smaller mean square of slopes is not worth a step.
GATE_SPEED, VALUE_SPEED = 0.5, 1.0  # How fast they learn, against the linear weights.


class Memory:
    """`cues` give each token two numbers: its row of `gates`, then its row of `values`."""

    def __init__(self, gates: Vectors, values: Vectors, is_backward: bool) -> None:
        self.gates = gates
        self.values = values
        self.direction = -1 if is_backward else 1
        self.states = blank(0, gates.size)

    def read(self, cues: Ints, first: int, length: int) -> None:
        """Set each position's row of `states` to what is remembered on reaching it."""
        states = self.states
        states.reserve(length + 1)
        position = 0 if self.direction > 0 else max(length - 1, 0)
        states.fill(position, 0.0)
        size = states.size
        for _ in range(length - 1):
            gate = cues.items[2 * (first + position)] * size
            value = cues.items[2 * (first + position) + 1] * size
            before = position * size
            position += self.direction
            after = position * size
            for unit in range(size):
                state = states.items[before + unit]
                change = self.values.items[value + unit] - state
                states.items[after + unit] = state + self.gates.items[gate + unit] * change


def memory_of(arrays: dict[str, array[Any]], end: str, units: int) -> Memory:
    gates, values = Vectors(arrays[f"{end}_gates"], units), Vectors(arrays[f"{end}_values"], units)
    return Memory(gates, values, end == "backward")


class MemoryLearner:
    def __init__(self, memory: Memory) -> None:
        self.memory = memory
        self.gates = Descent(memory.gates, GATE_SPEED)
        self.values = Descent(memory.values, VALUE_SPEED)
        self.carried = blank(1, memory.gates.size)
        self.gate_slopes = blank(1, memory.gates.size)
        self.value_slopes = blank(1, memory.gates.size)

    def learn(self, cues: Ints, first: int, length: int, slopes: Vectors, rate: float) -> None:
        """Go back over the sentence last read. `slopes` are the loss's, in each of its states."""
        memory = self.memory
        self.carried.fill(0, 0.0)
        position = length - 1 if memory.direction > 0 else 0
        for _ in range(length - 1):
            self.carried.add(0, 1.0, slopes, position)
            position -= memory.direction
            gate = cues.items[2 * (first + position)]
            value = cues.items[2 * (first + position) + 1]
            self._pass_back(position, gate, value)
            square = self.value_slopes.dot(0, self.value_slopes, 0) / slopes.size
            if square > NEGLIGIBLE:
                self.values.step(value, rate, self.value_slopes, 0, square)
                square = self.gate_slopes.dot(0, self.gate_slopes, 0) / slopes.size
                self.gates.step(gate, rate, self.gate_slopes, 0, square)
                memory.gates.clip(gate, 0.0, 1.0)

    def _pass_back(self, position: int, gate: int, value: int) -> None:
        """Share the slopes carried to a token among its gate, its value and the state before."""
        memory = self.memory
        size = self.carried.size
        for unit in range(size):
            slope = self.carried.items[unit]
            state = memory.states.items[position * size + unit]
            change = memory.values.items[value * size + unit] - state
            self.gate_slopes.items[unit] = slope * change
            self.value_slopes.items[unit] = slope * memory.gates.items[gate * size + unit]
        self.carried.add(0, -1.0, self.value_slopes, 0)
