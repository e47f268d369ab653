"""A CRF's features as its settings name them, checked and turned into numbers for the loops.

A part is a trait and the word that has it, which is given by its offset, or as the "first" or
"last" of the sentence. A template joins up to three parts. A hidden layer takes single parts as
its `inputs`, and the two traits of each word that its memory is steered by as its `cues`.
"""

from __future__ import annotations

from array import array
from typing import Any

from postagger.errors import require
from postagger.model.crf.traits import NAMES
from postagger.model.parameters import Model

PARTS = 3
REACH = 4  # The furthest offset.
PLACES = (*range(-REACH, REACH + 1), "first", "last")
MOST_FEATURES, MOST_INPUTS, MOST_UNITS = 500, 200, 1024
NO_PART = (-1, 0)  # Pads a template of fewer parts. It counts as a trait that is always 1.


class Layout:
    def __init__(self, model: Model) -> None:
        self.common = model.settings.number("common", 0, 1e30)
        self.units = int(model.settings.number("units", 0, MOST_UNITS))
        try:
            self._read(model.settings.method)
        except (LookupError, TypeError, ValueError):
            require(False, "bad features")
        self.input_rows = self._rows(model, "embeddings", "b")
        self.cue_rows = array(
            "i", [self._rows(model, "forward_gates", "f"), self._rows(model, "forward_values", "f")]
        )

    def _read(self, settings: dict[str, Any]) -> None:
        templates = [[*map(tuple, template)] for template in settings["templates"]]
        inputs = [*map(tuple, settings["inputs"])] if self.units else []
        cues = settings["cues"] if self.units else []
        require(0 < len(templates) + len(settings["traits"]) <= MOST_FEATURES, "bad features")
        require(all(0 < len(template) <= PARTS for template in templates), "bad templates")
        require(len({*inputs}) == len(inputs) <= MOST_INPUTS, "bad inputs")
        require(len(cues) == (2 if self.units else 0), "bad cues")
        self.word_traits = array("i", map(NAMES.index, settings["traits"]))

        # The traits in use are kept for each word.
        parts = [part for template in templates for part in template]
        kept = list(dict.fromkeys([*cues, *(trait for trait, _ in parts + inputs)]))
        self.kept_traits = array("i", map(NAMES.index, kept))
        self.cue_traits = array("i", map(kept.index, cues))
        self.input_traits = array("i", [kept.index(trait) for trait, _ in inputs])
        self.input_places = array("i", [PLACES.index(place) for _, place in inputs])
        self.part_traits, self.part_places = array("i"), array("i")
        for template in templates:
            numbered = [(kept.index(trait), PLACES.index(place)) for trait, place in template]
            for trait, place in numbered + [NO_PART] * (PARTS - len(template)):
                self.part_traits.append(trait)
                self.part_places.append(place)

    def _rows(self, model: Model, name: str, type_code: str) -> int:
        if not self.units:
            return 0
        rows = len(model.checked_array(name, type_code)) // self.units
        require(rows > 0, f"bad {name}")
        return rows
