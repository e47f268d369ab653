"""What `tag` does, apart from click, whose import would be a quarter of a short run."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from typing import Any

from postagger.cli import model_path
from postagger.cli.console import show_error, tell
from postagger.errors import OptionError
from postagger.files.pipeline import tag_files
from postagger.files.routes import STDOUT
from postagger.formats.registry import INPUTS, OUTPUTS
from postagger.system.streams import STDIN
from postagger.tagger import Tagger

# The commonest options, whose values need no conversion.
PLAIN_OPTIONS = {
    "-m": "model",
    "--model": "model",
    "-o": "output",
    "--output": "output",
    "--input-format": "input_format",
    "--output-format": "output_format",
    "--fields": "fields",
}


def plain_options(arguments: Sequence[str]) -> dict[str, Any] | None:
    """What click would make of the arguments, or None if there is anything for it to check."""
    options: dict[str, Any] = {}
    files = []
    remaining = iter(arguments)
    for argument in remaining:
        if argument == STDIN or not argument.startswith("-"):
            files.append(argument)
            continue
        name, value = PLAIN_OPTIONS.get(argument), next(remaining, None)
        if name is None or name in options or value is None:
            return None
        options[name] = value
    for name, choices in (("input_format", INPUTS), ("output_format", OUTPUTS)):
        if name in options and options[name] not in choices:
            return None
    return options | {"files": tuple(files)}


def tag(
    files: Sequence[str],
    model: str | None = None,
    output: str = STDOUT,
    lexicon: str | None = None,
    tag_map: str | None = None,
    decoder: str | None = None,
    **options: Any,
) -> int:
    """Gives the exit status. The other options are those of `tag_files`."""
    if sys.stdin is None and not files:
        raise OptionError("standard input is closed: name a file to tag")
    if sys.stdout is None and output == STDOUT:
        raise OptionError("standard output is closed: name a file with -o")
    path = model_path(model)
    tagger = Tagger.load(path).using(decoder=decoder, lexicon=lexicon, tag_map=tag_map)
    on_terminal = output == STDOUT and sys.stdout.isatty()
    wants_colour = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    if not files and sys.stdin.isatty():
        tell("Type text to tag, and end with Ctrl-D.")
    status = 0

    def report(problem: Exception) -> None:
        nonlocal status
        status = 1
        show_error(problem)

    try:
        tag_files(
            tagger,
            files or [STDIN],
            output,
            colour=on_terminal and wants_colour,
            # A bar would get in the way of tags that reach the terminal through a pipe.
            progress=output != STDOUT,
            protect=filter(None, [path, lexicon, tag_map]),
            report=report,
            **options,
        )
    except BrokenPipeError:
        # The reader has had enough. Python would complain of the last flush, too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return status
