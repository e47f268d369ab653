"""When a predicted value counts as right: by the rules of the UD scorer."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from operator import eq

import numpy as np

from postagger.errors import DataError
from postagger.evaluation.gold import EMPTY
from postagger.evaluation.statistics import Array

UNMATCHED = "(cut otherwise)"  # Stands for the value of a gold word that a tool did not find.
# Those of UD 2.2, to which the scorer has kept since the CoNLL 2018 shared task.
UNIVERSAL_FEATURES = frozenset(
    {"Abbr", "Animacy", "Aspect", "Case", "Definite", "Degree", "Evident", "Foreign", "Gender"}
    | {"Mood", "Number", "NumType", "Person", "Polarity", "Polite", "Poss", "PronType", "Reflex"}
    | {"Tense", "VerbForm", "Voice"}
)


def agree(field: str, gold: list[str], predicted: list[str]) -> Array:
    """For each token, whether it is right. A gold lemma that is empty matches anything."""
    if field == "feats":
        universal = {feats: _universal(feats) for feats in {*gold, *predicted}}
        return np.fromiter(map(eq, map(universal.get, gold), map(universal.get, predicted)), bool)
    right = np.fromiter(map(eq, gold, predicted), bool, len(gold))
    if field == "lemma":
        right |= np.fromiter(map(EMPTY.__eq__, gold), bool, len(gold))
    return right


def check_tag_set(name: str, own_tags: Iterable[str], tags: list[str], gold: list[str]) -> None:
    if clash := tag_set_clash(own_tags, tags, gold):
        raise DataError(
            f"the gold tags ({clash[0]} ...) are from another tag set than those of {name} "
            f"({clash[1]} ...): choose another --column or model, or relate them with --tag-map"
        )


def tag_set_clash(
    own_tags: Iterable[str], tags: list[str], gold: list[str]
) -> tuple[str, str] | None:
    """Examples from the gold and the tagger, if each often uses tags that the other never does."""
    own, gold_set = set(own_tags), set(gold)
    foreign = Counter({tag: n for tag, n in Counter(gold).items() if tag not in own})
    unwanted = Counter({tag: n for tag, n in Counter(tags).items() if tag not in gold_set})
    tolerance = 0.15 if len(gold) >= 200 else 0.5
    if foreign.total() <= tolerance * len(gold) or unwanted.total() <= 0.05 * len(gold):
        return None
    theirs, ours = (" ".join(tag for tag, _ in c.most_common(4)) for c in (foreign, unwanted))
    return theirs, ours


def unshared(feats: str, other: str) -> str:
    """The universal features in `feats` that are not in `other`."""
    if feats == UNMATCHED:
        return feats
    return "|".join(sorted(_universal(feats) - _universal(other))) or EMPTY


def _universal(feats: str) -> set[str]:
    return {pair for pair in feats.split("|") if pair.partition("=")[0] in UNIVERSAL_FEATURES}
