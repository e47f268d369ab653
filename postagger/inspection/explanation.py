"""A sentence's trellis, as data: why each word got its tag."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from postagger.core.batch import Batch
from postagger.core.options import Options
from postagger.decoding.forward_backward import forward_backward, node_posterior
from postagger.decoding.lattice import IMPOSSIBLE, Lattice
from postagger.decoding.viterbi import viterbi
from postagger.errors import DataError, quoted
from postagger.model.engine import Engine
from postagger.model.lexicon import Lexicon
from postagger.model.parameters import Model
from postagger.system.presentation import counted
from postagger.text.spelling import describe_shape, fold, shape_of

if TYPE_CHECKING:
    from postagger.model.hmm.generative import Outcomes

FAINT = 0.01  # A candidate with a smaller posterior is shown only on request.


class Candidate(NamedTuple):
    """Scores are logarithms. `best` is the backpointer's, plus `transition` and `emission`."""

    tag: str  # The model's own.
    emission: float
    transition: float
    backpointer: str | None  # The tag before it on its best path. None at the start.
    best: float
    posterior: float
    chosen: bool
    name: str  # The tag after any tag map.

    @property
    def label(self) -> str:
        return self.tag if self.name == self.tag else f"{self.name} ({self.tag})"


class Guess(NamedTuple):
    """What there was to go on for an unknown word."""

    shape: str
    suffix: str  # The longest that rare words of that shape have.
    suffix_words: int
    other_casings: int  # Times seen with other capitals.

    def __str__(self) -> str:
        clues = [f"shape: {self.shape}"]
        if self.suffix:
            clues.append(f"suffix: -{self.suffix}, from {counted(self.suffix_words, 'rare word')}")
        if self.other_casings:
            clues.append(f"seen {counted(self.other_casings, 'time')} in other casings")
        return "; ".join(clues)


class Step(NamedTuple):
    word: str
    seen: int
    guess: Guess | None
    candidates: list[Candidate]

    @property
    def chosen(self) -> Candidate:
        return next(candidate for candidate in self.candidates if candidate.chosen)

    @property
    def tag(self) -> str:
        """What `Tagger.tag` gives the word."""
        return self.chosen.name


class Explanation(NamedTuple):
    """The last step and the two totals are those of the path that the decoder chose."""

    steps: list[Step]
    end_transition: float
    score: float
    log_probability: float  # Given the words.
    caseless: bool  # Whether capitals were ignored.
    decoder: str

    def shown(self, faint: bool) -> list[list[Candidate]]:
        """Each step's candidates. A faint one is always kept if a shown path comes through it."""
        if faint:
            return [step.candidates for step in self.steps]
        columns = []
        needed: set[str | None] = set()
        for step in reversed(self.steps):
            kept = [
                c for c in step.candidates if c.chosen or c.posterior >= FAINT or c.tag in needed
            ]
            needed = {candidate.backpointer for candidate in kept}
            columns.append(kept)
        return columns[::-1]


def explain(
    batch: Batch, model: Model, engine: Engine, options: Options, outcomes: Outcomes | None
) -> Iterator[Explanation]:
    """With the `outcomes` of a generative model, an emission is log P(word | tag) in full."""
    for sentence in range(batch.sentence_count()):
        if batch.first(sentence) < batch.stop(sentence):
            alone = _alone(batch, batch.first(sentence), batch.stop(sentence))
            try:
                engine.fill(alone, options._replace(probabilities=True))
            except DataError as error:
                raise _dead_end(alone, engine.lattice) or error from None
            yield _explanation(alone, model, engine, options.decoder, outcomes)


def _alone(batch: Batch, first: int, stop: int) -> Batch:
    """A batch of one sentence, since an engine keeps only its last lattice."""
    origin = batch.starts[first]
    alone = Batch(batch.text[origin : batch.ends[stop - 1]])
    alone.raw = batch.raw
    for token in range(first, stop):
        start, end = batch.starts[token] - origin, batch.ends[token] - origin
        if token in batch.respelt:
            alone.add_respelt(start, end, batch.respelt[token])
        else:
            alone.add_token(start, end)
        if token in batch.given:
            alone.given[token - first] = batch.given[token]
        if token in batch.multiwords:
            alone.multiwords[token - first] = batch.multiwords[token] - first
    alone.end_sentence()
    return alone


