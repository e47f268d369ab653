"""Tagging files: text flows from a reader through the tagger to a writer, a block at a time."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BufferedIOBase
from itertools import groupby
from typing import IO, NamedTuple

from postagger.core.batch import Batch
from postagger.core.limits import WINDOW
from postagger.core.options import Options
from postagger.errors import OptionError, unknown_tag
from postagger.files.routes import STDOUT, Route, plan
from postagger.formats.blocks import Block, Reader, cut_blocks
from postagger.formats.registry import make_reader, make_writer
from postagger.formats.writer import Writer
from postagger.system.parallel import parallel_map
from postagger.system.progress import track
from postagger.system.streams import (
    FilePath,
    atomic_write,
    display_name,
    read_text,
    refuse_overwriting,
)
from postagger.tagger import Tagger


class Task(NamedTuple):
    route: Route
    blocks: list[Block]


def tag_files(
    tagger: Tagger,
    paths: Iterable[FilePath],
    output: FilePath = STDOUT,
    *,
    input_format: str | None = None,
    output_format: str | None = None,
    encoding: str = "utf-8",
    keep_tags: bool = False,
    probabilities: bool = False,
    alternatives: float | None = None,
    n_best: int | None = None,
    jobs: int = 1,
    colour: bool = False,
    progress: bool = False,
    protect: Iterable[str] = (),
) -> None:
    """Tag files or folders into a file or a folder, as `postagger tag` does. `"-"` is a pipe.

    No output may overwrite an input, or any of the files in `protect`.
    """
    options = tagger.check(Options(tagger.options.decoder, probabilities, alternatives, n_best))
    sources = [os.fspath(path) for path in paths]
    routes = plan(sources, os.fspath(output), input_format, output_format, options)
    if keep_tags and any(route.input_format in ("text", "lines") for route in routes):
        raise OptionError("raw text has no tags to keep: use tokens, vertical or conllu input")
    refuse_overwriting({r.target for r in routes}, [*(r.source for r in routes), *protect])

    worker = Worker(tagger, options, keep_tags, colour)
    # Tasks may be cut in another thread, so that needs readers of its own.
    tasks = _tasks(routes, Worker(tagger, options, keep_tags, colour), encoding)
    with parallel_map(worker, tasks, jobs) as tagged:
        results = track(tagged, "Tagged", "B", progress, lambda result: len(result[1]))
        for target, pieces in groupby(results, key=lambda result: result[0]):
            with _open_target(target, make_folder=target != os.fspath(output)) as stream:
                for _, data in pieces:
                    stream.write(data)
                    stream.flush()


def read_batches(
    tagger: Tagger, paths: Iterable[str], input_format: str | None, encoding: str
) -> Iterator[Batch]:
    """The tokens of files or folders, for uses other than tagging."""
    worker = Worker(tagger, Options(), keep_tags=False, colour=False)
    routes = plan(paths, STDOUT, input_format, None, Options())
    for route, blocks in _tasks(routes, worker, encoding):
        yield from map(worker.reader(route.input_format).parse, blocks)


class Worker:
    """Turns blocks of input into bytes of output. With several jobs, each process has one."""

    def __init__(self, tagger: Tagger, options: Options, keep_tags: bool, colour: bool) -> None:
        self.tagger = tagger
        self.options = options
        self.keep_tags = keep_tags
        self.colour = colour
        self.readers: dict[str, Reader] = {}
        self.writers: dict[tuple[str, str], Writer] = {}

    def __call__(self, task: Task) -> tuple[str, bytes]:
        route = task.route
        reader = self.reader(route.input_format)
        writer = self.writer(route.input_format, route.output_format)
        pieces = []
        for block in task.blocks:
            batch = reader.parse(block)
            self._check(batch, block)
            self.tagger.tag_batch(batch, self.options)
            pieces.append(writer.write(batch, block).encode())
        return route.target, b"".join(pieces)

    def reader(self, name: str) -> Reader:
        if name not in self.readers:
            column = self._column(name)
            self.readers[name] = make_reader(
                name, self.tagger.new_tokenizer, self.keep_tags, column
            )
        return self.readers[name]

    def writer(self, source: str, name: str) -> Writer:
        if (source, name) not in self.writers:
            self.writers[source, name] = make_writer(
                name, self.tagger.names, source, self._column(name), self.keep_tags, self.colour
            )
        return self.writers[source, name]

    def _column(self, format: str) -> str:
        return self.tagger.conllu_column() if format == "conllu" else ""

    def _check(self, batch: Batch, block: Block) -> None:
        for token, tag in batch.given.items():
            if tag not in self.tagger.model.tags:
                problem = unknown_tag(tag, self.tagger.model.tags)
                raise block.error(batch.starts[token], problem)
        if self.options.n_best and block.unfinished:
            raise block.error(0, f"n-best needs sentences of under {WINDOW:,} characters")


def _tasks(routes: list[Route], worker: Worker, encoding: str) -> Iterator[Task]:
    for route in routes:
        chunks = read_text(route.source, encoding)
        groups = cut_blocks(chunks, worker.reader(route.input_format), display_name(route.source))
        yield Task(route, next(groups, []))  # Even an empty input gets its output.
        for blocks in groups:
            yield Task(route, blocks)


@contextmanager
def _open_target(target: str, make_folder: bool) -> Iterator[IO[bytes] | BufferedIOBase]:
    if target == STDOUT:
        yield sys.stdout.buffer
        return
    if make_folder:
        os.makedirs(os.path.dirname(target), exist_ok=True)
    with atomic_write(target) as stream:
        if target.endswith(".gz"):
            from gzip import GzipFile

            with GzipFile("", "wb", fileobj=stream, mtime=0) as packed:
                yield packed
        else:
            yield stream
