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

    def clear(self) -> None:
        """Forget the words."""
        raise NotImplementedError
