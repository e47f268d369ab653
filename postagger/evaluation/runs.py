"""The two kinds of evaluation: of ready taggers, and of methods that are trained on a split."""

from __future__ import annotations

import hashlib
import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from operator import itemgetter
from typing import Any, NamedTuple

from postagger.core.options import FIELDS, Options
from postagger.core.sentence import TaggedSentence
from postagger.errors import DataError, OptionError
from postagger.evaluation import predictions
from postagger.evaluation.agreement import UNMATCHED, check_tag_set, tag_set_clash
from postagger.evaluation.gold import Gold, read_gold
from postagger.evaluation.predictions import Predictions
from postagger.evaluation.raw_text import paragraphs
from postagger.evaluation.results import Evaluation
from postagger.evaluation.score import Score
from postagger.evaluation.splits import Split, Splitting
from postagger.model.methods import DEFAULT_METHOD, check_method
from postagger.model.storage.file import to_bytes
from postagger.system.parallel import parallel_map
from postagger.system.progress import track
from postagger.system.streams import FilePath
from postagger.tagger import MOST_JOBS, Tagger, inputs

System = Tagger | Iterable[TaggedSentence]

CURVE_SHARES = (1 / 32, 1 / 16, 1 / 8, 1 / 4, 1 / 2, 1)
FOLDS_FROM_A_MODEL = 5  # Its corpus is usually too small to spare a part.
FROM_TEXT = "Every tagger cut the text itself: a gold word that it cut otherwise counts as wrong."


class Setup(NamedTuple):
    """What the trials of one run have in common."""

    corpus: Gold
    start: Tagger | None
    decoder: str
    lexicon: FilePath | None
    fields: list[str]
    raw: bool
    calibration: bool
    progress: bool


Task = Callable[[Setup], Any]


class Trial(NamedTuple):
    method: str
    split: Split
    for_curve: bool  # Then only the accuracy of its tags is wanted.


def evaluate(
    gold: Iterable[TaggedSentence],
    systems: System | Mapping[str, System],
    *,
    raw: bool = False,
    fields: Iterable[str] | None = None,
    calibration: bool = True,
) -> Evaluation:
    """Score a Tagger, another tool's tagged sentences, or a dict that names several of either.

    With `raw`, taggers are also scored from the text of a CoNLL-U corpus, and other tools may have
    tokens of their own. `fields` are by default all that both sides have.
    """
    named = systems if isinstance(systems, Mapping) else {"tagger": systems}
    if not named:
        raise OptionError("there is no tagger to score")
    sentences = read_gold(gold, "gold")
    wanted = _fields(sentences, fields)
    # A tool with its own tokens has no score on the gold ones, so none may have that advantage.
    from_text = raw and not all(isinstance(system, Tagger) for system in named.values())
    scores = []
    notes = [FROM_TEXT] if from_text else []
    for name, system in named.items():
        if not isinstance(system, Tagger):
            output = read_gold(system, name)
            read = predictions.align_predictions if raw else predictions.read_predictions
            found = read(output, sentences, [field for field in wanted if output.has(field)])
        elif from_text:
            found = predictions.predict_from_text(system, sentences, wanted)
        else:
            found = predictions.predict(system, sentences, wanted, raw, calibration)
        score = Score(name, _about(system), sentences, found)
        own_tags = score.predicted
        if isinstance(system, Tagger):
            field = predictions.main_field(system, sentences)
            if field == "tag":
                own_tags = system.tags
            else:
                notes.append(f"The gold tags are {field}, so {name} is scored by that field.")
        check_tag_set(name, own_tags, _matched(score.predicted), score.gold_values)
        scores.append(score)
    notes += _drop_foreign_fields(scores)
    return Evaluation(scores, _describe(sentences), notes=notes)


