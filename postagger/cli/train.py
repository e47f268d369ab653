from __future__ import annotations

import os
import time
from typing import TYPE_CHECKING

import click

from postagger.cli import shared
from postagger.corpus.reading import read_corpus
from postagger.corpus.sources import corpus_files
from postagger.errors import OptionError
from postagger.formats import INPUT_FORMATS
from postagger.model.parameters import METHODS
from postagger.system.presentation import percent
from postagger.system.streams import read_text, refuse_overwriting
from postagger.tagger import Tagger

if TYPE_CHECKING:
    from postagger.model.hmm.baum_welch import Rounds


@click.command("train", cls=shared.Command)
@click.option("-o", "--output", required=True, metavar="MODEL", help="The file to write.")
@click.option(
    "--method",
    type=click.Choice(METHODS),
    default="hmm",
    help="The fastest (default), the textbook model, or the most accurate.",
)
@shared.corpus_options
@click.option("--abbreviations", metavar="FILE", help="More words that keep their full stop.")
@click.option("--no-smoothing", is_flag=True, help="Maximum-likelihood estimates, for plain-hmm.")
@click.option("--unlabelled", multiple=True, metavar="TEXT", help="Try Baum-Welch on this text.")
@click.option("--unlabelled-format", type=click.Choice(INPUT_FORMATS), help="[default: text]")
def command(
    paths: tuple[str, ...],
    output: str,
    method: str,
    column: str | None,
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

    A CORPUS is a file, a folder, - for standard input, or nltk:NAME.

    \b
    Examples:
      postagger train nltk:treebank -o wsj.model
      postagger train train.conllu --column xpos --method crf -o my.model
    """
    started = time.perf_counter()
    if not unlabelled:
        shared.refuse(["--unlabelled-format"], "describes --unlabelled, which is missing")
    if output == "-" or os.path.isdir(output) or not os.path.isdir(os.path.dirname(output) or "."):
        raise OptionError(f"cannot write a model to {output}: name a file in a folder that exists")
    inputs = [file for path in paths + unlabelled for file in corpus_files(path)]
    refuse_overwriting([output], [*inputs, *filter(None, [tag_map, abbreviations])])

    corpus = read_corpus(
        *paths,
        format=format,
        column=column,
        encoding=encoding,
        skip_invalid=skip_invalid,
        tag_map=tag_map,
    )
    extra = "".join(read_text(abbreviations, None)).split() if abbreviations else []
    if unlabelled:
        from postagger.model.hmm.baum_welch import check_reestimable

        check_reestimable(method)
        corpus.keep_in_memory()
    tagger = Tagger.train(
        corpus, method, smoothed=not no_smoothing, abbreviations=extra, progress=True
    )
    if unlabelled:
        from postagger.files.pipeline import read_batches

        text = read_batches(tagger, unlabelled, unlabelled_format, encoding)
        tagger, rounds = tagger.reestimated(corpus, text, progress=True)
        click.echo(_rounds(rounds), err=True)
    tagger.save(output)

    shared.report_skipped(corpus)
    origin = tagger.model.origin
    words = len(tagger.model.tables["forms"].keys)
    click.echo(
        f"Learnt {len(tagger.tags):,} tags and {words:,} words from {origin.tokens:,} tokens in "
        f"{origin.sentences:,} sentences, by {method}, in {time.perf_counter() - started:.1f} s.\n"
        f"Saved {output} ({os.path.getsize(output) / 1e6:.2f} MB).",
        err=True,
    )


def _rounds(rounds: Rounds) -> str:
    before, *after = map(percent, rounds.accuracies)
    tried = ", ".join(f"{figure} after round {number}" for number, figure in enumerate(after, 1))
    aside = f"{rounds.set_aside:,} sentences set aside"
    outcome = f"Rounds kept: {rounds.kept}." if rounds.kept else "None helped, so none was kept."
    return f"Baum-Welch, on {aside}: {before} before, {tried}. {outcome}"
