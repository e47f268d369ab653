"""A sentence's trellis, as data: why each word got its tag."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from postagger.core.batch import Batch
from postagger.decoding.forward_backward import forward_backward, node_posterior
from postagger.decoding.lattice import Lattice
from postagger.decoding.viterbi import viterbi
from postagger.errors import ruled_out
from postagger.model.lexicon import Lexicon
from postagger.model.parameters import Model
from postagger.model.scorer import Scorer
from postagger.text.spelling import describe_shape, fold, is_caseless, shape_of


class Candidate(NamedTuple):
    """Scores are logarithms. `best` is the backpointer's, plus `transition` and `emission`."""

    tag: str
    emission: float
    transition: float
    backpointer: str | None  # The tag before it on its best path. None at the start.
    best: float
    posterior: float
    chosen: bool


class Guess(NamedTuple):
    """What there was to go on for an unknown word."""

    shape: str
    suffix: str  # The longest that rare words of that shape have.
    suffix_words: int
    other_casings: int  # Times seen with other capitals.

    def __str__(self) -> str:
        clues = [f"shape: {self.shape}"]
        if self.suffix:
            clues.append(f"suffix: -{self.suffix}, from {self.suffix_words:,} rare words")
        if self.other_casings:
            clues.append(f"seen {self.other_casings:,} times in other casings")
        return "; ".join(clues)


class Step(NamedTuple):
    word: str
    seen: int
    guess: Guess | None
    candidates: list[Candidate]

    @property
    def tag(self) -> str:
        return next(candidate.tag for candidate in self.candidates if candidate.chosen)


class Explanation(NamedTuple):
    steps: list[Step]
    end_transition: float
    score: float
    log_probability: float  # Of the chosen path, given the words.
    caseless: bool  # Whether capitals were ignored.


def explain(model: Model, scorer: Scorer, batch: Batch) -> Iterator[Explanation]:
    lattice = scorer.lattice
    for sentence in range(batch.sentence_count()):
        first, stop = batch.first(sentence), batch.stop(sentence)
        if first == stop:
            continue
        scorer.fill(batch, first, stop)
        score = viterbi(lattice)
        if score == float("-inf"):
            raise ruled_out(batch.words(sentence))
        total = forward_backward(lattice)
        caseless = model.smoothed and is_caseless(batch, first, stop)
        steps = []
        for column, word in enumerate(scorer.spellings(batch), 1):
            table = model.tables["folded" if caseless else "forms"]
            seen = table.frequency(fold(word) if caseless else word)
            guess = None if seen else guess_for(scorer.lexicon, fold(word) if caseless else word)
            nodes = range(lattice.bounds[column], lattice.bounds[column + 1])
            candidates = [_candidate(model, lattice, column, node) for node in nodes]
            candidates.sort(key=lambda candidate: -candidate.posterior)
            steps.append(Step(batch.word(first + column - 1), round(seen), guess, candidates))
        end = lattice.edge(lattice.path[lattice.length], lattice.size - 1)
        yield Explanation(steps, end, score, score - total, caseless)


def guess_for(lexicon: Lexicon, word: str) -> Guess:
    folded = fold(word)
    length = lexicon.match_suffixes(folded, shape_of(word))
    return Guess(
        shape=describe_shape(shape_of(word)),
        suffix=folded[-length:] if length > 0 else "",
        suffix_words=round(lexicon.suffixes.total(lexicon.suffix_rows[max(length, 0)])),
        other_casings=round(lexicon.folded.frequency(folded) - lexicon.forms.frequency(word)),
    )


def _candidate(model: Model, lattice: Lattice, column: int, node: int) -> Candidate:
    previous = lattice.backpointers[node]
    return Candidate(
        tag=model.tags[lattice.tags[node]],
        emission=lattice.scores[node],
        transition=lattice.edge(previous, node),
        backpointer=model.tags[lattice.tags[previous]] or None,
        best=lattice.best[node],
        posterior=node_posterior(lattice, node),
        chosen=node == lattice.path[column],
    )
