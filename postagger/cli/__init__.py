"""The command line: one module a command, and one place that turns errors into messages."""

from __future__ import annotations

import io
import os
import sys
from importlib import import_module

import click

from postagger.errors import OptionError, PostaggerError
from postagger.version import VERSION

COMMANDS = ("tag", "train", "evaluate", "explain", "inspect", "models")
INTERRUPTED = 130  # What a shell reports for Ctrl-C.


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
        try:
            return super().invoke(ctx)
        except PostaggerError as error:
            failure = click.ClickException(str(error))
            failure.exit_code = 2 if isinstance(error, OptionError) else 1  # type: ignore[misc]
            raise failure from None
        except BrokenPipeError:
            # The reader has had enough. Python would complain of the last flush, too.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            ctx.exit(0)
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            raise click.ClickException(f"{place}{error.strerror or error}") from None
        except KeyboardInterrupt:
            ctx.exit(INTERRUPTED)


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
def main() -> None:
    """A fast, accurate part-of-speech tagger.

    \b
    Examples:
      echo "Time flies like an arrow." | postagger tag
      postagger train nltk:treebank -o wsj.model
      postagger tag -m wsj.model story.txt
      postagger evaluate nltk:treebank
    """
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
