"""Viterbi's algorithm: the best path through a lattice."""

from postagger.decoding.lattice import BOUNDARY, Lattice


def viterbi(lattice: Lattice) -> float:
    """Put the best node of each column in `lattice.path`, and return that path's score.

    Ties go to the earlier node, which is the likelier tag for the word alone.
    """
    lattice.best[0] = 0.0
    earlier = 0.0
    for column in range(1, lattice.length + 2):
        # Each sentence starts from zero, so that not even its rounding depends on those before.
        node = lattice.bounds[column - 1]
        if lattice.tags[node] == BOUNDARY:
            earlier += lattice.best[node]
            lattice.best[node] = 0.0
        lattice.choose_edges(column)

    node = lattice.size - 1
    for column in range(lattice.length, 0, -1):
        node = lattice.backpointers[node]
        lattice.path[column] = node
    return earlier + lattice.best[lattice.size - 1]
