"""Keeping the words of a user's lexicon whole, wherever the rules would cut them."""

from __future__ import annotations

from collections.abc import Iterable

from postagger.core import hashing
from postagger.core.arrays import Ints
from postagger.core.batch import Batch
from postagger.core.hashing import KeyIndex
from postagger.text import joining, spelling, vocabulary


class WholeWords:
    """As in a lexicon, a word in small letters stands for all its casings, any other for itself."""

    def __init__(self, words: Iterable[str]) -> None:
        self.words = set(words)
        self.has_spaces = False
        self.beginnings = KeyIndex()
        for word in self.words:
            self.has_spaces = self.has_spaces or " " in word
            key = hashing.SEED
            for character in spelling.fold(word)[: vocabulary.LONGEST_WORD]:
                key = hashing.combine(key, ord(character))
                self.beginnings.add(key)

    def lists(self, written: str) -> bool:
        word = spelling.normalise(written)
        return word in self.words or spelling.fold(word) in self.words

    def mend(self, batch: Batch) -> None:
        """Join the longest runs of tokens that spell a listed word."""
        joints = Ints()
        for line in range(batch.sentence_count()):
            token = batch.first(line)
            while token < batch.stop(line):
                stop = self._match_stop(batch, token, batch.stop(line))
                for joint in range(token + 1, stop):
                    joints.append(joint)
                token = stop
        joining.join(batch, joints)

    def _match_stop(self, batch: Batch, first: int, stop: int) -> int:
        found = first + 1
        start = batch.starts[first]
        for token in range(first + 1, stop):
            gap = batch.starts[token] - batch.ends[token - 1]
            if gap > self.has_spaces or batch.ends[token] - start > vocabulary.LONGEST_WORD:
                break
            written = batch.text[start : batch.ends[token]]
            folded = spelling.fold(spelling.normalise(written))
            if self.beginnings.find(hashing.word_key(folded)) < 0:
                break
            if self.lists(written):
                found = token + 1
        return found
