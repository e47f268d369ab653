"""The column or key that the user means."""

from __future__ import annotations

from collections.abc import Collection

from postagger.errors import quoted

LISTED = 30  # Columns in a message.


def find_name(names: Collection[str], wanted: str) -> str | None:
    """The name itself, or else the only one that differs from it just in case."""
    if wanted in names:
        return wanted
    alike = {name for name in names if name.strip().casefold() == wanted.strip().casefold()}
    return alike.pop() if len(alike) == 1 else None


def no_such_column(role: str, wanted: str | None, names: list[str]) -> str:
    listed = ", ".join(map(quoted, names[:LISTED])) + ", ..." * (len(names) > LISTED)
    return f"there is no column {quoted(wanted or role)}: give --{role}-column one of {listed}"
