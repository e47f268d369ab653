"""Reading text as it arrives, and writing files that are never left half done."""

from __future__ import annotations

import codecs
import io
import os
import re
import stat
import sys
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from typing import IO, TYPE_CHECKING

from postagger.core.limits import LINE_LENGTH
from postagger.errors import DataError, OptionError

if TYPE_CHECKING:
    from contextlib import AbstractContextManager

FilePath = str | os.PathLike[str]

STDIN = "-"
CHUNK_BYTES = 1 << 20
BYTE_ORDER_MARK = "\ufeff"


def display_name(path: str) -> str:
    return "<stdin>" if path == STDIN else path


def open_binary(path: str) -> AbstractContextManager[IO[bytes] | io.BufferedIOBase]:
    """Unbuffered, so that a read returns what a pipe holds without waiting for more."""
    if path == STDIN:
        return nullcontext(getattr(sys.stdin.buffer, "raw", sys.stdin.buffer))
    if path.endswith(".gz"):
        import gzip

        return gzip.open(path)
    return open(path, "rb", buffering=0)


def read_text(path: str, encoding: str | None) -> Iterator[str]:
    """With no `encoding`, the file is one that must be UTF-8."""
    with open_binary(path) as stream:
        yield from decode(stream, display_name(path), encoding)


def decode(
    stream: IO[bytes] | io.BufferedIOBase, source: str, encoding: str | None
) -> Iterator[str]:
    """The text of a stream, in chunks, with every line ended by a newline.

    No character moves, so that offsets hold: CRLF stays, and readers take its CR as a space.
    """
    decoder = io.IncrementalNewlineDecoder(_decoder(encoding or "utf-8"), translate=False)
    line = 1
    at_start = True
    while True:
        try:
            data = stream.read(CHUNK_BYTES)
            text = decoder.decode(data, final=not data)
        except UnicodeError as error:
            if isinstance(error, UnicodeDecodeError):
                line += error.object[: error.start].count(b"\n")
            raise _wrong_encoding(source, line, encoding) from None
        except (OSError, EOFError, zlib.error) as error:
            raise DataError.at(source, line, f"cannot be read: {error}") from None
        if at_start and text:
            text = text.removeprefix(BYTE_ORDER_MARK)
            at_start = False
        text = settle_newlines(text)
        if "\0" in text:  # UTF-16 without its mark is valid UTF-8.
            raise _wrong_encoding(source, line + text.count("\n", 0, text.index("\0")), encoding)
        yield text
        if not data:
            return
        line += text.count("\n")


def settle_newlines(text: str) -> str:
    return re.sub(r"\r(?!\n)", "\n", text) if "\r" in text else text


def lines_of(chunks: Iterable[str], source: str) -> Iterator[tuple[int, str]]:
    """Numbered lines, without their ends or byte order marks."""
    number = 1
    rest = ""
    for chunk in chunks:
        *lines, rest = (rest + chunk.replace("\r", "").replace(BYTE_ORDER_MARK, "")).split("\n")
        yield from enumerate(lines, number)
        number += len(lines)
        if len(rest) > LINE_LENGTH:
            raise DataError.at(source, number, f"the line is over {LINE_LENGTH:,} characters long")
    if rest:
        yield number, rest


def files_under(folder: str) -> list[str]:
    """Every file in a folder and its subfolders that is not hidden, in the order of their names."""
    files = []
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if not entry.name.startswith("."):
            files += files_under(entry.path) if entry.is_dir() else [entry.path]
    return files


def refuse_overwriting(outputs: Iterable[str], inputs: Iterable[str]) -> None:
    """STDIN stands for standard input among the inputs, and for standard output otherwise."""
    read = {_identity(path, 0): path for path in inputs}
    for output in outputs:
        identity = _identity(output, 1)
        if identity is not None and identity in read:
            name = display_name(read[identity])
            raise OptionError(f"the output would overwrite {name}, an input: choose another file")


@contextmanager
def atomic_write(path: FilePath, durable: bool = False) -> Iterator[IO[bytes]]:
    """A file that replaces `path` only once it is whole. `durable` also outlasts a power cut."""
    if os.path.exists(path) and not os.path.isfile(path):  # A device or a pipe.
        with open(path, "wb") as stream:
            yield stream
        return
    target = os.path.realpath(path)
    temporary = os.path.join(os.path.dirname(target), f".postagger-{os.urandom(6).hex()}.tmp")
    try:
        with open(temporary, "xb") as stream:
            with suppress(FileNotFoundError):
                os.chmod(temporary, stat.S_IMODE(os.stat(target).st_mode))
            yield stream
            if durable:
                stream.flush()
                os.fsync(stream.fileno())
        os.replace(temporary, target)
    except OSError as error:
        if error.filename in (None, temporary):
            error.filename = os.fspath(path)
        raise
    finally:
        with suppress(FileNotFoundError):
            os.unlink(temporary)


def _identity(path: str, standard_stream: int) -> tuple[int, int] | None:
    with suppress(OSError):
        status = os.stat(standard_stream if path == STDIN else path)
        if stat.S_ISREG(status.st_mode):
            return status.st_dev, status.st_ino
    return None


def _decoder(encoding: str) -> codecs.IncrementalDecoder:
    try:
        "".encode(encoding)  # Unlike the codecs module, this refuses codecs such as base64.
    except LookupError:
        raise OptionError(f"there is no text encoding {encoding!r}") from None
    return codecs.getincrementaldecoder(encoding)()


def _wrong_encoding(source: str, line: int, encoding: str | None) -> DataError:
    if encoding is None:
        return DataError.at(source, line, "this is not UTF-8 text: save it as that")
    advice = "name its encoding, as in --encoding latin-1 or --encoding utf-16"
    return DataError.at(source, line, f"this is not {encoding} text: {advice}")
