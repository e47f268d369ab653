"""`jsonl` input: a document a line, as an object with its text under one key."""

from __future__ import annotations

import json
from collections.abc import Iterator

from postagger.errors import DataError
from postagger.formats.blocks import Block, Reader, Source
from postagger.formats.registry import Settings
from postagger.formats.rows.gathering import Rows, whole_lines
from postagger.formats.rows.names import find_name, no_such_column
from postagger.system.streams import wrong_encoding

# A file in which this many rows are bad before one is good has the wrong format or column.
PATIENCE = 100
# Numbers keep their spelling, as ids must. NaN is how Python writes a missing value.
DECODER = json.JSONDecoder(
    parse_int=str, parse_float=str, parse_constant=lambda _: None, strict=False
)
NOT_AN_OBJECT = 'the line is not one JSON object, such as {"text": "..."}'
IS_ARRAY = "this is a JSON array: put each object on a line of its own, as jq -c '.[]' does"


def cut(source: Source, reader: Reader, settings: Settings) -> Iterator[Block | DataError]:
    rows = Rows(source, reader)
    number = 0
    faults: list[tuple[int, str]] = []
    has_good_row = False
    for lines in whole_lines(source.path, settings):
        for line in lines.split("\n")[:-1]:
            number += 1
            try:
                row = _read(line.strip(), settings)
            except DataError as error:
                rows.reject(number, str(error))
                if not has_good_row:
                    faults.append((number, str(error)))
                    if len(faults) == PATIENCE:
                        raise DataError.at(rows.name, *faults[0]) from None
                continue
            if row is not None:
                rows.add(*row)
                has_good_row = True
        if has_good_row:
            yield from rows.take()
    if faults and not has_good_row:
        raise DataError.at(rows.name, *faults[0])


def _read(line: str, settings: Settings) -> tuple[str, str | None] | None:
    """A line's text and id. A blank line is no row."""
    if not line:
        return None
    if "\0" in line:
        raise DataError(wrong_encoding(settings.encoding, or_nul=True))
    try:
        row, end = DECODER.raw_decode(line)
    except (ValueError, RecursionError):
        row, end = None, 0
    if end < len(line) or not isinstance(row, dict):
        raise DataError(IS_ARRAY if line.startswith("[") else NOT_AN_OBJECT)
    text = _cell(row, "text", settings.text_column).replace("\0", " ")
    return text, None if settings.id_column is None else _cell(row, "id", settings.id_column)


def _cell(row: dict[str, object], role: str, wanted: str | None) -> str:
    key = find_name(row, wanted or role)
    if key is None:
        raise DataError(no_such_column(role, wanted, list(row)))
    value = row[key]
    if isinstance(value, str) or value is None:
        return value or ""
    raise DataError(f"{key!r} should hold a string, a number or null")
