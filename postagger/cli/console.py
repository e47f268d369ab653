"""Standard streams that lose nothing, and the one place that turns errors into messages."""

from __future__ import annotations

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TextIO

from postagger.errors import OptionError, PostaggerError, describe

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer

INTERRUPTED = 130  # What a shell reports for Ctrl-C.


@contextmanager
def errors_as_messages() -> Iterator[None]:
    """Ends with a line and an exit status, if the input, the system or the user stops a command."""
    sys.stderr = steadied(sys.stderr, getattr(sys.stderr, "encoding", "utf-8"))
    try:
        yield
    except (PostaggerError, OSError) as error:
        show_error(error)
        sys.exit(2 if isinstance(error, OptionError) else 1)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def show_error(error: Exception) -> None:
    tell(f"Error: {describe(error)}")


def tell(message: str) -> None:
    if sys.stderr is not None:  # If it is closed, `print` would add to the results.
        print(message, file=sys.stderr, flush=True)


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
