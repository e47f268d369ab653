from __future__ import annotations

import click

from postagger.cli import model_path, shared
from postagger.errors import DataError, OptionError
from postagger.inspection import printing
from postagger.model.methods import METHODS
from postagger.system.saving import atomic_write, refuse_overwriting
from postagger.tagger import Tagger


@click.command("explain", cls=shared.Command)
@click.argument("words", metavar="SENTENCE", nargs=-1, required=True)
@shared.model
@click.option("--tokens", is_flag=True, help="Split the sentence at spaces only.")
@click.option("--all", "faint", is_flag=True, help="Also show the candidates under 1%.")
@click.option(
    "--textbook", is_flag=True, help="Show a plain-hmm's probabilities, as worked by hand."
)
@shared.lexicon
@shared.decoder
@shared.tag_map
@click.option("-o", "--output", metavar="FILE.svg", help="Also draw the trellis.")
def command(
    words: tuple[str, ...],
    model: str | None,
    tokens: bool,
    faint: bool,
    textbook: bool,
    lexicon: str | None,
    decoder: str,
    tag_map: str | None,
    output: str | None,
) -> None:
    """Show why each word of a sentence gets its tag.

    Each candidate tag has its word's score (emission), the tag before it on its best path (from),
    that step's score (transition) and that path's total. Scores are natural logarithms, and *
    marks the path that won. With a plain-hmm model, the sentence's likelihood is shown too, and
    --textbook gives P(word | tag), P(tag | previous) and the Viterbi table in their place.

    \b
    Examples:
      postagger explain "Time flies like an arrow."
      postagger explain -m en-hmm "The zorbler sleeps." -o trellis.svg
      postagger explain -m toy.model --textbook "fish sleep"
    """
    if textbook and (lexicon or tag_map or decoder != "viterbi"):
        raise OptionError("--textbook is plain Viterbi: drop --decoder, --lexicon and --tag-map")
    if output:
        if not output.lower().endswith(".svg"):
            raise OptionError(f"the picture is SVG, so {output} should end in .svg")
        refuse_overwriting([output], filter(None, [model_path(model), lexicon, tag_map]))
    tagger = Tagger.load(model or model_path(None))
    tagger = tagger.using(decoder=decoder, lexicon=lexicon, tag_map=tag_map)
    is_generative = METHODS[tagger.model.method].is_generative
    if textbook and not is_generative:
        raise OptionError("--textbook needs a model trained with --method plain-hmm")
    text = " ".join(words)
    explanations = tagger.explain(text.split() if tokens else text)
    if not explanations:
        raise DataError("the sentence is empty")

    if output:
        from postagger.inspection.diagrams import trellis_svg

        with atomic_write(output) as stream:
            picture = trellis_svg(explanations, faint or textbook, logarithms=not textbook)
            stream.write(picture.encode())
    parts = []
    for found in explanations:
        part = (
            printing.textbook(found, tagger.model) if textbook else printing.trellis(found, faint)
        )
        if is_generative and not textbook:
            sentence = [step.word for step in found.steps]
            figures = tagger.log_likelihood(sentence), tagger.perplexity([sentence])
            part += "\nThe words have log-likelihood {:.2f} and perplexity {:.1f}.".format(*figures)
            part += "\n--textbook shows all this as probabilities."
        parts.append(part)
    click.echo("\n\n".join(parts))
