"""Training a CRF: its settings, and which examples the learner sees in what order.

Each part of the corpus is described by a lexicon counted on the other parts. So the CRF meets
unknown and rare words as often as it will in use, and learns how far to trust the lexicon.
"""

from __future__ import annotations

import random
from collections.abc import Iterable, Iterator
from typing import TypeVar

from postagger.core.batch import batch_of
from postagger.learning.examples import Examples
from postagger.learning.learner import WEIGHT_STEP, Learner
from postagger.model.adaptation import merged_tables
from postagger.model.counts import Counts
from postagger.model.crf import templates
from postagger.model.crf.describing import Describer
from postagger.model.parameters import Model
from postagger.system.progress import track

Item = TypeVar("Item")

PARTS = 20
RUN = 600  # Sentences in a row go to the same part, as a document's names come and go together.
MOST_TOKENS_KEPT = 300_000  # A larger corpus is described afresh in each epoch.
FEWEST_EPOCHS, USUAL_EPOCHS, MOST_EPOCHS = 3, 10, 25
FEWEST_TOKENS_SEEN, MOST_TOKENS_SEEN = 2_500_000, 10_000_000
RATE = 0.1
DROPOUT = 0.25
RECASED_SHARE = 0.15  # How often a sentence is shown with its capitals ignored.
# Context can overturn the lexicon, so more tags are kept than in an HMM.
PRUNING, CANDIDATES = 0.0003, 16
HOPELESS = 4.0  # Context hardly ever makes up for this much in the word's own features.
# Scales every score once it is learnt. The best path stays, and probabilities become honest:
# the learner is too sure of itself, having fitted its corpus with features missing.
SOFTENING = 0.7
COMMON = 1e-4
SLOTS = 0


def fit(model: Model, counts: Counts, start: Model | None, progress: bool) -> Model:
    if start is None:
        model = _with_settings(model, counts)
    settings = model.settings.method
    width = len(model.tags)
    learner = Learner(
        Examples(), settings["slots"] + width, width, DROPOUT, len(templates.LEXICON_TRAITS)
    )
    if start is not None:
        learner.resume(start.arrays, len(start.tags), 1 / settings["softening"])
    lessons = Lessons(model, counts, start, learner.examples)
    epochs = _epochs(counts.tokens)
    steps = epochs * lessons.count
    step = 0
    for _ in track(range(epochs), "Learning", "epoch", progress):
        for sentence in lessons.epoch():
            learner.learn(sentence, RATE * (1 - step / steps))
            step += 1
    return model._replace(arrays=learner.arrays(settings["softening"]))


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
        for part in self._shuffled(self.parts):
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


def _with_settings(model: Model, counts: Counts) -> Model:
    # The features correct the lexicon. It weighs more in a corpus of a few sentences, which
    # teaches them next to nothing.
    lexicon_weight = 0.3 + 300 / (counts.tokens + 200)
    method = {
        "traits": templates.LEXICON_TRAITS + templates.SPELLING_TRAITS,
        "templates": templates.TEMPLATES,
        "landmarks": templates.landmarks(model, counts),
        "quote_sides": True,
        "slots": SLOTS or _slots(counts.tokens),
        "weight_step": WEIGHT_STEP,
        "softening": SOFTENING,
        "lexicon_weight": SOFTENING * lexicon_weight,
        "hopeless": HOPELESS,
        "common": max(5, COMMON * counts.tokens),
    }
    settings = model.settings._replace(pruning=PRUNING, candidates=CANDIDATES, method=method)
    return model._replace(settings=settings)


def _epochs(tokens: int) -> int:
    """Small corpora gain from more epochs, and large ones need few."""
    usual = max(FEWEST_TOKENS_SEEN // tokens, min(USUAL_EPOCHS, MOST_TOKENS_SEEN // tokens))
    return min(max(usual, FEWEST_EPOCHS), MOST_EPOCHS)


def _slots(tokens: int) -> int:
    """More weights collide less. They are plentiful while the model stays within a few MB."""
    plentiful = min(100 * tokens, 3_700_000)
    return min(max(plentiful, 18 * tokens, 1 << 14), 8_000_000)
