"""Learning how a corpus cuts its text: its conventions, and what corrects them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from postagger.model.parameters import Model, Part
from postagger.model.segmentation.sample import Sample
from postagger.text.convention_learning import learn_conventions
from postagger.text.conventions import Conventions, Frequency


class SegmentationLearner:
    """Give it each sentence once, by `add`."""

    def __init__(self, abbreviations: Iterable[str]) -> None:
        self.abbreviations = abbreviations
        self.sample = Sample()
        self.add = self.sample.add

    def conventions(
        self, words: list[str], frequency: Frequency, first_words: Mapping[str, int]
    ) -> Conventions:
        has_multiwords = self.sample.has_multiwords
        return learn_conventions(words, frequency, first_words, has_multiwords, self.abbreviations)

    def parts(self, model: Model, progress: bool) -> dict[str, Part]:
        """`model` has its tags, its lexicon and its conventions, but cannot tag yet."""
        if not self.sample.has_lessons():
            return {}
        from postagger.model.segmentation.lessons import Lessons
        from postagger.model.segmentation.tokenizers import PART

        return {PART: Lessons(model, self.sample, progress).part}
