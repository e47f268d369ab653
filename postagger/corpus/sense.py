"""Refusing what parses, but could only make a nonsense model."""

from __future__ import annotations

from postagger.core.sentence import Sentence
from postagger.errors import DataError, quoted


def check_sense(sample: list[Sentence], name: str) -> None:
    """`sample` has the first sentences."""
    if not sample:
        raise DataError(f"{name} has no tagged words")
    words = {word for sentence in sample for word, _ in sentence}
    tags = {tag for sentence in sample for _, tag in sentence}
    looks_swapped = all(word == word.upper() for word in words) and len(tags) > max(len(words), 3)
    if len(tags) > max(1.5 * len(words), 12) or (looks_swapped and any(map(str.islower, tags))):
        word, tag = sample[0][0]
        raise DataError(
            f"{name} has more tags than words, with {quoted(word)} tagged {quoted(tag)}: "
            "the word and tag columns seem to be swapped (put the word first, or see --word-column)"
        )
    if len(tags) > max(0.6 * len(words), 200):
        raise DataError(
            f"{name} has nearly as many tags as words, such as {quoted(max(tags))}: it seems to be "
            "untagged, or else choose the column of tags with --column"
        )
    if len(sample) >= 50 and all(len(sentence) == 1 for sentence in sample):
        raise DataError(
            f"every sentence of {name} is one word long: put a blank line after each sentence "
            "and none between its words, or number the sentences in a column of their own"
        )
