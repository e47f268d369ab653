"""What a column of a table seems to hold, judged from its first cells."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable
from functools import cached_property
from itertools import pairwise

from postagger.corpus.tag_sets import standard_tags, well_known_tag_sets
from postagger.formats.conllu import UPOS_TAGS

NUMBER = re.compile(r"[-+]?\d[\d.,:_-]*(e-?\d+)?")  # Also a probability, an offset or a range.
FEATURES = re.compile(r"[\w\[\]]+=[^\s|=]+(\|[\w\[\]]+=[^\s|=]+)*")
CHUNK = re.compile(r"O|[BIES]-\w.*")  # The IOB labels of chunks and entities.
EMPTY = ("", "_", "-", "--", "NA")
ENOUGH = 200  # Rows. With fewer, nearly every value is new, in any column.


def share(truths: Iterable[object]) -> float:
    listed = list(map(bool, truths))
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
    def is_identifiers(self) -> bool:
        """Of documents or sentences, or of tokens, as s1_w1 is."""
        is_serial = self.share(lambda cell: cell[-1].isdigit()) == 1
        return len(self.cells) > 2 and (self.is_runs or is_serial) and not self.is_standard_tags

    @cached_property
    def tag_set(self) -> Collection[str]:
        """The well-known one that the cells are from, if any. A few may be in one by chance."""
        others = len(self.values) >= 5 and not self.is_numbers
        known = well_known_tag_sets() if others else [standard_tags()]
        tags = max(known, key=lambda tags: len(self.values & tags))
        return tags if self.share(tags.__contains__) >= 0.8 else ()

    @property
    def is_standard_tags(self) -> bool:
        return bool(self.tag_set)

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
    def is_other(self) -> bool:
        """Labels that are no parts of speech. Those of languages and of names come in runs."""
        is_steady = len(self.cells) >= 10 and self.is_runs and not self.is_standard_tags
        return is_steady or self.is_chunks or self.is_features

    @property
    def is_capitals(self) -> bool:
        return self.share(lambda cell: cell == cell.upper()) > 0.7

    def echoes(self, words: Profile) -> bool:
        """Whether the cells are spelt much as the words are, as lemmas would be."""
        if self is words or self.is_standard_tags:
            return False
        pairs = list(zip(words.cells, self.cells, strict=True))
        lettered = [(word, cell) for word, cell in pairs if word[:1].isalpha()] or pairs
        alike = (
            _are_alike(word.lower(), cell.lower()) and (word.isupper() or not cell.isupper())
            for word, cell in lettered
        )
        return share(alike) >= 0.4

    def could_tag(self, words: Profile) -> bool:
        """Tags are few, and are neither numbers nor much like the words."""
        is_few = len(self.cells) < ENOUGH or len(self.values) <= max(0.6 * len(words.values), 60)
        is_given = len(self.filled) > len(self.cells) / 2 or self.is_features
        is_text = self.share(lambda cell: " " in cell) > 0.5
        return is_few and is_given and not (self.is_numbers or is_text or self.echoes(words))

    def looks_like_tags(self, words: Profile) -> bool:
        """Even in a handful of rows."""
        is_capitalised = self.share(lambda cell: not cell[0].islower()) > 0.9
        return self.is_capitals or is_capitalised or len(self.values) <= len(words.values) / 2

    def has_words_for(self, tags: Profile) -> bool:
        """Whether these are the words, though `tags` stand before them."""
        if self.is_standard_tags or self.is_features or self.is_chunks or self.echoes(tags):
            return False
        is_sure = tags.share(str.isupper) > 0.5 or len(tags.values) >= 5
        if tags.is_standard_tags and is_sure and not self.is_capitals:
            return len(self.cells) > 1
        if tags.is_capitals and tags.share(str.isupper) > 0.5 and not self.is_capitals:
            return len(self.values) > max(len(tags.values), 3)
        return len(self.values) > max(1.5 * len(tags.values), 12)

    def inflects(self, lemmas: Profile) -> bool:
        """Whether these are the words, though their `lemmas` stand before them."""
        if not self.echoes(lemmas):
            return False
        pairs = zip(self.cells, lemmas.cells, strict=True)
        more_capitals = sum(word[:1].isupper() - lemma[:1].isupper() for word, lemma in pairs) > 0
        is_longer = sum(map(len, self.cells)) > sum(map(len, lemmas.cells))
        least = len(lemmas.values) if more_capitals and is_longer else 1.1 * len(lemmas.values) + 5
        return len(self.values) >= least

    def determines(self, other: Profile) -> bool:
        """Whether each value here nearly always goes with the same value there."""
        partners = dict(zip(self.cells, other.cells, strict=True))
        return share(map(str.__eq__, map(partners.__getitem__, self.cells), other.cells)) > 0.8


def _are_alike(word: str, lemma: str) -> bool:
    """As `dogs` and `dog`, `ran` and `run`, or `dibaca` and `baca` are."""
    has_same_ends = word[:1] == lemma[:1] and word[-1:] == lemma[-1:]
    return word[:2] == lemma[:2] or has_same_ends or (len(lemma) > 2 and lemma in word)


def profiles_of(rows: list[list[str]], width: int) -> list[Profile]:
    return [Profile([row[at] if at < len(row) else "" for row in rows]) for at in range(width)]
