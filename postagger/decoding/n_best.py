"""The N best paths, by A* search backwards from the end with Viterbi's scores as the guide."""

import heapq
import math

from postagger.decoding import forward_backward, viterbi
from postagger.decoding.lattice import Lattice


def n_best(lattice: Lattice, count: int) -> list[tuple[float, list[int]]]:
    """Up to `count` tag sequences with their probabilities, best first.

    A path is known by the nodes that it ends with; before those it follows Viterbi's
    backpointers. Each path found offers, as new ones, every single turn off that stretch.
    Time and memory are in proportion to the result.
    """
    best_log_probability = viterbi.viterbi(lattice) - forward_backward.forward(lattice)
    found: list[tuple[float, list[int]]] = []
    # A turn is (loss against the best path, path that it leaves, column, node that it turns to).
    turns = [(0.0, -1, lattice.length + 1, lattice.size - 1)]
    hopeless = float("inf")  # Enough turns lose no more than this to make up the count.
    while turns and len(found) < count:
        loss, parent, turn_column, node = heapq.heappop(turns)
        tags = found[parent][1].copy() if found else [0] * lattice.length
        for column in range(turn_column, 0, -1):
            if column <= lattice.length:
                tags[column - 1] = lattice.tags[node]
            for previous in range(lattice.bounds[column - 1], lattice.bounds[column]):
                score = lattice.best[previous] + lattice.edge(previous, node) + lattice.scores[node]
                turn_loss = loss + (lattice.best[node] - score)
                if previous != lattice.backpointers[node] and turn_loss < hopeless:
                    heapq.heappush(turns, (turn_loss, len(found), column - 1, previous))
            node = lattice.backpointers[node]
        found.append((math.exp(best_log_probability - loss), tags))
        if len(turns) // 2 > count:
            turns = heapq.nsmallest(count, turns)
            hopeless = turns[count - 1][0]
    return found
