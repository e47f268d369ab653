from __future__ import annotations

import math

import click

from postagger.cli import shared
from postagger.errors import DataError, OptionError
from postagger.inspection.explanation import Explanation
from postagger.system.presentation import aligned, percent
from postagger.system.streams import atomic_write, refuse_overwriting
from postagger.tagger import Tagger

HEADS = ["word", "", "tag", "emission", "from", "transition", "best path", "posterior", ""]


@click.command("explain", cls=shared.Command)
@click.argument("words", metavar="SENTENCE", nargs=-1, required=True)
@shared.model
@click.option("--tokens", is_flag=True, help="Split the sentence at spaces only.")
@shared.lexicon
@click.option("-o", "--output", metavar="FILE.svg", help="Also draw the trellis.")
def command(
    words: tuple[str, ...], model: str | None, tokens: bool, lexicon: str | None, output: str | None
) -> None:
    """Show why each word of a sentence gets its tag.

    Each candidate tag has its word's score (emission), the tag before it on its best path (from),
    that step's score (transition) and that path's total. Scores are natural logarithms, and *
    marks the path that won. With a plain-hmm model, the sentence's likelihood is shown too.

    \b
    Examples:
      postagger explain "Time flies like an arrow."
      postagger explain -m en-hmm "The zorbler sleeps." -o trellis.svg
    """
    path = shared.model_path(model)
    if output:
        if not output.lower().endswith(".svg"):
            raise OptionError(f"the picture is SVG, so {output} should end in .svg")
        refuse_overwriting([output], filter(None, [path, lexicon]))
    tagger = Tagger.load(path).using(lexicon=lexicon)
    text = " ".join(words)
    explanations = tagger.explain(text.split() if tokens else text)
    if not explanations:
        raise DataError("the sentence is empty")
    click.echo("\n\n".join(_trellis(tagger, explanation) for explanation in explanations))
    if output:
        from postagger.inspection.diagrams import trellis_svg

        with atomic_write(output) as stream:
            stream.write(trellis_svg(explanations).encode())


def _trellis(tagger: Tagger, explanation: Explanation) -> str:
    rows = [HEADS]
    for step in explanation.steps:
        word, note = step.word, f"unknown; {step.guess}" if step.guess else ""
        for candidate in step.candidates:
            mark = "*" if candidate.chosen else ""
            emission, transition, best = (
                f"{score:.2f}"
                for score in (candidate.emission, candidate.transition, candidate.best)
            )
            came_from = candidate.backpointer or "<start>"
            posterior = percent(candidate.posterior)
            rows.append(
                [word, mark, candidate.tag, emission, came_from, transition, best, posterior, note]
            )
            word = note = ""
    end = [
        explanation.steps[-1].tag,
        f"{explanation.end_transition:.2f}",
        f"{explanation.score:.2f}",
    ]
    rows.append(["<end>", "*", "", "", *end, "", ""])

    tagged = " ".join(f"{step.word}/{step.tag}" for step in explanation.steps)
    notes = [tagged, f"This path has probability {percent(math.exp(explanation.log_probability))}."]
    if explanation.caseless:
        notes.append("Capitals were ignored, since nearly all the words have them, or none has.")
    if tagger.model.method == "plain-hmm":
        words = [step.word for step in explanation.steps]
        likelihood, perplexity = tagger.log_likelihood(words), tagger.perplexity([words])
        notes.append(
            f"The words have log-likelihood {likelihood:.2f} and perplexity {perplexity:.1f}."
        )
    return aligned(rows, left=(0, 1, 2, 4, 8)) + "\n\n" + "\n".join(notes)
