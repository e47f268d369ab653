"""Being told to end, as by `kill` or a container's runtime, without leaving a mess."""

from __future__ import annotations

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]

# By an outer block. Asking `signal` again would cost as much as writing a small file.
_caught: set[int] = set()


class Terminated(SystemExit):
    def __init__(self, number: int) -> None:
        super().__init__(128 + number)  # What a shell reports.
        self.number = number


@contextmanager
def tidy_termination() -> Iterator[None]:
    """A signal that would end the process at once first unwinds this block.

    A program that handles or ignores the signal itself is left to do so.
    """
    is_main = threading.current_thread() is threading.main_thread()
    free = SIGNALS if is_main and not _caught else []
    caught = [number for number in free if signal.getsignal(number) == signal.SIG_DFL]
    _caught.update(caught)
    for number in caught:
        signal.signal(number, _unwind)
    try:
        yield
    except Terminated as end:
        if end.number in caught:
            signal.signal(end.number, signal.SIG_DFL)
            signal.raise_signal(end.number)
        raise
    finally:
        _caught.difference_update(caught)
        for number in caught:
            signal.signal(number, signal.SIG_DFL)


def _unwind(number: int, frame: object) -> None:
    signal.signal(number, signal.SIG_IGN)  # `timeout` sends it twice.
    raise Terminated(number)
