"""What the engine asks of a method."""

from __future__ import annotations

from postagger.core.batch import Batch
from postagger.decoding.lattice import Lattice
from postagger.model.entries import Entries


class Scorer:
    """Turns sentences into lattices. `entries` are the words that it has met."""

    entries: Entries
    lattice: Lattice

    def fill(self, batch: Batch, first: int, stop: int) -> None:
        """Make `lattice` that of the tokens from `first` to `stop`."""
        raise NotImplementedError

    def fill_all(self, batch: Batch, first_sentence: int, stop_sentence: int) -> int:
        """Make `lattice` that of the first of these sentences, or of more. Return their stop."""
        self.fill(batch, batch.first(first_sentence), batch.stop(first_sentence))
        return first_sentence + 1

    def clear(self) -> None:
        """Forget the words."""
        raise NotImplementedError
