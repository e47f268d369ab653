"""The loops over tokens such as `word/TAG`."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from postagger.core.sentence import Sentence
from postagger.corpus.builder import SentenceBuilder
from postagger.errors import quoted
from postagger.formats.escapes import NO_BREAK_SPACE, unescape_slash
from postagger.formats.markup import MARKUP

MARKUP_TOKEN = re.compile(rf"(?<!\S){MARKUP}(?!\S)")


def read_pairs(
    lines: Iterable[tuple[int, str]], separator: str, builder: SentenceBuilder
) -> Iterator[Sentence]:
    for number, line in lines:
        if line:
            _add_line(builder, line, separator, number)
            yield builder.take()


def split_tokens(line: str) -> list[str]:
    """At white space, but for the no-break spaces inside words."""
    if "<" in line:
        line = MARKUP_TOKEN.sub(" ", line)
    if NO_BREAK_SPACE not in line:
        return line.split()
    return [token.replace("\0", " ") for token in line.replace(NO_BREAK_SPACE, "\0").split()]


def add_token(builder: SentenceBuilder, token: str, separator: str, line: int) -> None:
    cut = token.rfind(separator)
    if 0 < cut < len(token) - 1:
        word = token[:cut]
        builder.add(unescape_slash(word) if "\\" in word else word, token[cut + 1 :], line)
    else:
        builder.reject(line, f"{quoted(token)} is not word{separator}TAG")


def _add_line(builder: SentenceBuilder, line: str, separator: str, number: int) -> None:
    for token in split_tokens(line):
        add_token(builder, token, separator, number)
