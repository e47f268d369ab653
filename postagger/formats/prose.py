"""Untokenised input: `text` is running prose, and `lines` is a sentence a line."""

from postagger.core.batch import Batch
from postagger.formats.blocks import Block, Reader, after_last_space
from postagger.text.tokenizer import Tokenizer

TAIL = 250  # Enough of a window to hold its last few lines, and more than a wrapped line.


class TextReader(Reader):
    def __init__(self, tokenizer: Tokenizer) -> None:
        self.tokenizer = tokenizer

    def settled(self, window: str) -> int:
        """The tail nearly always has the answer, which leaves the bulk to `parse`, in a worker."""
        end = window.rfind("\n") + 1
        last_line = window.rfind("\n", 0, max(end - 1, 0)) + 1
        if len(window[last_line:end].rstrip(" \t\r\n")) > TAIL:
            return end
        start = window.rfind("\n", 0, max(end - TAIL, 0)) + 1
        # The tail's first line is judged without the one before it, so it may be misjudged.
        for first, trusted in ((start, window.find("\n", start) + 1 if start else 0), (0, 0)):
            self.tokenizer.split(window[first:end])
            if first + self.tokenizer.settled > trusted:
                return first + self.tokenizer.settled
        return 0

    def break_point(self, window: str) -> int:
        whole_chunks = after_last_space(window)
        batch = self.tokenizer.split(window[:whole_chunks])
        if batch.sentence_count() > 1:
            return batch.starts[batch.first(batch.sentence_count() - 1)]
        return whole_chunks or len(window)

    def parse(self, block: Block) -> Batch:
        return self.tokenizer.split(block.text)


class LinesReader(Reader):
    def __init__(self, tokenizer: Tokenizer) -> None:
        self.tokenizer = tokenizer

    def break_point(self, window: str) -> int:
        return after_last_space(window) or len(window)

    def parse(self, block: Block) -> Batch:
        return self.tokenizer.split(block.text, by_line=True)
