"""The command line: one module a command, and one place that turns errors into messages."""

from __future__ import annotations

import io
import sys
from importlib import import_module
from typing import TYPE_CHECKING, TextIO

import click

from postagger.errors import OptionError, PostaggerError, describe
from postagger.version import VERSION

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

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
        except OSError as error:
            raise click.ClickException(describe(error)) from None
        except KeyboardInterrupt:
            ctx.exit(INTERRUPTED)


class Unheeded(io.FileIO):
    """A standard stream whose reader may leave early, as `head` does, without stopping us."""

    def write(self, data: ReadableBuffer) -> int:
        try:
            return super().write(data)
        except BrokenPipeError:
            return memoryview(data).nbytes


def steadied(stream: TextIO, encoding: str) -> TextIO:
    """A stream that writes all it is given, as an unbuffered one need not, and outlasts its reader.

    Otherwise a closed pipe would skip what a command has yet to do, such as a gate or a file.
    """
    if not isinstance(stream, io.TextIOWrapper) or stream not in (sys.__stdout__, sys.__stderr__):
        return stream
    if stream.isatty():
        stream.reconfigure(encoding=encoding, errors="backslashreplace")
        return stream
    buffer = io.BufferedWriter(Unheeded(stream.fileno(), "w", closefd=False))
    return io.TextIOWrapper(buffer, encoding, "backslashreplace", line_buffering=True)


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
    sys.stderr = steadied(sys.stderr, getattr(sys.stderr, "encoding", "utf-8"))
