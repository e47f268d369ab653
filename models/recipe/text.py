"""Choosing the sentences for the teacher to label, in the order in which they are worth it."""

from __future__ import annotations

import gzip
import math
import random
from pathlib import Path

from tqdm import tqdm

from postagger import Tagger

SET_ASIDE = 200  # Sentences from the end of each genre, which no model learns from.
LONGEST = 100  # Tokens. Longer "sentences" are lists and tables.


def choose(folder: Path, tagger: Tagger) -> tuple[list[str], dict[str, list[str]]]:
    """Sentences to learn from, and each genre's sentences set aside. Spaces part their tokens.

    The order is random, but favours the sentences that `tagger` is unsure of, and small genres.
    So labelling can stop early and lose little.
    """
    chance = random.Random(0)
    turns: dict[str, float] = {}
    set_aside = {}
    for path in tqdm(sorted(folder.glob("*.txt.gz")), "Cutting the text"):
        sentences = _sentences(path, tagger)
        kept = len(sentences) - min(SET_ASIDE, len(sentences) // 10)
        set_aside[path.name.removesuffix(".txt.gz")] = sentences[kept:]
        for sentence in sentences[:kept]:
            weight = _doubt(sentence, tagger) / math.sqrt(path.stat().st_size)
            turns[sentence] = chance.expovariate(weight)
    for sentences in set_aside.values():
        for sentence in sentences:
            turns.pop(sentence, None)
    return sorted(turns, key=turns.__getitem__), set_aside


def _sentences(path: Path, tagger: Tagger) -> list[str]:
    found = {}
    with gzip.open(path, "rt", encoding="utf-8") as paragraphs:
        for paragraph in paragraphs:
            for sentence in tagger.tag_text(paragraph):
                if len(sentence) <= LONGEST:
                    found[" ".join(word for word, _ in sentence)] = None
    return list(found)


def _doubt(sentence: str, tagger: Tagger) -> float:
    """The errors that the tagger expects for each token, and a little for those it does not."""
    tokens = tagger.probabilities(sentence.split(), alternatives=1)
    return 0.01 + sum(1 - token.probability for token in tokens) / (len(tokens) + 2)
