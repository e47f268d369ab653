"""Planning a run: which file is tagged into which, and in what formats."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import NamedTuple

from postagger.core.options import Options
from postagger.errors import DataError, OptionError
from postagger.formats import INPUT_FORMATS, OUTPUT_FORMATS
from postagger.system.streams import STDIN, files_under

SUFFIX_FORMATS = {".conllu": "conllu", ".vrt": "vertical"}
STDOUT = "-"


class Route(NamedTuple):
    source: str
    target: str
    input_format: str
    output_format: str


def plan(
    paths: Iterable[str],
    output: str,
    input_format: str | None,
    output_format: str | None,
    options: Options,
) -> list[Route]:
    routes = []
    claimed: dict[str, str] = {}
    for source, name in _sources(list(paths), output):
        formats = _formats(source, input_format, output_format, options)
        target = _target(output, name, formats[1])
        if name is not None and claimed.setdefault(target, source) != source:
            raise OptionError(
                f"{claimed[target]} and {source} would both be tagged into {target}: "
                "rename one, or give a folder that holds both"
            )
        routes.append(Route(source, target, *formats))
    return routes


def _sources(paths: list[str], output: str) -> list[tuple[str, str | None]]:
    """Each file to tag, and its name in the output folder if the output is one."""
    to_folder = output != STDOUT and (
        output.endswith(("/", os.sep))
        or os.path.isdir(output)
        or (any(map(os.path.isdir, paths)) and not os.path.exists(output))
    )
    earlier_output = os.path.join(os.path.realpath(output), "")
    sources: list[tuple[str, str | None]] = []
    for path in paths:
        if not os.path.isdir(path):
            if path != STDIN:
                os.stat(path)  # A missing file stops us before anything is written.
            name = "stdin" if path == STDIN else os.path.basename(path)
            sources.append((path, name if to_folder else None))
            continue
        if to_folder and os.path.realpath(path) == os.path.realpath(output):
            raise OptionError(f"{path} is both input and output: choose another output folder")
        root = os.path.realpath(path)
        names = [file[len(os.path.join(path, "")) :] for file in files_under(path)]
        if to_folder and earlier_output.startswith(os.path.join(root, "")):
            names = [n for n in names if not os.path.join(root, n).startswith(earlier_output)]
        if not names:
            raise DataError(f"the folder {path} has no files to tag")
        sources += [(os.path.join(path, name), name if to_folder else None) for name in names]
    return sources


def _suffix_format(path: str) -> str:
    return SUFFIX_FORMATS.get(os.path.splitext(path.removesuffix(".gz"))[1].lower(), "text")


def _formats(
    path: str, source: str | None, target: str | None, options: Options
) -> tuple[str, str]:
    source = source or _suffix_format(path)
    by_token = options.probabilities or options.alternatives is not None
    if target is None and options.n_best:
        target = "jsonl" if by_token else "slash"
    target = target or ("conllu" if source == "conllu" else "tsv" if by_token else "slash")
    if source not in INPUT_FORMATS or target not in OUTPUT_FORMATS:
        raise OptionError(f"inputs are one of {INPUT_FORMATS}, and outputs of {OUTPUT_FORMATS}")
    if by_token and target == "slash":
        raise OptionError("slash output has no room for probabilities: use tsv, jsonl or conllu")
    if options.n_best and target not in ("slash", "jsonl"):
        raise OptionError(f"{target} output has one tag a word: for n-best, use slash or jsonl")
    return source, target


def _target(output: str, name: str | None, output_format: str) -> str:
    if name is None:
        return output
    stem = name.removesuffix(".gz").removesuffix(f".{output_format}")
    return os.path.join(output, f"{stem}.{output_format}")
