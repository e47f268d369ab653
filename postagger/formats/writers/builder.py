"""Building output as UTF-8 from spans and numbers, without making a string for each.

A builder and the cells that add to it share a module, since only so can their calls be inlined.
"""

from __future__ import annotations

from array import array
from collections.abc import Callable

from postagger.core.arrays import resized, zeros
from postagger.core.batch import Batch

REPLACEMENT = 0xFFFD
WIDEST = 4  # Bytes in a character.
COLOURS = (32, 33, 34, 35, 36)  # ANSI's green to cyan, which show on dark and on light.
REMEMBERED = 10_000  # Escaped words.
CHUNK = 16  # Bytes that are copied at once, which is enough for most words.
NARROW = 0x800  # Characters below this take one byte or two.
SPARSE = 16  # Characters for each word, from which a text is not worth encoding whole.


class Builder:
    """Each method that adds gives the new size."""

    def __init__(self) -> None:
        self.capacity = 1024
        self.store = bytearray(self.capacity)
        self.data = self.store  # Compiled, this is a bare pointer.
        self.size = 0

    def add(self, text: str) -> int:
        return self.add_span(text, 0, len(text))

    def add_byte(self, byte: int) -> int:
        size = self._reserve(1)
        self.data[size] = byte
        self.size = size + 1
        return size + 1

    def add_bytes(self, piece: bytes) -> int:
        return self.add_part(piece, 0, len(piece))

    def add_part(self, piece: bytes, start: int, end: int) -> int:
        shift = self._reserve(end - start) - start
        data, source = self.data, piece
        for index in range(start, end):
            data[shift + index] = source[index]
        self.size = shift + end
        return self.size

    def add_chunks(self, source: bytearray, start: int, length: int) -> int:
        """Copy whole chunks, so that nearly every loop is as long as the last, and is foreseen.

        The source must have a CHUNK to spare.
        """
        size = self._reserve(length + CHUNK)
        data = self.data
        chunk = [0] * 16  # Compiled, this is one register, if its size is written out.
        for done in range(0, length, 16):
            for index in range(16):
                chunk[index] = source[start + done + index]
            for index in range(16):
                data[size + done + index] = chunk[index]
        self.size = size + length
        return self.size

    def add_short(self, encoded: Encoded, start: int, end: int) -> bool:
        """Add a span of an encoded text, if it fits a CHUNK and has no special character."""
        first = encoded.starts[start]
        length = encoded.starts[end] - first
        if length > CHUNK:
            return False
        self.add_chunks(encoded.data, first, length)
        return True

    def add_span(self, text: str, start: int, end: int) -> int:
        size = self._reserve(WIDEST * (end - start))
        data = self.data
        for index in range(start, end):
            size = _encode(ord(text[index]), data, size)
        self.size = size
        return size

    def add_plain(self, text: str, start: int, end: int, special: bytes) -> bool:
        """Add a span, unless it has white space beyond ASCII or a character set in `special`."""
        size = self._reserve(WIDEST * (end - start))
        data, flags = self.data, special
        for index in range(start, end):
            character = text[index]
            code = ord(character)
            if code < 0x80 and not flags[code]:
                data[size] = code
                size += 1
            elif code < 0x80 or character.isspace() or 0xFFFE <= code <= 0xFFFF:
                return False
            else:
                size = _encode(code, data, size)
        self.size = size
        return True

    def add_rows(self, batch: Batch, cells: list[Cell], first: int, stop: int, after: int) -> int:
        """Add the cells of some tokens, and the byte `after` each token."""
        word, last = cells[0], cells[len(cells) - 1]
        # Most output is a word and its tag, which are spared the walk through the cells.
        is_pair = len(cells) == 2 and word.is_encoded and not last.is_word
        encoded = word.encoded
        for token in range(first, stop):
            if is_pair and self.add_short(encoded, batch.starts[token], batch.ends[token]):
                last.add_value(self, token)
            else:
                self.add_row(batch, cells, token)
            self.add_byte(after)
        return self.size

    def add_row(self, batch: Batch, cells: list[Cell], token: int) -> int:
        for cell in cells:
            cell.add(self, batch, token)
        return self.size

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
        return bytes(self.data[start : self.size])

    def take(self) -> bytes:
        """All that has been added. The builder is left empty."""
        taken = self.since(0)
        self.size = 0
        return taken

    def _reserve(self, length: int) -> int:
        if self.size + length > self.capacity:
            self._grow(length)
        return self.size

    def _grow(self, length: int) -> None:
        self.store.extend(bytes(self.size + length))
        self.data = self.store
        self.capacity = len(self.store)


def _encode(code: int, data: bytearray, size: int) -> int:
    """Write a character at `size`, and give its end."""
    if code < 0x80:
        data[size] = code
        return size + 1
    if 0xD800 <= code < 0xE000:  # Half a pair, as JSON and file names may hold.
        code = REPLACEMENT
    length = 2 if code < 0x800 else 3 if code < 0x10000 else 4
    for index in range(length - 1, 0, -1):
        data[size + index] = 0x80 | (code & 0x3F)
        code >>= 6
    data[size] = (0xF00 >> length) & 0xFF | code
    return size + length


