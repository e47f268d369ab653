# cython: boundscheck=True
"""The ways in which a written token might be several words: `du`, `dámelo`, `evdeki`."""

from __future__ import annotations

import unicodedata

from postagger.core import hashing
from postagger.text import spelling, vocabulary
from postagger.text.vocabulary import Vocabulary

SHORTEST_STEM = 2
LONGEST_AFFIX = 12
# An affix as it is written, with `STEM` for the rest of the token, and the words that they make:
# ("…éndolo", ("…endo", "lo")).
Rule = tuple[str, tuple[str, ...]]
STEM = "…"


class Affix:
    """A rule, ready to be applied."""

    def __init__(self, written: str, words: tuple[str, ...]) -> None:
        self.words = words
        self.is_suffix = written.startswith(STEM)
        self.key = hashing.word_key(" ".join((written, *words)))
        self.family = _key_without_vowels(written)

    def apply(self, stem: str) -> tuple[str, ...]:
        """An apostrophe between a stem and its suffix goes with the suffix."""
        if stem.endswith("'") and self.words[0] == STEM:
            return (stem[: len(stem) - 1], "'" + self.words[1], *self.words[2:])
        return tuple([word.replace(STEM, stem) for word in self.words])


class Reading:
    """A token as `words` in small letters, with the evidence that needs no context.

    The `host` is the word that has the stem, and the `guest` the one at the other end.
    """

    def __init__(self, form: str, words: tuple[str, ...], affix: Affix, known: Vocabulary) -> None:
        self.words = words
        self.affix = affix
        self.seen = 0
        self.is_regular = False
        self._read(form, known)

    def _read(self, form: str, known: Vocabulary) -> None:
        self.whole = known.frequency(form) + known.frequency(form.capitalize()) * form.islower()
        at_end = self.affix.is_suffix
        last = len(self.words) - 1
        host = self.words[0 if at_end else last]
        self.guest = hashing.word_key(self.words[last if at_end else 0])
        self.host = hashing.word_key(host)
        self.host_length = min(len(host), 6)
        # The host's letters next to the affix.
        self.edge_1 = _end_key(host, 1, at_end)
        self.edge_2 = _end_key(host, 2, at_end)
        self.edge_3 = _key_without_vowels(_end(host, 3, at_end))
        self.edge_4 = _end_key(host, 4, at_end)
        self.longer_stem = _end_key(form, len(host) + 1, not at_end)
        # The longest known word inside the host, such as its root.
        self.root = self.root_gap = 0
        for length in range(len(host) - 1, SHORTEST_STEM, -1):
            key = _end_key(host, length, not at_end)
            if known.count(key) > 0:
                self.root = key
                self.root_gap = len(host) - length
                break
        # The longest between the host and the token, which speaks against cutting there.
        self.rival = 0
        for length in range(len(host) + 1, len(form)):
            key = _end_key(form, length, not at_end)
            if known.count(key) > 0:
                self.rival = key


class Readings:
    """`forms` are those that the corpus has, each with its words and its count."""

    def __init__(
        self, forms: list[tuple[str, tuple[str, ...], int]], rules: list[Rule], known: Vocabulary
    ) -> None:
        self.known = known
        self.forms: dict[str, dict[tuple[str, ...], int]] = {}
        for form, words, count in forms:
            self.forms.setdefault(form, {})[words] = count
        # By their letters. Each shorter part of an affix is there too, so a search can stop early.
        self.suffixes: dict[str, list[Affix]] = {}
        self.prefixes: dict[str, list[Affix]] = {}
        for written, words in rules:
            affix = Affix(written, words)
            letters = written.strip(STEM)
            affixes = self.suffixes if affix.is_suffix else self.prefixes
            for length in range(1, min(len(letters), LONGEST_AFFIX)):
                affixes.setdefault(_end(letters, length, affix.is_suffix), [])
            affixes.setdefault(letters, []).append(affix)

    def has_rules(self) -> bool:
        return len(self.suffixes) + len(self.prefixes) > 0

    def of(self, written: str) -> list[Reading]:
        if len(written) > vocabulary.LONGEST_WORD:
            return []
        form = vocabulary.in_small_letters(spelling.normalise(written))
        found: dict[tuple[str, ...], Reading] = {}
        self._add_regular(found, form, self.suffixes, True)
        self._add_regular(found, form, self.prefixes, False)
        if form in self.forms:
            for words, count in self.forms[form].items():
                if words not in found:
                    found[words] = Reading(form, words, Affix(*rule_of(form, words)), self.known)
                reading = found[words]
                reading.seen = count
        return list(found.values())

    def _add_regular(
        self,
        found: dict[tuple[str, ...], Reading],
        form: str,
        affixes: dict[str, list[Affix]],
        at_end: bool,
    ) -> None:
        for length in range(1, min(len(form) - SHORTEST_STEM, LONGEST_AFFIX) + 1):
            matching = affixes.get(_end(form, length, at_end))
            if matching is None:
                return
            for affix in matching:
                words = affix.apply(_end(form, len(form) - length, not at_end))
                found[words] = reading = Reading(form, words, affix, self.known)
                reading.is_regular = True


def rule_of(form: str, words: tuple[str, ...]) -> Rule:
    """`rule_of("evdeki", ("evde", "ki")) == ("…ki", ("…", "ki"))`. `du` has no stem."""
    first = words[0]
    last = words[len(words) - 1]
    head = shared_length(form, first)
    tail = shared_length(form[::-1], last[::-1])
    if max(head, tail) < SHORTEST_STEM or max(head, tail) == len(form):
        return form, words
    # A suffix is the commoner kind, so a prefix must be plainly shorter than its stem.
    if head >= SHORTEST_STEM and 2 * head >= tail:
        return STEM + form[head:], (STEM + first[head:], *words[1:])
    affixed = last[: len(last) - tail] + STEM
    return form[: len(form) - tail] + STEM, (*words[: len(words) - 1], affixed)


def _end(word: str, length: int, is_last: bool) -> str:
    """A word's first or last letters."""
    return word[max(len(word) - length, 0) :] if is_last else word[:length]


def _end_key(word: str, length: int, is_last: bool) -> int:
    start = max(len(word) - length, 0) if is_last else 0
    return hashing.span_key(word, start, min(start + length, len(word)))


def _key_without_vowels(letters: str) -> int:
    """Affixes that differ only in their vowels are often one affix."""
    key = hashing.SEED
    letters = letters if letters.isascii() else unicodedata.normalize("NFD", letters)
    for letter in letters:
        if letter.isalpha():
            key = hashing.combine(key, 0 if letter in "aeiouı" else ord(letter))
    return key


def shared_length(one: str, other: str) -> int:
    length = 0
    while length < min(len(one), len(other)) and one[length] == other[length]:
        length += 1
    return length
