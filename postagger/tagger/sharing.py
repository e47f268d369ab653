"""Sharing a process with other threads, with its forked children and with the garbage collector."""

from __future__ import annotations

import _thread
import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager

# Engines and tokenizers reuse their caches and buffers, so threads take turns. One lock serves
# every tagger, since the interpreter runs only one of their loops at a time anyway.
TURN = _thread.RLock()  # That of `threading`, which is slow to import.

_pausing: set[object] = set()


@contextmanager
def without_garbage_collection() -> Iterator[None]:
    """Searching a long result for cycles as it grows would double the time to make it."""
    if not gc.isenabled():
        yield
        return
    pause = object()
    _pausing.add(pause)
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
        _pausing.discard(pause)


def _after_fork() -> None:
    """The other threads are gone, and cannot end what they began."""
    TURN.release()
    if _pausing:
        _pausing.clear()
        gc.enable()


if hasattr(os, "register_at_fork"):
    # A fork waits for its turn too, so that the child inherits no cache that is half written.
    os.register_at_fork(
        before=TURN.acquire, after_in_parent=TURN.release, after_in_child=_after_fork
    )