def evaluate_methods(
    corpus: Iterable[TaggedSentence],
    methods: str | Sequence[str] | None = None,
    *,
    held_out: float | None = None,
    folds: int | None = None,
    seed: int | None = None,
    test: Iterable[TaggedSentence] | None = None,
    start: Tagger | FilePath | None = None,
    decoder: str = "viterbi",
    lexicon: FilePath | None = None,
    raw: bool = False,
    fields: Iterable[str] | None = None,
    calibration: bool = True,
    learning_curve: bool = False,
    jobs: int = 1,
    progress: bool = False,
) -> Evaluation:
    """Train each method on part of a corpus, and score it on the rest: by default the last tenth.

    A `seed` shuffles the sentences first. With `test`, all of the corpus is trained on. With
    `start`, training goes on from that model, which is scored too, by default over five folds.
    The learning curve is that of the last split.
    """
    base = None if start is None else _bare(start)
    methods = _methods(methods, base)
    Options(decoder).checked()
    jobs = inputs.count(jobs, "jobs", 1, MOST_JOBS)
    if base and test is None and held_out is None and folds is None:
        folds = FOLDS_FROM_A_MODEL
    sentences, splitting, splits = _divide(corpus, test, held_out, folds, seed)
    tested = sentences.part(number for split in splits for number in split.test)
    wanted = _fields(tested, fields)
    if raw:
        paragraphs(tested)  # Find a fault before the training, not after it.
    curve = _curve_splits(splits[-1]) if learning_curve else []
    trials = [
        Trial(method, split, number >= len(splits))
        for method in methods
        for number, split in enumerate(splits + curve)
    ]
    alone = progress and len(trials) == 1
    setup = Setup(sentences, base, decoder, lexicon, wanted, raw, calibration, alone)

    # The corpus is described by workers too. A process that reads it has to copy its memory.
    tasks: list[Task] = [partial(_run, trial) for trial in trials]
    tasks += [_describe_corpus, partial(_overlap, splits)]
    with parallel_map(partial(_perform, setup), tasks, min(jobs, len(trials))) as results:
        start_score = None
        if base:  # The workers have begun, so this is done alongside them.
            name = "start" if isinstance(start, Tagger) else os.fspath(start or "")
            start_score = _start_score(name, base, setup, splits, tested)
        trained = islice(results, len(trials))
        found = iter(list(track(trained, "Evaluating", "models", progress)))
        about, seen = results

    scores = []
    for method in methods:
        name = f"{method} from {start_score.name}" if start_score else method
        model = {"method": method, "decoder": decoder}
        score = _pooled(name, model, tested, [next(found) for _ in splits])
        for split in curve:
            tokens = int(sentences.lengths[split.train].sum())
            score.learning_curve.append({"tokens": tokens, "accuracy": _accuracy(next(found))})
        scores.append(score)
    notes = list(_drop_foreign_fields([start_score] if start_score else []))
    return Evaluation(scores, about, splitting, seen, start_score, notes)


def _bare(start: Tagger | FilePath) -> Tagger:
    """Training goes on from the model alone, so that is what the gain is measured against."""
    return Tagger(start.model) if isinstance(start, Tagger) else Tagger.load(start)


def _methods(methods: str | Sequence[str] | None, start: Tagger | None) -> list[str]:
    if methods is None:
        return [start.model.method if start else DEFAULT_METHOD]
    names = inputs.strings([methods] if isinstance(methods, str) else methods, "a method")
    if not names:
        raise OptionError("there is no method to score")
    for name in names:
        check_method(name, smoothed=True)
    return names


def _fields(gold: Gold, asked: Iterable[str] | None) -> list[str]:
    """Those to score besides the tag."""
    others = FIELDS[2:]
    if asked is None:
        return [field for field in others if gold.has(field)]
    names = inputs.strings(asked, "a field")
    for name in names:
        if name not in FIELDS:
            raise OptionError(f"there is no field {name!r}: choose from {', '.join(FIELDS[1:])}")
        if name in others and not gold.has(name):
            raise DataError(f"{gold.name} has no {name} to score against")
    return [field for field in others if field in names]


