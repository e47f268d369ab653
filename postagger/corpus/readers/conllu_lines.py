"""The loop over the lines of a CoNLL-U corpus."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from postagger.core.sentence import Sentence
from postagger.corpus.builder import SentenceBuilder
from postagger.formats.conllu import NON_WORD_ID, NOT_A_ROW
from postagger.formats.markup import SENTENCE_ENDS, is_markup


class ConlluLines:
    """Ranges and empty nodes are not words."""

    def __init__(self, builder: SentenceBuilder, word_column: int, width: int) -> None:
        self.builder = builder
        self.word_column = word_column
        self.width = width
        self.cells = [""] * builder.width  # Reused for each row.
        self._start()

    def _start(self) -> None:
        self.text: str | None = None
        self.starts_paragraph = False
        self.multiwords: list[tuple[int, int, str]] = []
        self.range_stop = 0
        self.last_token = ""  # Its line.

    def sentences(self, lines: Iterable[tuple[int, str]]) -> Iterator[Sentence]:
        for number, line in lines:
            finished = self._read(line, number)
            if finished is not None:
                yield finished
        yield self._take()

    def _read(self, line: str, number: int) -> Sentence | None:
        """The sentence before this line, if the line shows that it has ended."""
        if not self._split(line):
            return self._read_other(line, number)
        finished = None
        identifier = self.cells[0]
        if identifier == "1" or identifier.startswith("1-"):  # Files may be joined without a gap.
            finished = self._take() if self.builder.size() else None
        if identifier.isdecimal():
            self.builder.add_row(self.cells, number)
            if self.builder.size() > self.range_stop:
                self.last_token = line
        elif not NON_WORD_ID.fullmatch(identifier):
            return self._read_other(line, number)
        elif "-" in identifier:
            first, last = identifier.split("-")
            self.range_stop = self.builder.size() + max(int(last) - int(first), 0) + 1
            self.multiwords.append(
                (self.builder.size(), self.range_stop, self.cells[self.word_column])
            )
            self.last_token = line
        return finished

    def _split(self, line: str) -> bool:
        """Whether the line has all its cells. Only those that the builder needs are made."""
        column = start = 0
        for end in range(len(line)):
            if line[end] == "\t":
                if column < len(self.cells):
                    self.cells[column] = _trimmed(line, start, end)
                column += 1
                start = end + 1
        if column < len(self.cells):
            self.cells[column] = _trimmed(line, start, len(line))
        return column + 1 >= self.width

    def _read_other(self, line: str, number: int) -> Sentence | None:
        line = line.strip()
        if line.startswith('"#'):  # A spreadsheet has quoted it.
            line = line[1:].removesuffix('"').replace('""', '"')
        if not line or line in SENTENCE_ENDS:
            return self._take()
        finished = None
        if line.startswith("#"):
            if self.builder.size() and line.startswith(("# sent_id", "# text", "# new")):
                finished = self._take()
            key, _, value = line.lstrip("# ").partition("=")
            if key.strip() == "text":
                self.text = value.strip()
            elif key.startswith(("newpar", "newdoc")):
                self.starts_paragraph = True
        elif not is_markup(line):
            self.builder.reject(number, NOT_A_ROW)
        return finished

    def _take(self) -> Sentence:
        sentence = self.builder.take()
        sentence.text = self.text
        sentence.starts_paragraph = self.starts_paragraph
        sentence.space_after = "SpaceAfter=No" not in self.last_token
        sentence.multiwords = self.multiwords
        self._start()
        return sentence


def _trimmed(line: str, start: int, end: int) -> str:
    while start < end and line[start] == " ":
        start += 1
    while start < end and line[end - 1] == " ":
        end -= 1
    return line[start:end]
