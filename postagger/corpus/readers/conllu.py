"""CoNLL-U as a corpus, with CoNLL-U Plus, which names its columns, and the older CoNLL-X."""

from __future__ import annotations

import re
from collections.abc import Iterator

from postagger.core.sentence import Sentence
from postagger.corpus.file import CorpusFile, without_markup
from postagger.corpus.layout import FIELDS, Layout, NotTagged, head_of
from postagger.corpus.profiles import share
from postagger.corpus.readers.conllu_lines import ConlluLines
from postagger.errors import DataError, OptionError

NAMES = ("id", "form", "lemma", "upos", "xpos", "feats", "head", "deprel", "deps", "misc")
TAG_COLUMNS = ("upos", "xpos")
DECLARATION = re.compile(r"#\s*global\.columns\s*=(.*)")
ROW = re.compile(r"\d+([-.]\d+)?\t([^\t]*\t){8}[^\t]*\s*$")


def is_conllu(sample: list[str]) -> bool:
    rows = _rows(sample)
    if not rows:
        return re.match(r"# [^\t]*=[^\t]*$", sample[0]) is not None
    is_first = ROW.match(rows[0]) is not None
    return _names(sample) != NAMES or (is_first and share(map(ROW.match, rows)) >= 0.5)


def read(file: CorpusFile) -> Iterator[Sentence]:
    names = _names(file.sample)
    word = _index(file.wanted.word or "form", names, "--word-column")
    usual = next((name for name in TAG_COLUMNS if name in names), "upos")
    preferred = file.wanted.preferred_tag
    tag = _index(file.wanted.tag or (preferred if preferred in names else usual), names, "--column")
    if tag in (0, word):
        raise OptionError(f"CoNLL-U has no tags in column {tag + 1}: use upos, xpos or 3 to 10")
    _check_filled(file, names, tag)
    fields = {name: names.index(name) for name in FIELDS if name in names}
    titles = [f"column {at} ({name})" for at, name in enumerate(names, 1)]
    builder = file.builder(Layout(word, tag, fields, names[tag], titles))
    return ConlluLines(builder, word, len(names)).sentences(file.lines)


def _rows(sample: list[str]) -> list[str]:
    return [line for line in without_markup(sample) if not line.lstrip('"').startswith("#")]


def _names(sample: list[str]) -> tuple[str, ...]:
    declared = DECLARATION.match(sample[0])
    return tuple(map(head_of, declared[1].split())) if declared else NAMES


def _index(column: str, names: tuple[str, ...], option: str) -> int:
    if column in names:
        return names.index(column)
    if column.isdecimal() and int(column) <= len(names):
        return int(column) - 1
    choices = ", ".join(names[1:])
    raise OptionError(f"CoNLL-U has no column {column}: give {option} a number, or {choices}")


def _check_filled(file: CorpusFile, names: tuple[str, ...], tag: int) -> None:
    rows = [cells for line in _rows(file.sample) if len(cells := line.split("\t")) >= len(names)]
    filled = [name for at, name in enumerate(names) if any(row[at] != "_" for row in rows)]
    if not rows or names[tag] in filled:
        return
    problem = f"{file.name} has nothing but _ in column {names[tag]}"
    for name in TAG_COLUMNS:
        if name in filled:
            raise DataError(f"{problem}: its tags are in --column {name}")
    raise NotTagged(f"{problem}: it is untagged")
