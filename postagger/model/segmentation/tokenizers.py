"""A model's tokenizer: its conventions, and what its part says, checked as it is opened.

A model with no such part has the rules alone. The part has its own copy of the vocabulary, so it
cuts text the same way in any model that has the same conventions.
"""

from __future__ import annotations

import math
from array import array
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from postagger.core.hashing import index_of
from postagger.errors import require
from postagger.model.parameters import Model, Part
from postagger.text.chunks import ChunkCutter
from postagger.text.classifier import Classifier
from postagger.text.clues import Clues
from postagger.text.scripts import Scripts
from postagger.text.sentence_features import SentenceFeatures
from postagger.text.sentences import SentenceSplitter
from postagger.text.tokenizer import Mender, Tokenizer
from postagger.text.tokens import TokenCutter
from postagger.text.vocabulary import Vocabulary
from postagger.text.whole_words import WholeWords

if TYPE_CHECKING:
    from postagger.text.characters import Segmenter
    from postagger.text.multiwords import Multiwords

PART = "segmentation"
VERSION = 1  # Of the features, priors and steps that give the part's weights their meaning.
NO_PART = Part({"version": VERSION}, {})


def tokenizer_for(model: Model, whole_words: Iterable[str]) -> Tokenizer:
    """`whole_words` are normalised, and are never cut."""
    part = model.parts.get(PART, NO_PART)
    require(part.settings.get("version") == VERSION, "an unknown way to cut text")
    words = _vocabulary(model, part)
    listed = list(whole_words)
    whole = WholeWords(listed) if listed else None
    menders: list[Mender] = [] if whole is None else [whole.mend]

    scripts = None
    if "scripts" in part.settings:
        scripts = Scripts(_strings(part.settings["scripts"]))
        menders.append(open_segmenter(part, scripts, words).mend)
    if (classifier := _classifier(part, "spaced_words")) is not None:
        from postagger.text.spaced_words import SpacedWords

        pairs = index_of(_array(part, "spaced_pairs", "Q"))
        menders.append(SpacedWords(pairs, words, classifier).mend)
    multiwords = _multiwords(part, words, whole)
    return Tokenizer(
        TokenCutter(ChunkCutter(model.conventions, words, _classifier(part, "seams")), scripts),
        menders,
        _splitter(part, Clues(model.conventions, words)),
        None if multiwords is None else multiwords.expand,
    )


def open_segmenter(part: Part, scripts: Scripts, words: Vocabulary) -> Segmenter:
    from postagger.text.character_features import CharacterFeatures
    from postagger.text.characters import Segmenter

    weights = _array(part, "characters", "b")
    transitions = _array(part, "character_transitions", "d")
    width = math.isqrt(len(transitions))
    slots = len(weights) - width
    is_sound = width > 1 and width**2 == len(transitions) and math.isfinite(sum(transitions))
    require(is_sound and _is_slot_count(slots), "bad weights for characters")
    return Segmenter(CharacterFeatures(scripts, words, slots), weights, transitions, width)


def _vocabulary(model: Model, part: Part) -> Vocabulary:
    if part is NO_PART:
        from postagger.model.segmentation.known_words import vocabulary_of

        return vocabulary_of(model.tables["forms"])
    return _saved_vocabulary(part, "word")


def _saved_vocabulary(part: Part, name: str) -> Vocabulary:
    keys = _array(part, f"{name}_keys", "Q")
    counts = _array(part, f"{name}_counts", "i")
    tags = _array(part, f"{name}_tags", "H")
    require(len(keys) == len(counts) == len(tags), "a bad vocabulary for raw text")
    return Vocabulary(index_of(keys), counts, tags)


def _splitter(part: Part, evidence: Clues) -> SentenceSplitter:
    ends, screen = _classifier(part, "sentences"), _classifier(part, "screen")
    if ends is None or screen is None:
        require(ends is screen, "no weights for sentences")
        return SentenceSplitter(evidence, None)
    return SentenceSplitter(evidence, SentenceFeatures(evidence, ends, screen))


def _multiwords(part: Part, words: Vocabulary, whole: WholeWords | None) -> Multiwords | None:
    classifier = _classifier(part, "multiwords")
    if classifier is None:
        return None
    from postagger.text.multiwords import Multiwords
    from postagger.text.readings import Readings

    forms = []
    for form, count, *parts in _rows(part, "forms", 4):
        require(isinstance(count, int) and 0 < count < 2**31, "a bad multiword token")
        forms.append((_strings([form])[0], tuple(_strings(parts)), count))
    rules = [(row[0], tuple(row[1:])) for row in map(_strings, _rows(part, "rules", 3))]
    clitics = _strings(part.settings.get("clitics"))
    stems = _saved_vocabulary(part, "stem")
    return Multiwords(Readings(forms, rules, words), clitics, words, stems, classifier, whole)


def _classifier(part: Part, name: str) -> Classifier | None:
    if name not in part.arrays:
        return None
    weights = _array(part, name, "b")
    require(_is_slot_count(len(weights)), f"bad weights for {name}")
    return Classifier(weights)


def _is_slot_count(count: int) -> bool:
    return 0 < count <= 2**30 and count.bit_count() == 1


def _array(part: Part, name: str, type_code: str) -> array[Any]:
    is_there = name in part.arrays and memoryview(part.arrays[name]).format == type_code
    require(is_there, f"no {name} for raw text")
    return part.arrays[name]


def _rows(part: Part, name: str, shortest: int) -> list[list[Any]]:
    rows: Any = part.settings.get(name)
    is_sound = isinstance(rows, list) and all(isinstance(row, list) for row in rows)
    require(is_sound and all(len(row) >= shortest for row in rows), f"bad {name} for raw text")
    return list(rows)


def _strings(value: Any) -> list[str]:
    is_sound = isinstance(value, list) and all(isinstance(item, str) and item for item in value)
    require(is_sound, "bad words for raw text")
    return list(value)
