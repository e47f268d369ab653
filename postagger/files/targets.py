"""Putting the pieces of a run where they belong, and deciding what a bad file costs."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import chain, groupby
from operator import attrgetter

from postagger.core.options import Options
from postagger.errors import DataError, describe
from postagger.files.routes import STDOUT, Route
from postagger.files.tasks import Formats, Piece
from postagger.formats.registry import OUTPUTS
from postagger.system.saving import atomic_write, is_regular_file, write_all, write_whole
from postagger.system.streams import is_gzip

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
        self.folders: set[str] = set()

    def write(self, pieces: Iterable[Piece], last_route: Route) -> None:
        for target, group in groupby(_until_fatal(pieces, last_route), attrgetter("route.target")):
            first = next(group)
            if first.problem is not None and first.is_fatal and not first.route.source.has_company:
                self.report(first.problem)
                continue
            if target != self.output:
                self._make_folder(target)
                if first.is_whole:
                    self._write_whole(first)
                    continue
            with suppress(_Abandoned):
                self._write_in_pieces(first.route, chain([first], group))  # noqa: B031

    def _write_whole(self, piece: Piece) -> None:
        route = piece.route
        writer = self.formats.writer(route)
        data = writer.head(self.options, True) + _numberer(route)(piece.data) + writer.foot()
        write_whole(route.target, data)

    def _write_in_pieces(self, route: Route, pieces: Iterable[Piece]) -> None:
        target = route.target
        writer = self.formats.writer(route)
        number = _numberer(route)
        has_data = is_spoilt = False
        with _open(target) as write:
            write(writer.head(self.options, target != STDOUT))
            for piece in pieces:
                if piece.problem is None:
                    write(number(piece.data))
                    has_data = True
                elif piece.is_fatal and _is_worth_less_than_before(piece.route):
                    self.report(DataError(f"{describe(piece.problem)} ({target} is unchanged)"))
                    is_spoilt = True
                else:
                    self.report(piece.problem)
                    is_spoilt |= piece.is_fatal and not route.source.has_company
            write(writer.foot())
            if is_spoilt or not has_data:
                raise _Abandoned

    def _make_folder(self, target: str) -> None:
        folder = target.rpartition(os.sep)[0]
        if folder not in self.folders:
            os.makedirs(os.path.dirname(target), exist_ok=True)
            self.folders.add(folder)


def _is_worth_less_than_before(failed: Route) -> bool:
    """A shared output that lacks a file which the user named does not replace an older one."""
    is_shared_file = failed.source.has_company and failed.target != STDOUT
    return is_shared_file and failed.is_named and is_regular_file(failed.target)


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


def _numberer(route: Route) -> Callable[[bytes], bytes]:
    """Fills in the sentence numbers of one output."""
    if not OUTPUTS[route.output_format].numbered:
        return bytes
    from postagger.formats.writers.numbering import Numbering

    return Numbering().fill


@contextmanager
def _open(target: str) -> Iterator[Callable[[bytes], object]]:
    if target == STDOUT:
        sys.stdout.flush()
        yield partial(write_all, sys.stdout.buffer)
        return
    with atomic_write(target) as stream:
        if is_gzip(target):
            from gzip import GzipFile

            with GzipFile("", "wb", 6, stream, mtime=0) as packed:
                yield packed.write
        else:
            yield partial(write_all, stream)
