"""Cutting raw text into sentences of words, in steps that each work on a whole batch."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from postagger.core.batch import Batch
from postagger.text.sentences import SentenceSplitter
from postagger.text.tokens import TokenCutter

Mender = Callable[[Batch], None]  # Joins some of the tokens of a batch of lines.


class Tokenizer:
    """Tokens are cut, mended, grouped into sentences, and last expanded into their words."""

    def __init__(
        self,
        cutter: TokenCutter,
        menders: Sequence[Mender],
        splitter: SentenceSplitter,
        expand: Callable[[Batch], Batch] | None,
    ) -> None:
        self.cutter = cutter
        self.menders = menders
        self.splitter = splitter
        self.expand = expand
        self.settled = 0

    def split(self, text: str, by_line: bool = False) -> Batch:
        """Tokenise running prose or, with `by_line`, one sentence for each line.

        Sets `settled` to the end of the last line after which a sentence ends whatever follows.
        The text on either side of that, or of any blank line, is cut just as it would be alone.
        """
        batch = self.cutter.cut(text)
        for mend in self.menders:
            mend(batch)
        self.settled = self.splitter.split(batch, by_line)
        return batch if self.expand is None else self.expand(batch)

    def find_sentences(self, batch: Batch) -> None:
        """Add sentence ends among ready-made tokens. What lies between those is ignored."""
        self.splitter.split_ready_tokens(batch)
