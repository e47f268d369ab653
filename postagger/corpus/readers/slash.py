"""Corpora with a sentence a line: `word/TAG`, `word_TAG` or `word|TAG`, and any further fields."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from postagger.core.sentence import Sentence
from postagger.corpus.columns import Columns
from postagger.corpus.file import CorpusFile, without_markup
from postagger.corpus.layout import Layout, Wanted
from postagger.corpus.profiles import share
from postagger.corpus.readers.rows import build
from postagger.corpus.readers.tables import read_table
from postagger.corpus.readers.tokens import read_pairs, split_tokens
from postagger.corpus.sentence_ends import BLANK, FULL_STOPS, Row
from postagger.corpus.tag_sets import standard_tags
from postagger.errors import DataError, quoted
from postagger.formats.escapes import unescape_slash

SEPARATORS = "/_|"
MOSTLY = 0.6
SAMPLE_TOKENS = 200
# People's Daily starts each line with its number, and puts compounds in brackets: [a/n b/n]ns.
LINE_NUMBER = re.compile(r"^\s*\d{8}-\d\d-\d{3}-\d{3}/m(?!\S)")
COMPOUND_MARK = re.compile(r"(?<!\S)\[(?=[^\s/])|(?<=\w)\]\w*(?!\S)")


def has_separator(sample: list[str], separator: str) -> bool:
    tokens = first_tokens(sample)
    if share_tagged(tokens, separator) <= MOSTLY or _is_table(sample, tokens, separator):
        return False
    # The columns of a table may be full of separators too, but not all of them are.
    is_tabbed = share("\t" in line.strip() for line in without_markup(sample)) > 0.5
    shares = {other: share_tagged(tokens, other) for other in SEPARATORS}
    if is_tabbed and shares[separator] <= 0.95:
        return False
    rivals = [other for other in SEPARATORS if shares[other] == max(shares.values())]
    return separator == max(rivals, key=lambda rival: _share_standard(tokens, rival))


def share_tagged(tokens: list[str], separator: str) -> float:
    return share(separator in token[1:-1] for token in tokens)


def read(file: CorpusFile, separator: str) -> Iterator[Sentence]:
    lines: Iterable[tuple[int, str]] = file.lines
    if LINE_NUMBER.match(file.sample[0]):
        lines = ((n, COMPOUND_MARK.sub("", LINE_NUMBER.sub("", line))) for n, line in lines)
    tokens = first_tokens(file.sample)
    width = _width(tokens, separator)
    if _has_a_token_a_line(file.sample, separator):
        return read_table(file, _rows(lines, separator, width, end_lines=False), header=[])
    if width > 2:
        rows = [cells for token in tokens if (cells := _cells(token, separator, width))]
        columns = Columns(file.name, rows)
        if _has_several_fields(columns, width):
            layout = columns.layout(file.wanted)
            return build(_rows(lines, separator, width, end_lines=True), file.builder(layout))
    file.wanted.refuse_columns(file.name)
    return read_pairs(lines, separator, file.builder(Layout(), unescape_slash))


def first_tokens(sample: list[str]) -> list[str]:
    return list(islice(chain.from_iterable(map(split_tokens, sample)), SAMPLE_TOKENS))


def _is_table(sample: list[str], tokens: list[str], separator: str) -> bool:
    """Such rows as doc_1,dog,NN or dog|NN pass for a token each."""
    if share(" " in line for line in sample) > 0.5:
        return False
    if separator == "|":
        return len(sample) > 1
    has_commas = share("," in line or ";" in line for line in sample) > 0.9
    return has_commas and _share_standard(tokens, separator) < 0.5


def _has_a_token_a_line(sample: list[str], separator: str) -> bool:
    """As opposed to a list of sentences that are one word long."""
    if len(sample) < 10 or any(len(split_tokens(line)) > 1 for line in sample):
        return False
    return any(line.partition(separator)[0] in FULL_STOPS for line in sample)


def _share_standard(tokens: list[str], separator: str) -> float:
    return share(standard_tags().intersection(token.split(separator)[1:]) for token in tokens)


def _width(tokens: list[str], separator: str) -> int:
    """The number of fields. Words may hold more separators, and a few faulty tokens fewer."""
    counts = sorted(token.count(separator, 1, -1) for token in tokens)
    return counts[len(counts) // 10] + 1 if counts else 2


def _has_several_fields(columns: Columns, width: int) -> bool:
    """Or else every word happens to hold a separator, as a few may: 1/2/CD and/or/CC."""
    try:
        layout = columns.layout(Wanted())
    except DataError:
        return False
    tags = columns.profiles[layout.tag]
    is_plain = tags.is_standard_tags or len(tags.cells) > 10
    return "lemma" in layout.fields or (layout.tag < width - 1 and is_plain)


def _cells(token: str, separator: str, width: int) -> list[str]:
    """There are none if the token has too few."""
    cells = token.rsplit(separator, width - 1)
    parts = token.split(separator)
    half = len(parts) // 2
    if width == 3 and len(parts) > 3 and parts[:half] == parts[half + 1 :]:
        word = separator.join(parts[:half])  # Other tools leave a lemma unescaped: 1/2/CD/1/2.
        cells = [word, parts[half], word]
    return [unescape_slash(cell) for cell in cells] if len(cells) == width else []


def _rows(
    lines: Iterable[tuple[int, str]], separator: str, width: int, end_lines: bool
) -> Iterator[Row]:
    for number, line in lines:
        for token in split_tokens(line):
            cells = _cells(token, separator, width)
            yield number, cells or f"{quoted(token)} has fewer than the others' {width} fields"
        if end_lines or not line.strip():
            yield number, BLANK
