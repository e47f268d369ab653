"""`word/TAG` and `word_TAG` corpora, a sentence a line."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from postagger.core.sentence import Sentence
from postagger.errors import quoted
from postagger.formats.markup import MARKUP
from postagger.formats.slash import NO_BREAK_SPACE


def read_sentences(lines: Iterable[tuple[int, str]], separator: str = "/") -> Iterator[Sentence]:
    for number, line in lines:
        sentence = Sentence()
        for token in split_tokens(line):
            add_token(sentence, token, separator, number)
        yield sentence


def split_tokens(line: str) -> list[str]:
    if "<" in line:
        line = re.sub(rf"(?<!\S){MARKUP}(?!\S)", " ", line)
    if NO_BREAK_SPACE not in line:
        return line.split()
    return [token.replace("\0", " ") for token in line.replace(NO_BREAK_SPACE, "\0").split()]


def add_token(sentence: Sentence, token: str, separator: str, line: int) -> None:
    word, _, tag = token.rpartition(separator)
    if word and tag:
        sentence.add(unescape(word), tag, line)
    else:
        sentence.reject(line, f"{quoted(token)} is not word{separator}TAG")


def unescape(word: str) -> str:
    """Undo the Penn Treebank's escapes."""
    return word.replace("\\/", "/").replace("\\*", "*") if "\\" in word else word
