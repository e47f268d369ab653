# cython: boundscheck=True
"""The ways in which a written token might be several words: `du`, `dámelo`, `evdeki`."""

from __future__ import annotations

from postagger.core import hashing
from postagger.text import spelling, vocabulary
from postagger.text.vocabulary import Vocabulary

SHORTEST_STEM = 2
LONGEST_AFFIX = 12
# An affix as it is written, with `STEM` for the rest of the token, and the words that they make:
# ("…éndolo", ("…endo", "lo")).
Rule = tuple[str, tuple[str, ...]]
STEM = "…"


class Reading:
    """A token as `words` in small letters, with the evidence that needs no context."""

    def __init__(self, form: str, words: tuple[str, ...], seen: int, known: Vocabulary) -> None:
        self.words = words
        self.seen = seen
        self.whole = known.frequency(form) + known.frequency(form.capitalize()) * form.islower()
        self.is_regular = False
        affix, parts = rule_of(form, words)
        self.rule = hashing.word_key(" ".join((affix, *parts)))
        at_end = affix.startswith(STEM)
        host = words[0] if at_end else words[len(words) - 1]
        self.host = hashing.word_key(host)
        self.host_length = min(len(host), 6)
        edge = host[::-1] if at_end else host  # The host's letters, from the affix outwards.
        self.edge_1 = hashing.word_key(edge[:1])
        self.edge_2 = hashing.word_key(edge[:2])
        self.edge_4 = hashing.word_key(edge[:4])


class Readings:
    """`forms` are those that the corpus has, each with its words and its count."""

    def __init__(
        self, forms: list[tuple[str, tuple[str, ...], int]], rules: list[Rule], known: Vocabulary
    ) -> None:
        self.known = known
        self.forms: dict[str, dict[tuple[str, ...], int]] = {}
        for form, words, count in forms:
            self.forms.setdefault(form, {})[words] = count
        self.rules: dict[str, list[tuple[str, ...]]] = {}
        self.has_prefixes = False
        for affix, words in rules:
            self.rules.setdefault(affix, []).append(words)
            self.has_prefixes = self.has_prefixes or not affix.startswith(STEM)

    def of(self, written: str) -> list[Reading]:
        if len(written) > vocabulary.LONGEST_WORD:
            return []
        form = vocabulary.in_small_letters(spelling.normalise(written))
        seen = self.forms.get(form, {})
        regular = []
        for length in range(1, min(len(form) - SHORTEST_STEM, LONGEST_AFFIX) + 1):
            stem = len(form) - length
            for words in self.rules.get(STEM + form[stem:], ()):
                regular.append(tuple([word.replace(STEM, form[:stem]) for word in words]))
            if self.has_prefixes:
                for words in self.rules.get(form[:length] + STEM, ()):
                    regular.append(tuple([word.replace(STEM, form[length:]) for word in words]))
        found = []
        for words in dict.fromkeys([*seen, *regular]) if seen or regular else ():
            reading = Reading(form, words, seen.get(words, 0), self.known)
            reading.is_regular = words in regular
            found.append(reading)
        return found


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


def shared_length(one: str, other: str) -> int:
    length = 0
    while length < min(len(one), len(other)) and one[length] == other[length]:
        length += 1
    return length
