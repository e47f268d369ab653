"""Which column of a corpus holds what: as the user asks for it, and as it is found."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from postagger.core import options
from postagger.errors import DataError, OptionError

FIELDS = options.FIELDS[2:]  # What a word may have besides its tag.


class NotTagged(DataError):
    """A file is no corpus at all, as opposed to a faulty one."""


class Wanted(NamedTuple):
    """A column is a number from 1, or a name as `head_of` spells it."""

    word: str | None = None
    tag: str | None = None
    preferred_tag: str | None = None  # Taken only if the file has it.
    fields: Collection[str] = FIELDS

    def refuse_columns(self, source: str) -> None:
        if self.tag or self.word:
            option = "--column" if self.tag else "--word-column"
            raise OptionError(f"{source} has one tag for each word and no columns: drop {option}")


class Layout(NamedTuple):
    """Columns count from 0."""

    word: int = 0
    tag: int = 1
    fields: Mapping[str, int] = {}
    tag_name: str | None = None  # By which to ask for the same column in another file.
    titles: Sequence[str] = ()  # Of all columns, for people. There are none if there is no choice.

    def __str__(self) -> str:
        others = [(name, index) for name, index in self.fields.items() if index != self.tag]
        columns = [("words", self.word), ("tags", self.tag), *others]
        return ", ".join(
            f"{name} from {self.titles[index].removesuffix(f' ({name})')}"
            for name, index in columns
        )


def head_of(title: str) -> str:
    """A column's name, however it was typed: `Sentence #` and `sentence_` are `sentence`."""
    return re.sub(r"[\W_]", "", title.lower())
