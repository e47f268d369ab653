"""Flat arrays for the compiled loops.

They come from the standard library because importing numpy takes longer than tagging a page,
and because, uncompiled, they index faster than numpy's and give plain Python numbers.
"""

from __future__ import annotations

import mmap
from array import array
from contextlib import suppress
from typing import Any

ZERO: dict[str, array[Any]] = {typecode: array(typecode, [0]) for typecode in "bhHiIQfd"}
MAPPED_BYTES = 1 << 20  # From this size, it pays to take memory straight from the system.


def zeros(typecode: str, size: int) -> array[Any]:
    return ZERO[typecode] * size


def resized(values: array[Any], size: int) -> array[Any]:
    """A copy of `values`, cut or padded with zeros to `size` items."""
    view = memoryview(values)
    copy = zeros(view.format, size)
    kept = min(size, len(view))
    memoryview(copy)[:kept] = view[:kept]
    return copy


def enlarged(values: array[Any], size: int) -> Any:
    """`resized`, for an array that will fill up slowly: its padding takes no memory until used."""
    view = memoryview(values)
    if size * view.itemsize < MAPPED_BYTES:
        return resized(values, size)
    copy = memoryview(fresh_memory(size * view.itemsize))
    copy[: view.nbytes] = view.cast("B")
    return copy.cast(view.format)  # type: ignore[call-overload]


def fresh_memory(size: int) -> mmap.mmap:
    """Zeros, in large pages if the system has them: fewer are quicker both to fill and to find."""
    memory = mmap.mmap(-1, size, access=mmap.ACCESS_COPY)
    if hasattr(mmap, "MADV_HUGEPAGE"):
        with suppress(OSError):
            memory.madvise(mmap.MADV_HUGEPAGE)
    return memory


class Ints:
    """A growing list of C ints. The first `size` of `items` are in use."""

    def __init__(self, capacity: int = 64) -> None:
        self.items: array[int] = zeros("i", capacity + 1)
        self.size = 0

    def append(self, value: int) -> int:
        """Add `value` and return its index."""
        if self.size == len(self.items):
            self._grow()
        self.items[self.size] = value
        self.size += 1
        return self.size - 1

    def resize(self, size: int) -> int:
        """Make room for a loop to set the items itself, which saves a call for each."""
        if size > len(self.items):
            self.items = enlarged(self.items, size + len(self.items))
        self.size = size
        return size

    def _grow(self) -> None:
        self.items = enlarged(self.items, 2 * self.size)


class Doubles:
    """A growing list of C doubles. The first `size` of `items` are in use."""

    def __init__(self, capacity: int = 64) -> None:
        self.items: array[float] = zeros("d", capacity + 1)
        self.size = 0

    def append(self, value: float) -> int:
        """Add `value` and return its index."""
        if self.size == len(self.items):
            self._grow()
        self.items[self.size] = value
        self.size += 1
        return self.size - 1

    def _grow(self) -> None:
        self.items = enlarged(self.items, 2 * self.size)
