"""What the engine asks of a method."""

from __future__ import annotations

from postagger.core.batch import Batch
from postagger.decoding.lattice import Lattice
from postagger.model.entries import Entries


class Scorer:
    """Turns sentences into lattices. `entries` are the words that it has met.

    A method says how to score a new word, and what context adds to that.
    """

    entries: Entries
    lattice: Lattice

    def fill(self, batch: Batch, first_sentence: int, stop_sentence: int, as_written: bool) -> None:
        """Make `lattice` that of these sentences. `as_written` takes all capitals at face value."""
        entries = self.entries
        if self.needs_clearing():
            self.clear()
        entries.look_up(batch, first_sentence, stop_sentence, False if as_written else None)
        while entries.add_missing():
            self.score_newest()
        self.lattice.assemble(entries.stock, entries.found)
        self.score_contexts()

    def needs_clearing(self) -> bool:
        return self.entries.needs_clearing()

    def clear(self) -> None:
        """Forget the words."""
        raise NotImplementedError

    def score_newest(self) -> None:
        raise NotImplementedError

    def score_contexts(self) -> None:
        """Add to the scores of the lattice's nodes."""
