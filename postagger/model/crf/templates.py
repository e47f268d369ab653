"""The features that a new CRF gets. `layout.py` says how they are written."""

from __future__ import annotations

from collections.abc import Sequence

Template = Sequence[tuple[str, int | str]]

LEXICON_TRAITS = ["likely", "best", "first", "second", "seen"]
SPELLING_TRAITS = [
    *("bias", "form", "lower", "shape", "pattern"),
    *("suffix1", "suffix2", "suffix3", "suffix4", "suffix5"),
    *("prefix1", "prefix2", "prefix3", "prefix4"),
    *("stem", "ending", "head"),
]
SIDES = (-1, 1)
TEMPLATES: list[Template] = [
    *([(trait, offset)] for trait in ("lower", "likely") for offset in (-2, -1, 1, 2)),
    *([(trait, side)] for trait in ("shape", "suffix2", "suffix3") for side in SIDES),
    *([("lower", 0), ("lower", side)] for side in SIDES),
    *([("lower", 0), ("best", side)] for side in SIDES),
    *([("likely", 0), ("lower", side)] for side in SIDES),
    *([("best", side), ("best", 2 * side)] for side in SIDES),
    [("best", -1), ("likely", 0), ("best", 1)],
    [("shape", -1), ("shape", 0), ("shape", 1)],
]

# For a hidden layer.
INPUTS = [
    *((trait, 0) for trait in ("first", "second", "seen", "cased", "pattern", "stem", "head")),
    *((trait, 0) for trait in ("suffix1", "suffix2", "suffix4", "prefix3")),
    *((trait, offset) for trait in ("lower", "likely") for offset in range(-2, 3)),
    *((trait, offset) for trait in ("shape", "suffix3") for offset in range(-1, 2)),
    *((trait, side) for trait in ("first", "cased") for side in SIDES),
    *(("common", place) for place in (-3, 3, "first", "last")),
]
CUES = ["best", "common"]
