"""A tagged sentence that remembers where it came from."""

from __future__ import annotations

from collections.abc import Sequence

from postagger.core.limits import SENTENCE_LENGTH
from postagger.errors import quoted

TaggedSentence = Sequence[tuple[str, str]]


class Sentence(list[tuple[str, str]]):
    """A list of (word, tag), as NLTK has them, with what its file says besides."""

    source = ""
    problem: tuple[int, str] | None = None  # The line and nature of its first fault.
    # From CoNLL-U only:
    text: str | None = None
    starts_paragraph = False
    space_after = True

    def __init__(self) -> None:
        self.lines: list[int] = []  # Of each word.
        # Its other fields by name, with a value for each word, or None where the file has none.
        self.columns: dict[str, list[str | None]] = {}
        self.multiwords: list[tuple[int, int, str]] = []  # First word, stop and written form.

    def add(self, word: str, tag: str, line: int) -> None:
        problem = problem_with(word, tag, len(self))
        if problem:
            self.reject(line, problem)
        else:
            self.append((word, tag))
            self.lines.append(line)

    def reject(self, line: int, problem: str) -> None:
        self.problem = self.problem or (line, problem)

    def with_tags(self, tags: Sequence[str]) -> Sentence:
        copy = Sentence()
        copy.extend(zip([word for word, _ in self], tags, strict=True))
        vars(copy).update(vars(self))
        return copy


def problem_with(word: str, tag: str, position: int) -> str | None:
    """Why a token cannot stand at this position of a sentence, if it cannot."""
    if not word:
        return "the word is missing"
    if not tag:
        return f"{quoted(word)} has no tag"
    if len(tag.split()) > 1:
        return f"the tag {quoted(tag)} has a space in it"
    if position >= SENTENCE_LENGTH:
        return f"the sentence is over {SENTENCE_LENGTH:,} tokens long"
    return None
