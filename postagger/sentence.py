"""A tagged sentence that remembers where it came from."""

from __future__ import annotations

from collections.abc import Sequence

TaggedSentence = Sequence[tuple[str, str]]


class Sentence(list[tuple[str, str]]):
    """A list of (word, tag), as NLTK has them, with what its file says besides."""

    source = ""
    lines: Sequence[int] = ()  # Of each word.
    # From CoNLL-U only:
    text: str | None = None
    starts_paragraph = False
    multiwords: Sequence[tuple[int, int, str]] = ()  # The first word, the stop, the written form.
