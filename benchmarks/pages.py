"""Writing tables into the docs. Each stands under a line with its name: `<!-- name -->`."""

import re
from pathlib import Path

from datasets import IS_TRIAL, SCRATCH

Rows = list[list[str]]  # The heads first.

ROOT = Path(__file__).parent.parent
BENCHMARKS, README = ROOT / "docs/benchmarks.md", ROOT / "README.md"
CHART = ROOT / "docs/accuracy-speed.svg"


def points(fraction: float) -> str:
    return f"{100 * fraction:.2f}"


def destination(page: Path) -> Path:
    """A trial's figures mean nothing, and stay out of the docs."""
    return SCRATCH / page.name if IS_TRIAL else page


def markdown(rows: Rows) -> str:
    rows = [rows[0], ["---"] * len(rows[0]), *rows[1:]]
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


def write_table(page: Path, name: str, rows: Rows) -> None:
    table = re.compile(rf"(?<=<!-- {name} -->\n)(?:\|.*\n)*")
    text, count = table.subn(lambda _: markdown(rows), page.read_text(encoding="utf-8"))
    if not count:
        raise LookupError(f"{page} has no line <!-- {name} -->")
    destination(page).write_text(text, encoding="utf-8")
