"""Tagging files: text flows from a reader through the tagger to a writer, a block at a time."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from itertools import chain

from postagger.core.batch import Batch
from postagger.core.options import FIELDS, Options
from postagger.errors import DataError, OptionError, quoted
from postagger.files.routes import STDOUT, Route, plan
from postagger.files.targets import Report, Targets
from postagger.files.tasks import Formats, Worker, cut_tasks
from postagger.formats.registry import INPUTS, OUTPUTS, Settings
from postagger.system import streams
from postagger.system.parallel import parallel_map
from postagger.system.progress import track
from postagger.system.saving import refuse_overwriting
from postagger.system.streams import FilePath
from postagger.tagger import MOST_JOBS, Tagger
from postagger.tagger.inputs import count, strings

NAMED_PROBLEMS = 20  # In one exception.


def tag_files(
    tagger: Tagger,
    paths: Iterable[FilePath],
    output: FilePath = STDOUT,
    *,
    input_format: str | None = None,
    output_format: str | None = None,
    fields: str | Iterable[str] | None = None,
    text_column: str | None = None,
    id_column: str | None = None,
    encoding: str = "utf-8",
    keep_tags: bool = False,
    probabilities: bool = False,
    alternatives: float | None = None,
    n_best: int | None = None,
    jobs: int = 1,
    colour: bool = False,
    progress: bool = False,
    protect: Iterable[str] = (),
    report: Report | None = None,
) -> None:
    """Tag files or folders into a file or a folder, as `postagger tag` does. `"-"` is a pipe.

    A bad row or file does not stop the others. Its error is given to `report`, or else raised at
    the end. No output may overwrite an input, or any of the files in `protect`.
    """
    if not isinstance(tagger, Tagger):
        raise TypeError("the first argument must be a Tagger, such as Tagger.load('en')")
    options = tagger.check(Options(tagger.options.decoder, probabilities, alternatives, n_best))
    jobs = count(jobs, "jobs", 1, MOST_JOBS)
    output = os.fspath(output)
    paths = [paths] if isinstance(paths, str | os.PathLike) else paths
    sources = [os.fspath(path) for path in paths]
    routes = plan(sources, output, input_format, output_format, options)
    settings = Settings(
        tagger.new_tokenizer,
        tagger.conllu_column,
        tagger.fields,
        # Less is read at once for n-best, whose output is that many times as long.
        chunk=max(streams.CHUNK_BYTES // (n_best or 1), 1),
        fields=() if fields is None else _chosen_fields(fields, tagger.fields),
        encoding=encoding,
        text_column=None if text_column is None else str(text_column),
        id_column=None if id_column is None else str(id_column),
        keep_tags=keep_tags,
        colour=colour,
    )
    if not routes:
        return
    _refuse_unhonoured(routes, settings, options)
    if output == STDOUT or os.path.exists(output):
        inputs = [*(route.source.path for route in routes), *protect]
        refuse_overwriting({route.target for route in routes}, inputs)

    problems = _Problems()
    formats = Formats(settings)
    targets = Targets(output, formats, options, report or problems.add)
    with ExitStack() as stack:
        if output != STDOUT:
            from postagger.system.termination import tidy_termination

            stack.enter_context(tidy_termination())
        worker = Worker(tagger, options, formats)
        results = stack.enter_context(parallel_map(worker, cut_tasks(routes, formats), jobs))
        pieces = track(chain.from_iterable(results), "Tagged", "B", progress, lambda p: len(p.data))
        targets.write(pieces, routes[-1])
    problems.raise_any()


def read_batches(
    tagger: Tagger, paths: Iterable[str], input_format: str | None, encoding: str
) -> Iterator[Batch]:
    """The tokens of files or folders, for uses other than tagging."""
    settings = Settings(
        tagger.new_tokenizer, tagger.conllu_column, (), streams.CHUNK_BYTES, encoding=encoding
    )
    formats = Formats(settings)
    for route in plan(paths, STDOUT, input_format, None, Options()):
        for block in formats.blocks(route):
            if isinstance(block, DataError):
                raise block
            yield formats.reader(route).parse(block)


def _chosen_fields(asked: str | Iterable[str], known: tuple[str, ...]) -> tuple[str, ...]:
    names = [
        name.strip().lower()
        for name in (asked.split(",") if isinstance(asked, str) else strings(asked, "a field"))
    ]
    if names == ["all"]:
        return known
    choices = f"choose from {', '.join(known)}, or all"
    for name in names or [""]:
        if name not in known:
            lack = "this model has not learnt the field" if name in FIELDS else "there is no field"
            raise OptionError(f"{lack} {quoted(name)}: {choices}")
        if names.count(name) > 1:
            raise OptionError(f"the field {name} is asked for twice")
    return tuple(names)


def _refuse_unhonoured(routes: list[Route], settings: Settings, options: Options) -> None:
    inputs = [INPUTS[name] for name in {route.input_format for route in routes}]
    outputs = [OUTPUTS[name] for name in {route.output_format for route in routes}]
    if settings.keep_tags and any(format.raw for format in inputs):
        ready = " or ".join(name for name, format in INPUTS.items() if not format.raw)
        raise OptionError(f"raw text has no tags to keep: use {ready} input")
    has_columns = settings.text_column is not None or settings.id_column is not None
    if has_columns and not any(format.rows for format in inputs):
        tables = " or ".join(name for name, format in INPUTS.items() if format.rows)
        raise OptionError(f"this input is not read as rows: give --input-format {tables}")
    # Such output has nothing but the sequences, and other fields would hold only for the best.
    only_sequences = options.n_best and not all(format.probabilities for format in outputs)
    if only_sequences and not {"word", "tag"}.issuperset(settings.fields):
        raise OptionError("n-best ranks only tags: for other fields beside it, use jsonl output")


class _Problems:
    def __init__(self) -> None:
        self.first: list[DataError | OSError] = []
        self.count = 0

    def add(self, problem: DataError | OSError) -> None:
        self.count += 1
        if self.count <= NAMED_PROBLEMS:
            self.first.append(problem)

    def raise_any(self) -> None:
        if self.count == 1:
            raise self.first[0]
        if self.count > 1:
            more = f"; and {self.count - NAMED_PROBLEMS:,} more" * (self.count > NAMED_PROBLEMS)
            raise DataError("; ".join(map(str, self.first)) + more)
