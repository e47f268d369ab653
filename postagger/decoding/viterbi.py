"""Viterbi's algorithm: the best path through a lattice."""

from postagger.decoding.lattice import Lattice


def viterbi(lattice: Lattice) -> float:
    """Put the best node of each column in `lattice.path`, and return that path's score.

    Ties go to the earlier node, which is the likelier tag for the word alone.
    """
    score = lattice.choose_edges()
    node = lattice.size - 1
    for column in range(lattice.length, 0, -1):
        node = lattice.backpointers[node]
        lattice.path[column] = node
    return score
