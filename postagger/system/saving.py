"""Writing files that are never left half done, and never over an input."""

from __future__ import annotations

import errno
import os
import re
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import IO

from postagger.errors import OptionError
from postagger.system.streams import STDIN, FilePath, display_name

MOST_LINKS = 40


def refuse_overwriting(outputs: Iterable[str], inputs: Iterable[str]) -> None:
    """STDIN stands for standard input among the inputs, and for standard output otherwise."""
    written = {_identity(output, 1) for output in outputs} - {None}
    for path in inputs if written else ():
        if _identity(path, 0) in written:
            name = display_name(path)
            raise OptionError(f"the output would overwrite {name}, an input: choose another file")


def write_all(stream: IO[bytes], data: bytes) -> None:
    """Write and flush. An unbuffered stream, as PYTHONUNBUFFERED gives, may take only a part."""
    rest = memoryview(data)
    while rest:
        count: int | None = stream.write(rest)
        if count is None:
            raise BlockingIOError(errno.EAGAIN, "the output is full, and set not to wait")
        rest = rest[count:]
    stream.flush()


def write_whole(path: str, data: bytes) -> None:
    """As `atomic_write`, but quicker for a new file, which is spared the temporary one."""
    try:
        with open(path, "xb", buffering=0) as stream:
            write_all(stream, data)
    except FileExistsError:
        with atomic_write(path) as stream:
            stream.write(data)
    except BaseException as error:
        if getattr(error, "filename", None) is None:  # Otherwise it was never opened.
            _discard(path, path, error)
        raise


def is_regular_file(path: str) -> bool:
    """Whether there is a file that `atomic_write` would replace."""
    _, status = _follow(path)
    return status is not None and stat.S_ISREG(status.st_mode)


@contextmanager
def atomic_write(path: FilePath, durable: bool = False) -> Iterator[IO[bytes]]:
    """A file that replaces `path` only once it is whole. `durable` also outlasts a power cut.

    A device, a pipe or a descriptor such as /dev/stdout cannot be replaced, and is written to.
    """
    from postagger.system.termination import tidy_termination

    target, status = _follow(os.fspath(path))
    if isinstance(target, int) or (status and not stat.S_ISREG(status.st_mode)):
        is_path = isinstance(target, str)
        with open(target, "ab" if is_path else "wb", closefd=is_path) as stream:
            yield stream
        return
    temporary = os.path.join(os.path.dirname(target), f".postagger-{os.urandom(6).hex()}.tmp")
    with tidy_termination():
        try:
            with open(temporary, "xb") as stream:
                if status and status.st_mode != os.fstat(stream.fileno()).st_mode:
                    os.chmod(temporary, stat.S_IMODE(status.st_mode))
                yield stream
                if durable:
                    stream.flush()
                    os.fsync(stream.fileno())
            os.replace(temporary, target)
        except BaseException as error:
            _discard(temporary, os.fspath(path), error)
            raise


def _discard(unfinished: str, name: str, error: BaseException) -> None:
    """Remove a file, and make an error in writing it speak of the name that the user knows."""
    with suppress(OSError):
        os.unlink(unfinished)
    if isinstance(error, OSError) and error.errno and error.filename in (None, unfinished):
        error.filename = name


def _follow(path: str) -> tuple[str | int, os.stat_result | None]:
    """Where a path's links lead: to a descriptor of this process, or to a path and its status."""
    for _ in range(MOST_LINKS):
        folder, name = os.path.split(path)
        if name.isdecimal() and os.path.realpath(folder) == os.path.realpath("/dev/fd"):
            return int(name), None
        try:
            status = os.lstat(path)
        except FileNotFoundError:
            return path, None
        if not stat.S_ISLNK(status.st_mode):
            return path, status
        if re.fullmatch(r"/proc/\d+(/task/\d+)?/fd", os.path.realpath(folder)):
            return path, status  # Another process's descriptor.
        path = os.path.join(folder, os.readlink(path))
    raise OSError(errno.ELOOP, os.strerror(errno.ELOOP), path)


def _identity(path: str, standard_stream: int) -> tuple[int, int] | None:
    try:
        status = os.stat(standard_stream if path == STDIN else path)
    except OSError:
        return None
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None
