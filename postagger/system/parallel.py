"""An ordered map over worker processes, for tasks that arrive as a stream.

The standard pools read their input ahead without limit, and can hang if a worker is killed while
it sends. Here each worker has a pipe of its own: a full one holds the input back, and a closed
one is an error.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import cycle
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from queue import SimpleQueue

    # Whose answer comes next. An error in reading the tasks takes a turn, and None ends them.
    Turns = SimpleQueue[Connection | Exception | None]

Task = TypeVar("Task")
Result = TypeVar("Result")

DIED = "a worker process died, perhaps for lack of memory: try fewer --jobs"
UNGUARDED = '; a script must start its work under `if __name__ == "__main__":`'


@contextmanager
def parallel_map(
    work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int
) -> Iterator[Iterator[Result]]:
    """Gives the results in order, each as soon as it is ready. Errors are raised in their turn."""
    if jobs <= 1:
        yield map(work, tasks)
        return

    # Imported here, so that a run in one process does not pay for them.
    import multiprocessing
    import threading
    from queue import SimpleQueue

    # A worker that is not forked imports the script again, and may die of that. `start` would then
    # hang in sending it anything large, so it gets its work through our own pipe.
    is_forked = multiprocessing.get_start_method() == "fork"
    pipes: list[Connection] = []
    workers = []
    try:
        for _ in range(jobs):
            ours, theirs = multiprocessing.Pipe()
            pipes.append(ours)
            arguments = work if is_forked else None, theirs, pipes
            worker = multiprocessing.Process(target=_serve, args=arguments, daemon=True)
            try:
                worker.start()
            except (EOFError, ConnectionError):  # The fork server has died of the script.
                raise ChildProcessError(DIED + UNGUARDED) from None
            workers.append(worker)
            theirs.close()
        for pipe in [] if is_forked else pipes:
            with suppress(ConnectionError):  # The collector will meet the closed pipe.
                pipe.send(work)
        turns: Turns = SimpleQueue()
        # Input is read in a thread, so that waiting for more never holds back an answer.
        threading.Thread(target=_feed, args=(tasks, pipes, turns), daemon=True).start()
        yield _collect(turns, DIED if is_forked else DIED + UNGUARDED)
    finally:
        for worker in workers:
            worker.kill()
            worker.join()


def _feed(tasks: Iterable[object], pipes: list[Connection], turns: Turns) -> None:
    try:
        for task, pipe in zip(tasks, cycle(pipes)):
            turns.put(pipe)
            pipe.send(task)  # If this fails, the collector meets the closed pipe first.
        turns.put(None)
    except Exception as error:
        turns.put(error)


def _collect(turns: Turns, on_death: str) -> Iterator[Any]:
    while (turn := turns.get()) is not None:
        try:
            result = turn if isinstance(turn, Exception) else turn.recv()
        except (EOFError, OSError):
            raise ChildProcessError(on_death) from None
        if isinstance(result, Exception):
            raise result
        yield result


def _serve(
    work: Callable[[Any], object] | None, pipe: Connection, parents_pipes: list[Connection]
) -> None:
    import signal

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # Only the parent has files to tidy away.
    for inherited in parents_pipes:
        inherited.close()  # Else we would not notice the parent's death.
    with suppress(EOFError, ConnectionError):
        work = pipe.recv() if work is None else work
        while True:
            task = pipe.recv()
            try:
                result = work(task)
            except Exception as error:
                result = error
            pipe.send(result)
