"""Untokenised input: `text` is running prose, and `lines` is a sentence a line."""

from postagger.core.batch import Batch
from postagger.formats.blocks import Block, Reader, after_last_space
from postagger.text.tokenizer import Tokenizer

TAIL = 250  # Enough of a window to hold its last few lines, and more than a wrapped line.
LONGEST_MESSAGE = 1000  # Programs that copy text in bulk write more than this at a time.
SHORT_LINE = 40


class TextReader(Reader):
    def __init__(self, tokenizer: Tokenizer) -> None:
        self.tokenizer = tokenizer
        self.is_waiting = False  # The last window left some text for the next.

    def settled(self, window: str) -> int:
        """A short line might be narrowly wrapped prose, but not if it has come as a message.

        Then its writer is likely to be waiting for our answer.
        """
        size = self._whole_passages(window)
        is_message = len(window) <= LONGEST_MESSAGE and window[-1] == "\n" and not self.is_waiting
        if is_message and all(len(line) < SHORT_LINE for line in window[size:].split("\n")):
            size = len(window)
        self.is_waiting = size < len(window)
        return size

    def _whole_passages(self, window: str) -> int:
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
