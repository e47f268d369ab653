"""The best-known of NLTK's corpora, read straight from their files.

Our own readers know each word's line, and can be done before NLTK has been imported.
"""

from __future__ import annotations

import os
import re
import sys
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from postagger.corpus import NLTK
from postagger.corpus.sources import Source
from postagger.errors import DataError
from postagger.system.streams import settle_newlines


class Package(NamedTuple):
    format: str
    files: str  # A pattern for their paths, whose group is NLTK's name for each.
    upper_case_tags: bool = False  # NLTK's reader changes them so, and its tag maps expect it.


PACKAGES = {
    "treebank": Package("mrg", r"combined/(wsj_.*\.mrg)"),
    "brown": Package("slash", r"(c[a-z]\d\d)", upper_case_tags=True),
    "masc_tagged": Package("underscore", r"((?:spoken|written)/.*\.txt)"),
    "conll2000": Package("vertical", r"((?:train|test)\.txt)"),
}


def sources(name: str) -> Iterator[Source]:
    package = PACKAGES[name]
    for file, content in _contents(_locate(name), package.files):
        source = f"{NLTK}{name}/{file}"
        try:
            text = settle_newlines(content.decode())
        except UnicodeDecodeError:
            raise _damaged(source) from None
        yield Source(source, [text], package.format, package.upper_case_tags)


def _locate(name: str) -> Path:
    """NLTK is asked only if the package is in neither of the places where it would look first."""
    usual = [*os.environ.get("NLTK_DATA", "").split(os.pathsep), "~/nltk_data"]
    found = None if "nltk" in sys.modules else _find(name, usual)
    if found is None:
        from postagger.corpus import nltk_data

        found = _find(name, nltk_data.folders_with(name))
    if found is None:
        raise DataError(f"NLTK cannot find {name!r}: set NLTK_DATA to its folder")
    return found


def _find(name: str, folders: Iterable[str]) -> Path | None:
    corpora = [Path(os.path.expanduser(folder), "corpora") for folder in folders if folder]
    paths = (folder / file for file in (name, f"{name}.zip") for folder in corpora)
    return next(filter(Path.exists, paths), None)


def _contents(package: Path, pattern: str) -> Iterator[tuple[str, bytes]]:
    if package.is_dir():
        paths = (path.relative_to(package).as_posix() for path in package.rglob("*"))
        for path, file in _matching(paths, pattern):
            yield file, (package / path).read_bytes()
        return
    try:
        with zipfile.ZipFile(package) as archive:
            for path, file in _matching(archive.namelist(), f"{package.stem}/{pattern}"):
                yield file, archive.read(path)
    except (zipfile.BadZipFile, zlib.error, EOFError):
        raise _damaged(str(package)) from None


def _matching(paths: Iterable[str], pattern: str) -> list[tuple[str, str]]:
    """In NLTK's order, which is by name but for CoNLL-2000's train before its test."""
    found = [(path, match[1]) for path in paths if (match := re.fullmatch(pattern, path))]
    return sorted(found, key=lambda pair: (pair[1] == "test.txt", pair[1]))


def _damaged(name: str) -> DataError:
    return DataError(f"{name} is damaged: delete it, and it will be downloaded again")
