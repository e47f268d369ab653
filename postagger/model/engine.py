"""Filling in a batch: each sentence goes from tokens to a lattice, and from that to tags."""

from __future__ import annotations

from postagger.core.arrays import Doubles, Ints
from postagger.core.batch import Batch
from postagger.core.columns import Column, Confidence
from postagger.core.options import Options
from postagger.decoding import forward_backward
from postagger.decoding.decoders import DECODERS
from postagger.decoding.lattice import BOUNDARY, IMPOSSIBLE, Lattice
from postagger.errors import ruled_out
from postagger.model.corrections import Corrections
from postagger.model.fields.filling import FieldFiller
from postagger.model.methods import make_scorer
from postagger.model.parameters import Model

# Tokens that share a lattice, if only their best tags are wanted. Enough for the waits for memory
# to overlap, and few enough for the lattice to stay in the cache.
PASSAGE = 200


class Engine:
    """`names` are what to show for the model's tags. A tag map gives several tags one name."""

    def __init__(self, model: Model, corrections: Corrections, names: list[str]) -> None:
        self.scorer = make_scorer(model, corrections)
        self.lattice = self.scorer.lattice
        self.filler = FieldFiller(model, corrections)
        self.names = names
        self.smoothed = model.smoothed
        first_numbers = {name: tag for tag, name in reversed(list(enumerate(names)))}
        self.shown = Ints(len(names))
        self.mass = Doubles(len(names))
        for name in names:
            self.shown.append(first_numbers[name])

    def fill(self, batch: Batch, options: Options) -> None:
        """Add the tags, and whatever else the options ask for. The last lattice stays."""
        batch.set_tags(Column(self.names, Ints(batch.size + 1)))
        confidence = None
        if options.probabilities or options.alternatives is not None:
            confidence = Confidence(self.names, options.alternatives is not None)
        batch.confidence = confidence
        batch.sequences = []
        decode = DECODERS[options.decoder]
        threshold = options.alternatives or 2.0
        rivals = options.n_best or 0
        is_plain = options.decoder == "viterbi" and confidence is None and not rivals
        lattice = self.lattice
        stop = 0
        while stop < batch.sentence_count():
            sentence = stop
            # A sentence that an unsmoothed model rules out must be known apart, to be named.
            stop = self._fill_lattice(batch, sentence, PASSAGE if is_plain and self.smoothed else 0)
            score = decode(lattice)
            if confidence is not None:
                score = min(score, forward_backward.forward_backward(lattice))
            if score == IMPOSSIBLE and lattice.length > 0 and stop == sentence + 1:
                raise ruled_out(batch.words(sentence))
            self._add_path(batch.tags.values)
            if confidence is not None:
                self._add_posteriors(confidence, lattice, threshold)
            if rivals:
                from postagger.decoding.n_best import n_best

                batch.sequences.append(n_best(lattice, rivals) if lattice.length else [])
        if options.fields:
            self.filler.fill(batch, options.fields)

    def _fill_lattice(self, batch: Batch, sentence: int, tokens: int) -> int:
        """Take sentences until there are so many `tokens`, but one at least. Return their stop."""
        bounds = batch.bounds
        stop = sentence + 1
        while stop < bounds.size - 1 and bounds.items[stop] - bounds.items[sentence] < tokens:
            stop += 1
        self.scorer.fill(batch, sentence, stop, False)
        return stop

    def _add_path(self, tags: Ints) -> None:
        lattice = self.lattice
        size = tags.size
        for column in range(1, lattice.length + 1):
            tags.items[size] = lattice.tags[lattice.path[column]]
            size += tags.items[size] != BOUNDARY
        tags.size = size

    def _add_posteriors(self, confidence: Confidence, lattice: Lattice, threshold: float) -> None:
        for column in range(1, lattice.length + 1):
            for node in range(lattice.bounds[column], lattice.bounds[column + 1]):
                tag = self.shown.items[lattice.tags[node]]
                self.mass.items[tag] += forward_backward.node_posterior(lattice, node)
            chosen = self.shown.items[lattice.tags[lattice.path[column]]]
            probability = min(self.mass.items[chosen], 1.0)
            for node in range(lattice.bounds[column], lattice.bounds[column + 1]):
                tag = self.shown.items[lattice.tags[node]]
                if tag != chosen and self.mass.items[tag] >= threshold:
                    confidence.add_alternative(tag, self.mass.items[tag])
                self.mass.items[tag] = 0.0
            confidence.end_token(probability)
