"""What a tagger says of a word."""

from typing import NamedTuple

Pairs = list[tuple[str, str]]

NEW_TUPLE = tuple.__new__  # Makes a named tuple without a call of Python code.


class Word(NamedTuple):
    """A field that the model lacks is None. So are the offsets, unless the word is from a text."""

    text: str
    tag: str
    lemma: str | None = None
    upos: str | None = None
    xpos: str | None = None
    feats: str | None = None
    start: int | None = None
    end: int | None = None


class Token(NamedTuple):
    text: str
    tag: str
    probability: float
    alternatives: list[tuple[str, float]]  # Other tags with their probabilities, likeliest first.
