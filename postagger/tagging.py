"""Tagging a batch: each sentence goes from tokens to a lattice, and from that to tags."""

from __future__ import annotations

from postagger.arrays import Doubles, Ints
from postagger.batch import Batch
from postagger.decoding import forward_backward
from postagger.decoding.decoders import DECODERS
from postagger.decoding.lattice import Lattice
from postagger.decoding.n_best import n_best
from postagger.errors import ruled_out
from postagger.model.scorer import Scorer
from postagger.options import Options

IMPOSSIBLE = float("-inf")


class Tagging:
    """A batch's tags, as numbers into `names`, and whatever else the options asked for.

    The alternatives for token `i` run from `alternative_bounds[i]` to the next bound.
    """

    def __init__(self, batch: Batch, names: list[str], options: Options) -> None:
        self.batch = batch
        self.names = names
        self.tags = Ints(batch.size)
        self.has_alternatives = options.alternatives is not None
        self.has_probabilities = options.probabilities or self.has_alternatives
        if self.has_probabilities:
            self.probabilities = Doubles(batch.size)
            self.alternative_tags = Ints()
            self.alternative_probabilities = Doubles()
            self.alternative_bounds = Ints(batch.size + 1)
            self.alternative_bounds.append(0)
        self.sequences: list[list[tuple[float, list[int]]]] = []

    def name(self, token: int) -> str:
        return self.names[self.tags.items[token]]

    def alternatives(self, token: int) -> list[tuple[str, float]]:
        first, stop = self.alternative_bounds.items[token], self.alternative_bounds.items[token + 1]
        found = []
        for index in range(first, stop):
            name = self.names[self.alternative_tags.items[index]]
            found.append((name, self.alternative_probabilities.items[index]))
        return found

    def pairs(self, sentences: list[list[str]]) -> list[list[tuple[str, str]]]:
        """The words that the batch was made of, with their tags. Empty words have an empty tag."""
        tagged = []
        token = 0
        for words in sentences:
            pairs = []
            for word in words:
                pairs.append((word, self.name(token) if word else ""))
                token += 1 if word else 0
            tagged.append(pairs)
        return tagged


class Engine:
    """A scorer, and the names to show for its tags. A tag map gives several tags one name."""

    def __init__(self, scorer: Scorer, names: list[str]) -> None:
        self.scorer = scorer
        self.names = names
        first_numbers = {name: tag for tag, name in reversed(list(enumerate(names)))}
        self.shown = Ints(len(names))
        self.mass = Doubles(len(names))
        for name in names:
            self.shown.append(first_numbers[name])

    def tag(self, batch: Batch, options: Options) -> Tagging:
        tagging = Tagging(batch, self.names, options)
        decode = DECODERS[options.decoder]
        lattice = self.scorer.lattice
        for sentence in range(batch.sentence_count()):
            try:
                self.scorer.fill(batch, batch.first(sentence), batch.stop(sentence))
            except BaseException:  # Such as Ctrl-C in a notebook, with an entry half made.
                self.scorer.clear()
                raise
            score = decode(lattice)
            if tagging.has_probabilities:
                score = min(score, forward_backward.forward_backward(lattice))
            if score == IMPOSSIBLE and lattice.length > 0:
                raise ruled_out(batch.words(sentence))
            for column in range(1, lattice.length + 1):
                tagging.tags.append(self.shown.items[lattice.tags[lattice.path[column]]])
            if tagging.has_probabilities:
                self._add_posteriors(tagging, lattice, options.alternatives or 2.0)
            if options.n_best:
                tagging.sequences.append(n_best(lattice, options.n_best) if lattice.length else [])
        return tagging

    def _add_posteriors(self, tagging: Tagging, lattice: Lattice, threshold: float) -> None:
        for column in range(1, lattice.length + 1):
            for node in range(lattice.bounds[column], lattice.bounds[column + 1]):
                tag = self.shown.items[lattice.tags[node]]
                self.mass.items[tag] += forward_backward.node_posterior(lattice, node)
            chosen = self.shown.items[lattice.tags[lattice.path[column]]]
            tagging.probabilities.append(min(self.mass.items[chosen], 1.0))
            first = tagging.alternative_tags.size
            for node in range(lattice.bounds[column], lattice.bounds[column + 1]):
                tag = self.shown.items[lattice.tags[node]]
                if tag != chosen and self.mass.items[tag] >= threshold:
                    _insert_alternative(tagging, first, tag, self.mass.items[tag])
                self.mass.items[tag] = 0.0
            tagging.alternative_bounds.append(tagging.alternative_tags.size)


def _insert_alternative(tagging: Tagging, first: int, tag: int, probability: float) -> None:
    """Keep a token's alternatives, which start at `first`, likeliest first."""
    tags = tagging.alternative_tags
    probabilities = tagging.alternative_probabilities
    tags.append(tag)
    index = probabilities.append(probability)
    while index > first and probabilities.items[index - 1] < probability:
        tags.items[index] = tags.items[index - 1]
        probabilities.items[index] = probabilities.items[index - 1]
        index -= 1
    tags.items[index] = tag
    probabilities.items[index] = probability
