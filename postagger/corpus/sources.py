"""Where a corpus's text comes from: files, folders, standard input and NLTK's data."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from postagger.errors import DataError
from postagger.system.streams import display_name, files_under, read_text

NLTK = "nltk:"
# Files that come with corpora and are not part of them.
COMPANION = re.compile(
    r"(readme|licen[cs]e|contents|changelog|copying)(\.\w+)?|cat(egorie)?s\.txt|stats\.xml"
    r"|.*\.(md|log|model)",
    re.IGNORECASE,
)


class Source(NamedTuple):
    name: str
    chunks: Iterable[str]
    format: str | None = None


def corpus_files(path: str) -> list[str]:
    if not os.path.isdir(path):
        return [path]
    files = files_under(path)
    # A UD treebank keeps the plain text of `x.conllu` in `x.txt`.
    plain = {file.removesuffix(".conllu") + ".txt" for file in files if file.endswith(".conllu")}
    files = [f for f in files if f not in plain and not COMPANION.fullmatch(os.path.basename(f))]
    if not files:
        raise DataError(f"the folder {path} has no corpus files")
    return files


def file_sources(path: str, encoding: str) -> Iterator[Source]:
    for file in corpus_files(path):
        yield Source(display_name(file), read_text(file, encoding))
