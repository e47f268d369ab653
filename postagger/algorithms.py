"""The algorithms of hidden Markov models, over arrays of your own scores.

Every function takes logarithms, which may be minus infinity and need not be normalised:

- `start`, of shape (states,): the score of beginning in each state;
- `transitions`, (states, states): of going from the row's state to the column's;
- `emissions`, (positions, states): of each observation in each state.

To score the last state too, add its scores to the last row of `emissions`.
"""

import math
import operator
from array import array

import numpy as np
from numpy.typing import ArrayLike, NDArray

from postagger.core.limits import N_BEST
from postagger.decoding import forward_backward as sums
from postagger.decoding import n_best as search
from postagger.decoding import viterbi as best
from postagger.decoding.lattice import BOUNDARY, NO_BONUS, Lattice
from postagger.errors import DataError, OptionError

__all__ = [
    "backward",
    "forward",
    "log_likelihood",
    "n_best",
    "pair_posteriors",
    "posteriors",
    "viterbi",
]

Floats = NDArray[np.float64]

STATES_LISTED = 20_000_000  # In all the paths of `n_best`, beyond the count that is always allowed.
PATH_OVERHEAD = 20  # A path takes the memory of this many states more than it has.
LARGEST_SCORE = 1e290  # No sum of these overflows.


def viterbi(
    start: ArrayLike, transitions: ArrayLike, emissions: ArrayLike
) -> tuple[float, list[int]]:
    """The best path's score and its states. Ties go to the lower state."""
    lattice = _lattice(start, transitions, emissions)
    score = _possible(best.viterbi(lattice))
    return score, [lattice.tags[node] - 1 for node in lattice.path[1 : lattice.length + 1]]


def n_best(
    start: ArrayLike, transitions: ArrayLike, emissions: ArrayLike, count: int
) -> list[tuple[float, list[int]]]:
    """Up to `count` possible paths, best first, each as its probability and its states."""
    lattice = _lattice(start, transitions, emissions)
    _possible(best.viterbi(lattice))
    count = operator.index(count)
    if count < 0:
        raise OptionError("the count of paths cannot be negative")
    most = max(N_BEST, STATES_LISTED // (lattice.length + PATH_OVERHEAD))
    if count > most:
        if _log_count(start, transitions, emissions) > math.log(most + 0.5):
            raise OptionError(f"at most {most:,} paths of this length are listed: ask for fewer")
        count = most
    paths = search.n_best(lattice, count)
    return [(probability, [tag - 1 for tag in tags]) for probability, tags in paths]


def log_likelihood(start: ArrayLike, transitions: ArrayLike, emissions: ArrayLike) -> float:
    """The logarithm of the sum over all paths."""
    return sums.forward(_lattice(start, transitions, emissions))


def forward(start: ArrayLike, transitions: ArrayLike, emissions: ArrayLike) -> Floats:
    """log α, of shape (positions, states): the paths up to and including each emission."""
    lattice = _lattice(start, transitions, emissions)
    sums.forward(lattice)
    return _by_position(lattice, lattice.alpha)


def backward(start: ArrayLike, transitions: ArrayLike, emissions: ArrayLike) -> Floats:
    """log β, of shape (positions, states): the paths onwards from each state."""
    lattice = _lattice(start, transitions, emissions)
    sums.backward(lattice)
    return _by_position(lattice, lattice.beta)


def posteriors(start: ArrayLike, transitions: ArrayLike, emissions: ArrayLike) -> Floats:
    """P(state at position | all observations), of shape (positions, states)."""
    lattice = _lattice(start, transitions, emissions)
    _possible(sums.forward_backward(lattice))
    return _by_position(lattice, [sums.node_posterior(lattice, n) for n in range(lattice.size)])


def pair_posteriors(start: ArrayLike, transitions: ArrayLike, emissions: ArrayLike) -> Floats:
    """P(state, next state | all observations), of shape (positions - 1, states, states)."""
    lattice = _lattice(start, transitions, emissions)
    _possible(sums.forward_backward(lattice))
    states = lattice.width - 1
    pairs = np.empty((max(lattice.length - 1, 0), states, states))
    for position, row, column in np.ndindex(pairs.shape):
        previous = lattice.bounds[position + 1] + row
        node = lattice.bounds[position + 2] + column
        pairs[position, row, column] = sums.edge_posterior(lattice, previous, node)
    return pairs


def _lattice(start: ArrayLike, transitions: ArrayLike, emissions: ArrayLike) -> Lattice:
    start, transitions, emissions = (np.asarray(a, float) for a in (start, transitions, emissions))
    states = start.size
    shapes = start.shape, transitions.shape, emissions.shape
    if not states or shapes != ((states,), (states, states), (*emissions.shape[:1], states)):
        raise DataError(
            "start, transitions and emissions must have the shapes (states,), (states, states) "
            f"and (positions, states), not {shapes}"
        )
    if not all((scores < LARGEST_SCORE).all() for scores in (start, transitions, emissions)):
        raise DataError("scores are logarithms: they cannot be NaN, or near to plus infinity")

    steps = np.zeros((states + 1, states + 1))
    steps[BOUNDARY, 1:] = start
    steps[1:, 1:] = transitions
    lattice = Lattice(array("d", steps.tobytes()), states + 1)
    lattice.begin(len(emissions))
    for scores in emissions.tolist():
        for tag, score in enumerate(scores, 1):
            lattice.add(tag, score, NO_BONUS)
        lattice.end_column()
    lattice.finish()
    return lattice


def _log_count(*scores: ArrayLike) -> float:
    """How many paths are possible: the sum over them all, if each step that is possible is 1."""
    return log_likelihood(
        *(np.where(np.isneginf(np.asarray(s, float)), -np.inf, 0) for s in scores)
    )


def _by_position(lattice: Lattice, by_node: ArrayLike) -> Floats:
    tokens = np.array(by_node, float)[1 : lattice.size - 1]
    return tokens.reshape(lattice.length, lattice.width - 1)


def _possible(score: float) -> float:
    if score == -np.inf:
        raise DataError("these scores rule out every path")
    return score
