"""A model as a header and named sections, and back again, with checks.

Sections are named `vocabulary`, `TABLE.PIECE`, `PART/ARRAY`, or after one of the method's arrays.
A method's scorer checks its own settings and arrays, and the code that opens a part checks that.
"""

from __future__ import annotations

from array import array
from typing import Any, TypeVar, get_args, get_origin

from postagger.core.hashing import index_of
from postagger.core.limits import TAG_COUNT
from postagger.model.methods import METHODS
from postagger.model.parameters import Model, Origin, Part
from postagger.model.settings import Settings
from postagger.model.tables import Table
from postagger.system.streams import count_newlines
from postagger.text.conventions import Conventions

Sections = dict[str, Any]  # Arrays, or views that stand for them.
Record = TypeVar("Record", Conventions, Origin, Settings)

TABLE_PIECES = {"keys": "Q", "bounds": "i", "tags": "H", "counts": "f"}
# Each table, with the lowest tag that it may hold: only neighbours can be the boundary.
LEXICON_TABLES = {"forms": 1, "folded": 1, "suffixes": 1, "bigrams": 0}
CONTEXT_TABLES = {"following": 0, "preceding": 0}


def take_apart(model: Model) -> tuple[dict[str, Any], Sections]:
    sections: Sections = {"vocabulary": model.vocabulary, **model.arrays}
    for name, table in model.tables.items():
        for piece, code in TABLE_PIECES.items():
            sections[f"{name}.{piece}"] = array(code, bytes(getattr(table, piece)))
    for name in sorted(model.parts):
        sections |= {f"{name}/{key}": values for key, values in model.parts[name].arrays.items()}
    header = {
        "method": model.method,
        "smoothed": model.smoothed,
        "tags": model.tags,
        "origin": model.origin._asdict(),
        "conventions": model.conventions._asdict(),
        "settings": model.settings._asdict(),
        "parts": {name: part.settings for name, part in model.parts.items()},
    }
    return header, sections


def assemble(header: dict[str, Any], sections: Sections) -> Model:
    """Raises one of Python's own errors if anything is amiss."""
    method, smoothed, tags = header["method"], header["smoothed"], header["tags"]
    _check(method in METHODS and isinstance(smoothed, bool), "unknown method")
    _check(smoothed or METHODS[method].is_generative, "no smoothing")
    _check(_has_type(tags, list[str]) and 1 < len(tags) <= TAG_COUNT + 1, "bad tags")
    _check(tags[0] == "" and len(set(tags)) == len(tags), "bad tags")
    _check(all(tag.split() == [tag] for tag in tags[1:]), "bad tags")

    first_tags = LEXICON_TABLES | (CONTEXT_TABLES if METHODS[method].counts_contexts else {})
    tables = {name: _table(sections, name, first, len(tags)) for name, first in first_tags.items()}
    vocabulary = bytes(_section(sections, "vocabulary", "B"))
    lines = count_newlines(vocabulary.decode(errors="surrogatepass")) + 1
    _check(lines == tables["forms"].index.size, "bad vocabulary")
    transitions = _section(sections, "transitions", "d")
    _check(len(transitions) == len(tags) ** 2 and sum(transitions) < 1e30, "bad transitions")

    parts = {name: Part({**settings}, {}) for name, settings in header["parts"].items()}
    arrays = {}
    for name, values in sections.items():
        part, slash, key = name.partition("/")
        if slash:
            parts[part].arrays[key] = values
        elif "." not in name and name != "vocabulary":
            arrays[name] = values
    settings = _record(Settings, header["settings"])
    _check(settings.is_sound(smoothed), "bad settings")
    conventions = _record(Conventions, header["conventions"])
    spelt = [*conventions.clitics, *conventions.elisions, *conventions.stand_ins.values()]
    _check(all(spelt) and all("'" in word for word in conventions.elisions), "bad conventions")
    origin = _record(Origin, header["origin"])
    return Model(
        method, smoothed, tags, vocabulary, tables, arrays, conventions, origin, settings, parts
    )


def _table(sections: Sections, name: str, first_tag: int, width: int) -> Table:
    keys, *cells = (_section(sections, f"{name}.{p}", code) for p, code in TABLE_PIECES.items())
    table = Table(index_of(keys), *cells)
    _check(table.is_sound(first_tag, width), f"bad table of {name}")
    return table


def _section(sections: Sections, name: str, code: str) -> Any:
    _check(memoryview(sections[name]).format == code, f"{name} has the wrong type")
    return sections[name]


def _record(kind: type[Record], values: dict[str, Any]) -> Record:
    for field, value in values.items():
        _check(_has_type(value, kind.__annotations__[field]), f"bad {field}")
    return kind(**values)


def _has_type(value: object, annotation: Any) -> bool:
    """Whether a JSON value is a `str | None`, a `dict[str, list[int]]` or the like."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is list:
        return type(value) is list and {*map(type, value)} <= {*arguments}
    if origin is dict:
        return type(value) is dict and all(_has_type(v, arguments[1]) for v in value.values())
    return annotation is Any or type(value) in (arguments or [annotation])


def _check(condition: bool, problem: str) -> None:
    if not condition:
        raise ValueError(problem)
