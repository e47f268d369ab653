# cython: wraparound=True
"""`vertical` input: a token a line, among lines of markup."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from postagger.core.batch import Batch
from postagger.formats import tabular
from postagger.formats.blocks import Block, set_sentences
from postagger.formats.escapes import unescape_xml
from postagger.formats.marks import mark_of
from postagger.formats.markup import SENTENCE_ENDS, is_markup, opens_sentence
from postagger.formats.registry import Settings
from postagger.formats.tabular import SPACES, TabularReader

if TYPE_CHECKING:
    from postagger.text.tokenizer import Tokenizer

# More tokens than this between blank lines are a text, even in a file that marks its sentences.
LONGEST_SENTENCE = 300
TAIL = 4000  # Characters of a window that are enough to find a sentence end in.
LOOK_AHEAD = 3  # Tokens that the model wants to see after a sentence end.
# Names of elements, as against placeholders such as <unk> and <URL>.
STRUCTURE = frozenset(
    """s p text doc document corpus subcorpus file article chapter section div div1 div2 div3 part
    book page body front back head header title heading paragraph para sentence sent seg u sp
    speech turn lg l list item table row cell quote q note hi b i em strong html tei br lb pb g
    """.split()  # noqa: SIM905
)


class VerticalReader(TabularReader):
    """To keep tags, the second column holds one, or else nothing or `_`.

    Where a file marks no sentences, as TreeTagger's input does not, the model finds them.
    """

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.tokenizer: Tokenizer | None = None

    def parse(self, block: Block) -> Batch:
        return _Parser(self, block).parse()

    def break_point(self, window: str) -> int:
        end = window.rfind("\n") + 1
        start = window.rfind("\n", 0, max(end - TAIL, 0)) + 1
        try:
            batch = self.parse(Block(window[start:end], ""))
        except ValueError:  # It is reported, with its place, when the block is parsed.
            return end
        firsts = [batch.first(sentence) for sentence in range(1, batch.sentence_count())]
        sure = [first for first in firsts if batch.size - first > LOOK_AHEAD]
        return window.index("\n", start + batch.ends[sure[-1] - 1]) + 1 if sure else end

    def has_words(self, text: str) -> bool:
        lines = (match[0].strip(SPACES) for match in re.finditer(".+", text))
        return any(line and not is_markup(line) for line in lines)

    def after(self, block: Block) -> Block:
        return super().after(block)._replace(annotated=is_enclosed(block))

    def find_sentences(self, batch: Batch) -> None:
        self.tokenizer = self.tokenizer or self.settings.new_tokenizer()
        self.tokenizer.find_sentences(batch)


class _Parser:
    def __init__(self, reader: VerticalReader, block: Block) -> None:
        self.reader = reader
        self.block = block
        self.text = block.text
        self.batch = Batch(block.text)
        self.keep_tags = reader.settings.keep_tags
        self.marks_sentences = block.has_begun and not block.resumes
        self.in_element = False  # Between <s> and the end of its sentence.
        self.is_enclosed = is_enclosed(block)
        # Blank lines at the very end of a file do not show that it marks its sentences.
        self.last_line = len(block.text.rstrip()) if block.closes else len(block.text)
        self.unmarked: list[int] = []  # The sentences that may each be several.
        self.closers: dict[str, int] = {}

    def parse(self) -> Batch:
        text = self.text
        line_start = 0
        while line_start < len(text):
            start = tabular.skip_spaces(text, line_start)
            cell_end = tabular.cell_end(text, start)
            newline = tabular.line_end(text, cell_end)
            end = tabular.trim_end(text, start, cell_end)
            if start == end:
                self._end_sentence(start < self.last_line)
            elif text[start] == "<" and self._is_markup(text[start:newline].rstrip(), newline):
                self._read_markup(text[start:end])
            elif start > line_start and "\t" in text[line_start:start]:
                problem = "the first column, which should hold a token, is empty"
                raise self.block.error(start, problem)
            else:
                self._add_token(start, end, cell_end)
            line_start = newline + 1
        self._end_sentence(False)
        if len(self.unmarked) > 0:
            self._cut_unmarked()
        return self.batch

    def _cut_unmarked(self) -> None:
        batch = self.batch
        runs = Batch(self.text)
        originals = []
        for sentence in self.unmarked:
            for token in range(batch.first(sentence), batch.stop(sentence)):
                runs.add_token(batch.starts[token], batch.ends[token])
                originals.append(token)
            runs.end_sentence()
        self.reader.find_sentences(runs)
        firsts = [originals[runs.first(sentence)] for sentence in range(runs.sentence_count())]
        set_sentences(batch, firsts + [batch.first(s) for s in range(batch.sentence_count())])

    def _add_token(self, start: int, end: int, cell_end: int) -> None:
        text = self.text
        is_xml = self.in_element or self.is_enclosed
        if is_xml and _may_be_escaped(text, start, end):
            token = self.batch.add_respelt(start, end, unescape_xml(text[start:end]))
        else:
            token = self.batch.add_token(start, end)
        if self.keep_tags and text[cell_end] == "\t":
            tag = text[cell_end + 1 : tabular.cell_end(text, cell_end + 1)].strip()
            if tag not in ("", "_"):
                self.batch.given[token] = unescape_xml(tag) if is_xml else tag

    def _read_markup(self, line: str) -> None:
        if line in SENTENCE_ENDS:
            self._end_sentence(line == "</s>")
        elif opens_sentence(line):
            self._end_sentence(True)
            self.in_element = True

    def _end_sentence(self, is_marked: bool) -> None:
        batch = self.batch
        first = batch.first(batch.sentence_count())
        self.marks_sentences = self.marks_sentences or (is_marked and batch.size > 0)
        most = LONGEST_SENTENCE if self.marks_sentences else 1
        if batch.size - first > most and not self.in_element:
            self.unmarked.append(batch.sentence_count())
        batch.end_open_sentence()
        self.in_element = False

    def _is_markup(self, line: str, newline: int) -> bool:
        """A bare `<name>` is a word, unless its name or its place shows it to be an element."""
        if line == "<s>" or line == "</s>":
            return True
        name = line[1 : len(line) - 1]
        if not is_markup(line):
            return False
        if name.lower() in STRUCTURE or not re.fullmatch(r"[\w:.-]+", name):
            return True
        if not self.in_element and re.compile(r"(?:\n<.*){0,9}?\n<[sp][ >]").match(
            self.text, newline
        ):
            return True
        return self._is_closed(name, newline)

    def _is_closed(self, name: str, position: int) -> bool:
        """Whether `</name>` comes before the next blank line or `</s>`."""
        if self.closers.get("", -1) <= position:
            self.closers = _closers(self.text, position)
        return self.closers.get(name, -1) > position


def _closers(text: str, position: int) -> dict[str, int]:
    """Where each element is last closed in the rest of a sentence. The key "" has its end."""
    closers = {"": len(text)}
    for match in re.compile(rf"\n[{SPACES}]*(?:</([\w:.-]+)>|\n)").finditer(text, position):
        if not match[1] or match[1] == "s":
            closers[""] = match.start()
            break
        closers[match[1]] = match.start()
    return closers


def _may_be_escaped(text: str, start: int, end: int) -> bool:
    while start < end and text[start] not in "&_":
        start += 1
    return start < end


def lines_before(batch: Batch, token: int) -> list[str]:
    """The lines between a token's and the one before. `batch.size` stands for the end."""
    start = tabular.line_end(batch.text, batch.ends[token - 1]) + 1 if token > 0 else 0
    end = batch.starts[token] if token < batch.size else len(batch.text)
    if start >= end:
        return []
    return [line.strip(SPACES) for line in batch.text[start:end].split("\n")[:-1]]


def is_enclosed(block: Block) -> bool:
    """Whether the file starts with an element of its own that is larger than a paragraph."""
    if not block.opens:
        return block.annotated
    line = block.text.lstrip().partition("\n")[0].strip(SPACES)
    is_placeholder = re.fullmatch(r"<\w+>", line) and line[1:-1].lower() not in STRUCTURE
    return is_markup(line) and not is_placeholder and mark_of(line).name not in ("s", "p")


def markup_of(batch: Batch) -> dict[int, list[str]]:
    """The lines of markup before each token that has any. `batch.size` stands for the end."""
    markup: dict[int, list[str]] = {}
    if "<" in batch.text:
        for token in range(batch.size + 1):
            lines = lines_before(batch, token)
            if len(lines) > 0 and any(lines):
                markup[token] = [line for line in lines if line]
    return markup
