"""Migrating files of format 1, whose settings were constants of the release that wrote them.

These numbers are those constants. They must never change.
"""

from __future__ import annotations

import struct
from typing import Any

LEXICON = {
    "suffix_length": 6,
    "suffix_smoothing": 2.0,
    "guess_count": 0.5,
    "other_casings": 0.8,
    "other_casings_of_a_name": 0.35,
    "spots_lost_casing": True,
    "plain_symbols": False,
    "drops_format": False,
}
HMM = {"pruning": 0.004, "candidates": 6, "method": {"context_smoothing": 5.0}}
UNSMOOTHED = {"guess_count": 0.0, "pruning": 0.0, "spots_lost_casing": False}
CRF = {"pruning": 0.0003, "candidates": 16}
CRF_METHOD = {
    "traits": [
        *("likely", "best", "first", "second", "seen", "bias", "form", "lower", "shape", "pattern"),
        *("suffix1", "suffix2", "suffix3", "suffix4", "suffix5"),
        *("prefix1", "prefix2", "prefix3", "prefix4", "stem", "ending", "head"),
    ],
    "templates": [
        *([[trait, offset]] for trait in ("lower", "likely") for offset in (-2, -1, 1, 2)),
        *([[trait, side]] for trait in ("shape", "suffix2", "suffix3") for side in (-1, 1)),
        *([["lower", 0], ["lower", side]] for side in (-1, 1)),
        *([["lower", 0], ["best", side]] for side in (-1, 1)),
        *([["likely", 0], ["lower", side]] for side in (-1, 1)),
        *([["best", side], ["best", 2 * side]] for side in (-1, 1)),
        [["best", -1], ["likely", 0], ["best", 1]],
        [["shape", -1], ["shape", 0], ["shape", 1]],
    ],
    "common": 0,
    "units": 0,
    "quote_sides": False,
    "weight_step": 1 / 64,
    "softening": 0.7,
    "hopeless": 4.0,
}
# Format 1 gave most of CoNLL-U's columns by number, as it did those of any table.
CONLLU_COLUMNS = {"3": "lemma", "6": "feats", "7": "head", "8": "deprel", "9": "deps", "10": "misc"}


def migrate(
    header: dict[str, Any], body: memoryview, alignment: int
) -> tuple[dict[str, Any], memoryview]:
    """The header as format 2 has it, and the sections, which were packed tight, aligned."""
    aligned = bytearray()
    for _, code, count in header["sections"]:
        size = count * struct.calcsize(code)
        aligned += bytes(-len(aligned) % alignment)
        aligned += body[:size]
        body = body[size:]
    origin = header["origin"]
    is_conllu = ".conll" in (origin["corpus"] or "").lower()
    if is_conllu or (origin["column"] == "6" and any("=" in tag for tag in header["tags"])):
        origin["column"] = CONLLU_COLUMNS.get(origin["column"], origin["column"])
    return header | {"settings": _settings(header), "parts": {}}, memoryview(aligned)


def _settings(header: dict[str, Any]) -> dict[str, Any]:
    width = len(header["tags"])
    if header["method"] != "crf":
        return LEXICON | HMM | ({} if header["smoothed"] else UNSMOOTHED | {"candidates": width})
    sizes = {name: count for name, _, count in header["sections"]}
    lexicon_weight = 0.7 * (0.3 + 300 / (abs(header["origin"]["tokens"]) + 200))
    method = CRF_METHOD | {"slots": sizes["weights"] - width, "lexicon_weight": lexicon_weight}
    return LEXICON | CRF | {"method": method}
