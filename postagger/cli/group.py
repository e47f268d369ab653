"""`postagger` itself, which hands over to a command."""

from __future__ import annotations

import sys
from importlib import import_module

import click

from postagger.cli import COMMANDS
from postagger.cli.console import errors_as_messages, steadied
from postagger.version import VERSION


class Commands(click.Group):
    """Imports only the command that is run, since start-up is most of a short run."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"postagger.cli.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        with errors_as_messages():
            return super().invoke(ctx)


def show_version(ctx: click.Context, _: click.Parameter, wanted: bool) -> None:
    if wanted:
        from postagger.decoding import viterbi

        compiled = not viterbi.__file__.endswith(".py")
        loops = "compiled" if compiled else "pure Python, much slower: reinstall with a C compiler"
        click.echo(f"postagger {VERSION} ({loops})")
        ctx.exit()


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=show_version,
    help="Show the version, and whether the loops are compiled.",
)
@click.pass_context
def main(ctx: click.Context) -> None:
    """A fast, accurate part-of-speech tagger.

    \b
    Examples:
      echo "Time flies like an arrow." | postagger tag
      postagger train nltk:treebank -o wsj.model
      postagger tag -m wsj.model story.txt
      postagger evaluate nltk:treebank
    """
    if ctx.invoked_subcommand != "tag":  # It writes its own bytes, and stops when no one reads.
        sys.stdout = steadied(sys.stdout, "utf-8")
