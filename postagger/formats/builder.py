"""Building output text from spans and numbers, without making a string for each."""

from __future__ import annotations

from array import array

from postagger.core.arrays import resized, zeros

CODEC = "utf-32-le" if array("I", [1]).tobytes()[0] else "utf-32-be"


class TextBuilder:
    def __init__(self) -> None:
        self.codes: array[int] = zeros("I", 1024)
        self.size = 0

    def add(self, text: str) -> int:
        index = self._claim(len(text))
        for character in text:
            self.codes[index] = ord(character)
            index += 1
        return self.size

    def add_character(self, character: str) -> int:
        index = self._claim(1)
        self.codes[index] = ord(character)
        return self.size

    def add_span(self, text: str, start: int, end: int) -> int:
        shift = self._claim(end - start) - start
        for index in range(start, end):
            self.codes[shift + index] = ord(text[index])
        return self.size

    def add_number(self, number: int, digits: int = 1) -> int:
        """Add a whole number, padded with zeros to at least `digits`."""
        length = 1
        rest = number // 10
        while rest > 0 or length < digits:
            length += 1
            rest //= 10
        start = self._claim(length)
        for index in range(start + length - 1, start - 1, -1):
            self.codes[index] = ord("0") + number % 10
            number //= 10
        return self.size

    def add_probability(self, probability: float) -> int:
        ten_thousandths = int(probability * 10_000 + 0.5)
        self.add_number(ten_thousandths // 10_000)
        self.add_character(".")
        return self.add_number(ten_thousandths % 10_000, 4)

    def take(self) -> str:
        """The text so far. The builder is left empty."""
        text = str(memoryview(self.codes)[: self.size], CODEC)
        self.size = 0
        return text

    def _claim(self, length: int) -> int:
        self.size += length
        if self.size > len(self.codes):
            self._grow()
        return self.size - length

    def _grow(self) -> None:
        self.codes = resized(self.codes, 2 * self.size)
