"""Checking a caller's values where they enter, since the compiled loops trust what they get."""

from __future__ import annotations

import operator
import sys
from collections.abc import Iterable, Iterator
from typing import Any

from postagger.core.limits import WINDOW
from postagger.errors import DataError, OptionError, quoted

SENTENCE_CHARACTERS = 100_000_000  # A batch counts its characters in 32 bits.


def string(value: Any, what: str) -> str:
    """A plain `str`. A subclass, such as numpy's, could say anything of its own length."""
    if type(value) is str:
        return value
    if not issubclass(type(value), str):
        raise TypeError(f"{what} must be a string, not {_described(value)}")
    return str.__str__(value)


def strings(values: Iterable[Any], what: str) -> list[str]:
    if isinstance(values, str):
        raise TypeError(f"{quoted(values)} is a string, not a list: put it in one")
    return [string(value, what) for value in values]


def whole_number(value: Any, what: str) -> int:
    if not hasattr(value, "__index__"):
        raise TypeError(f"{what} must be a whole number, not {_described(value)}")
    return operator.index(value)


def count(value: Any, what: str, least: int, most: int) -> int:
    number = whole_number(value, what)
    if not least <= number <= most:
        raise OptionError(f"{what} must be from {least} to {most:,}")
    return number


def is_missing(value: Any) -> bool:
    """Whether this is one of the ways in which a table marks an empty cell."""
    if value is None:
        return True
    if "pandas" in sys.modules:
        return sys.modules["pandas"].isna(value) is True
    return isinstance(value, float) and value != value


def sentence(words: Iterable[Any]) -> list[str]:
    """A list of plain strings, which nobody else can change."""
    listed: list[str] = []
    _add_words(listed, words)
    return listed


def some_sentences(remaining: Iterator[Iterable[Any]]) -> list[list[str]]:
    """The next batch's worth of sentences, each as `sentence` gives it."""
    group = []
    characters = 0
    for words in remaining:
        listed: list[str] = []
        characters += _add_words(listed, words) + 1
        group.append(listed)
        if characters > WINDOW:
            break
    return group


def given_tags(words: list[str], given: Iterable[Any]) -> dict[int, str]:
    """The tags that the caller fixes, by token. An empty word is not a token."""
    if isinstance(given, str | dict):
        raise TypeError("given must be a list, with a tag or None for each word")
    tags = ["" if is_missing(tag) else string(tag, "a given tag") for tag in given]
    if len(tags) != len(words):
        raise DataError(f"there are {len(words)} words, but {len(tags)} given tags")
    tags = [tag for word, tag in zip(words, tags, strict=True) if word]
    return {token: tag for token, tag in enumerate(tags) if tag}


def _add_words(listed: list[str], words: Iterable[Any]) -> int:
    """Return how many characters they take in a batch."""
    if isinstance(words, str):
        raise TypeError(f"{quoted(words)} is a string, not a list of words: use tag_text for text")
    characters = 0
    for word in words:
        plain = string(word, "a word")
        listed.append(plain)
        characters += len(plain) + 1
        if characters > SENTENCE_CHARACTERS:
            raise DataError(f"a sentence is over {SENTENCE_CHARACTERS:,} characters long")
    return characters


def _described(value: Any) -> str:
    return repr(value) if value is None or isinstance(value, float) else type(value).__name__
