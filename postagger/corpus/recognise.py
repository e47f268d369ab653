"""Telling a corpus's format from its first lines."""

from __future__ import annotations

import re
from collections import Counter

from postagger.corpus.readers import penn
from postagger.corpus.readers.rows import split_row
from postagger.corpus.readers.slash import split_tokens
from postagger.formats.markup import is_markup

CONLLU_ROW = re.compile(r"\d+(?:[-.]\d+)?\t(?:[^\t]*\t){8}")
SEPARATORS = {"slash": "/", "underscore": "_"}


def content_lines(lines: list[str]) -> list[str]:
    stripped = [line[:10_000].strip(" ") for line in lines]
    return [line for line in stripped if line.strip() and not is_markup(line.strip())]


def recognise(lines: list[str]) -> str | None:
    """The format of a file's `content_lines`, or None if they do not seem to be tagged."""
    lines = [line for line in lines if not line.startswith(penn.NOTICE)] or lines
    rows = [line for line in lines if not line.startswith("#")]
    first = lines[0].lstrip()
    if not rows and "=" in first:
        return "conllu"
    if rows and CONLLU_ROW.match(rows[0]):
        return "conllu"
    if re.match(r'\{\s*"\w+"\s*:', first):
        return "jsonl"
    if re.match(r"\(\s*(\(|$|[\w-]+\s*(\(|$))", first) and re.search(
        r"\([^\s()]+ ", "".join(lines)
    ):
        return "mrg"

    tokens = [token for line in lines for token in split_tokens(line)]
    words = [token for token in tokens if token not in ("[", "]") and penn.RULE not in token]
    shares = {name: _share_tagged(words, separator) for name, separator in SEPARATORS.items()}
    name = max(shares, key=lambda name: shares[name])
    if shares[name] > 0.6:
        return "pos" if name == "slash" and len(words) < len(tokens) else name
    delimiter = find_delimiter(lines, "\t,; ")
    if delimiter == "\t" or (delimiter and _has_tags(lines, delimiter)):
        return "csv" if delimiter in ",;" else "vertical"
    return None


def find_delimiter(lines: list[str], delimiters: str) -> str | None:
    """The first delimiter that cuts nearly every line into fields, and as many each time."""
    for delimiter in delimiters:
        widths = Counter(len(split_row(line, delimiter)) for line in lines)
        del widths[0]
        cut = sum(count for width, count in widths.items() if width > 1)
        usual = cut if delimiter == "\t" else max(widths[width] for width in {*widths, 2} - {1})
        if usual > (0.5 if delimiter == "\t" else 0.7) * widths.total():
            return delimiter
    return None


def _share_tagged(tokens: list[str], separator: str) -> float:
    return sum(separator in token[1:-1] for token in tokens) / max(len(tokens), 1)


def _has_tags(lines: list[str], delimiter: str) -> bool:
    """Prose can fall into columns too. Tags are in capitals, or else are few and much repeated."""
    rows = [row for line in lines if len(row := split_row(line, delimiter)) > 1]
    for index in range(1, min(max(map(len, rows)), 12)):
        cells = [row[index] for row in rows if len(row) > index]
        if len(cells) < len(rows) / 2 or any(" " in cell for cell in cells[2:]):
            continue
        in_capitals = sum(cell.isupper() for cell in cells) >= len(cells) / 2
        if in_capitals or (delimiter != " " and len(rows) > 2) or len(set(cells)) < len(cells) / 3:
            return True
    return False
