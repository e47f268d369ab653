from __future__ import annotations

import gc
import json
import math
import os
from collections.abc import Iterable, Iterator
from functools import partial
from typing import ClassVar

import click

from postagger.cli import model_path, shared
from postagger.core.options import FIELDS
from postagger.core.sentence import Sentence
from postagger.corpus.reading import CONLLU_COLUMN_NAMES, Corpus
from postagger.corpus.sources import corpus_files, with_split
from postagger.corpus.tag_maps import TagMap
from postagger.errors import OptionError
from postagger.evaluation.results import ERRORS, Evaluation
from postagger.evaluation.runs import System, evaluate, evaluate_methods
from postagger.model.methods import METHODS
from postagger.system.presentation import percent
from postagger.system.saving import refuse_overwriting
from postagger.tagger import Tagger

TRAINING_OPTIONS = (
    "--method",
    "--from",
    "--held-out",
    "--folds",
    "--seed",
    "--learning-curve",
    "--jobs",
)


class LastingCorpus(Corpus):
    """Its sentences last to the end. Searching and freeing them would take as long as reading."""

    never_freed: ClassVar[list[Sentence]] = []

    def __iter__(self) -> Iterator[Sentence]:
        for sentence in super().__iter__():
            self.never_freed.append(sentence)
            yield sentence
        gc.freeze()


