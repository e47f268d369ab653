"""The decoders. Each puts one node a column in `lattice.path`.

Each returns a score that is minus infinity if the model rules out what the decoder looked at.
"""

from postagger.decoding import forward_backward
from postagger.decoding.lattice import Lattice
from postagger.decoding.viterbi import viterbi


def posterior(lattice: Lattice) -> float:
    """The likeliest tag at each position, given the whole sentence.

    The tags are chosen one by one, so together they may make a path that is impossible.
    """
    total = forward_backward.forward_backward(lattice)
    for column in range(1, lattice.length + 1):
        best = lattice.bounds[column]
        for node in range(best + 1, lattice.bounds[column + 1]):
            if lattice.alpha[node] + lattice.beta[node] > lattice.alpha[best] + lattice.beta[best]:
                best = node
        lattice.path[column] = best
    return total


def greedy(lattice: Lattice) -> float:
    """From left to right, the best tag given the one before it."""
    total = 0.0
    previous = 0
    for column in range(1, lattice.length + 1):
        best = lattice.bounds[column]
        best_score = lattice.edge(previous, best) + lattice.scores[best]
        for node in range(best + 1, lattice.bounds[column + 1]):
            score = lattice.edge(previous, node) + lattice.scores[node]
            if score > best_score:
                best = node
                best_score = score
        lattice.path[column] = best
        previous = best
        total += best_score
    return total


def unigram(lattice: Lattice) -> float:
    """The likeliest tag for the word alone."""
    total = 0.0
    for column in range(1, lattice.length + 1):
        lattice.path[column] = lattice.bounds[column]
        total += lattice.scores[lattice.bounds[column]]
    return total


DECODERS = {"viterbi": viterbi, "posterior": posterior, "greedy": greedy, "unigram": unigram}
