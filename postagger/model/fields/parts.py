"""Reading the pieces of a saved part, with the checks that the compiled loops rely on."""

from __future__ import annotations

import json
from array import array
from typing import Any

from postagger.errors import ModelError, require
from postagger.model.parameters import Model, Part

LEMMAS, BUNDLES, STAND_INS = "lemmas", "bundles", "stand-ins"  # The names of the model's parts.

# Saved weights and listings hang on the features and keys of this package: a change to those needs
# a new version, and code for the old one.
VERSION = 1


def setting(part: Part, name: str, kind: type) -> Any:
    value = part.settings.get(name)
    require(isinstance(value, kind), f"bad {name}")
    require(not isinstance(value, float) or 1e-6 < value < 1e6, f"bad {name}")
    return value


def section(part: Part, name: str, typecode: str) -> array[Any]:
    if setting(part, "version", int) != VERSION:
        raise ModelError("the model's fields are from a later release: upgrade postagger")
    require(name in part.arrays and memoryview(part.arrays[name]).format == typecode, f"bad {name}")
    return part.arrays[name]


def packed(records: list[Any]) -> array[int]:
    """As a section, since a part's settings are parsed even by those who never open it."""
    return array("B", json.dumps(records, separators=(",", ":")).encode())


def unpacked(part: Part, name: str, kinds: list[type]) -> list[list[Any]]:
    """The records that were `packed`, each of which must have values of these `kinds`."""
    text = bytes(section(part, name, "B"))
    try:
        records: list[list[Any]] = json.loads(text)
        is_sound = type(records) is list and all([*map(type, each)] == kinds for each in records)
    except (ValueError, TypeError, RecursionError):
        is_sound = False
    require(is_sound, f"bad {name}")
    return records


def stand_in_tags(model: Model) -> list[int]:
    """For each tag, the one whose fields it has: itself, unless it came later without any."""
    tags = list(range(len(model.tags)))
    if STAND_INS in model.parts:
        for tag, stand_in in unpacked(model.parts[STAND_INS], "pairs", [int, int]):
            require(0 < stand_in < tag < len(tags), "bad stand-ins")
            tags[tag] = stand_in
    return tags
