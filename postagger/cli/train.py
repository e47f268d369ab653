from __future__ import annotations

import operator
import os
import time
from typing import TYPE_CHECKING

import click

from postagger.cli import model_path, shared
from postagger.corpus.layout import FIELDS
from postagger.corpus.reading import Corpus
from postagger.corpus.slips import find_slips
from postagger.corpus.sources import corpus_files, is_treebank
from postagger.corpus.tag_maps import TagMap
from postagger.errors import OptionError, quoted
from postagger.formats import INPUT_FORMATS
from postagger.model.methods import DEFAULT_METHOD, METHODS
from postagger.system.presentation import counted, percent
from postagger.system.saving import refuse_overwriting
from postagger.system.streams import read_text
from postagger.tagger import Tagger

if TYPE_CHECKING:
    from postagger.model.hmm.baum_welch import Rounds

LAYOUTS_SHOWN = 5
SLIPS_SHOWN = 10


@click.command("train", cls=shared.Command)
@click.option("-o", "--output", required=True, metavar="MODEL", help="The file to write.")
@click.option(
    "--method",
    type=click.Choice(list(METHODS)),
    help="The fastest (default), the textbook model, or the most accurate.",
)
@click.option(
    "--fields", metavar="NAME,...", help="Learn only these, such as tag,lemma.  [default: all]"
)
@shared.start
@shared.corpus_options
@shared.word_column
@click.option("--abbreviations", metavar="FILE", help="More words that keep their full stop.")
@click.option("--no-smoothing", is_flag=True, help="Maximum-likelihood estimates, for plain-hmm.")
@click.option("--unlabelled", multiple=True, metavar="TEXT", help="Try Baum-Welch on this text.")
@click.option("--unlabelled-format", type=click.Choice(INPUT_FORMATS), help="[default: text]")
def command(
    paths: tuple[str, ...],
    output: str,
    method: str | None,
    fields: str | None,
    start: str | None,
    column: str | None,
    word_column: str | None,
    format: str | None,
    encoding: str,
    skip_invalid: bool,
    tag_map: str | None,
    abbreviations: str | None,
    no_smoothing: bool,
    unlabelled: tuple[str, ...],
    unlabelled_format: str | None,
) -> None:
    """Learn a model from tagged text.

    A CORPUS is a file, a folder, - for standard input, nltk:NAME or ud:NAME.

    \b
    Examples:
      postagger train nltk:treebank -o wsj.model
      postagger train train.conllu --column xpos --method crf -o my.model
      postagger train corrected.tsv --from en -o mine.model
    """
    started = time.perf_counter()
    if not unlabelled:
        shared.refuse(["--unlabelled-format"], "describes --unlabelled, which is missing")
    _check_output(output, paths + unlabelled, [tag_map, abbreviations], start)
    base = None if start is None else Tagger.load(start)
    wanted = None if fields is None else [name.strip().lower() for name in fields.split(",")]
    # One field may help to learn another, so only the tag alone is read alone.
    needs_fields = wanted is None or any(name in (*FIELDS, "all") for name in wanted)
    corpus = Corpus(
        *paths,
        format=format,
        column=column,
        word_column=word_column,
        encoding=encoding,
        skip_invalid=skip_invalid,
        tag_map=TagMap(tag_map) if tag_map else None,
        preferred_column=None if base is None else base.model.origin.column or base.conllu_column(),
        fields=FIELDS if needs_fields else (),
    )
    if unlabelled:
        from postagger.model.hmm.baum_welch import check_reestimable

        check_reestimable(method or (DEFAULT_METHOD if base is None else base.model.method))
        corpus.keep_in_memory()
    tagger = Tagger.train(
        corpus,
        method,
        smoothed=not no_smoothing,
        abbreviations="".join(read_text(abbreviations, None)).split() if abbreviations else [],
        progress=True,
        fields=wanted,
        start=base,
    )
    if unlabelled:
        from postagger.files.pipeline import read_batches

        text = read_batches(tagger, unlabelled, unlabelled_format, encoding)
        tagger, rounds = tagger.reestimated(corpus, text, progress=True)
        click.echo(_rounds(rounds), err=True)
    for treebank in filter(is_treebank, paths):
        from postagger.corpus.treebank_models import credited

        tagger = Tagger(credited(tagger.model, treebank))
    tagger.save(output)

    shared.report_skipped(corpus)
    summary = [
        *_layouts(corpus),
        f"{_learnt(tagger, base)}, in {time.perf_counter() - started:.1f} s.",
        f"Fields: {', '.join(tagger.fields)}.",
        *_slips(corpus),
        f"Saved {output} ({os.path.getsize(output) / 1e6:.2f} MB).",
    ]
    click.echo("\n".join(summary), err=True)


def _check_output(
    output: str, corpora: tuple[str, ...], lists: list[str | None], start: str | None
) -> None:
    """Before the work, and not after it."""
    if output == "-" or os.path.isdir(output) or not os.path.isdir(os.path.dirname(output) or "."):
        raise OptionError(f"cannot write a model to {output}: name a file in a folder that exists")
    inputs = [file for path in corpora for file in corpus_files(path)]
    refuse_overwriting([output], [*inputs, *filter(None, [*lists, start and model_path(start)])])


def _layouts(corpus: Corpus) -> list[str]:
    if len(corpus.layouts) == 1:
        return [f"Read {layout}." for layout in corpus.layouts]
    lines = [f"Read {layout}, as in {file}." for layout, file in corpus.layouts.items()]
    return _first(lines, LAYOUTS_SHOWN, "layouts")


def _learnt(tagger: Tagger, base: Tagger | None) -> str:
    tags, words, tokens, sentences = _sizes(tagger)
    new = ""
    if base is not None:
        tags, words, tokens, sentences = map(operator.sub, _sizes(tagger), _sizes(base))
        new = "new "
    return (
        f"Learnt {counted(tags, f'{new}tag')} and {counted(words, f'{new}word')} from "
        f"{counted(tokens, 'token')} in {counted(sentences, 'sentence')}, by {tagger.model.method}"
    )


def _sizes(tagger: Tagger) -> tuple[int, int, int, int]:
    model = tagger.model
    return (
        len(tagger.tags),
        len(model.tables["forms"].keys),
        model.origin.tokens,
        model.origin.sentences,
    )


def _slips(corpus: Corpus) -> list[str]:
    lines = []
    for slip, meant in find_slips(corpus.seen_tags.values()):
        use = f"{quoted(slip.tag)} is used {'once' if slip.count == 1 else 'twice'}"
        lines.append(f"{slip.place}: the tag {use}. Is it a slip for {quoted(meant.tag)}?")
    return _first(lines, SLIPS_SHOWN, "such tags")


def _first(lines: list[str], count: int, kind: str) -> list[str]:
    return (
        lines
        if len(lines) <= count
        else [*lines[:count], f"There are {len(lines) - count:,} more {kind}."]
    )


def _rounds(rounds: Rounds) -> str:
    before, *after = map(percent, rounds.accuracies)
    tried = ", ".join(f"{figure} after round {number}" for number, figure in enumerate(after, 1))
    aside = f"{rounds.set_aside:,} sentences set aside"
    outcome = f"Rounds kept: {rounds.kept}." if rounds.kept else "None helped, so none was kept."
    return f"Baum-Welch, on {aside}: {before} before, {tried}. {outcome}"
