"""The model file: data only, checked in full before any compiled loop sees it.

    magic, format version (u32), header length (u32), JSON header, sections, CRC-32 of all that

Numbers are little-endian. The header lists the sections, as name, type code and item count.
"""

from __future__ import annotations

import json
import struct
import sys
import zlib
from array import array
from typing import Any

from postagger.core.hashing import index_of
from postagger.core.limits import TAG_COUNT
from postagger.errors import ModelError
from postagger.model.parameters import METHODS, Model, Origin, Part
from postagger.model.tables import Table
from postagger.text.conventions import Conventions

MAGIC = b"postagger model\n"
FORMAT_VERSION = 2
PREAMBLE = struct.Struct("<16sII")
CHECKSUM = struct.Struct("<I")
TABLE_PARTS = {"keys": "Q", "bounds": "i", "tags": "H", "counts": "f"}
ARRAY_TYPES = {"transitions": "d", "priors": "d", "weights": "b"}
# Each table, with the lowest tag that it may hold: only neighbours can be the boundary.
LEXICON_TABLES = {"forms": 1, "folded": 1, "suffixes": 1, "bigrams": 0}
CONTEXT_TABLES = {"following": 0, "preceding": 0}


def to_bytes(model: Model) -> bytes:
    sections = {"vocabulary": array("B", model.vocabulary), **model.arrays}
    for name, table in model.tables.items():
        for part, code in TABLE_PARTS.items():
            sections[f"{name}.{part}"] = array(code, bytes(getattr(table, part)))
    for name, extra in model.parts.items():
        sections |= {f"{name}/{key}": values for key, values in extra.arrays.items()}
    header = {
        "parts": {name: extra.settings for name, extra in model.parts.items()},
        "method": model.method,
        "smoothed": model.smoothed,
        "tags": model.tags,
        "origin": model.origin._asdict(),
        "conventions": model.conventions._asdict(),
        "sections": [[name, values.typecode, len(values)] for name, values in sections.items()],
    }
    encoded = json.dumps(header, sort_keys=True).encode()
    body = b"".join(_little_endian(values).tobytes() for values in sections.values())
    content = PREAMBLE.pack(MAGIC, FORMAT_VERSION, len(encoded)) + encoded + body
    return content + CHECKSUM.pack(zlib.crc32(content))


def from_bytes(data: bytes, name: str) -> Model:
    if not data.startswith(MAGIC):
        raise ModelError(f"{name} is not a postagger model: make one with `postagger train`")
    try:
        _, version, header_length = PREAMBLE.unpack_from(data)
        if version > FORMAT_VERSION:
            raise ModelError(
                f"{name} has format version {version}, and this release reads up to "
                f"{FORMAT_VERSION}: upgrade postagger"
            )
        content = memoryview(data)[: -CHECKSUM.size]
        _require(data[-CHECKSUM.size :] == CHECKSUM.pack(zlib.crc32(content)), "wrong checksum")
        body = PREAMBLE.size + header_length
        return _assemble(json.loads(data[PREAMBLE.size : body]), content[body:])
    except ModelError:
        raise
    except (ValueError, LookupError, TypeError, RecursionError, struct.error) as error:
        raise ModelError(f"{name} is damaged ({error}): copy or train it again") from None


def _assemble(header: dict[str, Any], body: memoryview) -> Model:
    sections = {}
    for name, code, count in header["sections"]:
        values = array(code)
        values.frombytes(body[: count * values.itemsize])
        _require(len(values) == count, "a section is cut short")
        body = body[count * values.itemsize :]
        sections[name] = _little_endian(values)

    method, tags = header["method"], header["tags"]
    _require(method in METHODS and isinstance(header["smoothed"], bool), "unknown method")
    _require(header["smoothed"] or method == "plain-hmm", "no smoothing")
    _require(_has_type(tags, "list[str]") and 1 < len(tags) <= TAG_COUNT + 1, "bad tags")
    _require(tags[0] == "" and len(set(tags)) == len(tags), "bad tags")

    tables = {}
    for name, first_tag in (LEXICON_TABLES | (CONTEXT_TABLES if method == "hmm" else {})).items():
        keys, *cells = (_section(sections, f"{name}.{p}", code) for p, code in TABLE_PARTS.items())
        tables[name] = Table(index_of(keys), *cells)
        _require(tables[name].is_sound(first_tag, len(tags)), f"bad table of {name}")

    names = ("transitions", "weights" if method == "crf" else "priors")
    arrays = {name: _section(sections, name, ARRAY_TYPES[name]) for name in names}
    _require(len(arrays["transitions"]) == len(tags) ** 2, "bad transitions")
    _require(sum(arrays["transitions"]) < float("inf"), "bad transitions")
    if method == "crf":
        _require(len(tags) < len(arrays["weights"]) < 2**31, "bad weights")
    else:
        _require(len(arrays["priors"]) == 2 * len(tags), "bad priors")
        _require(sum(arrays["priors"]) < float("inf"), "bad priors")

    vocabulary = _section(sections, "vocabulary", "B").tobytes()
    lines = vocabulary.decode(errors="surrogatepass").count("\n") + 1
    _require(lines == len(tables["forms"].keys), "bad vocabulary")
    conventions = Conventions(**header["conventions"])
    origin = Origin(**header["origin"])
    for record in (conventions, origin):
        for field, value in record._asdict().items():
            annotation = type(record).__annotations__[field].__forward_arg__
            _require(_has_type(value, annotation), f"bad {field}")
    parts = {name: Part(settings, {}) for name, settings in header.get("parts", {}).items()}
    for name, values in sections.items():
        if "/" in name:
            parts[name.split("/")[0]].arrays[name.split("/")[1]] = values
    return Model(
        method, header["smoothed"], tags, vocabulary, tables, arrays, conventions, origin, parts
    )


def _section(sections: dict[str, array[Any]], name: str, code: str) -> array[Any]:
    _require(sections[name].typecode == code, f"{name} has the wrong type")
    return sections[name]


def _has_type(value: object, annotation: str) -> bool:
    """Whether a JSON value is a `str | None`, a `dict[str, list[int]]` or the like."""
    if isinstance(value, list) and annotation.startswith("list["):
        return {type(item).__name__ for item in value} <= {annotation[len("list[") : -1]}
    if isinstance(value, dict) and annotation.startswith("dict[str, "):
        return all(_has_type(item, annotation[len("dict[str, ") : -1]) for item in value.values())
    return ("None" if value is None else type(value).__name__) in annotation.split(" | ")


def _require(condition: bool, problem: str) -> None:
    if not condition:
        raise ValueError(problem)


def _little_endian(values: array[Any]) -> array[Any]:
    if sys.byteorder == "big":
        values = values[:]
        values.byteswap()
    return values
