"""The two kinds of evaluation: of ready taggers, and of methods that are trained on a split."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from postagger.core.sentence import Sentence, TaggedSentence
from postagger.errors import DataError, OptionError
from postagger.evaluation.predictions import Predictions, check_tag_set, predict, read_predictions
from postagger.evaluation.results import Evaluation
from postagger.evaluation.score import Score
from postagger.evaluation.splits import Split, Splitting
from postagger.model.storage.file import to_bytes
from postagger.model.training import check_method
from postagger.system.parallel import parallel_map
from postagger.system.progress import track
from postagger.system.streams import FilePath
from postagger.tagger import Tagger

System = Tagger | Iterable[TaggedSentence]

CURVE_SHARES = (1 / 32, 1 / 16, 1 / 8, 1 / 4, 1 / 2, 1)


class Trial(NamedTuple):
    method: str
    split: Split
    raw: bool


def evaluate(
    gold: Iterable[TaggedSentence], systems: System | Mapping[str, System], *, raw: bool = False
) -> Evaluation:
    """Score a Tagger, another tool's tagged sentences, or a dict that names several of either.

    With `raw`, taggers are also scored from the text of a CoNLL-U corpus.
    """
    named = systems if isinstance(systems, Mapping) else {"tagger": systems}
    if raw and not all(isinstance(system, Tagger) for system in named.values()):
        raise OptionError("scoring from raw text needs a model, not another tool's output")
    sentences = _sentences(gold, "gold")
    scores = []
    for name, system in named.items():
        if isinstance(system, Tagger):
            found = predict(system, sentences, raw)
            own_tags, about = system.tags, _about(system)
        else:
            found = read_predictions(_sentences(system, name), sentences)
            own_tags, about = found.tags, {}
        scores.append(Score(name, about, sentences, found))
        check_tag_set(name, own_tags, found.tags, scores[-1].gold_tags)
    return Evaluation(scores, _describe(gold, sentences))


def evaluate_methods(
    corpus: Iterable[TaggedSentence],
    methods: str | Sequence[str] = "hmm",
    *,
    held_out: float | None = None,
    folds: int | None = None,
    seed: int | None = None,
    decoder: str = "viterbi",
    lexicon: FilePath | None = None,
    raw: bool = False,
    learning_curve: bool = False,
    jobs: int = 1,
    progress: bool = False,
) -> Evaluation:
    """Train each method on part of a corpus, and score it on the rest: by default the last tenth.

    A `seed` shuffles the sentences first. The learning curve is that of the last split.
    """
    methods = [methods] if isinstance(methods, str) else methods
    for method in methods:
        check_method(method, smoothed=True)
    splitting = Splitting.checked(held_out, folds, seed)
    sentences = _sentences(corpus, "corpus")
    splits = splitting.splits(len(sentences))
    curve = _curve_splits(splits[-1]) if learning_curve else []
    trials = [
        Trial(method, split, raw and number < len(splits))
        for method in methods
        for number, split in enumerate(splits + curve)
    ]
    run = partial(_run, sentences, decoder, lexicon, progress and len(trials) == 1)
    with parallel_map(run, trials, min(jobs, len(trials))) as results:
        found = iter(list(track(results, "Evaluating", "models", progress)))

    scores = []
    for method in methods:
        about = {"method": method, "decoder": decoder}
        score = _pooled(method, about, sentences, splits, [next(found) for _ in splits])
        for split in curve:
            accuracy = _accuracy(sentences, split, next(found))
            tokens = sum(len(sentences[number]) for number in split.train)
            score.learning_curve.append({"tokens": tokens, "accuracy": accuracy})
        scores.append(score)
    return Evaluation(scores, _describe(corpus, sentences), splitting, _overlap(sentences, splits))


def _run(
    sentences: list[Sentence], decoder: str, lexicon: FilePath | None, progress: bool, trial: Trial
) -> Predictions:
    training = [sentences[number] for number in trial.split.train]
    tagger = Tagger.train(training, trial.method, progress=progress)
    tagger = tagger.using(decoder=decoder, lexicon=lexicon)
    return predict(tagger, [sentences[number] for number in trial.split.test], trial.raw)


def _pooled(
    name: str,
    about: dict[str, Any],
    sentences: list[Sentence],
    splits: list[Split],
    parts: list[Predictions],
) -> Score:
    pooled = Predictions()
    for part in parts:
        pooled.extend(part)
    score = Score(name, about, [sentences[n] for split in splits for n in split.test], pooled)
    if len(splits) > 1:
        for split, part in zip(splits, parts, strict=True):
            accuracy = _accuracy(sentences, split, part)
            score.folds.append({"tokens": len(part.tags), "accuracy": accuracy})
    return score


def _accuracy(sentences: list[Sentence], split: Split, found: Predictions) -> float:
    gold = [tag for number in split.test for _, tag in sentences[number]]
    return sum(map(str.__eq__, gold, found.tags)) / len(gold)


def _curve_splits(split: Split) -> list[Split]:
    sizes = sorted({max(round(share * len(split.train)), 1) for share in CURVE_SHARES})
    return [Split(split.train[:size], split.test) for size in sizes]


def _overlap(sentences: list[Sentence], splits: list[Split]) -> int:
    """How many test sentences have the same words as a sentence that was trained on."""
    texts = ["\t".join([word for word, _ in sentence]) for sentence in sentences]
    seen = 0
    for split in splits:
        training = {texts[number] for number in split.train}
        seen += sum(texts[number] in training for number in split.test)
    return seen


def _sentences(tagged: Iterable[TaggedSentence], name: str) -> list[Sentence]:
    """Sentences from memory have no lines, so their numbers stand for those."""
    sentences = []
    for number, pairs in enumerate(tagged, 1):
        if not isinstance(pairs, Sentence):
            sentence = Sentence()
            sentence.source = name
            for word, tag in pairs:
                sentence.add(word, tag, number)
            if sentence.problem:
                raise DataError.at(name, *sentence.problem)
            pairs = sentence
        if pairs:
            sentences.append(pairs)
    if not sentences:
        raise DataError(f"the {name} has no tagged words")
    return sentences


def _describe(corpus: object, sentences: list[Sentence]) -> dict[str, Any]:
    """The fingerprint covers the words, tags and sentence ends, whatever the file's format."""
    digest = hashlib.sha256()
    for sentence in sentences:
        digest.update(("\n".join(map("\t".join, sentence)) + "\n\n").encode(errors="surrogatepass"))
    return {
        "name": getattr(corpus, "name", "corpus"),
        "column": getattr(corpus, "column", None),
        "fingerprint": digest.hexdigest()[:12],
        "skipped": getattr(corpus, "skipped", 0),
    }


def _about(tagger: Tagger) -> dict[str, Any]:
    return {
        "method": tagger.model.method,
        "decoder": tagger.options.decoder,
        "trained_on": tagger.model.origin.corpus,
        "fingerprint": hashlib.sha256(to_bytes(tagger.model)).hexdigest()[:12],
    }
