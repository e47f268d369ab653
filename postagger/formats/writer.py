"""What every output format is given."""

from __future__ import annotations

from postagger.core.batch import Batch
from postagger.formats.blocks import Block
from postagger.formats.builder import TextBuilder


class Writer:
    """`names` are the tags as they are to be shown, and `source_format` is the input's format."""

    def __init__(self, names: list[str], source_format: str, column: str, keep_tags: bool) -> None:
        self.names = [self.spell(name) for name in names]
        self.source_format = source_format
        self.column = column
        self.keep_tags = keep_tags
        self.out = TextBuilder()

    def spell(self, name: str) -> str:
        return name

    def write(self, batch: Batch, block: Block) -> str:
        raise NotImplementedError

    def resumes(self, block: Block) -> bool:
        return block.resumes and self._is_by_line()

    def finished_sentences(self, batch: Batch, block: Block) -> int:
        """All of them, unless the last one is a line that goes on in the next block."""
        return batch.sentence_count() - (block.unfinished and self._is_by_line())

    def _is_by_line(self) -> bool:
        return self.source_format in ("lines", "tokens")


def without_padding(text: str) -> str:
    """Copied input, less the CRs and byte order marks that were kept for the offsets' sake."""
    return text.replace("\r", "").replace("\ufeff", "")
