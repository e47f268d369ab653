"""The model file: data only, and checked before any compiled loop sees it.

    magic, format version (u32), header length (u32), JSON header, sections, CRC-32 of all that

Numbers are little-endian. The header lists the sections, as name, type code and item count. Each
starts at a multiple of ALIGNMENT, so that it can be used where it lies, without a copy.
"""

from __future__ import annotations

import json
import struct
import sys
import zlib
from array import array
from typing import Any

from postagger.errors import ModelError
from postagger.model.parameters import Model
from postagger.model.storage.contents import Sections, assemble, take_apart

MAGIC = b"postagger model\n"
FORMAT_VERSION = 2
PREAMBLE = struct.Struct("<16sII")
CHECKSUM = struct.Struct("<I")
ALIGNMENT = 8
TYPE_CODES = frozenset("bBhHiIQfd")


def to_bytes(model: Model) -> bytes:
    header, sections = take_apart(model)
    views = {name: memoryview(values) for name, values in sections.items()}
    header["sections"] = [[name, view.format, len(view)] for name, view in views.items()]
    encoded = json.dumps(header, sort_keys=True).encode()
    content = bytearray(PREAMBLE.pack(MAGIC, FORMAT_VERSION, len(encoded)) + encoded)
    for view in views.values():
        content += bytes(-len(content) % ALIGNMENT)
        content += _little_endian(view).tobytes()
    return bytes(content + CHECKSUM.pack(zlib.crc32(content)))


def from_bytes(data: bytes | memoryview, name: str) -> Model:
    """The model keeps `data`, if that is writable, as compiled loops require."""
    view = memoryview(data)
    if view[: len(MAGIC)] != MAGIC:
        raise ModelError(f"{name} is not a postagger model: make one with `postagger train`")
    try:
        _, version, header_length = PREAMBLE.unpack_from(view)
        if version > FORMAT_VERSION:
            raise ModelError(
                f"{name} has format version {version}, and this release reads up to "
                f"{FORMAT_VERSION}: upgrade postagger"
            )
        content = view[: -CHECKSUM.size]
        if view[-CHECKSUM.size :] != CHECKSUM.pack(zlib.crc32(content)):
            raise ValueError("wrong checksum")
        body = PREAMBLE.size + header_length
        header = json.loads(bytes(content[PREAMBLE.size : body]))
        if version < FORMAT_VERSION:
            from postagger.model.storage.format_1 import migrate

            header, content = migrate(header, content[body:], ALIGNMENT)
            body = 0
        content = memoryview(bytearray(content)) if content.readonly else content
        return assemble(header, _sections(header["sections"], content, body))
    except ModelError:
        raise
    except (
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
        ArithmeticError,
        RecursionError,
        struct.error,
    ) as error:
        raise ModelError(f"{name} is damaged ({error}): copy or train it again") from None


def _sections(listed: list[tuple[str, Any, int]], content: memoryview, start: int) -> Sections:
    sections: Sections = {}
    for name, code, count in listed:
        start += -start % ALIGNMENT
        if code not in TYPE_CODES or not 0 <= count * struct.calcsize(code) <= len(content) - start:
            raise ValueError("a section is cut short")
        stop = start + count * struct.calcsize(code)
        sections[name] = _little_endian(content[start:stop].cast(code))
        start = stop
    return sections


def _little_endian(view: memoryview) -> Any:
    if sys.byteorder == "little":
        return view
    values = array(view.format, view.tobytes())
    values.byteswap()
    return values
