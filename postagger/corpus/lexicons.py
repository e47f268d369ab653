"""Users' lexicons: words, the only tags that they may take, and their lemmas under those."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches

from postagger.corpus.entries import read_cells
from postagger.errors import DataError, quoted, unknown_tag
from postagger.model.corrections import Corrections
from postagger.system.streams import FilePath
from postagger.text.spelling import fold, normalise

NO_LEMMA = ("-", "_", "<unknown>")  # As TreeTagger and CoNLL-U write it.

Reading = tuple[str, str | None]  # A tag, and the lemma if one is given.


def read_corrections(
    lexicon: Mapping[str, Iterable[str]] | FilePath, tags: list[str]
) -> Corrections:
    """A word that is listed twice has the tags of both, and under one tag the later lemma."""
    numbers = {tag: number for number, tag in enumerate(tags) if tag}
    entries = _dict_entries(lexicon) if isinstance(lexicon, Mapping) else _lines(lexicon, numbers)
    allowed: dict[str, set[int]] = {}
    lemmas = {}
    for place, word, readings in entries:
        for tag, lemma in readings:
            if tag not in numbers:
                raise DataError(f"{place}: {unknown_tag(tag, tags)}")
            allowed.setdefault(normalise(word), set()).add(numbers[tag])
            if lemma is not None:
                lemmas[normalise(word), numbers[tag]] = lemma
    return Corrections({word: sorted(listed) for word, listed in allowed.items()}, lemmas)


def _dict_entries(lexicon: Mapping[str, object]) -> Iterator[tuple[str, str, list[Reading]]]:
    """A word has a tag, a list of tags, or a dict from each tag to its lemma."""
    for key, value in lexicon.items():
        word = _text(key, "the lexicon", "word")
        place = quoted(word)
        readings: list[Reading] = []
        if isinstance(value, Mapping):
            for tag, lemma in value.items():
                readings.append((_text(tag, place, "tag"), _text(lemma, place, "lemma")))
        elif value is not None:
            listed = [value] if isinstance(value, str) or not isinstance(value, Iterable) else value
            readings += [(_text(tag, place, "tag"), None) for tag in listed]
        if not readings:
            raise DataError(f"{place}: the word needs at least one tag")
        yield place, word, readings


def _text(value: object, place: str, kind: str) -> str:
    if not isinstance(value, str) or not value.strip():
        raise DataError(f"{place}: a {kind} must be a string that is not empty, not {value!r:.40}")
    return "".join(value)  # A plain string, even of an enum's member.


def _lines(lexicon: FilePath, tags: dict[str, int]) -> Iterator[tuple[str, str, list[Reading]]]:
    """A mistyped tag must not pass for a lemma, so a file has lemmas only if some clearly are."""
    path = os.fspath(lexicon)
    lines = list(read_cells(path))
    has_lemmas = any(
        name not in tags and not _resembles_tag(name, word, tags)
        for _, (word, *cells) in lines
        for name in " ".join(cells).split()[1:]
    )
    for number, (word, *cells) in lines:
        if has_lemmas:
            yield f"{path}:{number}", word, _with_lemmas(word, cells, tags)
        else:
            yield f"{path}:{number}", word, [(name, None) for name in " ".join(cells).split()]


def _resembles_tag(name: str, word: str, tags: dict[str, int]) -> bool:
    if name in NO_LEMMA or fold(name)[:2] == fold(word)[:2]:
        return False
    is_shouted = len(name) > 1 and name.isupper() and any(tag.isupper() for tag in tags)
    return is_shouted or name.upper() in tags or bool(get_close_matches(name, tags, 1, 0.75))


def _with_lemmas(word: str, cells: list[str], tags: dict[str, int]) -> list[Reading]:
    """A tag's lemma is the rest of its cell, or else the next cell."""
    found: list[list[str]] = []  # Each tag, followed by the words of its lemma.
    for cell in cells:
        for position, name in enumerate(cell.split()):
            awaits_lemma = bool(found) and len(found[-1]) == 1
            is_lemma = name not in tags or (awaits_lemma and name == word)
            if is_lemma and (awaits_lemma or position > 0):
                found[-1].append(name)
            else:
                found.append([name])
    lemmas = [" ".join(each[1:]) for each in found]
    return [
        (each[0], lemma if lemma == word or lemma not in ("", *NO_LEMMA) else None)
        for each, lemma in zip(found, lemmas, strict=True)
    ]
