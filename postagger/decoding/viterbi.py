"""Viterbi's algorithm: the best path through a lattice."""

from postagger.decoding.lattice import IMPOSSIBLE, Lattice


def viterbi(lattice: Lattice) -> float:
    """Put the best node of each column in `lattice.path`, and return that path's score.

    Ties go to the earlier node, which is the likelier tag for the word alone.
    """
    lattice.best[0] = 0.0
    for column in range(1, lattice.length + 2):
        first_previous = lattice.bounds[column - 1]
        first = lattice.bounds[column]
        for node in range(first, lattice.bounds[column + 1]):
            best_score = IMPOSSIBLE
            best_previous = first_previous
            for previous in range(first_previous, first):
                score = lattice.best[previous] + lattice.edge(previous, node)
                if score > best_score:
                    best_score = score
                    best_previous = previous
            lattice.best[node] = best_score + lattice.scores[node]
            lattice.backpointers[node] = best_previous

    node = lattice.size - 1
    for column in range(lattice.length, 0, -1):
        node = lattice.backpointers[node]
        lattice.path[column] = node
    return lattice.best[lattice.size - 1]