def _divide(
    corpus: Iterable[TaggedSentence],
    test: Iterable[TaggedSentence] | None,
    held_out: float | None,
    folds: int | None,
    seed: int | None,
) -> tuple[Gold, Splitting, list[Split]]:
    if test is None:
        splitting = Splitting.checked(held_out, folds, seed)
        sentences = read_gold(corpus, "corpus")
        return sentences, splitting, splitting.splits(len(sentences))
    if (held_out, folds, seed) != (None, None, None):
        raise OptionError("with a test set, the corpus is not split: drop held_out, folds and seed")
    training, testing = read_gold(corpus, "corpus"), read_gold(test, "test set")
    sentences = Gold(training + testing, training)
    sentences.name += f", tested on {testing.name}"
    sentences.skipped += testing.skipped
    numbers = list(range(len(sentences)))
    split = Split(numbers[: len(training)], numbers[len(training) :])
    return sentences, Splitting(None, None, None), [split]


def _perform(setup: Setup, task: Task) -> Any:
    return task(setup)


def _run(trial: Trial, setup: Setup) -> Predictions:
    if trial.for_curve:
        setup = setup._replace(fields=[], raw=False, calibration=False)
    training = setup.corpus.part(trial.split.train)
    fields = ["tag", *filter(training.has, setup.fields)]
    tagger = Tagger.train(
        training, trial.method, progress=setup.progress, fields=fields, start=setup.start
    )
    return _predict(tagger, setup, trial.split)


def _predict(tagger: Tagger, setup: Setup, split: Split) -> Predictions:
    tagger = tagger.using(decoder=setup.decoder, lexicon=setup.lexicon)
    gold = setup.corpus.part(split.test)
    return predictions.predict(tagger, gold, setup.fields, setup.raw, setup.calibration)


def _start_score(name: str, start: Tagger, setup: Setup, splits: list[Split], gold: Gold) -> Score:
    parts = [_predict(start, setup, split) for split in splits]
    score = _pooled(name, _about(start) | {"decoder": setup.decoder}, gold, parts)
    check_tag_set(name, start.tags, score.predicted, score.gold_values)
    return score


def _pooled(name: str, model: dict[str, Any], gold: Gold, parts: list[Predictions]) -> Score:
    score = Score(name, model, gold, predictions.pooled(parts))
    if len(parts) > 1:
        score.folds = [{"tokens": len(p.values["tag"]), "accuracy": _accuracy(p)} for p in parts]
    return score


def _accuracy(found: Predictions) -> float:
    return float(found.right["tag"].mean())


def _curve_splits(split: Split) -> list[Split]:
    sizes = sorted({max(round(share * len(split.train)), 1) for share in CURVE_SHARES})
    return [Split(split.train[:size], split.test) for size in sizes]


def _overlap(splits: list[Split], setup: Setup) -> int:
    """How many test sentences have the same words as a sentence that was trained on."""
    texts = ["\t".join(map(itemgetter(0), sentence)) for sentence in setup.corpus]
    everywhere = Counter(texts)
    tests = (Counter(map(texts.__getitem__, split.test)) for split in splits)
    return sum(count for test in tests for text, count in test.items() if everywhere[text] > count)


def _drop_foreign_fields(scores: list[Score]) -> Iterator[str]:
    """A figure near zero would mislead where two treebanks only differ in their own tags."""
    for score in scores:
        xpos = score.fields.get("xpos")
        if xpos and tag_set_clash(xpos.predicted, _matched(xpos.predicted), xpos.gold_values):
            del score.fields["xpos"]
            (score.raw or {}).pop("xpos", None)
            yield f"The xpos of {score.name} is from another tag set, and is not scored."


def _matched(values: list[str]) -> list[str]:
    return [value for value in values if value != UNMATCHED]


def _describe_corpus(setup: Setup) -> dict[str, Any]:
    return _describe(setup.corpus)


def _describe(gold: Gold) -> dict[str, Any]:
    return {
        "name": gold.name,
        "column": gold.column,
        "fingerprint": gold.fingerprint(),
        "skipped": gold.skipped,
    }


def _about(system: System) -> dict[str, Any]:
    if not isinstance(system, Tagger):
        return {}
    return {
        "method": system.model.method,
        "decoder": system.options.decoder,
        "trained_on": system.model.origin.corpus,
        "fingerprint": hashlib.sha256(to_bytes(system.model)).hexdigest()[:12],
    }
