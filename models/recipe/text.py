"""Choosing the sentences that are most worth the teacher's time. Spaces part their tokens."""

from __future__ import annotations

import gzip
import heapq
import math
import random
from collections.abc import Iterable
from pathlib import Path

from tqdm import tqdm

from postagger import Tagger

SET_ASIDE = 200  # Sentences from the end of each genre, which no model learns from.
LONGEST = 100  # Tokens. Longer "sentences" are lists and tables.


def cut(folder: Path, tagger: Tagger) -> tuple[dict[str, int], dict[str, list[str]]]:
    """The sentences to choose from, each with the size of its genre, and those set aside."""
    pool = {}
    set_aside = {}
    for path in tqdm(sorted(folder.glob("*.txt.gz")), "Cutting the text"):
        sentences = _sentences(path, tagger)
        kept = len(sentences) - min(SET_ASIDE, len(sentences) // 10)
        set_aside[path.name.removesuffix(".txt.gz")] = sentences[kept:]
        pool |= dict.fromkeys(sentences[:kept], path.stat().st_size)
    for sentences in set_aside.values():
        for sentence in sentences:
            pool.pop(sentence, None)
    return pool, set_aside


def varied(pool: dict[str, int], tagger: Tagger, count: int) -> list[str]:
    """A random draw that favours small genres, and the sentences that `tagger` is unsure of."""
    chance = random.Random(0)

    def turn(sentence: str) -> float:
        return chance.expovariate((0.01 + _doubt(sentence, tagger)) / math.sqrt(pool[sentence]))

    return heapq.nsmallest(count, pool, key=turn)


def hardest(pool: Iterable[str], tagger: Tagger, count: int) -> list[str]:
    """Those that `tagger` is least sure of, which teach it as much as three times as many."""
    chosen = heapq.nlargest(count, pool, key=lambda sentence: _doubt(sentence, tagger))
    return random.Random(0).sample(chosen, len(chosen))


def _sentences(path: Path, tagger: Tagger) -> list[str]:
    found = {}
    with gzip.open(path, "rt", encoding="utf-8") as paragraphs:
        for paragraph in paragraphs:
            for sentence in tagger.tag_text(paragraph):
                if len(sentence) <= LONGEST:
                    found[" ".join(word for word, _ in sentence)] = None
    return list(found)


def _doubt(sentence: str, tagger: Tagger) -> float:
    """The errors that the tagger expects for each token, damped for fragments."""
    tokens = tagger.probabilities(sentence.split(), alternatives=1)
    return sum(1 - token.probability for token in tokens) / (len(tokens) + 4)
