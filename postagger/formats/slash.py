"""A sentence a line: bare `tokens` in, `word/TAG` out, and `word/TAG` or `word_TAG` corpora."""

from __future__ import annotations

from postagger.core.batch import Batch, split_at_spaces
from postagger.formats.blocks import Block, Reader
from postagger.formats.builder import TextBuilder
from postagger.formats.writer import Writer

NO_BREAK_SPACE = "\u00a0"  # Stands for a space inside a word, as in "6 000".


class TokensReader(Reader):
    """With `keep_tags`, a token may be `word/TAG`, or `word/_` if it has a slash of its own."""

    def __init__(self, keep_tags: bool) -> None:
        self.keep_tags = keep_tags

    def parse(self, block: Block) -> Batch:
        tokens = split_at_spaces(block.text)
        return _without_tags(tokens) if self.keep_tags else tokens


def _without_tags(tokens: Batch) -> Batch:
    text = tokens.text
    batch = Batch(text)
    for sentence in range(tokens.sentence_count()):
        for token in range(tokens.first(sentence), tokens.stop(sentence)):
            start, end = tokens.starts[token], tokens.ends[token]
            slash = text.rfind("/", start + 1, end - 1)
            batch.add_token(start, end if slash < 0 else slash)
            if slash >= 0 and text[slash + 1 : end] != "_":
                batch.given[token] = text[slash + 1 : end]
        batch.end_sentence()
    return batch


class SlashWriter(Writer):
    def spell(self, name: str) -> str:
        return "/" + name

    def write(self, batch: Batch, block: Block) -> str:
        if batch.sequences:
            return _n_best(batch, self.names)
        finished = self.finished_sentences(batch, block)
        _write(self.out, batch, self.names, self.source_format, self.resumes(block), finished)
        return self.out.take()


def _write(
    out: TextBuilder, batch: Batch, names: list[str], source: str, resumes: bool, finished: int
) -> None:
    has_markup = source == "vertical" and "<" in batch.text
    has_spaces = source in ("vertical", "conllu")
    end = 0
    for sentence in range(batch.sentence_count()):
        spaced = resumes and sentence == 0
        for token in range(batch.first(sentence), batch.stop(sentence)):
            start = batch.starts[token]
            if spaced:
                out.add_character(" ")
            if has_markup:
                _copy_markup(out, batch.text[end:start], end > 0, " " if spaced else "\n")
            end = batch.ends[token]
            if has_spaces and _has_space(batch.text, start, end):
                out.add(NO_BREAK_SPACE.join(batch.word(token).split()))
            else:
                out.add_span(batch.text, start, end)
            out.add(names[batch.tags.values.items[token]])
            spaced = True
        if sentence < finished:
            out.add_character("\n")
    if has_markup:
        _copy_markup(out, batch.text[end:], end > 0, "\n")


def _has_space(text: str, start: int, end: int) -> bool:
    while start < end and not text[start].isspace():
        start += 1
    return start < end


def _copy_markup(out: TextBuilder, gap: str, after_token: bool, separator: str) -> None:
    """Copy the markup lines between two tokens of vertical input."""
    if "<" in gap:
        for line in gap.split("\n")[after_token:]:
            if line.strip(" \r\ufeff\t"):
                out.add(line.strip(" \r\ufeff\t") + separator)


def _n_best(batch: Batch, names: list[str]) -> str:
    """Each sequence on a line after its probability, and a blank line after each sentence."""
    lines = []
    for sentence, sequences in enumerate(batch.sequences):
        words = [NO_BREAK_SPACE.join(word.split()) for word in batch.words(sentence)]
        for probability, tags in sequences:
            tagged = " ".join([word + names[tag] for word, tag in zip(words, tags, strict=True)])
            lines.append(f"{probability:.6g}\t{tagged}\n")
        lines.append("\n")
    return "".join(lines)
