"""A model as data: all that is saved in a model file, and nothing that changes while tagging."""

from typing import TYPE_CHECKING, Any, NamedTuple

from postagger.errors import require
from postagger.model.settings import Settings
from postagger.model.tables import Table
from postagger.text.conventions import Conventions

if TYPE_CHECKING:
    from array import array


class Origin(NamedTuple):
    """What a model was trained on."""

    corpus: str | None
    column: str | None
    sentences: int
    tokens: int
    postagger: str
    credit: str | None = None
    licence: str | None = None


class Part(NamedTuple):
    """An optional piece of a model, such as its lemmatiser. The code that opens one checks it."""

    settings: dict[str, Any]  # Saved as JSON.
    arrays: dict[str, "array[Any]"]


class Model(NamedTuple):
    method: str
    smoothed: bool
    tags: list[str]  # By number. Number 0, the sentence boundary, is "".
    vocabulary: bytes  # The word of each row of the "forms" table, a line each, in UTF-8.
    tables: dict[str, Table]
    arrays: dict[str, "array[Any]"]
    conventions: Conventions
    origin: Origin
    settings: Settings
    parts: dict[str, Part]

    def checked_array(self, name: str, type_code: str) -> "array[Any]":
        """One of `arrays`, checked to be what the method expects."""
        is_there = name in self.arrays and memoryview(self.arrays[name]).format == type_code
        require(is_there, f"no {name}")
        return self.arrays[name]

    def words(self) -> list[str]:
        return self.vocabulary.decode(errors="surrogatepass").split("\n")
