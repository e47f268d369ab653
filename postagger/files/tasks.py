"""The work of a run, in pieces that any process can do: cutting it up, and doing one piece."""

from collections.abc import Iterator
from itertools import cycle, pairwise
from typing import NamedTuple

from postagger.core.batch import Batch
from postagger.core.limits import WINDOW
from postagger.core.options import Options
from postagger.errors import DataError, quoted, unknown_tag
from postagger.files.routes import Route
from postagger.formats.blocks import Block, Reader
from postagger.formats.documents import join, sentence_bounds
from postagger.formats.registry import INPUTS, OUTPUTS, Settings, load
from postagger.formats.writers.base import Writer
from postagger.system.streams import display_name, read_short
from postagger.tagger import Tagger


class Task(NamedTuple):
    """A block of one file, or several whole files as one block."""

    routes: list[Route]
    block: Block


class Piece(NamedTuple):
    """Some output, or word of a bad row or file."""

    route: Route
    data: bytes = b""
    is_whole: bool = False  # It is all the output of its file.
    problem: DataError | OSError | None = None
    is_fatal: bool = False  # The problem ends the file.


class Formats:
    """The readers and writers of a run, each made when it is first needed."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.readers: dict[str, Reader] = {}
        self.writers: dict[tuple[str, str], Writer] = {}

    def reader(self, route: Route) -> Reader:
        name = route.input_format
        if name not in self.readers:
            self.readers[name] = INPUTS[name].make_reader(self.settings)
        return self.readers[name]

    def writer(self, route: Route) -> Writer:
        source, name = key = route.input_format, route.output_format
        if key not in self.writers:
            shared = route.source.has_company or INPUTS[source].rows
            self.writers[key] = OUTPUTS[name].make_writer(self.settings, source, shared)
        return self.writers[key]

    def blocks(self, route: Route) -> Iterator[Block | DataError]:
        """An error that is given, not raised, is that of one row."""
        cut = load(INPUTS[route.input_format].cutter)
        blocks: Iterator[Block | DataError] = cut(route.source, self.reader(route), self.settings)
        return blocks


def cut_tasks(routes: list[Route], formats: Formats) -> Iterator[Task | Piece]:
    """Small files are gathered into one task. A problem goes as a piece, to keep its turn."""
    settings = formats.settings
    small: list[tuple[Route, str]] = []
    size = 0
    for route in routes:
        text = _text_if_small(route, settings)
        is_alike = text is not None and small and small[0][0].input_format == route.input_format
        if small and (size >= settings.chunk or not is_alike):
            yield _joined(small)
            small, size = [], 0
        if text is None:
            yield from _cut_file(route, formats)
        else:
            small.append((route, text))
            size += len(text) + len(route.source.path)
    if small:
        yield _joined(small)


def _text_if_small(route: Route, settings: Settings) -> str | None:
    if route.source.is_live or INPUTS[route.input_format].joint is None:
        return None
    text = read_short(route.source.path, settings.encoding, settings.chunk // 2)
    return text + "\n" if text and text[-1] != "\n" else text


def _joined(files: list[tuple[Route, str]]) -> Task:
    routes = [route for route, _ in files]
    paths = [route.source.path for route in routes]
    joint = INPUTS[routes[0].input_format].joint or ""
    return Task(routes, join([text for _, text in files], paths, joint, paths[0]))


def _cut_file(route: Route, formats: Formats) -> Iterator[Task | Piece]:
    is_empty = True
    fault = None
    try:
        for block in formats.blocks(route):
            is_empty = False
            if isinstance(block, DataError):
                yield Piece(route, problem=block)
            else:
                yield Task([route], block)
        if is_empty:  # Even a table without rows gets its output.
            yield Piece(route)
    except (DataError, OSError) as error:
        fault = error
    if fault is not None:
        yield Piece(route, problem=fault, is_fatal=True)


class Worker:
    """Turns blocks of input into bytes of output. With several jobs, each process has one."""

    def __init__(self, tagger: Tagger, options: Options, formats: Formats) -> None:
        self.tagger = tagger
        self.options = options
        self.formats = formats

    def __call__(self, task: Task | Piece) -> list[Piece]:
        if isinstance(task, Piece):
            return [task]
        routes, block = task
        is_whole = block.opens and block.closes
        has_rows = INPUTS[routes[0].input_format].rows
        try:
            outputs = self._tag(routes[0], block, apart=len(routes) > 1)
        except DataError as error:
            if len(block.ids) == 1:
                return [Piece(routes[0], problem=error, is_fatal=not (has_rows and is_whole))]
            # One by one, so that only the bad file or row fails, with its own place.
            return [piece for alone in _apart(task) for piece in self(alone)]
        pairs = zip(routes, outputs, strict=True)
        return [Piece(route, data, is_whole and not has_rows) for route, data in pairs]

    def _tag(self, route: Route, block: Block, apart: bool) -> list[bytes]:
        by_line = INPUTS[route.input_format].by_line
        writer = self.formats.writer(route)
        batch = self.formats.reader(route).parse(block)
        self._check(batch, block, by_line)
        fields = [field for field in writer.needs(batch, block) if field not in ("word", "tag")]
        try:
            self.tagger.tag_batch(batch, self.options._replace(fields=tuple(fields)))
        except DataError as error:
            row = f" row {quoted(block.ids[0])}:" if INPUTS[route.input_format].rows else ""
            raise DataError(f"{block.source}:{row} {error}") from None
        return writer.write(batch, block, sentence_bounds(batch, block, by_line), apart)

    def _check(self, batch: Batch, block: Block, by_line: bool) -> None:
        for token, tag in batch.given.items():
            if tag not in self.tagger.model.tags:
                problem = unknown_tag(tag, self.tagger.model.tags)
                raise block.error(batch.starts[token], problem)
        if self.options.n_best and block.unfinished and (by_line or batch.sentence_count() == 1):
            raise block.error(0, f"n-best needs sentences of under {WINDOW:,} characters")


def _apart(task: Task) -> Iterator[Task]:
    """A task for each of the files, or each of the rows of one file."""
    routes, block = task
    spans = pairwise([*block.starts, len(block.text)])
    for route, name, (start, end) in zip(cycle(routes), block.ids, spans):
        source = display_name(route.source.path)
        yield Task([route], Block(block.text[start:end], source, ids=(name,)))
