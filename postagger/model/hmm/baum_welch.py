"""Re-estimating an HMM from untagged text, by Baum-Welch.

It raises the text's likelihood, which is known to lower the accuracy of a well-trained tagger.
So a round is kept only if it helps on labelled sentences that were set aside.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from postagger.core.arrays import zeros
from postagger.core.batch import Batch, batch_of
from postagger.core.sentence import TaggedSentence
from postagger.decoding import forward_backward, viterbi
from postagger.decoding.lattice import IMPOSSIBLE
from postagger.errors import DataError, OptionError, quoted
from postagger.model.corrections import NO_CORRECTIONS
from postagger.model.counts import Counts
from postagger.model.hmm.scorer import HmmScorer
from postagger.model.hmm.training import estimated
from postagger.model.methods import METHODS
from postagger.model.parameters import Model
from postagger.system.progress import track

ROUNDS = 5
SET_ASIDE = 5  # One labelled sentence in this many.
FAINTEST = 1e-30  # A smaller expected count would round to zero in the model.


class Rounds(NamedTuple):
    """What happened. `accuracies` are on the sentences set aside: first without any round."""

    accuracies: list[float]
    kept: int
    set_aside: int


def check_reestimable(method: str) -> None:
    if not METHODS[method].is_reestimable:
        raise OptionError(f"Baum-Welch fits a model of words, which a {method} is not: use an HMM")


def improve(
    model: Model, labelled: Sequence[TaggedSentence], text: list[Batch], progress: bool = False
) -> tuple[Model, Rounds]:
    """`model`, which was trained on `labelled`, after as many rounds on `text` as helped."""
    check_reestimable(model.method)
    if len(labelled) < SET_ASIDE:
        raise DataError(f"judging Baum-Welch takes at least {SET_ASIDE} labelled sentences")
    if not any(batch.size for batch in text):
        raise DataError("the unlabelled text is empty")
    aside = labelled[-(len(labelled) // SET_ASIDE) :]
    trial = _with_expected(model, _supervised(model, labelled, len(aside)), [])
    accuracies = [_accuracy(trial, aside)]
    kept = 0
    for _ in track(range(ROUNDS), "Trying Baum-Welch", "round", progress):
        trial = _with_expected(trial, _supervised(model, labelled, len(aside)), text)
        accuracies.append(_accuracy(trial, aside))
        if accuracies[kept + 1] <= accuracies[kept]:
            break
        kept += 1
    improved = model
    for _ in track(range(kept), "Re-estimating", "round", progress):
        improved = _with_expected(improved, _supervised(model, labelled, 0), text)
    return improved, Rounds(accuracies, kept, len(aside))


def reestimate(model: Model, labelled: Iterable[TaggedSentence], text: Iterable[Batch]) -> Model:
    """One round: count `labelled`, add the counts that `model` expects of `text`, and estimate."""
    return _with_expected(model, _counted(model, labelled), text)


def _supervised(model: Model, labelled: Sequence[TaggedSentence], set_aside: int) -> Counts:
    """The counts that `model` was made of, but for the last `set_aside` labelled sentences."""
    rest = len(labelled) - set_aside
    if model.origin.tokens <= sum(map(len, labelled)):
        return _counted(model, labelled[:rest])
    # It went on from another model, whose corpus is known only by its counts.
    counts = _counted(model, [])
    counts.add_model(model)
    for sentence in labelled[rest:]:
        counts.add_sentence(sentence, -1)
    return counts


def _counted(model: Model, labelled: Iterable[TaggedSentence]) -> Counts:
    counts = Counts(METHODS[model.method], model)
    for sentence in labelled:
        counts.add_sentence(sentence)
    return counts


def _with_expected(model: Model, counts: Counts, text: Iterable[Batch]) -> Model:
    """Only the counts and what follows from them change: the settings and the parts stay."""
    if len(counts.tags) > len(model.tags):  # The model's arrays have no place for another.
        raise DataError(
            f"the labelled sentences have the tag {quoted(counts.tags[len(model.tags)])}, which "
            "the model lacks: give the sentences that it was trained on"
        )
    scorer = HmmScorer(model, NO_CORRECTIONS)
    for batch in text:
        for sentence in range(batch.sentence_count()):
            _add_expected(counts, scorer, batch, sentence)
    return estimated(
        model._replace(tables=counts.tables(model.settings), vocabulary=counts.vocabulary.encoded())
    )


def _add_expected(counts: Counts, scorer: HmmScorer, batch: Batch, sentence: int) -> None:
    scorer.fill(batch, sentence, sentence + 1, as_written=False)
    lattice = scorer.lattice
    if lattice.length == 0 or forward_backward.forward_backward(lattice) == IMPOSSIBLE:
        return
    words = scorer.entries.spellings()
    pairs = zeros("i", lattice.size)  # By node.
    for column in range(1, lattice.length + 2):
        for node in range(lattice.bounds[column], lattice.bounds[column + 1]):
            count = forward_backward.node_posterior(lattice, node)
            if column <= lattice.length:
                word, tag = words[column - 1], lattice.tags[node]
                pairs[node] = counts.add_word(word, tag, count) if count > FAINTEST else -1
            for previous in range(lattice.bounds[column - 1], lattice.bounds[column]):
                count = forward_backward.edge_posterior(lattice, previous, node)
                if count > FAINTEST and min(pairs[previous], pairs[node]) >= 0:
                    counts.add_step(pairs[previous], pairs[node], count)


def _accuracy(model: Model, sentences: Sequence[TaggedSentence]) -> float:
    scorer = HmmScorer(model, NO_CORRECTIONS)
    lattice = scorer.lattice
    right = 0
    for sentence in sentences:
        scorer.fill(batch_of([[str(word) for word, _ in sentence]]), 0, 1, as_written=False)
        if viterbi.viterbi(lattice) > IMPOSSIBLE:
            for column in range(1, lattice.length + 1):
                right += model.tags[lattice.tags[lattice.path[column]]] == sentence[column - 1][1]
    return right / sum(map(len, sentences))
