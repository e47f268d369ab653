from __future__ import annotations

import click

from postagger.cli import shared
from postagger.errors import OptionError
from postagger.files.pipeline import read_batches
from postagger.formats import INPUT_FORMATS
from postagger.inspection import contents
from postagger.inspection.diagrams import transitions_dot
from postagger.model.hmm.generative import perplexity, unknown_share
from postagger.system.presentation import aligned, percent
from postagger.tagger import Tagger


@click.command("inspect", cls=shared.Command)
@click.argument("name", metavar="[MODEL]", required=False)
@click.option("-m", "--model", hidden=True)  # For the habit of the other commands.
@click.option("--word", help="Show one word's counts and likely tags.")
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
      postagger inspect en-upos --dot | dot -Tsvg > transitions.svg
      postagger inspect plain.model --sample 5 --seed 1
      postagger inspect plain.model --likelihood story.txt
    """
    if dot + sum(view is not None for view in (word, sample, likelihood)) > 1 or (name and model):
        raise OptionError("give one model, and one of --word, --dot, --sample and --likelihood")
    if sample is None:
        shared.refuse(["--seed"], "is for --sample")
    if likelihood is None:
        shared.refuse(["--input-format", "--encoding"], "is for --likelihood")
    tagger = Tagger.load(shared.model_path(name or model))
    if word is not None:
        click.echo(_word(contents.word_entry(tagger.model, word)))
    elif dot:
        click.echo(transitions_dot(tagger.model))
    elif sample is not None:
        for sentence in tagger.sample(sample, seed):
            click.echo(" ".join(map("/".join, sentence)))
    elif likelihood is not None:
        _show_likelihoods(tagger, likelihood, input_format, encoding)
    else:
        click.echo(_overview(tagger))


def _overview(tagger: Tagger) -> str:
    model, origin = tagger.model, tagger.model.origin
    is_generative = model.method == "plain-hmm"
    facts = {
        "method": model.method + ("" if model.smoothed else ", unsmoothed"),
        "trained on": origin.corpus,
        "column": origin.column,
        "size": f"{origin.tokens:,} tokens in {origin.sentences:,} sentences",
        "words": f"{len(model.words()):,}",
        "unknown words' share": percent(unknown_share(model)) if is_generative else None,
        "tag set": contents.tag_set(tagger.tags)[0],
        "labelled by": origin.credit,
        "licence": origin.licence,
        "made by": f"postagger {origin.postagger}",
    }
    rows = [
        [entry.tag, f"{entry.tokens:,}", entry.gloss or "", "  ".join(entry.examples)]
        for entry in contents.tag_entries(model)
    ]
    about = aligned([[label, fact] for label, fact in facts.items() if fact], left=(0, 1))
    return (
        about + "\n\n" + aligned([["tag", "tokens", "meaning", "examples"], *rows], left=(0, 2, 3))
    )


def _word(entry: contents.WordEntry) -> str:
    tags = dict.fromkeys([*entry.probabilities, *entry.counts])
    rows = [
        [t, f"{entry.counts.get(t, 0):,}", percent(entry.probabilities.get(t, 0))] for t in tags
    ]
    seen = f"seen {sum(entry.counts.values()):,} times" if entry.counts else "unknown"
    return f"{entry.word}: {seen}; {entry.guess}\n\n" + aligned(
        [["tag", "seen", "P(tag | word)"], *rows]
    )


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
