"""One file of a corpus, as its reader gets it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import chain

from postagger.corpus.builder import SeenTag, SentenceBuilder
from postagger.corpus.layout import Layout, Wanted
from postagger.corpus.profiles import share
from postagger.corpus.sources import Source
from postagger.formats.markup import is_markup
from postagger.system.streams import lines_of

# The format is judged from this many lines that hold more than markup, or this many characters.
SAMPLE_LINES = 300
SAMPLE_CHARACTERS = 30_000
MARKUP_CHARACTERS = 300_000  # A file may hold nothing else, as when its words are attributes.


class CorpusFile:
    """`sample` has its first lines that are not blank, and `lines` all of them, with numbers."""

    def __init__(self, source: Source, wanted: Wanted, seen: dict[str, SeenTag]) -> None:
        self.name = source.name
        self.wanted = wanted
        self.layout = Layout()
        self._upper_case = source.upper_case_tags
        self._seen = seen
        lines = lines_of(source.chunks, source.name)
        start = list(_first_lines(lines))
        self.sample = [line[:SAMPLE_CHARACTERS].strip(" ") for _, line in start if line.strip()]
        self.lines = chain(start, lines)

    def builder(self, layout: Layout, unescape: Callable[[str], str] = str) -> SentenceBuilder:
        """For the layout that the reader has found, less the fields that nobody wants."""
        fields = {name: at for name, at in layout.fields.items() if name in self.wanted.fields}
        self.layout = layout._replace(fields=fields)
        spell = (lambda tag: unescape(tag).upper()) if self._upper_case else unescape
        return SentenceBuilder(self.name, self.layout, self._seen, spell)

    def has_familiar_pairs(self) -> bool:
        """Whether each line is a word and a tag from an earlier file, however few they are."""
        pairs = [line.split() for line in self.sample]
        return share(len(pair) == 2 and pair[1] in self._seen for pair in pairs) > 0.7


def without_markup(sample: list[str]) -> list[str]:
    return [line for line in sample if "<" not in line or not is_markup(line.strip())]


def _first_lines(lines: Iterator[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    count = characters = 0
    for number, line in lines:
        content = line.strip()
        if not (characters or content):
            continue
        yield number, line
        characters += len(line) + 1
        count += bool(content) and not (content[0] == "<" and is_markup(content))
        if count == SAMPLE_LINES or characters > (
            SAMPLE_CHARACTERS if count else MARKUP_CHARACTERS
        ):
            return
