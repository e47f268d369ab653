"""Turning tagged sentences into the learner's examples."""

from __future__ import annotations

from postagger.core.arrays import Ints
from postagger.core.batch import Batch
from postagger.learning.examples import Examples
from postagger.model.corrections import NO_CORRECTIONS
from postagger.model.crf.features import Features
from postagger.model.entries import Entries
from postagger.model.parameters import Model


class Describer:
    """Sees words as a scorer of `model` will. `lexicon_weight` is that of log P(tag | word)."""

    def __init__(self, model: Model, lexicon_weight: float) -> None:
        self.entries = Entries(model, NO_CORRECTIONS, model.settings.method["quote_sides"])
        self.features = Features(model, self.entries)
        self.lexicon_weight = lexicon_weight
        self.word_slots = Ints()  # Of every entry but the gap's.

    def add(self, examples: Examples, batch: Batch, answers: list[int], recased: bool) -> int:
        """Add a batch of one sentence, `recased` if its capitals are to be ignored."""
        entries = self.entries
        features = self.features
        entries.look_up(batch, 0, 1, True if recased else None)
        while entries.add_missing():
            features.describe_newest()
            for feature in range(len(features.word_slots)):
                self.word_slots.append(features.word_slots[feature])

        features.survey()
        stock = entries.stock
        contested = features.contested
        token = 0
        for position in range(batch.size):
            entry = entries.found.items[position]
            if token < contested.size and contested.items[token] == position:
                self._add_features(examples, entry, token)
                token += 1
            for node in range(stock.bounds.items[entry], stock.bounds.items[entry + 1]):
                score = self.lexicon_weight * stock.scores[node]
                examples.add_candidate(stock.tags[node], score)
            if features.cues.size > 0:
                cues = features.cues
                examples.add_cues(cues.items[2 * position], cues.items[2 * position + 1])
            examples.end_token(answers[position])
        return examples.end_sentence()

    def _add_features(self, examples: Examples, entry: int, token: int) -> None:
        """`token` counts the contested ones."""
        features = self.features
        count = len(features.word_slots)
        for index in range((entry - 1) * count, entry * count):
            examples.add_feature(self.word_slots.items[index])
        count = features.template_count
        for index in range(token * count, (token + 1) * count):
            examples.add_feature(features.context_slots.items[index])
        for number in range(len(features.input_places)):
            place = token * features.place_count + features.input_places[number]
            examples.add_input(features.input_row(number, features.neighbours.items[place]))
