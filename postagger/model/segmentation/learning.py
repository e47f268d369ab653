"""Learning how a corpus cuts its text."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping

from postagger.core.sentence import TaggedSentence
from postagger.model.parameters import Model, Part
from postagger.text.convention_learning import Multiword, learn_conventions
from postagger.text.conventions import Conventions, Frequency


class SegmentationLearner:
    """Sees each sentence once."""

    def __init__(self, abbreviations: Iterable[str]) -> None:
        self.abbreviations = abbreviations
        self.multiwords: Counter[Multiword] = Counter()

    def add(self, sentence: TaggedSentence) -> None:
        for first, stop, form in getattr(sentence, "multiwords", ()):
            self.multiwords[form, tuple(word for word, _ in sentence[first:stop])] += 1

    def conventions(
        self, words: list[str], frequency: Frequency, first_words: Mapping[str, int]
    ) -> Conventions:
        return learn_conventions(words, frequency, first_words, self.multiwords, self.abbreviations)

    def parts(self, model: Model, progress: bool) -> dict[str, Part]:
        """`model` has its tags, its lexicon and its conventions, but cannot tag yet."""
        return {}
