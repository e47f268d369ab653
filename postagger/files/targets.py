"""Putting the pieces of a run where they belong, and deciding what a bad file costs."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain, groupby

from postagger.core.options import Options
from postagger.errors import DataError
from postagger.files.routes import STDOUT, Route
from postagger.files.tasks import Formats, Piece
from postagger.formats.registry import OUTPUTS
from postagger.system.streams import atomic_write, is_gzip, write_all, write_new

Report = Callable[[DataError | OSError], None]


class _Abandoned(Exception):
    """The output is not to appear."""


class Targets:
    """`output` is what the user gave. Any other target is a file in that folder."""

    def __init__(self, output: str, formats: Formats, options: Options, report: Report) -> None:
        self.output = output
        self.formats = formats
        self.options = options
        self.report = report
        self.listings: dict[str, set[str]] = {}

    def write(self, pieces: Iterable[Piece], last_route: Route) -> None:
        for target, group in groupby(_until_fatal(pieces, last_route), lambda p: p.route.target):
            with suppress(_Abandoned):
                self._write_target(target, group)

    def _write_target(self, target: str, pieces: Iterator[Piece]) -> None:
        first = next(pieces)
        is_alone = not first.route.source.has_company
        if first.problem is not None and first.is_fatal and is_alone:
            self.report(first.problem)
            return
        writer = self.formats.writer(first.route)
        head = writer.head(self.options, is_file=target != STDOUT)
        number = _numberer()
        if target != self.output and self._is_new(target) and first.is_whole:
            write_new(target, head + number(first) + writer.foot())
            return
        # An older result is worth more than one that lacks a file which the user asked for.
        is_precious = is_alone or (target != STDOUT and os.path.isfile(target))
        has_data = is_spoilt = False
        with _open(target) as write:
            write(head)
            for piece in chain([first], pieces):
                if piece.problem is None:
                    write(number(piece))
                    has_data = True
                else:
                    self.report(piece.problem)
                    is_spoilt |= piece.is_fatal and (is_alone or piece.route.is_named)
                    has_data |= not piece.is_fatal
            write(writer.foot())
            if (is_spoilt and is_precious) or not has_data:
                raise _Abandoned

    def _is_new(self, target: str) -> bool:
        """Also makes the target's folder. One listing of each spares a system call a file."""
        folder, name = os.path.split(target)
        if folder not in self.listings:
            os.makedirs(folder, exist_ok=True)
            self.listings[folder] = {entry.casefold() for entry in os.listdir(folder)}
        return name.casefold() not in self.listings[folder]


def _until_fatal(pieces: Iterable[Piece], last_route: Route) -> Iterator[Piece]:
    """Workers may have gone on with a file after the block in which it failed."""
    failed = None
    for piece in pieces:
        if piece.route != failed:
            yield piece
            if piece.is_fatal:
                failed = piece.route
                if failed == last_route:
                    return


def _numberer() -> Callable[[Piece], bytes]:
    """Gives each piece of one output with its sentence numbers filled in."""
    numbering = None

    def numbered(piece: Piece) -> bytes:
        nonlocal numbering
        if not OUTPUTS[piece.route.output_format].numbered:
            return piece.data
        if numbering is None:
            from postagger.formats.writers.numbering import Numbering

            numbering = Numbering()
        return numbering.fill(piece.data)

    return numbered


@contextmanager
def _open(target: str) -> Iterator[Callable[[bytes], object]]:
    if target == STDOUT:
        sys.stdout.flush()
        yield lambda data: write_all(sys.stdout.buffer, data)
        return
    with atomic_write(target) as stream:
        if is_gzip(target):
            from gzip import GzipFile

            with GzipFile("", "wb", 6, stream, mtime=0) as packed:
                yield packed.write
        else:
            yield lambda data: write_all(stream, data)
