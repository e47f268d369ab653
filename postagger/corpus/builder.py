"""Building sentences from what a reader finds. Every token of every corpus passes through here."""

from __future__ import annotations

from collections.abc import Callable

from postagger.core.limits import SENTENCE_LENGTH
from postagger.core.sentence import Sentence, problem_with
from postagger.corpus.layout import Layout
from postagger.errors import quoted

BLANK = "_"
NEVER_BLANK = ("lemma", "upos", "xpos", "head", "deprel")  # In FEATS, _ means "no features".
# What CoNLL-U, Negra, R and TreeTagger write where they have no value.
PLACEHOLDERS = frozenset({"", BLANK, "-", "--", "NA", "<unknown>", "@card@", "@ord@"})
DASHES = "-‐‑‒–—―−"


class SeenTag:
    def __init__(self, tag: str, source: str, line: int) -> None:
        self.tag = tag
        self.place = f"{source}:{line}"  # Of its first use.
        self.count = 0


class SentenceBuilder:
    """`seen` is shared by a corpus's files. `spell` turns a tag as it is written into the tag."""

    def __init__(
        self, source: str, layout: Layout, seen: dict[str, SeenTag], spell: Callable[[str], str]
    ) -> None:
        self.source = source
        self.seen = seen
        self.spell = spell
        self.word_column = layout.word
        self.tag_column = layout.tag
        self.field_names = list(layout.fields)
        self.field_columns = list(layout.fields.values())
        self.width = max(layout.word, layout.tag, *layout.fields.values()) + 1
        self.blank_is_tag = layout.tag_name not in NEVER_BLANK
        self.longest = SENTENCE_LENGTH
        self.checked: dict[str, SeenTag] = {}  # Each tag is checked once, and then shared.
        self._start()

    def _start(self) -> None:
        self.pairs: list[tuple[str, str]] = []
        self.lines: list[int] = []
        self.values: list[list[str | None]] = [[] for _ in self.field_names]
        self.problem: tuple[int, str] | None = None

    def add(self, word: str, written_tag: str, line: int) -> bool:
        """Whether the token was sound. If not, its sentence is rejected."""
        seen = self.checked.get(written_tag)
        if seen is None or not word or len(self.pairs) >= self.longest:
            seen = self._check(word, written_tag, line)
            if seen is None:
                return False
        seen.count += 1
        self.pairs.append((word, seen.tag))
        self.lines.append(line)
        return True

    def add_row(self, cells: list[str], line: int) -> None:
        while len(cells) < self.width:
            cells.append("")
        word = cells[self.word_column]
        if "\n" in word:
            self.reject(line, f"the word {quoted(word)} spans lines, so a quote may be unclosed")
        elif self.add(word, cells[self.tag_column], line):
            for index in range(len(self.values)):
                value: str | None = cells[self.field_columns[index]]
                if value in PLACEHOLDERS:
                    value = _meaning(value, self.field_names[index], word)
                self.values[index].append(value)

    def reject(self, line: int, problem: str) -> None:
        self.problem = self.problem or (line, problem)

    def size(self) -> int:
        return len(self.pairs)

    def take(self) -> Sentence:
        sentence = Sentence()
        sentence.extend(self.pairs)
        sentence.source = self.source
        sentence.lines = self.lines
        sentence.problem = self.problem
        for index in range(len(self.values)):
            sentence.columns[self.field_names[index]] = self.values[index]
        self._start()
        return sentence

    def _check(self, word: str, written_tag: str, line: int) -> SeenTag | None:
        tag = self.spell(written_tag).strip()
        is_missing = tag == BLANK and not self.blank_is_tag and word != BLANK
        problem = problem_with(word, "" if is_missing else tag, len(self.pairs))
        if problem:
            self.reject(line, problem)
            return None
        if tag not in self.seen:
            self.seen[tag] = SeenTag(tag, self.source, line)
        if tag != BLANK or self.blank_is_tag:
            self.checked[written_tag] = self.seen[tag]
        return self.seen[tag]


def _meaning(placeholder: str, field: str, word: str) -> str | None:
    if field == "feats":
        return BLANK
    is_dash = placeholder.startswith("-") and word[0] in DASHES
    is_word = field == "lemma" and placeholder.lower() == word.lower()
    is_tag = field == "xpos" and placeholder == "NA"  # Some tag sets have it.
    return placeholder if is_dash or is_word or is_tag else None
