# cython: boundscheck=True
"""An even sample, of bounded size, of the sentences that show how a corpus cuts its text."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from postagger.core.sentence import TaggedSentence
from postagger.text.scripts import script_of

MOST_WORDS = 300_000
RUN = 50  # Sentences are kept in runs, since what comes between two of them is to be learnt.
# For a corpus with no raw text to show it, the scripts that are written without spaces.
UNSPACED = ("CJK", "HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR", "TIBETAN")
FIRST_UNSPACED = "\u0e00"
LEAST_UNSPACED = 0.02  # The share of a corpus that shows that it needs a segmenter.

Range = tuple[int, int, str]  # A multiword token's first word, their stop, and how it is written.


class Example(NamedTuple):
    pairs: TaggedSentence
    multiwords: Sequence[Range]
    text: str | None
    starts_paragraph: bool


class Sample:
    """Sentences with raw text come first: once there is one, those without it are passed over."""

    def __init__(self) -> None:
        self.has_text = False
        self.has_multiwords = False
        self.passed = 0
        self.examples: list[Example] = []
        self.stride: int = 1  # One run in this many is kept.
        self._clear()

    def add(self, sentence: TaggedSentence) -> None:
        if not sentence:
            return
        text = getattr(sentence, "text", None)
        multiwords = getattr(sentence, "multiwords", ())
        if text and not self.has_text:
            self.has_text = True
            self._clear()
        self.has_multiwords = self.has_multiwords or len(multiwords) > 0
        if not text and (self.has_text or not (self.has_multiwords or _is_unspaced(sentence))):
            self.passed += 1
            return
        run, place = divmod(self.seen, RUN)
        self.seen += 1
        if run % self.stride == 0:
            starts = getattr(sentence, "starts_paragraph", False) or (not place and self.stride > 1)
            multiwords = _sound(multiwords, len(sentence)) if multiwords else ()
            self.examples.append(Example(list(sentence), multiwords, text or None, starts))
            self.words += len(sentence)
            if self.words > MOST_WORDS and place == RUN - 1:
                self._thin()

    def has_lessons(self) -> bool:
        """A stray sentence in another script is none."""
        return self.has_text or self.has_multiwords or self.seen > LEAST_UNSPACED * self.passed

    def _thin(self) -> None:
        self.stride *= 2
        self.examples = [
            example._replace(starts_paragraph=example.starts_paragraph or number % RUN == 0)
            for number, example in enumerate(self.examples)
            if number // RUN % 2 == 0
        ]
        self.words = sum([len(example.pairs) for example in self.examples])

    def _clear(self) -> None:
        self.examples = []
        self.words = 0
        self.seen = 0
        self.stride = 1


def _sound(multiwords: Sequence[Range], length: int) -> list[Range]:
    """Those that have several words of the sentence, and none of the one before."""
    found = []
    free = 0
    for first, stop, form in multiwords:
        if form and free <= first < stop - 1 < length:
            found.append((first, stop, form))
            free = stop
    return found


def _is_unspaced(sentence: TaggedSentence) -> bool:
    initial = sentence[len(sentence) // 2][0][:1]
    return initial >= FIRST_UNSPACED and script_of(initial) in UNSPACED