@click.command("evaluate", cls=shared.Command)
@click.option("-m", "--model", "models", multiple=True, metavar="MODEL", help="Score this model.")
@click.option("--predicted", multiple=True, metavar="FILE", help="Score any tool's tagged output.")
@click.option(
    "--method",
    "methods",
    multiple=True,
    type=click.Choice(METHODS),
    help="Train this on a split, and score it.  [default: hmm]",
)
@shared.start
@click.option(
    "--held-out", type=float, metavar="SHARE", help="Score the last SHARE.  [default: 0.1]"
)
@click.option("--folds", type=int, metavar="K", help="Cross-validate over K folds.")
@click.option("--seed", type=int, metavar="N", help="Shuffle the sentences before splitting.")
@shared.corpus_options
@shared.word_column
@shared.decoder
@shared.lexicon
@click.option("--fields", metavar="LIST", help="Score only these, such as tag,lemma.")
@click.option("--raw", is_flag=True, help="Also score from raw text, with each tool's own tokens.")
@click.option("--learning-curve", is_flag=True, help="Also train on ever smaller parts.")
@click.option("--details", is_flag=True, help="Add figures by tag, confusions and errors.")
@click.option("--errors", type=click.IntRange(0), metavar="N", help="The same, with N errors.")
@click.option("--json", "as_json", is_flag=True, help="Print everything as JSON.")
@click.option("--report", metavar="FILE.html", help="Also write a page with charts.")
@click.option(
    "--min-accuracy",
    type=click.FloatRange(0, 1),
    metavar="SHARE",
    help="Exit with status 1 below this, such as 0.95.",
)
@shared.jobs
def command(
    paths: tuple[str, ...],
    models: tuple[str, ...],
    predicted: tuple[str, ...],
    methods: tuple[str, ...],
    start: str | None,
    held_out: float | None,
    folds: int | None,
    seed: int | None,
    column: str | None,
    word_column: str | None,
    format: str | None,
    encoding: str,
    skip_invalid: bool,
    tag_map: str | None,
    decoder: str,
    lexicon: str | None,
    fields: str | None,
    raw: bool,
    learning_curve: bool,
    details: bool,
    errors: int | None,
    as_json: bool,
    report: str | None,
    min_accuracy: float | None,
    jobs: int,
) -> None:
    """Score a model, or train on part of a corpus and score the rest.

    For ud:NAME, those parts are the treebank's own training and test splits.
    Repeat -m, --predicted or --method to compare taggers, with a test of the difference.

    \b
    Examples:
      postagger evaluate nltk:treebank
      postagger evaluate nltk:treebank --folds 10 --method hmm --method crf
      postagger evaluate ud:French-GSD --method crf --raw
      postagger evaluate corrected.tsv --from en
      postagger evaluate test.conllu -m en --raw --report report.html
      postagger evaluate test.conllu -m en-upos --predicted other.conllu --json
    """
    if models or predicted:
        shared.refuse(
            TRAINING_OPTIONS, "is for training on a split: drop it, or -m and --predicted"
        )
    if predicted and not models:
        shared.refuse(["--decoder", "--lexicon"], "needs a model: --predicted is tagged already")
    if math.isnan(min_accuracy or 0):
        raise OptionError("--min-accuracy is a share from 0 to 1")
    named_models = [*models, *filter(None, [start])]
    if report:
        if os.path.isdir(report) or not os.path.isdir(os.path.dirname(report) or "."):
            raise OptionError(f"cannot write {report}: name a file in a folder that exists")
        inputs = [file for path in paths + predicted for file in corpus_files(path)]
        others = [*map(model_path, named_models), *filter(None, [lexicon, tag_map])]
        refuse_overwriting([report], inputs + others)

    taggers = [
        Tagger.load(m).using(decoder=decoder, lexicon=lexicon, tag_map=tag_map) for m in models
    ]
    names = None if fields in (None, "all") else (fields or "").replace(",", " ").lower().split()
    # One field may help to learn another, so only the tag alone is read alone.
    columns = None if names is None or set(names) & set(FIELDS[2:]) else ()
    mapping = TagMap(tag_map) if tag_map else None
    read = partial(
        LastingCorpus, encoding=encoding, skip_invalid=skip_invalid, tag_map=mapping, fields=columns
    )
    learnt = None if column else _learnt_column([Tagger.load(start)] if start else taggers)
    read_gold = partial(
        read, format=format, column=column, word_column=word_column, preferred_column=learnt
    )
    test_paths = [with_split(path, "test") for path in paths]
    calibration = as_json or report is not None  # Nothing else shows it, and it takes time.
    if models or predicted:
        gold, test = read_gold(*test_paths), None
        outputs = [
            read(path, preferred_column=_named_column(column or learnt)) for path in predicted
        ]
        systems: list[System] = [*taggers, *outputs]
        named = dict(zip(_distinct(models + predicted), systems, strict=True))
        result = evaluate(gold, named, raw=raw, fields=names, calibration=calibration)
    else:
        own_tests = [path for path in test_paths if path not in paths]
        is_split = (held_out, folds, seed) != (None, None, None) or not own_tests
        gold, test = read_gold(*paths), None if is_split else read_gold(*own_tests)
        result = evaluate_methods(
            gold,
            methods or None,
            held_out=held_out,
            folds=folds,
            seed=seed,
            test=test,
            start=start,
            decoder=decoder,
            lexicon=lexicon,
            raw=raw,
            fields=names,
            calibration=calibration,
            learning_curve=learning_curve,
            jobs=jobs,
            progress=True,
        )
    gold.skipped = result.corpus["skipped"]
    shared.report_skipped(gold)
    _show(result, as_json, details or errors is not None, ERRORS if errors is None else errors)
    if report:
        result.write_report(report)
    for score in result.scores:
        if score is not result.start and score.accuracy < (min_accuracy or 0):
            shortfall = f"{percent(score.accuracy)}, below the minimum of {percent(min_accuracy)}"
            raise click.ClickException(f"{score.name} has an accuracy of {shortfall}")


def _show(result: Evaluation, as_json: bool, details: bool, errors: int) -> None:
    if as_json:
        click.echo(json.dumps(result.to_dict(errors), indent=2, ensure_ascii=False))
    else:
        click.echo(f"{result}\n\n{result.details(errors)}" if details else result)


def _learnt_column(taggers: list[Tagger]) -> str | None:
    """The column that the models learnt or, for one not from CoNLL-U, where its tags belong."""
    columns = {tagger.model.origin.column or tagger.conllu_column() for tagger in taggers}
    if len(columns) > 1:
        columns = {tagger.conllu_column() for tagger in taggers}
    if len(columns) > 1:
        raise OptionError(f"the models learnt {' and '.join(sorted(columns))}: choose a --column")
    return columns.pop() if columns else None


def _named_column(column: str | None) -> str | None:
    """Another tool's CoNLL-U has its tags where the gold has, but its other files need not."""
    return CONLLU_COLUMN_NAMES.get(column or "")


def _distinct(names: Iterable[str]) -> list[str]:
    found: list[str] = []
    for name in names:
        found.append(f"{name} ({len(found) + 1})" if name in found else name)
    return found
