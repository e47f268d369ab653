"""Timing whole processes. Run as a script, this is the small parent that does the measuring."""

import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

POSTAGGER = str(Path(sys.executable).with_name("postagger"))
JOBS = str(Path(__file__).with_name("jobs.py"))

UNIQUE = "<unique>"  # In a command, a different number in each run.
PIPED = "<"  # Last in a command but for a file, which then comes through a pipe.


class Usage(NamedTuple):
    seconds: float
    megabytes: float  # The peak of the largest process.
    reported: list[float]  # What a job of `jobs.py` timed inside itself.


def run(*command: object, cores: int = 1) -> Usage:
    """A child's peak memory starts at its parent's, so a fresh, small process is the parent."""
    words = [str(word).replace(UNIQUE, str(time.time_ns())) for word in command]
    arguments = [sys.executable, "-S", __file__, str(cores), *words]
    printed = subprocess.run(arguments, check=True, stdout=subprocess.PIPE, text=True).stdout
    *reported, seconds, megabytes = map(float, printed.split())
    return Usage(seconds, megabytes, reported)


def job(name: str, *arguments: object) -> list[object]:
    return [sys.executable, JOBS, name, *arguments]


def best_of(rounds: int, commands: dict, **options) -> dict:
    """Each command's fastest run. They take turns, so a slow spell of the machine hits them all."""
    rounds = 1 if os.environ.get("TRIAL") else rounds
    runs = [{name: run(*c, **options) for name, c in commands.items()} for _ in range(rounds)]
    return {name: min((found[name] for found in runs), key=own_time) for name in commands}


def own_time(usage: Usage) -> float:
    return usage.reported[-1] if usage.reported else usage.seconds


def main(cores: str, *command: str) -> None:
    command, stdin = (command[:-2], command[-1]) if PIPED in command else (command, None)
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[-int(cores) :])
    started = time.perf_counter()
    feeder = subprocess.Popen(["cat", stdin], stdout=subprocess.PIPE) if stdin else None
    output = None if JOBS in command else subprocess.DEVNULL
    child = subprocess.Popen(
        command, stdin=feeder and feeder.stdout, stdout=output, stderr=subprocess.PIPE
    )
    messages = child.stderr.read()
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"{command} failed: {messages.decode()}")
    print(time.perf_counter() - started, usage.ru_maxrss / 1024)


if __name__ == "__main__":
    main(*sys.argv[1:])
