"""Batches: the tokens that flow from the readers to a model, and on to the writers."""

from __future__ import annotations

from array import array
from typing import Any

from postagger.core import hashing
from postagger.core.arrays import Ints, resized, zeros
from postagger.core.columns import Column, Confidence
from postagger.core.hashing import Runs

# Soft hyphen, zero-width space, direction marks, word joiner, byte order mark.
INVISIBLE = "\u00ad\u200b\u200e\u200f\u202a\u202b\u202c\u2060\ufeff"


class Batch:
    """Sentences whose tokens are spans of `text`.

    Token `i` is `text[starts[i]:ends[i]]`, and has the hash `keys[i]`. Sentence `s` is the tokens
    from `bounds[s]` to `bounds[s + 1]`. A reader makes the rows, a model adds `columns` by the
    names of their fields, and a writer asks for those that it wants.
    """

    def __init__(self, text: str) -> None:
        self.text = text
        self.size = 0
        capacity = len(text) // 4 + 1
        self.starts: array[int] = zeros("i", capacity)
        self.ends: array[int] = zeros("i", capacity)
        self.keys: array[int] = zeros("Q", capacity)
        self.bounds = Ints(8)
        self.bounds.append(0)
        # Whether we cut the tokens ourselves, so that French "au" was not made "à le".
        self.raw = False
        # Tags that the user has fixed, by token.
        self.given: dict[int, str] = {}
        # For a written token that is several words, as "au" is: from its first word to their stop.
        self.multiwords: dict[int, int] = {}
        # The words that their spans do not spell. Both "à" and "le" have the span of "au".
        self.respelt: dict[int, str] = {}
        self.columns: dict[str, Column] = {}
        self.confidence: Confidence | None = None
        # For each sentence, its best sequences of tags, each after its probability.
        self.sequences: list[list[tuple[float, list[int]]]] = []

    def add_token(self, start: int, end: int) -> int:
        return self.add_hashed(start, end, hashing.span_key(self.text, start, end))

    def add_hashed(self, start: int, end: int, key: int) -> int:
        token = self.size
        if token == len(self.starts):
            self._grow()
        self.starts[token] = start
        self.ends[token] = end
        self.keys[token] = key
        self.size += 1
        return token

    def add_respelt(self, start: int, end: int, word: str) -> int:
        self.respelt[self.size] = word
        return self.add_hashed(start, end, hashing.word_key(word))

    def set_tags(self, tags: Column) -> None:
        """The main column has an attribute too, so that the loops need not look it up."""
        self.tags = self.columns["tag"] = tags

    def end_sentence(self) -> int:
        return self.bounds.append(self.size)

    def end_open_sentence(self) -> None:
        """End the last sentence, unless that would make an empty one."""
        if self.size > self.bounds.items[self.bounds.size - 1]:
            self.end_sentence()

    def sentence_count(self) -> int:
        return self.bounds.size - 1

    def first(self, sentence: int) -> int:
        return self.bounds.items[sentence]

    def stop(self, sentence: int) -> int:
        return self.bounds.items[sentence + 1]

    def word(self, token: int) -> str:
        if len(self.respelt) > 0 and token in self.respelt:
            return self.respelt[token]
        return self.text[self.starts[token] : self.ends[token]]

    def words(self, sentence: int) -> list[str]:
        return [self.word(token) for token in range(self.first(sentence), self.stop(sentence))]

    def pairs(self, sentences: list[list[str]]) -> list[list[tuple[str, str]]]:
        """The words that the batch was made of, with their tags. Empty words have an empty tag."""
        names, values = self.tags.names, self.tags.values
        tagged = []
        token = 0
        for words in sentences:
            pairs: list[Any] = words.copy()  # Of the right length, and not grown step by step.
            for position in range(len(words)):
                word = words[position]
                pairs[position] = (word, names[values.items[token]] if word else "")
                token += len(word) > 0
            tagged.append(pairs)
        return tagged

    def _grow(self) -> None:
        self.starts = resized(self.starts, 2 * self.size)
        self.ends = resized(self.ends, 2 * self.size)
        self.keys = resized(self.keys, 2 * self.size)


def split_at_spaces(text: str) -> Batch:
    """A token for each run of non-spaces, and a sentence for each line."""
    batch = Batch(text)
    runs = Runs()
    start = position = 0
    while position < len(text):
        for run in range(runs.read(text, position)):
            end = runs.ends[run]
            if start < end and not _is_invisible(text[start]):
                batch.add_hashed(start, end, runs.keys[run])
            else:
                _add_visible(batch, start, end)
            if text[end] == "\n":
                batch.end_sentence()
            start = end + 1
        position += hashing.STRETCH
    _add_visible(batch, start, len(text))
    batch.end_open_sentence()
    return batch


def _add_visible(batch: Batch, start: int, end: int) -> None:
    """A character that cannot be seen is a space too, unless it follows one that can."""
    while start < end and _is_invisible(batch.text[start]):
        start += 1
    if start < end:
        batch.add_token(start, end)


def _is_invisible(character: str) -> bool:
    return (character == "\xad" or character >= "\u200b") and character in INVISIBLE


def batch_of(sentences: list[list[str]], spare: Batch | None = None) -> Batch:
    """A batch of ready-made tokens. Empty tokens are left out.

    A `spare` one that this function made is reused, as making one is slow beside one sentence.
    """
    text = " ".join(sentences[0] if len(sentences) == 1 else _flat(sentences))
    batch = Batch(text) if spare is None else spare
    batch.text, batch.size, batch.bounds.size = text, 0, 1
    start = 0
    for words in sentences:
        for word in words:
            length = len(word)
            if length > 0:
                batch.add_token(start, start + length)
            start += length + 1
        batch.end_sentence()
    return batch


def _flat(sentences: list[list[str]]) -> list[str]:
    return [word for words in sentences for word in words]
