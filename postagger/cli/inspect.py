from __future__ import annotations

import click

from postagger.cli import model_path, shared
from postagger.errors import OptionError
from postagger.files.pipeline import read_batches
from postagger.formats import INPUT_FORMATS
from postagger.inspection import contents, printing, probabilities
from postagger.inspection.diagrams import transitions_dot
from postagger.model.hmm.generative import perplexity
from postagger.model.methods import METHODS
from postagger.model.parameters import Model
from postagger.tagger import Tagger

VIEWS = "--word, --transitions, --emissions, --dot, --sample and --likelihood"


@click.command("inspect", cls=shared.Command)
@click.argument("name", metavar="[MODEL]", required=False)
@click.option("-m", "--model", hidden=True)  # For the habit of the other commands.
@click.option("--word", help="Show one word's counts and likely tags.")
@click.option("--transitions", is_flag=True, help="Print the table of P(tag | previous tag).")
@click.option("--emissions", is_flag=True, help="Print the table of P(word | tag).")
@click.option("--csv", "as_csv", is_flag=True, help="Print either table as CSV, with its counts.")
@click.option("--dot", is_flag=True, help="Print the transition diagram for Graphviz.")
@click.option("--sample", type=click.IntRange(0), metavar="N", help="Draw N sentences (plain-hmm).")
@click.option("--seed", default=0, metavar="N", help="For --sample.  [default: 0]")
@click.option("--likelihood", metavar="FILE", help="Score each sentence of a text (plain-hmm).")
@click.option("--input-format", type=click.Choice(INPUT_FORMATS), help="For --likelihood.")
@shared.encoding
def command(
    name: str | None,
    model: str | None,
    word: str | None,
    transitions: bool,
    emissions: bool,
    as_csv: bool,
    dot: bool,
    sample: int | None,
    seed: int,
    likelihood: str | None,
    input_format: str | None,
    encoding: str,
) -> None:
    """Show where a model came from and what it has learnt.

    \b
    Examples:
      postagger inspect en-upos
      postagger inspect en --word book
      postagger inspect plain.model --emissions --csv > emissions.csv
      postagger inspect en-upos --dot | dot -Tsvg > transitions.svg
      postagger inspect plain.model --sample 5 --seed 1
      postagger inspect plain.model --likelihood story.txt
    """
    views = [transitions, emissions, dot, *(v is not None for v in (word, sample, likelihood))]
    if sum(views) > 1 or (name and model):
        raise OptionError(f"give one model, and one of {VIEWS}")
    if not (transitions or emissions):
        shared.refuse(["--csv"], "is for --transitions and --emissions")
    if sample is None:
        shared.refuse(["--seed"], "is for --sample")
    if likelihood is None:
        shared.refuse(["--input-format", "--encoding"], "is for --likelihood")
    tagger = Tagger.load(name or model or model_path(None))
    if word is not None:
        click.echo(printing.word(contents.word_entry(tagger.model, word)))
    elif transitions or emissions:
        _show_table(tagger.model, transitions, as_csv)
    elif dot:
        click.echo(transitions_dot(tagger.model))
    elif sample is not None:
        for sentence in tagger.sample(sample, seed):
            click.echo(" ".join(map("/".join, sentence)))
    elif likelihood is not None:
        _show_likelihoods(tagger, likelihood, input_format, encoding)
    else:
        click.echo(printing.overview(tagger.model, tagger.fields))


def _show_table(model: Model, transitions: bool, as_csv: bool) -> None:
    if not METHODS[model.method].is_generative:
        note = f"These are shares of the corpus's counts: {model.method} tags by more than them."
        click.echo(note, err=True)
    cells = probabilities.transitions(model) if transitions else probabilities.emissions(model)
    if as_csv:
        heads = ["previous", "tag"] if transitions else ["tag", "word"]
        click.echo(printing.as_csv(heads, cells))
    else:
        table = printing.transition_table if transitions else printing.emission_table
        click.echo(table(cells, model))


def _show_likelihoods(tagger: Tagger, path: str, input_format: str | None, encoding: str) -> None:
    total = 0.0
    tokens = sentences = 0
    for batch in read_batches(tagger, [path], input_format, encoding):
        for sentence, likelihood in enumerate(tagger.log_likelihoods(batch)):
            words = batch.words(sentence)
            own = perplexity(likelihood, len(words), 1)
            click.echo(f"{likelihood:.4f}\t{own:.2f}\t{' '.join(words)}")
            total += likelihood
        tokens += batch.size
        sentences += batch.sentence_count()
    if sentences:
        overall = perplexity(total, tokens, sentences)
        summary = f"log-likelihood {total:.4f}, perplexity {overall:.2f}"
        click.echo(f"In all: {summary}.", err=True)
