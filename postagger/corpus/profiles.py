"""What a column of a table seems to hold, judged from its first cells."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import pairwise

from postagger.corpus.tag_sets import standard_tags
from postagger.formats.conllu import UPOS_TAGS

NUMBER = re.compile(r"[-+]?\d[\d.,:_-]*(e-?\d+)?")  # Also a probability, an offset or a range.
FEATURES = re.compile(r"[\w\[\]]+=[^\s|=]+(\|[\w\[\]]+=[^\s|=]+)*")
CHUNK = re.compile(r"O|[BIES]-\w.*")  # The IOB labels of chunks and entities.
EMPTY = ("", "_", "-", "--")
ENOUGH = 200  # Rows. With fewer, nearly every value is new, in any column.


def share(truths: Iterable[object]) -> float:
    listed = [bool(truth) for truth in truths]
    return sum(listed) / max(len(listed), 1)


class Profile:
    def __init__(self, cells: list[str]) -> None:
        self.cells = cells
        self.filled = [cell for cell in cells if cell not in EMPTY]
        self.values = set(self.filled)

    def share(self, test: Callable[[str], object]) -> float:
        passing = set(filter(test, self.values))
        return sum(map(passing.__contains__, self.filled)) / max(len(self.filled), 1)

    @cached_property
    def is_numbers(self) -> bool:
        """One may be mistyped."""
        return self.share(NUMBER.fullmatch) >= (0.8 if len(self.filled) < 10 else 0.9)

    @cached_property
    def is_runs(self) -> bool:
        """As where each row names its document or sentence, or only the first row of each does."""
        repeats = share(after in ("", before) for before, after in pairwise(self.cells))
        return bool(self.filled) and repeats > (0.33 if self.is_numbers else 0.6)

    @property
    def is_serial(self) -> bool:
        """As with the identifiers s1_w1, s1_w2..."""
        return len(self.cells) > 2 and self.share(lambda cell: cell[-1].isdigit()) == 1

    @cached_property
    def is_standard_tags(self) -> bool:
        return self.share(standard_tags().__contains__) >= 0.8

    @property
    def is_upos(self) -> bool:
        return self.share(UPOS_TAGS.__contains__) >= 0.95

    @property
    def is_features(self) -> bool:
        return self.share(FEATURES.fullmatch) >= 0.95

    @property
    def is_chunks(self) -> bool:
        return len(self.values) > 1 and self.share(CHUNK.fullmatch) == 1

    @property
    def is_capitals(self) -> bool:
        return self.share(lambda cell: cell == cell.upper()) > 0.7

    def echoes(self, words: Profile) -> bool:
        """Whether the cells start as the words do, as lemmas would."""
        pairs = list(zip(words.cells, self.cells, strict=True))
        lettered = [(word, cell) for word, cell in pairs if word[:1].isalpha()] or pairs
        alike = (
            word[:2].lower() == cell[:2].lower() and (word.isupper() or not cell.isupper())
            for word, cell in lettered
        )
        return not self.is_standard_tags and share(alike) >= 0.4

    def could_tag(self, words: Profile) -> bool:
        """Tags are few, and are neither numbers nor much like the words."""
        is_few = len(self.cells) < ENOUGH or len(self.values) <= max(0.6 * len(words.values), 60)
        is_given = len(self.filled) > len(self.cells) / 2 or self.is_features
        is_text = self.share(lambda cell: " " in cell) > 0.5
        return is_few and is_given and not (self.is_numbers or is_text or self.echoes(words))

    def looks_like_tags(self, words: Profile) -> bool:
        """Even in a handful of rows."""
        return self.is_capitals or len(self.values) <= len(words.values) / 2

    def has_words_for(self, tags: Profile) -> bool:
        """Whether these are the words, though `tags` stand before them."""
        if self.is_standard_tags or self.is_features or self.is_chunks or self.echoes(tags):
            return False
        if tags.is_standard_tags and tags.share(str.isupper) > 0.5 and not self.is_capitals:
            return len(self.cells) > 1
        if tags.is_capitals and tags.share(str.isupper) > 0.5 and not self.is_capitals:
            return len(self.values) > max(len(tags.values), 3)
        return len(self.values) > max(1.5 * len(tags.values), 12)

    def determines(self, other: Profile) -> bool:
        """Whether each value here nearly always goes with the same value there."""
        partners = dict(zip(self.cells, other.cells, strict=True))
        return share(map(str.__eq__, map(partners.__getitem__, self.cells), other.cells)) > 0.8


def profiles_of(rows: list[list[str]], width: int) -> list[Profile]:
    return [Profile([row[at] if at < len(row) else "" for row in rows]) for at in range(width)]
