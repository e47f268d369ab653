"""Laying out figures for people: tables for the terminal, and templates for pages and pictures."""

from __future__ import annotations

import math
import os
import re
import unicodedata
from collections.abc import Sequence


def percent(fraction: float | None) -> str:
    return "-" if fraction is None else f"{100 * fraction:.2f}%"


def rounded(number: float) -> str:
    """To four digits, as by hand: the noise of logarithms must not decide a tie such as 3/64."""
    return f"{number * (1 + 1e-9):.4g}"


def probability(logarithm: float) -> str:
    """To four digits, however small: a long sentence's is beyond the range of a float."""
    if logarithm > -700 or logarithm == -math.inf:
        return rounded(math.exp(logarithm))
    exponent, fraction = divmod(logarithm / math.log(10), 1)
    return f"{rounded(10**fraction)}e{exponent:.0f}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def aligned(rows: Sequence[Sequence[str]], left: Sequence[int] = (0,)) -> str:
    """Aligned columns. Those in `left` are flush left, and the others flush right."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        paddings = [" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)]
        cells = [
            cell + padding if index in left else padding + cell
            for index, (cell, padding) in enumerate(zip(row, paddings, strict=True))
        ]
        lines.append("  ".join(cells).rstrip())
    return "\n".join(lines)


def _width(text: str) -> int:
    """In a terminal, where a Chinese character takes two cells and a combining accent none."""
    if text.isascii():
        return len(text)
    shown = (c for c in text if unicodedata.category(c) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in shown)


def render(template: str, **values: object) -> str:
    """Fill one of `templates/`. Words and tags are users' text, so everything is escaped."""
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(os.path.join(os.path.dirname(__file__), "templates")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(counted=counted, percent=percent)
    page = environment.get_template(template).render(values)
    # XML has no way to write these, even escaped.
    return re.sub("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]", "\ufffd", page)
