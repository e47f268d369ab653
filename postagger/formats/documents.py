"""Many short documents in one block, so that each costs little more than its words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from postagger.core.batch import Batch
from postagger.core.limits import WINDOW
from postagger.formats.blocks import Block, Reader, cut_document
from postagger.system.streams import count_newlines, settle_newlines

BLANK_LINE = "\n\n"  # Ends a sentence, and all that the tokenizer had in mind.


def pack(texts: list[str], ids: list[str], reader: Reader, source: str) -> Iterator[Block]:
    """Short texts share a block. A long one has blocks to itself."""
    if sum(map(len, texts)) + len(BLANK_LINE) * len(texts) <= WINDOW:
        if texts:
            block = join(texts, ids, BLANK_LINE, source)
            yield block._replace(text=settle_newlines(block.text))
    elif len(texts) == 1:
        yield from cut_document([settle_newlines(texts[0])], reader, Block("", source, ids=ids))
    else:
        half = len(texts) // 2
        yield from pack(texts[:half], ids[:half], reader, source)
        yield from pack(texts[half:], ids[half:], reader, source)


def join(texts: Sequence[str], ids: Sequence[str], joint: str, source: str) -> Block:
    step = len(joint)
    *starts, _ = accumulate([len(text) + step for text in texts], initial=0)
    return Block(joint.join(texts) + joint, source, ids=ids, starts=starts)


def sentence_bounds(batch: Batch, block: Block, by_line: bool = False) -> list[int]:
    """Document `i` of the block has the sentences from `bounds[i]` to `bounds[i + 1]`."""
    if by_line:
        lines = [count_newlines(block.text[start:end]) for start, end in pairwise(block.starts)]
        return [*accumulate(lines, initial=0), batch.sentence_count()]
    return _bounds_by_position(batch, list(block.starts))


def _bounds_by_position(batch: Batch, starts: list[int]) -> list[int]:
    bounds = []
    count = batch.sentence_count()
    sentence = 0
    for start in starts:
        while sentence < count and batch.starts[batch.first(sentence)] < start:
            sentence += 1
        bounds.append(sentence)
    bounds.append(count)
    return bounds
