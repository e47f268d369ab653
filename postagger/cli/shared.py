"""Options and small steps that several commands have in common."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, TypeVar

import click

from postagger.core.options import DECODER_NAMES
from postagger.errors import OptionError

if TYPE_CHECKING:
    from postagger.corpus.reading import Corpus

Function = TypeVar("Function", bound=Callable[..., Any])


class Command(click.Command):
    """Refuses a second value for an option that takes one, where click would drop the first."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not ctx.resilient_parsing:
            _, _, given = self.make_parser(ctx).parse_args(list(args))
            for option in given:
                takes_one = isinstance(option, click.Option) and not option.is_flag
                if takes_one and not option.multiple and given.count(option) > 1:
                    raise OptionError(f"{option.opts[-1]} takes one value: give it only once")
        return super().parse_args(ctx, args)


model = click.option(
    "-m",
    "--model",
    metavar="MODEL",
    help="A model file, en (the default), en-upos, en-hmm, or a treebank such as ud:French-GSD.",
)
start = click.option(
    "--from", "start", metavar="MODEL", help="Go on from this model, such as en, and not from zero."
)
word_column = click.option(
    "--word-column", metavar="NAME|N", help="Where the words are, if that is not found rightly."
)
encoding = click.option(
    "--encoding", default="utf-8", metavar="NAME", help="Of the input.  [default: utf-8]"
)
decoder = click.option(
    "--decoder",
    type=click.Choice(DECODER_NAMES),
    default="viterbi",
    help="The best sequence (default), or the best tag given the sentence, last tag or word alone.",
)
lexicon = click.option(
    "--lexicon", metavar="FILE", help="Lines of a word and the only tags that it may take."
)
tag_map = click.option(
    "--tag-map", metavar="MAP", help="Rename tags by 'universal', or by a two-column file."
)
jobs = click.option(
    "--jobs",
    type=click.IntRange(1, 256),
    default=1,
    metavar="N",
    help="Use N processes. The output is the same.",
)


def corpus_options(command: Function) -> Function:
    from postagger.corpus.registry import CORPUS_FORMATS

    options = [
        click.argument("paths", metavar="CORPUS...", nargs=-1, required=True),
        click.option(
            "--column",
            metavar="NAME|N",
            help="Where the tags are: by default upos in CoNLL-U, or else found by content.",
        ),
        click.option(
            "--format", type=click.Choice(list(CORPUS_FORMATS)), help="If it is not recognised."
        ),
        encoding,
        click.option("--skip-invalid", is_flag=True, help="Leave out faulty sentences."),
        tag_map,
    ]
    for option in reversed(options):
        command = option(command)
    return command


def report_skipped(corpus: Corpus) -> None:
    if corpus.skip_invalid:
        sentences = "sentence" if corpus.skipped == 1 else "sentences"
        click.echo(f"Skipped {corpus.skipped:,} invalid {sentences}.", err=True)


def refuse(options: Iterable[str], reason: str) -> None:
    """Refuse any of these options that the user gave, rather than ignore it."""
    context = click.get_current_context()
    for parameter in context.command.params:
        source = context.get_parameter_source(parameter.name or "")
        if parameter.opts[-1] in options and source is click.core.ParameterSource.COMMANDLINE:
            raise OptionError(f"{parameter.opts[-1]} {reason}")
