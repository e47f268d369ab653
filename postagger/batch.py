"""Batches: the tokens that flow from the readers to a model, and on to the writers."""

from __future__ import annotations

from postagger.arrays import Ints


class Batch:
    """Sentences whose tokens are spans of `text`.

    Token `i` is `text[starts[i]:ends[i]]`. Sentence `s` is tokens `bounds[s]` to `bounds[s + 1]`.
    """

    def __init__(self, text: str) -> None:
        self.text = text
        self.starts = Ints(len(text) // 3)
        self.ends = Ints(len(text) // 3)
        self.bounds = Ints()
        self.bounds.append(0)
        # Whether we cut the tokens ourselves, so that French "au" was not made "à le".
        self.raw = False
        # Tags that the user has fixed, by token.
        self.given: dict[int, str] = {}

    def add_token(self, start: int, end: int) -> int:
        self.starts.append(start)
        return self.ends.append(end)

    def end_sentence(self) -> int:
        return self.bounds.append(self.starts.size)

    def end_open_sentence(self) -> None:
        """End the last sentence, unless that would make an empty one."""
        if self.starts.size > self.bounds.items[self.bounds.size - 1]:
            self.end_sentence()

    def sentence_count(self) -> int:
        return self.bounds.size - 1

    def first(self, sentence: int) -> int:
        return self.bounds.items[sentence]

    def stop(self, sentence: int) -> int:
        return self.bounds.items[sentence + 1]

    def word(self, token: int) -> str:
        return self.text[self.starts.items[token] : self.ends.items[token]]

    def words(self, sentence: int) -> list[str]:
        return [self.word(token) for token in range(self.first(sentence), self.stop(sentence))]


def batch_of(sentences: list[list[str]]) -> Batch:
    """A batch of ready-made tokens. Empty tokens are left out."""
    batch = Batch(" ".join([" ".join(words) for words in sentences if words]))
    start = 0
    for words in sentences:
        for word in words:
            length = len(word)
            if length > 0:
                batch.add_token(start, start + length)
            start += length + 1
        batch.end_sentence()
    return batch
