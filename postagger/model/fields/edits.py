"""Edits, which turn a word in lower case into its lemma, and casings, which put capitals back."""

from __future__ import annotations

import unicodedata

from postagger.text.spelling import TO_PLAIN, in_form

LONGEST_CUT = 24  # Edits 0 to LONGEST_CUT only drop that many letters, in every model.
SHORTEST_STEM = 3  # A shorter match inside a word is chance.
LONGEST_SEARCH = 60

# The casings of a lemma.
AS_WRITTEN, LOWER, TITLE, UPPER = 0, 1, 2, 3
TO_TIDY = TO_PLAIN | {ord(each): unicodedata.normalize("NFKC", each) for each in "ﬀﬁﬂﬃﬄﬅﬆ"}
DOTLESS_LOWER = str.maketrans("Iİ", "ıi")

# What a word starts with and what replaces that, how many letters go from its end and what comes.
Change = tuple[str, str, int, str]


class Edit:
    def __init__(self, front: str, new_front: str, cut: int, ending: str) -> None:
        self.front = front
        self.new_front = new_front
        self.cut = cut
        self.ending = ending
        self.dropped = len(front) + cut
        self.added = len(new_front) + len(ending)

    def fits(self, lower: str) -> bool:
        """Whether it applies to the word, and leaves something."""
        if self.dropped > len(lower) or self.dropped == len(lower) + self.added:
            return False
        return len(self.front) == 0 or lower.startswith(self.front)

    def applied(self, word: str) -> str:
        if self.dropped + self.added == 0:
            return word
        return self.new_front + word[len(self.front) : len(word) - self.cut] + self.ending


def plain_cuts() -> list[Change]:
    return [("", "", cut, "") for cut in range(LONGEST_CUT + 1)]


def change_between(word: str, lemma: str) -> Change:
    """`change_between("gesagt", "sagen") == ("ge", "", 1, "en")`."""
    start = lemma_start = 0
    length = shared_length(word, 0, lemma, 0)
    if len(word) <= LONGEST_SEARCH and len(lemma) <= LONGEST_SEARCH:
        for left in range(len(word) - max(length, SHORTEST_STEM - 1)):
            for right in range(len(lemma) - max(length, SHORTEST_STEM - 1)):
                found = shared_length(word, left, lemma, right)
                if found > length and found >= SHORTEST_STEM:
                    start, lemma_start, length = left, right, found
    cut = len(word) - start - length
    return word[:start], lemma[:lemma_start], cut, lemma[lemma_start + length :]


def lowered(word: str, dotless: bool) -> str:
    """In lower case, letter for letter. With `dotless`, "I" is the capital of "ı"."""
    if dotless:
        return word.translate(DOTLESS_LOWER).lower()
    return word.lower() if word.isascii() else word.replace("İ", "i").lower()


def tidied(word: str) -> str:
    """With plain quotes and letters, as in `normalise`, but with "µg" and "x²" left as they are."""
    return in_form("NFC", word.translate(TO_TIDY))


def cased(lemma: str, casing: int, dotless: bool) -> str:
    """A lemma in lower case, in TITLE or UPPER."""
    capitals = lemma[:1] if casing == TITLE else lemma
    rest = lemma[len(capitals) :]
    return (capitals.replace("i", "İ") if dotless else capitals).upper() + rest


def shared_length(word: str, left: int, lemma: str, right: int) -> int:
    most = min(len(word) - left, len(lemma) - right)
    length = 0
    while length < most and word[left + length] == lemma[right + length]:
        length += 1
    return length
