# cython: boundscheck=True
"""A sample's sentences as one raw text, with the right answers at each of its positions."""

from __future__ import annotations

from collections import Counter

from postagger.core.arrays import Ints
from postagger.model.segmentation.sample import LEAST_UNSPACED, UNSPACED, Example
from postagger.text import spelling, vocabulary
from postagger.text.scripts import script_of

MOST_PARAGRAPHS = 0.8

Multiword = tuple[str, tuple[str, ...]]  # A token and its words, in small letters.


class GoldText:
    """A sentence is left out if its tokens do not spell its text."""

    def __init__(self, examples: list[Example], contractions: set[Multiword]) -> None:
        """Of all multiword tokens, only `contractions` have cuts between their words."""
        self.contractions = contractions
        texts = [_text_of(example) for example in examples]
        size = sum(map(len, texts)) + 2 * len(texts) + 1
        self.cuts = bytearray(size)  # Where a token starts or ends.
        self.joints = bytearray(size)  # Where a token goes on after a space.
        self.starts = bytearray(size)  # Where a sentence starts.
        self.multiwords: dict[int, tuple[str, ...]] = {}
        self.tags: dict[int, str] = {}  # Of the tokens that are not ASCII.
        self.sentences = self.words = 0
        # For each script, how many more of its words touch the one before than are spaced from it.
        self.touching: Counter[str] = Counter()
        self.scripts: dict[str, str] = {}
        # If nearly every sentence is a paragraph, only running them together shows any ends.
        paragraphs = sum([example.starts_paragraph for example in examples])
        has_paragraphs = paragraphs < MOST_PARAGRAPHS * len(examples)
        pieces = []
        origin = 0
        for example, text in zip(examples, texts, strict=True):
            forms = _written(example)
            starts = _starts_in(text, forms)
            if starts is not None:
                gap = "\n\n" if example.starts_paragraph and has_paragraphs else " "
                pieces.append(gap)
                origin += len(gap)
                self._mark(example, forms, starts, origin)
                pieces.append(text)
                origin += len(text)
        self.text = "".join(pieces)

    def unspaced_scripts(self) -> list[str]:
        leads = +self.touching
        return sorted(leads) if leads.total() > LEAST_UNSPACED * self.words else []

    def _mark(self, example: Example, forms: list[str], starts: Ints, origin: int) -> None:
        self.starts[origin] = 1
        self.sentences += 1
        self.words += len(forms)
        end = origin
        last = " "
        for word in range(len(forms)):
            form = forms[word]
            if not form:
                continue
            start = origin + starts.items[word]
            if form[0] >= "\u0370":
                self.tags[start] = example.pairs[word][1]
                self._count_script(last, form[0], start == end)
            last = form[0]
            end = start + len(form)
            self.cuts[start] = self.cuts[end] = 1
            for inside in range(1, len(form)):
                if form[inside - 1] == " ":
                    self.joints[start + inside] = 1
        for first, stop, form in example.multiwords:
            words = tuple([pair[0] for pair in example.pairs[first:stop]])
            self._mark_multiword(form, words, origin + starts.items[first])

    def _mark_multiword(self, form: str, words: tuple[str, ...], start: int) -> None:
        multiword = multiword_of(form, words)
        if multiword not in self.contractions:
            self.multiwords[start] = multiword[1]
        elif sum(map(len, words)) == len(form):
            for word in words:
                start += len(word)
                self.cuts[start] = 1

    def _count_script(self, before: str, initial: str, touches: bool) -> None:
        if initial not in self.scripts:
            self.scripts[initial] = script_of(initial)
        script = self.scripts[initial]
        if script and self.scripts.get(before) == script:
            self.touching[script] += 1 if touches else -1


def multiword_of(form: str, words: tuple[str, ...]) -> Multiword:
    return _small(form), tuple([_small(word) for word in words])


def _small(word: str) -> str:
    return vocabulary.in_small_letters(spelling.normalise(word))


def _written(example: Example) -> list[str]:
    """For each word, its token as it is written, or nothing if it is not its token's first."""
    forms = [pair[0] for pair in example.pairs]
    for first, stop, form in example.multiwords:
        forms[first:stop] = [form] + [""] * (stop - first - 1)
    return forms


def _text_of(example: Example) -> str:
    """A corpus that has no raw text gets spaces between its tokens, if their script has any."""
    if example.text is not None:
        is_tidy = example.text.isprintable() and "  " not in example.text
        return example.text.strip() if is_tidy else " ".join(example.text.split())
    pieces = []
    was_unspaced = True
    for form in filter(None, _written(example)):
        is_unspaced = script_of(form[0]) in UNSPACED
        pieces.append(form if is_unspaced or was_unspaced else " " + form)
        was_unspaced = is_unspaced
    return "".join(pieces)


def _starts_in(text: str, forms: list[str]) -> Ints | None:
    """Where each form starts, if they spell the text."""
    starts = Ints(len(forms) + 1)
    position = 0
    for form in forms:
        position += position < len(text) and text[position] == " "
        if not text.startswith(form, position):
            return None
        starts.append(position)
        position += len(form)
    return starts if position == len(text) else None
