"""Learning the fields that a corpus has besides its tags."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import repeat

from postagger.core.options import FIELDS
from postagger.core.sentence import TaggedSentence
from postagger.errors import OptionError, quoted
from postagger.model.fields.evidence import Evidence
from postagger.model.parameters import Model, Part

LEARNT = FIELDS[2:]  # All but the word and its tag, in the order that the evidence has them.


class FieldLearner:
    """Sees each sentence once. With no `fields`, it learns all that they or `start` have."""

    def __init__(self, fields: Iterable[str] | None, start: Model | None) -> None:
        self.fields = None if fields is None else [fields] if isinstance(fields, str) else [*fields]
        for field in self.fields or ():
            if field not in FIELDS and field != "all":
                choices = ", ".join(FIELDS)
                raise OptionError(f"there is no field {quoted(str(field))}: choose from {choices}")
        if self.fields and "all" in self.fields:
            self.fields = None
        self.is_wanted = self.fields is None or any(field in LEARNT for field in self.fields)
        self.start = start
        self.evidence = Evidence()
        self.forms: list[tuple[str, str, str]] = []
        self.lemmas: list[tuple[str, str]] = []

    def add(self, sentence: TaggedSentence) -> None:
        """A sentence may have a `weight`. Only the heaviest are trusted to spell a lemma."""
        columns = getattr(sentence, "columns", None)
        if columns and sentence and self.is_wanted:
            values = [columns.get(field) or repeat(None) for field in LEARNT]
            rows = zip(*zip(*sentence, strict=True), *values, strict=False)
            self.evidence.add(rows, getattr(sentence, "weight", 1.0))

    def add_forms(self, forms: Iterable[tuple[str, str, str]]) -> None:
        """Learn from a list of (word, tag, lemma) too, where the corpus does not say otherwise."""
        self.forms += forms

    def add_lemmas(self, lemmas: Iterable[tuple[str, str]]) -> None:
        """Know each (lemma, tag) for a real word, which makes a guess that gives it likelier."""
        self.lemmas += lemmas

    def parts(self, model: Model, progress: bool) -> dict[str, Part]:
        """`model` has its tags, its lexicon and its origin, but need not be able to tag yet."""
        has_input = self.evidence.rows or self.forms or self.start is not None
        if not (has_input or (self.fields and self.is_wanted)):
            return {}

        from postagger.model.fields.training import FieldTraining

        training = FieldTraining(self.evidence, model, self.start, progress)
        return training.parts(self.fields, self.forms, self.lemmas)
