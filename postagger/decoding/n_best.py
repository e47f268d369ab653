"""The N best paths, by A* search backwards from the end with Viterbi's scores as the guide."""

import heapq
import math

from postagger.decoding import forward_backward, viterbi
from postagger.decoding.lattice import Lattice

IMPOSSIBLE = float("-inf")


def n_best(lattice: Lattice, count: int) -> list[tuple[float, list[int]]]:
    """Up to `count` tag sequences with their probabilities, best first.

    A path is known by the nodes that it ends with; before those it follows Viterbi's
    backpointers. Each path found offers, as new ones, every single turn off that stretch.
    """
    best_log_probability = viterbi.viterbi(lattice) - forward_backward.forward(lattice)
    paths: list[list[int]] = []
    found: list[tuple[float, list[int]]] = []
    # A turn is (loss against the best path, path that it leaves, column, node that it turns to).
    turns = [(0.0, -1, lattice.length + 1, lattice.size - 1)]
    while turns and len(found) < count:
        loss, parent, turn_column, turn_node = heapq.heappop(turns)
        path = paths[parent].copy() if paths else [0] * (lattice.length + 2)
        path[turn_column] = turn_node
        for column in range(turn_column, 0, -1):
            node = path[column]
            path[column - 1] = lattice.backpointers[node]
            for previous in range(lattice.bounds[column - 1], lattice.bounds[column]):
                score = lattice.best[previous] + lattice.edge(previous, node) + lattice.scores[node]
                if previous != lattice.backpointers[node] and score > IMPOSSIBLE:
                    turn_loss = loss + (lattice.best[node] - score)
                    heapq.heappush(turns, (turn_loss, len(paths), column - 1, previous))
        paths.append(path)
        tags = [lattice.tags[node] for node in path[1 : lattice.length + 1]]
        found.append((math.exp(best_log_probability - loss), tags))
        if len(turns) > 4 * count + 1024:
            turns = heapq.nsmallest(count, turns)
    return found
