"""Sentences as the learner sees them: each token's features, candidates and answer."""

from __future__ import annotations

from postagger.core.arrays import Doubles, Ints


class Examples:
    """Give each token its features and its candidates, then end it.

    A feature is a slot in one flat array of weights: its weight for a tag lies at slot + tag.
    Tags count from 1.
    """

    def __init__(self) -> None:
        self.slot_bounds = Ints()
        self.inputs = Ints()
        self.cues = Ints()
        self.input_bounds = Ints()
        self.slots = Ints()
        self.answers = Ints()
        self.tags = Ints()
        self.scores = Doubles()
        self.bounds = Ints()
        self.sentence_bounds = Ints()
        self.clear()

    def clear(self) -> None:
        self.slots.size = self.answers.size = self.tags.size = self.scores.size = 0
        self.bounds.size = self.sentence_bounds.size = 0
        self.slot_bounds.size = self.inputs.size = self.input_bounds.size = self.cues.size = 0
        self.input_bounds.append(0)
        self.slot_bounds.append(0)
        self.bounds.append(0)
        self.sentence_bounds.append(0)

    def add_feature(self, slot: int) -> int:
        return self.slots.append(slot)

    def add_input(self, row: int) -> int:
        """For a learner that has a hidden layer."""
        return self.inputs.append(row)

    def add_cues(self, gate: int, value: int) -> int:
        """For the hidden layer's memory, which needs them of every token."""
        self.cues.append(gate)
        return self.cues.append(value)

    def add_candidate(self, tag: int, score: float) -> int:
        """`score` is where the candidate starts, before any feature."""
        self.scores.append(score)
        return self.tags.append(tag)

    def end_token(self, answer: int) -> int:
        first = self.bounds.items[self.bounds.size - 1]
        listed = False
        for candidate in range(first, self.tags.size):
            listed = listed or self.tags.items[candidate] == answer
        if not listed:
            # Among the candidates, it would teach that unlisted tags always win.
            self.tags.size = self.scores.size = first
            self.add_candidate(answer, 0.0)
        self.bounds.append(self.tags.size)
        self.slot_bounds.append(self.slots.size)
        self.input_bounds.append(self.inputs.size)
        return self.answers.append(answer)

    def end_sentence(self) -> int:
        """Return the sentence's number."""
        return self.sentence_bounds.append(self.answers.size) - 1
