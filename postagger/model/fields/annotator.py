"""From words and their tags to lemmas, and from all three to bundles of the other fields."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from postagger.core.batch import Batch
from postagger.core.columns import Column
from postagger.model.corrections import Corrections
from postagger.model.fields.bundles import BundleChooser
from postagger.model.fields.lemmatiser import Lemmatiser
from postagger.model.fields.parts import BUNDLES, LEMMAS, stand_in_tags
from postagger.model.fields.words import Words
from postagger.model.parameters import Model

CACHE_ENTRIES = 150_000


class Annotator:
    """A lemma never hangs on a bundle, so it is the same whether or not one is asked for."""

    def __init__(self, model: Model, corrections: Corrections) -> None:
        self.parts = model.parts
        self.corrected = corrections.lemmas
        self.words = Words(stand_in_tags(model))
        self.lemmatiser = None
        if LEMMAS in self.parts:
            self.lemmatiser = Lemmatiser(self.parts[LEMMAS], self.words)

    def fill(self, batch: Batch, fields: Sequence[str]) -> None:
        if self.words.size() > CACHE_ENTRIES:
            self.words.clear()
        self.words.look_up(batch)
        if self.lemmatiser is not None:
            self.lemmatiser.choose(batch.bounds)
        if "lemma" in fields and self.corrected:
            from postagger.model.fields.corrected import corrected_lemmas

            batch.columns["lemma"] = corrected_lemmas(batch, self.words, self.corrected)
        elif "lemma" in fields:
            batch.columns["lemma"] = Column(self.words.lemmas, self.words.tokens)
        if others := [field for field in fields if field != "lemma"]:
            bundles = self._chooser.choose(batch.bounds)
            for field in others:
                batch.columns[field] = Column(self._chooser.columns[field], bundles)

    @cached_property
    def _chooser(self) -> BundleChooser:
        return BundleChooser(self.parts[BUNDLES], self.words)