class Encoded:
    """A text as UTF-8, from which words are copied with no loop, whose end would be a surprise.

    `starts` has the place in `data` of each character. One that is special, or not NARROW, leaves
    a hole there, which makes any span with it too long to copy.
    """

    def __init__(self, special: bytes) -> None:
        self.special = special
        self.starts: array[int] = zeros("i", 0)

    def read(self, text: str) -> None:
        if len(self.starts) == 0:
            self._make_pieces()
        if len(text) >= len(self.starts):
            capacity = len(text) + len(text) // 8 + 1
            self.store = bytearray((CHUNK + 1) * capacity)
            self.data = self.store
            self.starts = zeros("i", capacity)
        data, pieces, starts = self.data, self.pieces, self.starts
        size = 0
        for position, character in enumerate(text):
            piece = pieces[min(ord(character), NARROW)]
            data[size], data[size + 1] = piece & 0xFF, (piece >> 8) & 0xFF
            size += piece >> 16
            starts[position + 1] = size

    def _make_pieces(self) -> None:
        """For each character, its two bytes and then their count, as one number."""
        self.pieces: array[int] = zeros("i", NARROW + 1)
        out = Builder()
        for code in range(NARROW + 1):
            out.size = 0
            is_plain = code < NARROW and out.add_plain(chr(code), 0, 1, self.special)
            length = out.size if is_plain else CHUNK + 1
            self.pieces[code] = out.data[0] | out.data[1] << 8 | length << 16


class Cell:
    """How a format writes one field of a word: between `before` and `after`, and escaped.

    `escape` is spared any text that has no control character, no white space beyond ASCII, and
    none of the characters in `special`.
    """

    def __init__(
        self,
        field: str,
        escape: Callable[[str], str],
        special: str = "",
        before: str = "",
        after: str = "",
    ) -> None:
        self.field = field
        self.is_word = field == "word"
        self.escape = escape
        self.special = bytes([code < 32 or chr(code) in special for code in range(128)])
        self.before = before.encode()
        self.after = after.encode()
        self.is_wrapped = bool(before or after)
        self.is_coloured = False
        self.encoded = Encoded(self.special)
        self.is_encoded = False  # Whether it holds all the words of the batch in hand.
        self.escaped: dict[str, str] = {}
        self.names: list[str] = []
        # All that each of `names` is written as, once it has been needed.
        self.spelt = Builder()
        self.spans: array[int] = zeros("i", 0)  # A start and a length in `spelt`.

    def start(self, batch: Batch) -> None:
        if self.is_word:
            is_dense = len(batch.text) < SPARSE * batch.size
            self.is_encoded = is_dense and len(batch.respelt) == 0 and not self.is_wrapped
            if self.is_encoded:
                self.encoded.read(batch.text)
        elif self.field in batch.columns:
            column = batch.columns[self.field]
            self.values = column.values
            if column.names is not self.names:
                self.names, self.spelt.size, self.spans = column.names, 0, zeros("i", 0)
            if len(self.spans) < 2 * len(self.names):
                self.spans = resized(self.spans, 4 * len(self.names))

    def add(self, out: Builder, batch: Batch, token: int) -> int:
        if not self.is_word:
            return self.add_value(out, token)
        if len(batch.respelt) > 0 and token in batch.respelt:
            word = batch.word(token)
            return self.add_text(out, word, 0, len(word))
        start, end = batch.starts[token], batch.ends[token]
        if self.is_encoded and out.add_short(self.encoded, start, end):
            return out.size
        return self.add_text(out, batch.text, start, end)

    def add_value(self, out: Builder, token: int) -> int:
        value = self.values.items[token]
        if self.spans[2 * value + 1] == 0:
            self._spell(value)
        return out.add_chunks(self.spelt.data, self.spans[2 * value], self.spans[2 * value + 1])

    def add_text(self, out: Builder, text: str, start: int, end: int) -> int:
        if self.is_wrapped:
            out.add_bytes(self.before)
        if not out.add_plain(text, start, end, self.special):
            out.add(self._escaped(text[start:end]))
        return out.add_bytes(self.after) if self.is_wrapped else out.size

    def _spell(self, value: int) -> None:
        out = self.spelt
        start = out.size
        name = self.names[value]
        if self.is_coloured:
            # Tags that start alike, as NN and NNS do, share a colour.
            colour = COLOURS[sum([ord(letter) for letter in name[:2]]) % len(COLOURS)]
            out.add_bytes(self.before)
            out.add(f"\x1b[{colour}m{self.escape(name)}\x1b[0m")
            out.add_bytes(self.after)
        else:
            self.add_text(out, name, 0, len(name))
        out._reserve(CHUNK)
        self.spans[2 * value], self.spans[2 * value + 1] = start, out.size - start

    def _escaped(self, text: str) -> str:
        if text not in self.escaped:
            if len(self.escaped) > REMEMBERED:
                self.escaped.clear()
            self.escaped[text] = self.escape(text)
        return self.escaped[text]
