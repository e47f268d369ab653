"""What a model has learnt, as data."""

from __future__ import annotations

import json
import os
from typing import NamedTuple

from postagger.core.hashing import word_key
from postagger.inspection.explanation import Guess, guess_for
from postagger.inspection.probabilities import word_counts
from postagger.model.lexicon import Lexicon
from postagger.model.parameters import Model
from postagger.model.places import INSIDE
from postagger.text.spelling import normalise


class TagEntry(NamedTuple):
    tag: str
    tokens: int
    gloss: str | None
    examples: list[str]


class WordEntry(NamedTuple):
    word: str
    counts: dict[str, int]
    probabilities: dict[str, float]  # P(tag | word) inside a sentence, likeliest first.
    guess: Guess


def tag_entries(model: Model) -> list[TagEntry]:
    """The tags, commonest first."""
    glosses = tag_set(model.tags[1:])[1]
    entries = [
        TagEntry(tag, round(sum(seen.values())), glosses.get(tag), _commonest(seen))
        for tag, seen in zip(model.tags[1:], word_counts(model)[1:], strict=True)
    ]
    return sorted(entries, key=lambda entry: (-entry.tokens, entry.tag))


def tag_set(tags: list[str]) -> tuple[str | None, dict[str, str]]:
    """The name and glosses of the well-known tag set that nearly all of `tags` belong to."""
    with open(os.path.join(os.path.dirname(__file__), "glosses.json"), encoding="utf-8") as stream:
        for name, glosses in json.load(stream).items():
            if sum(tag in glosses for tag in tags) >= 0.8 * len(tags):
                return name, glosses
    return None, {}


def word_entry(model: Model, word: str) -> WordEntry:
    spelt = normalise(word)
    forms = model.tables["forms"]
    counts = forms.row_counts(forms.find(word_key(spelt)))
    lexicon = Lexicon(model)
    lexicon.weigh(spelt, INSIDE)
    weighed = sorted(zip(model.tags, lexicon.probabilities, strict=True), key=lambda pair: -pair[1])
    return WordEntry(
        word,
        {model.tags[tag]: round(count) for tag, count in counts.items()},
        {tag: probability for tag, probability in weighed if probability >= 0.001},
        guess_for(lexicon, spelt),
    )


def _commonest(counts: dict[str, float]) -> list[str]:
    return sorted(counts, key=lambda word: -counts[word])[:3]
