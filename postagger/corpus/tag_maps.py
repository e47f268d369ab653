"""Tag maps, which rename or merge tags."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterable, Iterator

from postagger.core.sentence import Sentence
from postagger.corpus.entries import read_entries
from postagger.corpus.tag_sets import best_fit, universal_maps
from postagger.errors import DataError, quoted
from postagger.system.streams import FilePath

UNIVERSAL = "universal"


class TagMap:
    """`"universal"`, for whichever bundled map fits the tags, or a two-column file."""

    def __init__(self, name: FilePath) -> None:
        self.name = os.fspath(name)
        is_universal = self.name == UNIVERSAL
        self.choices = [*universal_maps().values()] if is_universal else [_read_map(self.name)]

    def names(self, tags: Collection[str]) -> list[str]:
        mapping = self._fitting(tags)
        missing = [tag for tag in tags if tag not in mapping]
        if missing:
            raise DataError(self._lacks(missing))
        return [mapping[tag] for tag in tags]

    def apply(self, sample: list[Sentence], sentences: Iterable[Sentence]) -> Iterator[Sentence]:
        mapping = self._fitting({tag for sentence in sample for _, tag in sentence})
        for sentence in sentences:
            for (_, tag), line in zip(sentence, sentence.lines, strict=True):
                if tag not in mapping:
                    raise DataError.at(sentence.source, line, self._lacks([tag]))
            yield sentence.with_tags([mapping[tag] for _, tag in sentence])

    def _fitting(self, tags: Collection[str]) -> dict[str, str]:
        """The map that knows the most of `tags`. Tags that are mapped already stay as they are."""
        mapping = best_fit(self.choices, tags)
        targets = {target: target for target in mapping.values()}
        is_mapped = set(tags) <= targets.keys() and not set(tags) <= mapping.keys()
        return targets if is_mapped else mapping

    def _lacks(self, tags: list[str]) -> str:
        listed = ", ".join(map(quoted, tags[:20])) + (" and more" if len(tags) > 20 else "")
        return f"the tag map {self.name} lacks {listed}: use a two-column file with every tag"


def _read_map(path: str) -> dict[str, str]:
    mapping: dict[str, str] = {}
    for line, tag, names in read_entries(path):
        if len(names) > 1 or mapping.setdefault(tag, names[0]) != names[0]:
            raise DataError.at(path, line, f"{quoted(tag)} must be mapped to one tag only")
    return mapping
