"""Learning a CRF's weights by AdaGrad. The learner knows numbers only: no words."""

from __future__ import annotations

import math
from array import array
from typing import Any

from postagger.core import hashing
from postagger.core.arrays import Doubles, Ints, resized, zeros
from postagger.decoding import forward_backward
from postagger.decoding.lattice import BOUNDARY, NO_BONUS, Lattice
from postagger.learning.examples import Examples
from postagger.learning.hidden import HiddenLearner
from postagger.learning.rounding import from_steps, in_steps

WEIGHT_STEP = 1.0 / 64
NEGLIGIBLE = 0.002  # A smaller gradient is not worth its trips to memory.
SQUARES_FLOOR = 0.3  # Keeps AdaGrad from taking a full step on a tiny first gradient.


class Learner:
    """The first `alike` features of a token say much the same, so they also drop out together."""

    def __init__(
        self, examples: Examples, weight_count: int, width: int, dropout: float, alike: int = 0
    ) -> None:
        self.alike = alike
        self.hidden: HiddenLearner | None = None
        self.examples = examples
        self.width = width
        self.dropout = dropout
        self.weights: array[float] = zeros("f", weight_count)
        self.weight_squares: array[float] = zeros("f", weight_count)
        self.transitions: array[float] = zeros("d", width * width)
        self.transition_squares: array[float] = zeros("d", width * width)
        self.lattice = Lattice(self.transitions, width)
        self.paces: array[float] = array("d", [1.0] * width)  # Each tag's share of the rate.
        self.draws = 0
        # For the sentence in the lattice: the slots that dropout kept, and the right nodes.
        self.kept = Ints()
        self.kept_bounds = Ints()
        self.answer_nodes = Ints()
        self.steps = Ints()
        self.step_gradients = Doubles()

    def loss(self, sentence: int) -> float:
        """Build a sentence's lattice, and return -log P(its right tags)."""
        self._build_lattice(sentence)
        lattice = self.lattice
        right = 0.0
        for column in range(1, lattice.length + 2):
            node = self.answer_nodes.items[column]
            right += lattice.edge(self.answer_nodes.items[column - 1], node) + lattice.scores[node]
        return forward_backward.forward_backward(lattice) - right

    def node_gradient(self, column: int, node: int) -> float:
        """The last loss's slope in a node's score, and so in each of that node's weights."""
        is_right = node == self.answer_nodes.items[column]
        return forward_backward.node_posterior(self.lattice, node) - is_right

    def edge_gradient(self, column: int, previous: int, node: int) -> float:
        """The last loss's slope in the score of an edge into `column`."""
        answers = self.answer_nodes
        is_right = previous == answers.items[column - 1] and node == answers.items[column]
        return forward_backward.edge_posterior(self.lattice, previous, node) - is_right

    def learn(self, sentence: int, rate: float) -> float:
        """Take one step down a sentence's loss, and return the loss before it."""
        loss = self.loss(sentence)
        lattice = self.lattice
        # Edge gradients read the transitions, so gather them all before changing any.
        self.steps.size = 0
        self.step_gradients.size = 0
        for column in range(1, lattice.length + 2):
            for node in range(lattice.bounds[column], lattice.bounds[column + 1]):
                tag = lattice.tags[node]
                gradient = self.node_gradient(column, node)
                if abs(gradient) > NEGLIGIBLE and column <= lattice.length:
                    self._update_weights(column - 1, tag, gradient, rate * self.paces[tag])
                for previous in range(lattice.bounds[column - 1], lattice.bounds[column]):
                    gradient = self.edge_gradient(column, previous, node)
                    if abs(gradient) > NEGLIGIBLE:
                        self.steps.append(lattice.tags[previous] * self.width + tag)
                        self.step_gradients.append(gradient)
        if self.hidden is not None:
            self.hidden.learn_inputs(rate * self.paces[BOUNDARY])
        for index in range(self.steps.size):
            step = self.steps.items[index]
            gradient = self.step_gradients.items[index]
            self.transition_squares[step] += gradient * gradient
            pace = max(self.paces[step // self.width], self.paces[step % self.width])
            self.transitions[step] -= _adagrad(rate * pace, gradient, self.transition_squares[step])
        return loss

    def arrays(self, scale: float) -> dict[str, array[Any]]:
        """All that was learnt, with the scores times `scale`. Weights are in WEIGHT_STEPs."""
        transitions = array("d", [score * scale for score in self.transitions])
        arrays: dict[str, array[Any]] = {
            "transitions": transitions,
            "weights": in_steps(self.weights, WEIGHT_STEP / scale),
        }
        return arrays if self.hidden is None else arrays | self.hidden.arrays(scale)

    def resume(self, arrays: dict[str, array[Any]], width: int, scale: float, pace: float) -> None:
        """Start from saved arrays, which may be for fewer tags. Those tags learn at `pace`."""
        for tag in range(width):
            self.paces[tag] = pace
        weights = from_steps(arrays["weights"], WEIGHT_STEP * scale)
        self.weights = resized(weights, len(self.weights))
        for previous in range(width):
            for tag in range(width):
                score = arrays["transitions"][previous * width + tag]
                self.transitions[previous * self.width + tag] = score * scale

    def _update_weights(self, position: int, tag: int, gradient: float, rate: float) -> None:
        if self.hidden is not None:
            self.hidden.learn_output(position, tag, gradient, rate)
        for index in range(self.kept_bounds.items[position], self.kept_bounds.items[position + 1]):
            slot = self.kept.items[index] + tag
            self.weight_squares[slot] += gradient * gradient
            self.weights[slot] -= _adagrad(rate, gradient, self.weight_squares[slot])

    def _build_lattice(self, sentence: int) -> None:
        examples = self.examples
        first = examples.sentence_bounds.items[sentence]
        stop = examples.sentence_bounds.items[sentence + 1]
        self.kept.size = 0
        self.kept_bounds.size = 0
        self.kept_bounds.append(0)
        self.answer_nodes.size = 0
        self.answer_nodes.append(0)
        self.lattice.begin(stop - first)
        if self.hidden is not None:
            self.hidden.begin(examples, first, stop - first)
        for token in range(first, stop):
            first_kept = self.kept.size
            is_contested = examples.bounds.items[token + 1] - examples.bounds.items[token] > 1
            if is_contested:
                self._keep_features(token)
                if self.hidden is not None:
                    self.hidden.activate(token - first)
            self.kept_bounds.append(self.kept.size)
            for candidate in range(examples.bounds.items[token], examples.bounds.items[token + 1]):
                tag = examples.tags.items[candidate]
                score = examples.scores.items[candidate]
                for index in range(first_kept, self.kept.size):
                    score += self.weights[self.kept.items[index] + tag]
                if is_contested and self.hidden is not None:
                    score += self.hidden.score(token - first, tag)
                node = self.lattice.add(tag, score, NO_BONUS)
                if tag == examples.answers.items[token]:
                    self.answer_nodes.append(node)
            self.lattice.end_column()
        self.lattice.finish()
        self.answer_nodes.append(self.lattice.size - 1)

    def _keep_features(self, token: int) -> None:
        """Dropout: leaving features out at random keeps the model from leaning on any one."""
        examples = self.examples
        first = examples.slot_bounds.items[token] + (self.alike if self._drops() else 0)
        for feature in range(first, examples.slot_bounds.items[token + 1]):
            if not self._drops():
                self.kept.append(examples.slots.items[feature])

    def _drops(self) -> bool:
        self.draws += 1
        return (hashing.number_key(self.draws) & 0xFFFF) < self.dropout * 0x10000


def _adagrad(rate: float, gradient: float, squares: float) -> float:
    return rate * gradient / math.sqrt(squares + SQUARES_FLOOR)
