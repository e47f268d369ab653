"""A CRF's features as its settings name them, checked and turned into numbers for the loops.

A template joins up to three parts. A part is a trait and the word that has it, which is given
by its offset, by "first" or "last" in the sentence, or by the name of a landmark. A landmark is
the nearest word on one side, past the neighbour, whose likeliest tag is one of a set.
"""

from __future__ import annotations

from array import array
from typing import Any

from postagger.errors import require
from postagger.model.crf.traits import NAMES
from postagger.model.parameters import Model

PARTS = 3
REACH = 4  # The furthest offset.
MOST_LANDMARKS = 16
MOST_FEATURES = 500
PADDING = ["bias", 0]


class Layout:
    def __init__(self, model: Model) -> None:
        try:
            self._read(model.settings.method, len(model.tags))
        except (LookupError, TypeError, ValueError, AttributeError):
            require(False, "bad features")

    def _read(self, settings: dict[str, Any], width: int) -> None:
        landmarks = settings["landmarks"]
        templates = [list(t) + [PADDING] * (PARTS - len(t)) for t in settings["templates"]]
        require(len(landmarks) <= MOST_LANDMARKS, "too many landmarks")
        require(0 < len(templates) + len(settings["traits"]) <= MOST_FEATURES, "bad features")
        require(all(len(template) == PARTS for template in templates), "bad templates")
        self.word_traits = array("i", map(NAMES.index, settings["traits"]))

        # The traits that templates use are kept for each word, and each part is fetched once.
        parts = list(dict.fromkeys(tuple(part) for template in templates for part in template))
        kept = list(dict.fromkeys(trait for trait, _ in parts))
        places = [*range(-REACH, REACH + 1), "first", "last", *sorted(landmarks)]
        self.kept_traits = array("i", map(NAMES.index, kept))
        self.part_traits = array("i", [kept.index(trait) for trait, _ in parts])
        self.part_places = array("i", [places.index(place) for _, place in parts])
        self.template_parts = array("i", [parts.index(tuple(p)) for t in templates for p in t])

        # For each tag, a bit for each landmark that it makes.
        self.landmark_bits = array("i", [0] * width)
        self.landmark_sides = array("i")
        for number, name in enumerate(sorted(landmarks)):
            self.landmark_sides.append(1 if landmarks[name]["side"] > 0 else -1)
            for tag in landmarks[name]["tags"]:
                self.landmark_bits[tag] |= 1 << number