def _dead_end(batch: Batch, lattice: Lattice) -> DataError | None:
    """Where the last path of an unsmoothed model dies, if none gets through."""
    if viterbi(lattice) > IMPOSSIBLE:
        return None
    zero = "P(end | previous) is 0 for each tag that the last word can have"
    for column, word in enumerate(batch.words(0), 1):
        nodes = range(lattice.bounds[column], lattice.bounds[column + 1])
        if all(lattice.best[node] == IMPOSSIBLE for node in nodes):
            is_seen = any(lattice.scores[node] > IMPOSSIBLE for node in nodes)
            factor = "P(tag | previous)" if is_seen else "P(word | tag)"
            zero = f"{factor} is 0 for each way to tag word {column}, {quoted(word)}"
            break
    return DataError(f"the sentence has no chance, as {zero}: train with smoothing")


def _explanation(
    batch: Batch, model: Model, engine: Engine, decoder: str, outcomes: Outcomes | None
) -> Explanation:
    lattice = engine.lattice
    path = [0, *lattice.path[1 : lattice.length + 1], lattice.size - 1]
    viterbi(lattice)  # For the backpointers, whichever decoder chose the path.
    total = forward_backward(lattice)
    caseless = bool(engine.scorer.entries.caseless)
    counts = model.tables["folded" if caseless else "forms"]
    steps = []
    score = 0.0
    constants = 0.0  # Decoding leaves out log P(word), which is the same for all of a word's tags.
    for column, spelt in enumerate(engine.scorer.entries.spellings(), 1):
        word = fold(spelt) if caseless else spelt
        seen = counts.frequency(word)
        constant = _log_probability(outcomes, seen) if outcomes else 0.0
        constants += constant
        candidates = []
        for node in range(lattice.bounds[column], lattice.bounds[column + 1]):
            found = _candidate(lattice, node, node == path[column], model.tags, batch.tags.names)
            candidates.append(
                found._replace(emission=found.emission + constant, best=found.best + constants)
            )
        candidates.sort(key=lambda candidate: -candidate.posterior)
        guess = None if seen else guess_for(engine.scorer.entries.lexicon, word)
        steps.append(Step(batch.word(column - 1), round(seen), guess, candidates))
        score += lattice.edge(path[column - 1], path[column]) + lattice.scores[path[column]]
    end = lattice.edge(path[-2], path[-1])
    return Explanation(steps, end, score + end + constants, score + end - total, caseless, decoder)


def _log_probability(outcomes: Outcomes, seen: float) -> float:
    probability = outcomes.inventory.probability(seen)
    return math.log(probability) if probability else 0.0


def guess_for(lexicon: Lexicon, word: str) -> Guess:
    folded = fold(word)
    length = lexicon.match_suffixes(folded, shape_of(word))
    return Guess(
        shape=describe_shape(shape_of(word)),
        suffix=folded[-length:] if length > 0 else "",
        suffix_words=round(lexicon.suffixes.total(lexicon.suffix_rows[max(length, 0)])),
        other_casings=round(lexicon.folded.frequency(folded) - lexicon.forms.frequency(word)),
    )


def _candidate(
    lattice: Lattice, node: int, chosen: bool, tags: list[str], names: list[str]
) -> Candidate:
    previous = lattice.backpointers[node]
    return Candidate(
        tag=tags[lattice.tags[node]],
        emission=lattice.scores[node],
        transition=lattice.edge(previous, node),
        backpointer=tags[lattice.tags[previous]] or None,
        best=lattice.best[node],
        posterior=node_posterior(lattice, node),
        chosen=chosen,
        name=names[lattice.tags[node]],
    )
