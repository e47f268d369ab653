"""Building output as UTF-8 from spans and numbers, without making a string for each."""

from __future__ import annotations

REPLACEMENT = 0xFFFD
WIDEST = 4  # Bytes in a character.


class Builder:
    """Each method that adds gives the new size."""

    def __init__(self) -> None:
        self.data = bytearray(1024)
        self.size = 0

    def add(self, text: str) -> int:
        return self.add_span(text, 0, len(text))

    def add_byte(self, byte: int) -> int:
        self._reserve(1)
        data = self.data
        data[self.size] = byte
        self.size += 1
        return self.size

    def add_bytes(self, piece: bytes) -> int:
        return self.add_part(piece, 0, len(piece))

    def add_part(self, piece: bytes, start: int, end: int) -> int:
        self._reserve(end - start)
        data, source, shift = self.data, piece, self.size - start
        for index in range(start, end):
            data[shift + index] = source[index]
        self.size += end - start
        return self.size

    def add_span(self, text: str, start: int, end: int) -> int:
        self._reserve(WIDEST * (end - start))
        for index in range(start, end):
            self._put(ord(text[index]))
        return self.size

    def add_plain(self, text: str, start: int, end: int, special: bytes) -> bool:
        """Add a span, unless it has white space beyond ASCII or a character set in `special`."""
        self._reserve(WIDEST * (end - start))
        data, flags, size = self.data, special, self.size
        for index in range(start, end):
            code = ord(text[index])
            if code >= 0x80 or flags[code]:
                return self._add_rest(text, index, end, special, size)
            data[size] = code
            size += 1
        self.size = size
        return True

    def add_number(self, number: int, digits: int = 1) -> int:
        """Add a whole number, padded with zeros to at least `digits`."""
        length = 1
        rest = number // 10
        while rest > 0 or length < digits:
            length += 1
            rest //= 10
        self._reserve(length)
        data = self.data
        for index in range(self.size + length - 1, self.size - 1, -1):
            data[index] = ord("0") + number % 10
            number //= 10
        self.size += length
        return self.size

    def add_probability(self, probability: float) -> int:
        ten_thousandths = int(probability * 10_000 + 0.5)
        self.add_number(ten_thousandths // 10_000)
        self.add_byte(ord("."))
        return self.add_number(ten_thousandths % 10_000, 4)

    def since(self, start: int) -> bytes:
        data = self.data
        return bytes(data[start : self.size])

    def take(self) -> bytes:
        """All that has been added. The builder is left empty."""
        taken = self.since(0)
        self.size = 0
        return taken

    def _add_rest(self, text: str, start: int, end: int, special: bytes, size: int) -> bool:
        """Go on with `add_plain`, from a character that is not plain ASCII."""
        flags = special
        for index in range(start, end):
            code = ord(text[index])
            if flags[code] if code < 0x80 else text[index].isspace() or 0xFFFE <= code <= 0xFFFF:
                return False
        self.size = size
        self.add_span(text, start, end)
        return True

    def _put(self, code: int) -> None:
        data, size = self.data, self.size
        if code < 0x80:
            data[size] = code
            self.size += 1
            return
        if 0xD800 <= code < 0xE000:  # Half a pair, as JSON and file names may hold.
            code = REPLACEMENT
        length = 2 if code < 0x800 else 3 if code < 0x10000 else 4
        for index in range(length - 1, 0, -1):
            data[size + index] = 0x80 | (code & 0x3F)
            code >>= 6
        data[size] = (0xF00 >> length) & 0xFF | code
        self.size += length

    def _reserve(self, length: int) -> int:
        if self.size + length > len(self.data):
            self.data.extend(bytes(self.size + length))
        return self.size
