"""Adding columns to a batch that has its tags. Every start imports this, so it opens no part."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from postagger.core.batch import Batch
from postagger.core.columns import Column
from postagger.core.options import FIELDS
from postagger.errors import require
from postagger.model.corrections import Corrections
from postagger.model.fields.parts import BUNDLES, LEMMAS, setting
from postagger.model.parameters import Model

if TYPE_CHECKING:
    from postagger.model.fields.annotator import Annotator

POSSIBLE = {LEMMAS: ("lemma",), BUNDLES: FIELDS[3:]}


def fields_of(model: Model) -> tuple[str, ...]:
    """The fields that a model can fill, in the order of FIELDS."""
    known = ["word", "tag", model.origin.column]
    for name in model.parts.keys() & POSSIBLE:
        listed = setting(model.parts[name], "fields", list)
        require(all(field in POSSIBLE[name] for field in listed), "bad fields")
        known += listed
    return tuple(field for field in FIELDS if field in known)


class FieldFiller:
    def __init__(self, model: Model, corrections: Corrections) -> None:
        self.model = model
        self.corrections = corrections

    def fill(self, batch: Batch, fields: Sequence[str]) -> None:
        """Add a column for each of `fields` that the model has."""
        main = self.model.origin.column
        if main in fields:  # Without any tag map, so that it agrees with the other fields.
            batch.columns[str(main)] = Column(self.model.tags, batch.tags.values)
        wanted = [field for field in fields if field in self._chosen]
        if wanted:
            try:
                self._annotator.fill(batch, wanted)
            except BaseException:  # Such as Ctrl-C in a notebook, with an entry half made.
                vars(self).pop("_annotator", None)
                raise

    @cached_property
    def _chosen(self) -> set[str]:
        return set(fields_of(self.model)) - {"word", "tag", str(self.model.origin.column)}

    @cached_property
    def _annotator(self) -> Annotator:
        from postagger.model.fields.annotator import Annotator

        return Annotator(self.model, self.corrections)
