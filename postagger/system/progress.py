"""Progress bars, for work that turns out to be long."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")

PATIENCE = 0.5  # Seconds. Shorter work shows no bar, and does not pay for importing tqdm.


def track(
    items: Iterable[Item],
    title: str,
    unit: str,
    wanted: bool,
    size: Callable[[Item], int] = lambda _: 1,
) -> Iterable[Item]:
    """`items`, with a bar on standard error if one is wanted and that is a terminal."""
    return _tracked(items, title, unit, size) if wanted and sys.stderr.isatty() else items


def _tracked(
    items: Iterable[Item], title: str, unit: str, size: Callable[[Item], int]
) -> Iterator[Item]:
    total = len(items) if isinstance(items, range | list) else None
    remaining = iter(items)
    deadline = time.monotonic() + PATIENCE
    done = 0
    for item in remaining:
        yield item
        done += size(item)
        if time.monotonic() > deadline:
            break
    else:
        return

    from tqdm import tqdm

    scaled = total is None
    with tqdm(
        desc=title, total=total, initial=done, unit=f" {unit}", unit_scale=scaled, leave=False
    ) as bar:
        for item in remaining:
            yield item
            bar.update(size(item))
