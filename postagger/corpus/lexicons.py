"""Users' lexicons: words, and the only tags that they may take."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping

from postagger.corpus.entries import read_entries
from postagger.errors import DataError, quoted, unknown_tag
from postagger.model.corrections import Corrections
from postagger.system.streams import FilePath
from postagger.text.spelling import normalise


def read_corrections(
    lexicon: Mapping[str, Iterable[str]] | FilePath, tags: list[str]
) -> Corrections:
    """Each normalised word's tag numbers. A word that is listed twice has the tags of both."""
    if isinstance(lexicon, Mapping):
        entries = [(quoted(word), word, names) for word, names in lexicon.items()]
    else:
        path = os.fspath(lexicon)
        entries = [(f"{path}:{line}", word, names) for line, word, names in read_entries(path)]

    numbers = {tag: number for number, tag in enumerate(tags) if tag}
    allowed: dict[str, set[int]] = {}
    for place, word, names in entries:
        if not names:
            raise DataError(f"{place}: the word needs at least one tag")
        for name in [names] if isinstance(names, str) else names:
            if name not in numbers:
                raise DataError(f"{place}: {unknown_tag(name, tags)}")
            allowed.setdefault(normalise(word), set()).add(numbers[name])
    return Corrections({word: sorted(listed) for word, listed in allowed.items()}, {})
