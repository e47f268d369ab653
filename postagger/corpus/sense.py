"""Refusing what parses, but could only make a nonsense model."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from postagger.core.sentence import Sentence
from postagger.corpus.builder import SeenTag
from postagger.errors import DataError, quoted

# Fewer tokens than these, before a file and in it, may differ in their tags by chance.
FEWEST_BEFORE, FEWEST_WITHIN = 200, 20
MOST_FOREIGN = 0.8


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


def in_one_tag_set(
    sentences: Iterable[Sentence], name: str, seen: dict[str, SeenTag]
) -> Iterator[Sentence]:
    """The sentences of one file, whose reading adds to `seen`. Its tags must fit the others'."""
    known, before = len(seen), sum(tag.count for tag in seen.values())
    yield from sentences
    if before < FEWEST_BEFORE or len(seen) == known:
        return
    tags = list(seen.values())
    old, new = tags[:known], tags[known:]
    within = sum(tag.count for tag in tags) - before
    if within >= FEWEST_WITHIN and sum(tag.count for tag in new) > MOST_FOREIGN * within:
        raise DataError(
            f"{name} has another tag set ({_commonest(new)} ...) than the files before it "
            f"({_commonest(old)} ...): choose another --column, or relate them with --tag-map"
        )


def _commonest(tags: list[SeenTag]) -> str:
    return " ".join(seen.tag[:40] for seen in sorted(tags, key=lambda seen: -seen.count)[:4])
