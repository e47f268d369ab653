"""An XML file as blocks, and a block as sentences."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from postagger.core.batch import Batch
from postagger.errors import DataError
from postagger.formats.blocks import Block, Reader, Source, first_block, set_sentences
from postagger.formats.marks import Mark
from postagger.formats.prose import TextReader
from postagger.formats.registry import Settings
from postagger.formats.xml.layout import Layout
from postagger.formats.xml.parser import Parser
from postagger.formats.xml.walker import Walker
from postagger.system.streams import read_bytes, read_text


def cut(source: Source, reader: Reader, settings: Settings) -> Iterator[Block]:
    first = first_block(source.path)
    layout = Layout(first, reader)
    walker = Walker(layout)
    parser = Parser(walker, first.source)
    # XML names its own encoding, unless the user knows better.
    is_named = settings.encoding != "utf-8"
    chunks = read_text(source.path, settings.encoding) if is_named else read_bytes(source.path)
    last = fault = None
    try:
        for chunk in chunks:
            parser.feed(chunk)
            for last in layout.take():
                yield last
        parser.feed(b"", is_last=True)
    except DataError as error:
        fault = error
    if fault is not None:
        if last is not None:  # What has been written must be closed, for the files that follow.
            yield layout.closing(last)
        raise fault
    walker.hand_over()
    layout.cut(True)
    yield from layout.take()


class XmlReader(TextReader):
    def parse(self, block: Block) -> Batch:
        batch = super().parse(block)
        edges = _sentence_tags(block.marks)
        depth = len(_sentence_tags(block.ancestors))
        if edges or depth:
            _follow_sentences(batch, edges, depth)
        return batch


def _sentence_tags(marks: Iterable[Mark]) -> list[Mark]:
    return [mark for mark in marks if mark.is_sentence]


def _follow_sentences(batch: Batch, edges: list[Mark], depth: int) -> None:
    """An `<s>` of the input is one sentence, whatever the model thinks."""
    firsts = []
    token = sentence = 0
    for edge in edges:
        while token < batch.size and batch.starts[token] < edge.position:
            token += 1
        while sentence < batch.sentence_count() and batch.first(sentence) < token:
            if depth == 0:
                firsts.append(batch.first(sentence))
            sentence += 1
        firsts.append(token)
        depth += edge.kind
    if depth == 0:
        firsts += [batch.first(later) for later in range(sentence, batch.sentence_count())]
    set_sentences(batch, firsts)
