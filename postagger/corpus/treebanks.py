"""Universal Dependencies treebanks by name, fetched once and kept in the user's cache."""

from __future__ import annotations

import logging
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from postagger.corpus import UD
from postagger.errors import DataError, quoted

log = logging.getLogger("postagger")

RELEASE = "2.16"
SPLITS = ("train", "dev", "test")
NAME = re.compile(rf"{UD}(?:UD_)?(\w[\w-]{{0,99}})(?::({'|'.join(SPLITS)}))?", re.ASCII)
SAMPLE_LINES = 2000


class Treebank(NamedTuple):
    """One split of a treebank, which need not have been fetched."""

    name: str
    split: str = "train"

    @classmethod
    def named(cls, path: str) -> Treebank:
        match = NAME.fullmatch(path)
        if match is None:
            raise DataError(
                f"{quoted(path)} is no treebank's name: write one as ud:French-GSD, or with its "
                "split as ud:French-GSD:dev"
            )
        return cls(match[1], match[2] or "train")

    def __str__(self) -> str:
        return f"{UD}{self.name}" + ("" if self.split == "train" else f":{self.split}")

    @property
    def folder(self) -> Path:
        return cache_folder() / f"UD_{self.name}"

    def files(self) -> list[Path]:
        """Large treebanks have their training split in several."""
        return sorted(self.folder.glob(f"*-ud-{self.split}*.conllu"))

    def licence(self) -> str:
        stated = self._metadata("License")
        return stated or next(filter(None, _lines(self.folder, "LICENSE")), "not stated")[:200]

    def credit(self) -> str | None:
        return self._metadata("Contributors")

    def _metadata(self, key: str) -> str | None:
        """Each README ends with lines of `Key: value`."""
        lines = [line for line in _lines(self.folder, "README") if line.startswith(f"{key}:")]
        return lines[-1].partition(":")[2].strip() if lines else None


def cache_folder() -> Path:
    root = os.environ.get("POSTAGGER_CACHE")
    if not root:
        import platformdirs

        root = platformdirs.user_cache_dir("postagger", appauthor=False)
    return Path(root).expanduser() / f"ud-{RELEASE}"


def cached_names() -> list[str]:
    folders = sorted(path for path in cache_folder().glob("UD_*") if path.is_dir())
    return [folder.name.removeprefix("UD_") for folder in folders]


def split_files(path: str) -> list[str]:
    """The files of `ud:NAME` or `ud:NAME:SPLIT`, fetched if need be."""
    treebank = Treebank.named(path)
    _fetch(treebank)
    files = treebank.files()
    if not files:
        others = [treebank._replace(split=split) for split in SPLITS]
        choices = " or ".join(
            f"{UD}{other.name}:{other.split}" for other in others if other.files()
        )
        kind = "training" if treebank.split == "train" else treebank.split
        raise DataError(f"{UD}{treebank.name} has no {kind} split: use {choices}")
    if not _has_words(files[0]):
        raise DataError(
            f"{UD}{treebank.name} comes without its words, which are licensed apart: add them as "
            f"the README in {treebank.folder} says, or choose another treebank"
        )
    return list(map(str, files))


def _fetch(treebank: Treebank) -> None:
    if not treebank.folder.is_dir():
        with locked(treebank.folder):
            if not treebank.folder.is_dir():  # Or another process has just fetched it.
                from postagger.corpus.download import download

                log.warning("Fetching UD %s %s...", treebank.name, RELEASE)
                download(treebank.folder.name, RELEASE, treebank.folder)
    _show_licence(treebank.name, treebank.folder)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Let one process at a time make `path`. The lock goes when its process does."""
    from filelock import FileLock, Timeout

    lock = FileLock(f"{path}.lock")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire(blocking=False)
    except Timeout:
        log.warning("Waiting for another process, which is making %s...", path)
        lock.acquire()
    except OSError as error:
        raise DataError(
            f"cannot write to {path.parent} ({error.strerror}): "
            "set POSTAGGER_CACHE to another folder"
        ) from None
    try:
        yield
    finally:
        lock.release()


@cache  # Once is enough.
def _show_licence(name: str, folder: Path) -> None:
    log.warning(
        "UD %s %s is in %s. Its licence: %s", name, RELEASE, folder, Treebank(name).licence()
    )


def _lines(folder: Path, stem: str) -> list[str]:
    """Of a README or LICENSE, fit to be shown."""
    texts = [file.read_text("utf-8", errors="replace") for file in sorted(folder.glob(f"{stem}*"))]
    return [
        "".join(filter(str.isprintable, line)).strip() for line in "\n".join(texts).splitlines()
    ]


def _has_words(file: Path) -> bool:
    with open(file, "rb") as lines:
        rows = [line.split(b"\t") for line in islice(lines, SAMPLE_LINES) if line[:1].isdigit()]
    return 2 * sum(row[1:2] == [b"_"] for row in rows) <= len(rows)
