"""The forward-backward algorithm: sums over all paths, in log space so that nothing underflows."""

import math

from postagger.decoding.lattice import IMPOSSIBLE, Lattice


def forward(lattice: Lattice) -> float:
    """Set `alpha`, the sum over paths up to and including each node. Return the whole sum."""
    lattice.alpha[0] = 0.0
    for column in range(1, lattice.length + 2):
        first_previous = lattice.bounds[column - 1]
        first = lattice.bounds[column]
        for node in range(first, lattice.bounds[column + 1]):
            for previous in range(first_previous, first):
                term = lattice.alpha[previous] + lattice.edge(previous, node)
                lattice.terms[previous - first_previous] = term
            lattice.alpha[node] = _log_sum(lattice, first - first_previous) + lattice.scores[node]
    return lattice.alpha[lattice.size - 1]


def backward(lattice: Lattice) -> float:
    """Set `beta`, the sum over paths onwards from each node. Return the whole sum."""
    lattice.beta[lattice.size - 1] = 0.0
    for column in range(lattice.length, -1, -1):
        first_next = lattice.bounds[column + 1]
        stop = lattice.bounds[column + 2]
        for node in range(lattice.bounds[column], first_next):
            for following in range(first_next, stop):
                onwards = lattice.scores[following] + lattice.beta[following]
                lattice.terms[following - first_next] = lattice.edge(node, following) + onwards
            lattice.beta[node] = _log_sum(lattice, stop - first_next)
    return lattice.beta[0]


def forward_backward(lattice: Lattice) -> float:
    """Prepare the lattice for the posteriors below. Return the sum over all paths."""
    forward(lattice)
    return backward(lattice)


def node_posterior(lattice: Lattice, node: int) -> float:
    """The probability that the path goes through `node`."""
    return min(1.0, math.exp(lattice.alpha[node] + lattice.beta[node] - lattice.beta[0]))


def edge_posterior(lattice: Lattice, previous: int, node: int) -> float:
    """The probability that the path steps from `previous` to `node`."""
    step = lattice.edge(previous, node) + lattice.scores[node]
    return math.exp(lattice.alpha[previous] + step + lattice.beta[node] - lattice.beta[0])


def _log_sum(lattice: Lattice, count: int) -> float:
    """log(sum(exp(term))) over the first `count` of `lattice.terms`."""
    largest = lattice.terms[0]
    for index in range(1, count):
        largest = max(largest, lattice.terms[index])
    if count == 1 or largest == IMPOSSIBLE:
        return largest
    total = 0.0
    for index in range(count):
        total += math.exp(lattice.terms[index] - largest)
    return largest + math.log(total)
