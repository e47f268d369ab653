"""Learning the fields that a corpus has besides its tags."""

from __future__ import annotations

from collections.abc import Iterable

from postagger.core.sentence import TaggedSentence
from postagger.model.parameters import Model, Part


class FieldLearner:
    """Sees each sentence once. With no `fields`, it learns all that they have."""

    def __init__(self, fields: Iterable[str] | None, start: Model | None) -> None:
        self.fields = fields
        self.start = start

    def add(self, sentence: TaggedSentence) -> None:
        pass

    def parts(self, model: Model, progress: bool) -> dict[str, Part]:
        """`model` has its tags, its lexicon and its origin, but cannot tag yet."""
        return {}
