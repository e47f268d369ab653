# cython: wraparound=True
"""Reading text as it arrives, from files, folders and pipes."""

from __future__ import annotations

import codecs
import io
import os
import re
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from functools import cache
from itertools import chain
from operator import attrgetter
from typing import IO, TYPE_CHECKING

from postagger.core.limits import LINE_LENGTH
from postagger.errors import DataError, OptionError

if TYPE_CHECKING:
    from contextlib import AbstractContextManager

FilePath = str | os.PathLike[str]

STDIN = "-"
CHUNK_BYTES = 1 << 16
AS_NUL = "postagger.nul"  # The name of a decoder's error handler.
BYTE_ORDER_MARK = "\ufeff"
# How some files start that no --encoding would make text of.
NOT_TEXT = {
    b"\x1f\x8b": "compressed with gzip: pipe it through gunzip, or give it a name that ends in .gz",
    b"PK\x03\x04": "a zip archive, as .xlsx and .docx files are: save it as CSV or as text",
    b"%PDF-": "a PDF file: save it as text",
}


def display_name(path: str) -> str:
    return "<stdin>" if path == STDIN else path


def is_gzip(path: str) -> bool:
    return path[-3:].lower() == ".gz"


def without_gz(path: str) -> str:
    return path[:-3] if is_gzip(path) else path


def read_bytes(path: str, size: int | None = None) -> Iterator[bytes]:
    """Chunks of a file. Each is what a pipe holds, without waiting for more."""
    with _open_binary(path) as stream:
        try:
            data = stream.read(size or CHUNK_BYTES)
            for start, kind in NOT_TEXT.items():
                if data.startswith(start):
                    raise DataError(f"{display_name(path)} is {kind}")
            while data:
                yield data
                data = stream.read(size or CHUNK_BYTES)
        except (OSError, EOFError, zlib.error) as error:
            raise DataError(f"{display_name(path)} cannot be read: {error}") from None


def read_text(
    path: str, encoding: str | None, size: int | None = None, marks_faults: bool = False
) -> Iterator[str]:
    """The text of a file, in chunks, with every line ended by a newline.

    No character moves, so that offsets hold: CRLF stays, and readers take its CR as a space.
    With no `encoding`, the file is one that must be UTF-8.
    With `marks_faults`, bytes that cannot be decoded become a NUL, which is left to the caller.
    """
    decoder = _decoder(encoding or "utf-8")()
    if marks_faults:
        codecs.register_error(AS_NUL, _as_nul)
        decoder.errors = AS_NUL
    line = 1
    text = held = ""
    at_start = True
    for data in chain(read_bytes(path, size), [b""]):
        line += count_newlines(text)
        try:
            text = held + decoder.decode(data, final=not data)
        except UnicodeError as error:
            if isinstance(error, UnicodeDecodeError):
                line += error.object[: error.start].count(b"\n")
            raise DataError.at(display_name(path), line, wrong_encoding(encoding)) from None
        if at_start and text:
            text = text.removeprefix(BYTE_ORDER_MARK)
            at_start = False
        held = "\r" if data and text.endswith("\r") else ""  # An LF may follow.
        text = settle_newlines(text.removesuffix(held))
        if not marks_faults:
            refuse_nul(text, path, line, encoding)
        if text:
            yield text


def refuse_nul(text: str, path: str, line: int, encoding: str | None) -> None:
    """UTF-16 without its mark is valid UTF-8, and only its NULs give it away."""
    if "\0" in text:
        line += text.count("\n", 0, text.index("\0"))
        raise DataError.at(display_name(path), line, wrong_encoding(encoding, or_nul=True))


def wrong_encoding(encoding: str | None, or_nul: bool = False) -> str:
    if encoding is None:
        problem = "this is not UTF-8 text: save it as that"
    else:
        advice = "name its encoding, as in --encoding latin-1 or --encoding utf-16"
        problem = f"this is not {encoding} text: {advice}"
    return problem + ", or remove any NUL characters" * or_nul


def read_short(path: str, encoding: str, size: int) -> str | None:
    """A file of at most `size` bytes, for a third of what `read_text` costs.

    None leaves the file to that, as it is longer, or compressed, or there is a fault to explain.
    """
    try:
        with io.FileIO(path) as stream:
            data = stream.read(size)
            if stream.read(1) or is_gzip(path) or data.startswith(tuple(NOT_TEXT)):
                return None
        text = _decoder(encoding)().decode(data, final=True)
    except (OSError, UnicodeError):
        return None
    return None if "\0" in text else settle_newlines(text.removeprefix(BYTE_ORDER_MARK))


def count_newlines(text: str) -> int:
    """Compiled, this is several times as quick as `str.count`."""
    count = 0
    for character in text:
        count += character == "\n"
    return count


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
    return [entry.path for entry in entries_under(folder)]


def entries_under(folder: str) -> list[os.DirEntry[str]]:
    """Every file in a folder and its subfolders that is not hidden, in the order of their names."""
    files = []
    for entry in sorted(os.scandir(folder), key=attrgetter("name")):
        if not entry.name.startswith("."):
            files += entries_under(entry.path) if entry.is_dir() else [entry]
    return files


def _open_binary(path: str) -> AbstractContextManager[IO[bytes] | io.BufferedIOBase]:
    if path == STDIN:
        return nullcontext(getattr(sys.stdin.buffer, "raw", sys.stdin.buffer))
    if is_gzip(path):
        import gzip

        return gzip.open(path)
    return open(path, "rb", buffering=0)


@cache
def _decoder(encoding: str) -> Callable[[], codecs.IncrementalDecoder]:
    try:
        "".encode(encoding)  # Unlike the codecs module, this refuses codecs such as base64.
    except LookupError:
        raise OptionError(f"there is no text encoding {encoding!r}") from None
    return codecs.getincrementaldecoder(encoding)


def _as_nul(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return "\0", error.end
