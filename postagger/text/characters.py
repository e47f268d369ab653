"""Finding the words of a script that has no spaces, by tagging its characters with a CRF.

A unit is one such character, or a token of anything else, such as a Latin word or a number. Its
tag says where it stands in its word, and which of a few classes that word is in.
"""

from __future__ import annotations

from array import array

from postagger.core.arrays import Ints
from postagger.core.batch import Batch
from postagger.decoding import viterbi
from postagger.decoding.lattice import NO_BONUS, Lattice
from postagger.text import joining
from postagger.text.character_features import CharacterFeatures

# A tag is 1 + PLACES * its class + its place.
ALONE, FIRST, MIDDLE, LAST = 0, 1, 2, 3
PLACES = 4
LANES = 16
WEIGHT_STEP = 0.015625
BEAM = 192  # In those steps: a tag that scores this much below a unit's best is no candidate.


class Segmenter:
    """A feature's weight for a tag lies at its slot + tag."""

    def __init__(
        self,
        features: CharacterFeatures,
        weights: array[int],
        transitions: array[float],
        width: int,
    ) -> None:
        self.features = features
        # Whole rows of small numbers are added several at a time, so rows are padded to be whole.
        self.weights = array("b", bytes(weights) + bytes(LANES))
        self.width = width
        self.lattice = Lattice(transitions, width)
        self.sums: array[int] = array("h", [0]) * ((width + LANES - 1) // LANES * LANES)

    def mend(self, batch: Batch) -> None:
        """Join units into words."""
        joints = Ints(batch.size)
        first = 0
        while first < batch.size:
            stop = run_stop(batch, first)
            if stop - first > 1 and self.features.read(batch, first, stop):
                self._tag(stop - first)
                for unit in range(1, stop - first):
                    place = (self.lattice.tags[self.lattice.path[unit + 1]] - 1) % PLACES
                    if place >= MIDDLE and self.features.may_join(unit):
                        joints.append(first + unit)
            first = stop
        joining.join(batch, joints)

    def _tag(self, length: int) -> None:
        lattice = self.lattice
        lattice.begin(length)
        for unit in range(length):
            self._score(unit)
            best = -(1 << 30)
            places = open_places(self.features, unit)
            for tag in range(1, self.width):
                if allows(places, tag):
                    best = max(best, self.sums[tag])
            for tag in range(1, self.width):
                if self.sums[tag] >= best - BEAM and allows(places, tag):
                    lattice.add(tag, self.sums[tag] * WEIGHT_STEP, NO_BONUS)
            lattice.end_column()
        lattice.finish()
        viterbi.viterbi(lattice)

    def _score(self, unit: int) -> None:
        slots = self.features.describe(unit)
        sums = self.sums
        weights = self.weights
        width = len(sums)
        for tag in range(width):
            sums[tag] = 0
        for feature in range(slots.size):
            slot = slots.items[feature]
            for tag in range(width):
                sums[tag] += weights[slot + tag]


def run_stop(batch: Batch, first: int) -> int:
    """Where the run of touching tokens that starts at `first` stops."""
    stop = first + 1
    while stop < batch.size and batch.starts[stop] == batch.ends[stop - 1]:
        stop += 1
    return stop


def open_places(features: CharacterFeatures, unit: int) -> int:
    """The places that a unit can have in its word, as a bit for each."""
    joins_last = features.may_join(unit)
    joins_next = features.may_join(unit + 1)
    joins_both = joins_last and joins_next
    return 1 << ALONE | joins_next << FIRST | joins_both << MIDDLE | joins_last << LAST


def allows(places: int, tag: int) -> bool:
    return places >> ((tag - 1) % PLACES) & 1 == 1
