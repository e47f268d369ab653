"""Adding columns to a batch that has its tags."""

from __future__ import annotations

from collections.abc import Sequence

from postagger.core.batch import Batch
from postagger.core.options import FIELDS
from postagger.model.corrections import Corrections
from postagger.model.parameters import Model


def fields_of(model: Model) -> tuple[str, ...]:
    """The fields that a model can fill, in the order of FIELDS."""
    known = ("word", "tag", model.origin.column)
    return tuple(field for field in FIELDS if field in known)


class FieldFiller:
    def __init__(self, model: Model, corrections: Corrections) -> None:
        self.model = model
        self.corrections = corrections

    def fill(self, batch: Batch, fields: Sequence[str]) -> None:
        """Add a column for each of `fields` that the model has."""
        if self.model.origin.column in fields:
            batch.columns[str(self.model.origin.column)] = batch.tags
