"""Planning a run: which file is tagged into which, and in what formats."""

import os
import stat
from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from postagger.core.options import Options
from postagger.errors import DataError, OptionError
from postagger.formats.blocks import Source
from postagger.formats.registry import INPUTS, OUTPUTS, Input, Output
from postagger.system.streams import STDIN, entries_under, without_gz

STDOUT = "-"


class Route(NamedTuple):
    source: Source
    target: str
    input_format: str
    output_format: str
    is_named: bool  # The user named the file, and not just its folder.


def plan(
    paths: Iterable[str],
    output: str,
    input_format: str | None,
    output_format: str | None,
    options: Options,
) -> list[Route]:
    paths = list(paths)
    suffix_format = _by_suffix(OUTPUTS).get(_suffix(output))
    to_folder = output != STDOUT and (
        output.endswith(("/", os.sep))
        or os.path.isdir(output)
        or (any(map(os.path.isdir, paths)) and not suffix_format and not os.path.exists(output))
    )
    files = [file for path in paths for file in _files(path, output if to_folder else None)]
    has_company = len(files) > 1 and not to_folder
    output_format = output_format or (None if to_folder else suffix_format)
    input_formats = _by_suffix(INPUTS)
    output_for = cache(lambda source: _output_format(source, output_format, options))
    folder = os.path.join(output, "")
    routes = []
    claimed: dict[str, str] = {}
    for path, name, is_named, is_live in files:
        source = input_format or input_formats.get(_suffix(path), "text")
        target = output_for(source)
        place = output
        if to_folder:
            place = f"{folder}{without_gz(name).removesuffix('.' + target)}.{target}"
            if claimed.get(place) == path:
                continue
            if claimed.setdefault(place, path) != path:
                raise OptionError(
                    f"{claimed[place]} and {path} would both be tagged into {place}: "
                    "rename one, or give a folder that holds both"
                )
        routes.append(Route(Source(path, is_live, has_company), place, source, target, is_named))
    return routes


def _files(path: str, output_folder: str | None) -> list[tuple[str, str, bool, bool]]:
    """Each file's path, its name in an output folder, and whether it is named and is live."""
    if path == STDIN:
        return [(path, "stdin", True, True)]
    mode = os.stat(path).st_mode  # A missing file stops us before anything is written.
    if not stat.S_ISDIR(mode):
        return [(path, os.path.basename(path), True, not stat.S_ISREG(mode))]
    prefix = len(os.path.join(path, ""))
    files = [(e.path, e.path[prefix:], False, not e.is_file()) for e in entries_under(path)]
    if output_folder is not None:
        root = os.path.join(os.path.realpath(path), "")
        earlier_output = os.path.join(os.path.realpath(output_folder), "")
        if earlier_output == root:
            raise OptionError(f"{path} is both input and output: choose another output folder")
        if earlier_output.startswith(root):
            files = [file for file in files if not (root + file[1]).startswith(earlier_output)]
    if not files:
        raise DataError(f"the folder {path} has no files to tag")
    return files


def _suffix(path: str) -> str:
    return "." + without_gz(path).rpartition(".")[2].lower() if "." in path else ""


def _by_suffix(formats: Mapping[str, Input | Output]) -> dict[str, str]:
    return {suffix: name for name, format in formats.items() for suffix in format.suffixes}


def _output_format(source: str, asked: str | None, options: Options) -> str:
    """The one asked for, or else the usual one for the input, or the next that has room."""
    if source not in INPUTS or (asked is not None and asked not in OUTPUTS):
        raise OptionError(f"inputs are one of {tuple(INPUTS)}, and outputs of {tuple(OUTPUTS)}")
    name = asked or INPUTS[source].output
    by_token = options.probabilities or options.alternatives is not None
    if not (by_token or options.n_best):
        return name
    able = [
        other
        for other, format in OUTPUTS.items()
        if (format.probabilities or not by_token) and (format.n_best or not options.n_best)
    ]
    if name in able or asked is None:
        return name if name in able else able[0]
    lacks_probabilities = by_token and not OUTPUTS[name].probabilities
    lacking = "probabilities" if lacks_probabilities else "n-best sequences"
    raise OptionError(f"{name} output has no room for {lacking}: use {' or '.join(able)}")
