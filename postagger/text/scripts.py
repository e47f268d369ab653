"""Scripts, by the first word of their letters' names in Unicode: CJK, THAI, LATIN."""

from __future__ import annotations

import unicodedata
from array import array
from collections.abc import Iterable

from postagger.core.arrays import zeros

UNKNOWN, OUTSIDE, INSIDE = 0, 1, 2
LETTERS = 0x40000  # Unicode has none beyond this.


def script_of(character: str) -> str:
    """It is empty for anything but a letter."""
    name = unicodedata.name(character, "") if character.isalpha() else ""
    return name.partition(" ")[0].partition("-")[0]


class Scripts:
    """The letters of some scripts."""

    def __init__(self, names: Iterable[str]) -> None:
        self.names = set(names)
        self.found: array[int] = zeros("b", LETTERS)

    def has(self, character: str) -> bool:
        code = ord(character)
        if code >= LETTERS:
            return False
        if self.found[code] == UNKNOWN:
            self.found[code] = INSIDE if script_of(character) in self.names else OUTSIDE
        return self.found[code] == INSIDE
