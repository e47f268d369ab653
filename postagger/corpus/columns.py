"""Choosing a table's columns: by what the user asks for, by their names, or by what they hold."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache

from postagger.corpus.layout import FIELDS, Layout, NotTagged, Wanted, head_of
from postagger.corpus.profiles import ENOUGH, Profile, profiles_of, share
from postagger.errors import DataError, quoted

# The names that each kind of column goes by, as `head_of` spells them.
HEADS = {
    "word": r"(word|token|(word)?form)s?|surface|orth",
    "text": r"text",  # The words, unless another column has them.
    "tag": r"(tag|label|[ux]?pos(tag)?)s?|partofspeech",
    "lemma": r"lemma(s|ta)?|hw|headword",
    "upos": r"upos(tags?)?",
    "xpos": r"xpos(tags?)?",
    "feats": r"feats",
    "sentence": r"(sentence|sent|s)(id|idx|no|nr|num|number|index)?",
    "document": r"(doc|document|file)(id|idx|no|nr|num|number|index|name)?",
}
WIDEST = 50  # Columns after these are not looked at.


@lru_cache
def kind_is(title: str, kind: str) -> bool:
    return re.fullmatch(HEADS[kind], head_of(title)) is not None


class Columns:
    """The first rows of a table, and its header if it has one."""

    def __init__(self, source: str, rows: list[list[str]], header: Sequence[str] = ()) -> None:
        self.source = source
        self.header = header
        width = min(max(map(len, [header, *rows])), WIDEST)
        self.profiles = profiles_of(rows, max(width, len(header), 2))
        self.heads = [head_of(title) for title in header]
        self.heads += [""] * (len(self.profiles) - len(header))

    def named(self, kind: str) -> list[int]:
        return [at for at, head in enumerate(self.heads) if kind_is(head, kind)]

    def layout(self, wanted: Wanted) -> Layout:
        asked_tag = self._find(wanted.tag)
        word = self._word(asked_tag) if wanted.word is None else self._find(wanted.word)
        if word is None:
            raise self._lacks(str(wanted.word), "--word-column")
        fields = self._fields(word)

        name = wanted.tag or wanted.preferred_tag
        tag = fields.get(name or "", self._find(name))
        if wanted.tag is None and tag in (None, word):
            tag, name = self._tag(word), None
        elif tag is None:
            raise self._lacks(str(name), "--column")
        if tag == word:
            raise DataError(
                f"{self.source} has its words in column {word + 1}: give --column the tags'"
            )
        assert tag is not None
        named_field = next((field for field in FIELDS if tag in self.named(field)), None)
        name = named_field or name
        if list(fields.values()) == [tag] and name not in fields:
            fields = {}  # The tags alone are no further field, whatever they look like.
        return Layout(word, tag, fields, name, [*map(self._title, range(len(self.profiles)))])

    def _find(self, column: str | None) -> int | None:
        if column is not None and column.isdecimal():
            return int(column) - 1 if int(column) <= len(self.profiles) else None
        return self.heads.index(column) if column in self.heads else None

    def _word(self, tag: int | None) -> int:
        named = [at for at in self.named("word") + self.named("text") if at != tag]
        if named:  # A column called "token" may only number them.
            return min(named, key=lambda at: self.profiles[at].is_numbers)
        taken = {at for kind in ("tag", "lemma", "sentence", "document") for at in self.named(kind)}
        texts = [
            at
            for at, column in enumerate(self.profiles)
            if column.filled and not column.is_numbers and at not in taken
        ]
        # Identifiers of documents, sentences and tokens come first.
        while len(texts) > (1 if self.named("tag") else 2):
            if (
                not self.profiles[texts[0]].is_identifiers
                or self.profiles[texts[1]].is_standard_tags
            ):
                break
            del texts[0]
        if not texts and self.header:
            raise NotTagged(f"{self.source} has no column of words: if it has, give --word-column")
        if not texts:
            return 0
        word = texts[0]
        for is_better in (Profile.has_words_for, Profile.inflects):  # Past tags, and then lemmas.
            later = (at for at in texts if at > word and at != tag)
            word = next(
                (at for at in later if is_better(self.profiles[at], self.profiles[word])), word
            )
        words_are_numbers = word > 0 and (self.profiles[word].is_standard_tags or texts == [1])
        return word - 1 if words_are_numbers and not self.header else word

    def _tag(self, word: int) -> int:
        named = [at for at in self.named("tag") if at != word and self.profiles[at].filled]
        if named:
            return self._named_tag(named)
        words = self.profiles[word]
        candidates = self._tag_like(word)
        candidates = [at for at in candidates if not self.profiles[at].is_other] or candidates
        # The nearest, but a column that plainly holds tags goes before one that only might.
        clear = [at for at in candidates if self.profiles[at].looks_like_tags(words)]
        if clear or len(candidates) == 1:
            return (clear or candidates)[0]
        if candidates:
            raise self._unclear(candidates)
        raise NotTagged(
            f"{self.source} seems to be untagged: no column holds a few values that are neither "
            "numbers nor like the words (if one has the tags, name it with --column)"
        )

    def _named_tag(self, named: list[int]) -> int:
        candidates = [at for at in named if not self.profiles[at].is_numbers]
        if not candidates:
            raise DataError(
                f"{self.source} has numbers for tags in {self._title(named[0])}: put the tags' "
                f"names there, or learn the numbers with --column {self.heads[named[0]]}"
            )
        candidates = [at for at in candidates if not self.profiles[at].is_chunks] or candidates
        heads = {self.heads[at] for at in candidates}
        if "tag" in heads and heads <= {"tag", "upos", "xpos"}:  # As `tag` writes them.
            return self.heads.index("tag")
        universal = [at for at in self.named("upos") if at in candidates]
        if not universal and len({tuple(self.profiles[at].cells) for at in candidates}) > 1:
            raise self._unclear(candidates)
        return (universal or candidates)[0]

    def _tag_like(self, word: int) -> list[int]:
        """The columns that could hold tags: those after the words, and then those before."""
        words = self.profiles[word]
        before = [at for at in reversed(range(word)) if not self.profiles[at].is_identifiers]
        taken = self.named("lemma") + self.named("sentence") + self.named("document")
        candidates = [*range(word + 1, len(self.profiles)), *before]
        return [at for at in candidates if at not in taken and self.profiles[at].could_tag(words)]

    def _fields(self, word: int) -> dict[str, int]:
        """A column with a name that we know is what it says. The others are what they hold."""
        found = {
            "lemma": self._lemma_like(word),
            "upos": [at for at, column in enumerate(self.profiles) if column.is_upos],
            "xpos": [],
            "feats": [at for at, column in enumerate(self.profiles) if column.is_features],
        }
        for upos in found["upos"][:1]:
            # Another tag set tells much the same as UPOS, as chunks and relations do not.
            found["xpos"] = [
                at
                for at in self._tag_like(word)
                if at <= upos + 1
                and not (self.profiles[at].is_upos or self.profiles[at].is_other)
                and self.profiles[at].determines(self.profiles[upos])
            ]
        fields = {}
        for name in FIELDS:
            for at in self.named(name) + found.get(name, []):
                column = self.profiles[at]
                is_code = column.is_numbers and name != "lemma"
                is_unused = not column.filled and name == "xpos"
                if at != word and name not in fields and not (is_code or is_unused):
                    fields[name] = at
        return fields

    def _lemma_like(self, word: int) -> list[int]:
        """Lemmas are fewer than words, or than words in a corrected spelling."""
        words = self.profiles[word]
        is_judged = len(words.cells) >= ENOUGH and words.share(str.islower) > 0.5
        echoes = [
            at
            for at, column in enumerate(self.profiles)
            if column.echoes(words) and not (is_judged and _is_copy(column, words))
        ]
        return sorted(echoes, key=lambda at: len(self.profiles[at].values))

    def _title(self, at: int) -> str:
        return f"column {at + 1}" + (f" ({self.heads[at][:40]})" if self.heads[at] else "")

    def _unclear(self, candidates: list[int]) -> DataError:
        choices = " or ".join(f"--{self._title(at)}" for at in candidates)
        return DataError(
            f"{self.source} has several columns that could hold the tags: give {choices}"
        )

    def _lacks(self, column: str, option: str) -> DataError:
        choices = ", ".join(filter(None, self.heads)) or f"1 to {len(self.profiles)}"
        return DataError(
            f"{self.source} has no column {quoted(column)}: give {option} one of {choices}"
        )


def _is_copy(column: Profile, words: Profile) -> bool:
    pairs = zip(column.cells, words.cells, strict=True)
    return share(cell.lower() == word.lower() for cell, word in pairs) == 1
