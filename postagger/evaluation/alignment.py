"""Matching the words of two tokenisations of one text, as the CoNLL 2018 shared task defines it.

Words and sentences are compared as spans of the text without its spaces. The words of a
multiword token have no spans of their own, so around one they are matched by spelling, in order.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from postagger.core.batch import INVISIBLE
from postagger.core.sentence import Sentence
from postagger.errors import DataError, quoted
from postagger.evaluation.gold import place_of
from postagger.text.spelling import in_form, normalise

WITHOUT_INVISIBLE = str.maketrans("", "", INVISIBLE)
ONE_QUOTE = str.maketrans({'"': "''", "`": "'"})
STRETCH = 1_000  # Words that are matched by spelling at once, which takes quadratic time.


class Alignment(NamedTuple):
    words: list[tuple[int, int]]  # The numbers of a gold word and of the predicted one.
    sentences: int  # How many have the same span.


class Span(NamedTuple):
    """A word, with the span of its token."""

    start: int
    end: int
    in_multiword: bool
    spelling: str


class Tokenisation(NamedTuple):
    characters: str
    words: list[Span]
    sentences: set[tuple[int, int]]


def align(gold: Sequence[Sentence], predicted: Sequence[Sentence]) -> Alignment:
    for spell in (bare, _respelt):
        ours, theirs = _tokenisation(gold, spell), _tokenisation(predicted, spell)
        if ours.characters == theirs.characters:
            words = list(_matches(ours.words, theirs.words))
            return Alignment(words, len(ours.sentences & theirs.sentences))
    pairs = enumerate(zip_longest(ours.characters, theirs.characters))
    position = next(position for position, (one, other) in pairs if one != other)
    raise DataError(
        f"the predicted and gold texts differ, where {_context(predicted, theirs, position)} and "
        f"{_context(gold, ours, position)}: give the tool the gold text, and have it write CoNLL-U "
        "if it respells words"
    )


def written_tokens(sentence: Sentence) -> Iterator[tuple[str, int, int]]:
    """Each token as it is written, with its first word and their stop."""
    multiwords = {first: (stop, form) for first, stop, form in sentence.multiwords}
    first = 0
    while first < len(sentence):
        stop, form = multiwords.get(first, (first + 1, sentence[first][0]))
        yield form, first, stop
        first = stop


def bare(text: str) -> str:
    return text if text.isalnum() else "".join(text.split()).translate(WITHOUT_INVISIBLE)


def _respelt(token: str) -> str:
    """Other tools respell quotes, brackets and accents."""
    return bare(in_form("NFKD", normalise(token))).translate(ONE_QUOTE)


def _tokenisation(sentences: Sequence[Sentence], spell: Callable[[str], str]) -> Tokenisation:
    tokens = []
    words = []
    spans = set()
    position = 0
    for sentence in sentences:
        start = position
        for form, first, stop in written_tokens(sentence):
            tokens.append(spell(form))
            end = position + len(tokens[-1])
            for word, _ in sentence[first:stop]:
                words.append(Span(position, end, stop - first > 1, spell(word).lower()))
            position = end
        spans.add((start, position))
    return Tokenisation("".join(tokens), words, spans)


def _matches(gold: list[Span], predicted: list[Span]) -> Iterator[tuple[int, int]]:
    g = p = 0
    while g < len(gold) and p < len(predicted):
        ours, theirs = gold[g], predicted[p]
        if ours.in_multiword or theirs.in_multiword:
            end = ours.end if ours.in_multiword else theirs.end
            # A plain word that starts before the multiword token is not part of its stretch.
            g += not ours.in_multiword and ours.start < theirs.start
            p += not theirs.in_multiword and theirs.start < ours.start
            first_g, first_p = g, p
            g, p = _stretch(gold, predicted, g, p, end)
            for left, right in _common_subsequence(gold[first_g:g], predicted[first_p:p]):
                yield first_g + left, first_p + right
        elif (ours.start, ours.end) == (theirs.start, theirs.end):
            yield g, p
            g, p = g + 1, p + 1
        elif ours.start <= theirs.start:
            g += 1
        else:
            p += 1


def _stretch(gold: list[Span], predicted: list[Span], g: int, p: int, end: int) -> tuple[int, int]:
    """Where each side stops: after the words up to `end`, and any multiword token across it."""
    while _within(gold, g, end) or _within(predicted, p, end):
        if g < len(gold) and (p == len(predicted) or gold[g].start <= predicted[p].start):
            taken, g = gold[g], g + 1
        else:
            taken, p = predicted[p], p + 1
        if taken.in_multiword:
            end = max(end, taken.end)
    return g, p


def _within(words: list[Span], index: int, end: int) -> bool:
    if index == len(words):
        return False
    word = words[index]
    return word.end <= end or (word.in_multiword and word.start < end)


def _common_subsequence(gold: list[Span], predicted: list[Span]) -> Iterator[tuple[int, int]]:
    """The longest, by spelling. `longest[g][p]` is its length for the words from there on."""
    if len(gold) * len(predicted) > STRETCH**2:
        raise DataError(
            f"the multiword tokens from {quoted(gold[0].spelling)} on have over {STRETCH:,} words "
            "with no token end in common, which is too many to match: check their range lines"
        )
    longest = [[0] * (len(predicted) + 1) for _ in range(len(gold) + 1)]
    for g in reversed(range(len(gold))):
        for p in reversed(range(len(predicted))):
            same = gold[g].spelling == predicted[p].spelling
            longest[g][p] = max(longest[g + 1][p], longest[g][p + 1], longest[g + 1][p + 1] + same)
    g = p = 0
    while g < len(gold) and p < len(predicted):
        if gold[g].spelling == predicted[p].spelling:
            yield g, p
            g, p = g + 1, p + 1
        elif longest[g][p] == longest[g + 1][p]:
            g += 1
        else:
            p += 1


def _context(sentences: Sequence[Sentence], tokenisation: Tokenisation, position: int) -> str:
    index = bisect_right(tokenisation.words, position, key=lambda word: word.end)
    for sentence in sentences:
        if index < len(sentence):
            return f"{place_of(sentence, index)} has {quoted(sentence[index][0])}"
        index -= len(sentence)
    return f"{sentences[-1].source} ends" if sentences else "one is empty"
