"""Where a corpus's text comes from: files, folders, standard input and treebanks by name."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from postagger.corpus import UD
from postagger.errors import DataError
from postagger.system.streams import STDIN, display_name, files_under, read_text

# Names that files which only come with a corpus tend to have. Their content still decides.
COMPANION = re.compile(
    r"(readme|licen[cs]e|contents|changelog|copying)(\.(txt|rst))?|.*\.(md|log)", re.IGNORECASE
)
SPREADSHEETS = "xlsx?|ods|numbers|parquet"
ARCHIVES = r"zip|7z|rar|bz2|xz|zst|tgz|tar(\.gz)?"
OTHERS = "model|pdf|docx?|odt|pptx?|png|jpe?g|gif|wav|mp[34]|pyc|db"


class Source(NamedTuple):
    name: str
    chunks: Iterable[str]
    format: str | None = None
    upper_case_tags: bool = False
    # Only in a folder, where not every file is a corpus: the names of its files.
    neighbours: Collection[str] = ()

    @property
    def is_companion(self) -> bool:
        return COMPANION.fullmatch(os.path.basename(self.name)) is not None

    @property
    def is_binary(self) -> bool:
        return _has_suffix(self.name, f"{SPREADSHEETS}|{ARCHIVES}|{OTHERS}")

    def refuse_if_packed(self) -> None:
        """Or else the message would blame its encoding."""
        if _has_suffix(self.name, SPREADSHEETS):
            raise DataError(f"{self.name} is a spreadsheet, and not text: save it as CSV in UTF-8")
        if _has_suffix(self.name, ARCHIVES):
            raise DataError(f"{self.name} is an archive: unpack it, and give its files or folder")


def _has_suffix(name: str, suffixes: str) -> bool:
    return re.search(rf"\.({suffixes})$", name, re.IGNORECASE) is not None


def is_pipe(path: str) -> bool:
    return path == STDIN or Path(path).is_fifo()


def is_treebank(path: str) -> bool:
    """A user's own file comes before a treebank of the same name."""
    return path.startswith(UD) and not os.path.exists(path)


def with_split(path: str, split: str) -> str:
    """`ud:NAME` becomes `ud:NAME:split`. Any other path stays as it is."""
    return f"{path}:{split}" if is_treebank(path) and path.count(":") == 1 else path


def corpus_files(path: str) -> list[str]:
    """The user's files that reading `path` may use."""
    files = files_under(path) if os.path.isdir(path) else [path]
    return [file for file in files if file == path or not file.endswith(".model")]


def file_sources(path: str, encoding: str) -> Iterator[Source]:
    if is_treebank(path):
        from postagger.corpus.treebanks import split_files

        for file in split_files(path):
            yield Source(file, read_text(file, None), "conllu")
    elif os.path.isdir(path):
        files = files_under(path)
        if not files:
            raise DataError(f"the folder {path} has no corpus files")
        names = {os.path.relpath(file, path) for file in files} | set(map(os.path.basename, files))
        for file in files:
            yield Source(file, read_text(file, encoding), neighbours=names)
    else:
        yield Source(display_name(path), read_text(path, encoding))


def lists_files(sample: list[str], names: Collection[str]) -> bool:
    """As NLTK's `cats.txt` does, which has a file and its genre on each line."""
    firsts = [re.split(r"[\s,;]", line, maxsplit=1)[0] for line in sample[:20]]
    return sum(first in names for first in firsts) > len(firsts) / 2
