"""Which examples a CRF's learner sees, and in what order.

Each part of the corpus is described by a lexicon counted on the other parts. So the CRF meets
unknown and rare words as often as it will in use, and learns how far to trust the lexicon.
"""

from __future__ import annotations

import random
from collections.abc import Iterable, Iterator
from typing import TypeVar

from postagger.core.batch import batch_of
from postagger.learning.examples import Examples
from postagger.model.adaptation import merged_tables
from postagger.model.counts import Counts
from postagger.model.crf.describing import Describer
from postagger.model.parameters import Model

Item = TypeVar("Item")

PARTS = 20
RUN = 600  # Sentences in a row go to the same part, as a document's names come and go together.
MOST_TOKENS_KEPT = 300_000  # A larger corpus is described afresh in each epoch.
RECASED_SHARE = 0.15  # How often a sentence is shown with its capitals ignored.


class Lessons:
    """Puts the sentences into `examples`, a few at a time if they are too many to keep there."""

    def __init__(
        self, model: Model, counts: Counts, start: Model | None, examples: Examples
    ) -> None:
        self.model, self.counts, self.start, self.examples = model, counts, start, examples
        self.chance = random.Random(0)
        run = min(RUN, -(-counts.sentences // PARTS))
        self.parts: list[list[int]] = [[] for _ in range(PARTS)]
        for sentence in range(counts.sentences):
            self.parts[sentence // run % PARTS].append(sentence)
        self.count = sum(len(self._repeated(part)) for part in self.parts)
        self.kept: list[tuple[int, int]] = []  # Each sentence's examples: as it is, and recased.
        if counts.tokens <= MOST_TOKENS_KEPT:
            for part in filter(None, self.parts):
                describer = self._describer(part)
                for sentence in self._repeated(part):
                    as_written = self._add(describer, sentence, False)
                    self.kept.append((as_written, self._add(describer, sentence, True)))

    def epoch(self) -> Iterator[int]:
        """The number of each example to learn from next."""
        if self.kept:
            for versions in self._shuffled(self.kept):
                yield versions[self._recases()]
            return
        for part in self._shuffled(filter(None, self.parts)):
            describer = self._describer(part)
            for sentence in self._shuffled(self._repeated(part)):
                self.examples.clear()
                yield self._add(describer, sentence, self._recases())

    def _describer(self, part: list[int]) -> Describer:
        tables = self.counts.lexicon_without(part, self.model.settings)
        if self.start is not None:
            tables = merged_tables(self.start, tables)
        settings = self.model.settings.method
        lexicon_weight = settings["lexicon_weight"] / settings["softening"]
        return Describer(self.model._replace(tables=tables), lexicon_weight)

    def _add(self, describer: Describer, sentence: int, recased: bool) -> int:
        batch = batch_of([self.counts.sentence_words(sentence)])
        return describer.add(self.examples, batch, self.counts.sentence_tags(sentence), recased)

    def _repeated(self, part: list[int]) -> list[int]:
        return [sentence for sentence in part for _ in range(self.counts.weights.items[sentence])]

    def _recases(self) -> bool:
        return self.chance.random() < RECASED_SHARE

    def _shuffled(self, items: Iterable[Item]) -> list[Item]:
        # Of the random module's methods, only random() is promised not to change.
        return sorted(items, key=lambda _: self.chance.random())
