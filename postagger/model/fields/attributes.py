"""What bundles are made of. An attribute is a category with a value, such as `Case=Acc`."""

from __future__ import annotations

from array import array

from postagger.core.arrays import zeros

MOST_CATEGORIES = 128  # More than any treebank has. Further ones share places with the first.
VERBAL = {"VERB", "AUX", "VerbForm", "Mood", "Tense"}  # The tags and features that mark a verb.


def attributes_of(field: str, value: str) -> list[tuple[str, str]]:
    """`attributes_of("feats", "Case=Acc|Poss=Yes") == [("Case", "Acc"), ("Poss", "Yes")]`."""
    if field != "feats":
        return [(field, value)]
    return [pair.partition("=")[::2] for pair in value.split("|") if pair != "_"]


class Attributes:
    """Attributes and categories are numbered in order of arrival, so new bundles change neither.

    `values[bundle * width + category]` is a bundle's attribute in a category, or 0.
    """

    def __init__(self, fields: list[str], bundles: list[list[str]]) -> None:
        listed = [
            [pair for each in zip(fields, bundle, strict=True) for pair in attributes_of(*each)]
            for bundle in bundles
        ]
        attributes = dict.fromkeys(pair for pairs in listed for pair in pairs)
        numbers = {pair: number for number, pair in enumerate(attributes, 1)}
        categories: dict[str, int] = {}
        for name, _ in attributes:
            categories.setdefault(name, len(categories) % MOST_CATEGORIES)
        self.width = min(len(categories), MOST_CATEGORIES)
        self.categories = array("i", [0] + [categories[name] for name, _ in attributes])
        self.values: array[int] = zeros("i", len(bundles) * self.width)
        for bundle, pairs in enumerate(listed):
            for pair in pairs:
                self.values[bundle * self.width + categories[pair[0]]] = numbers[pair]
        self.is_verbal = bytes(any(VERBAL.intersection(p) for p in pairs) for pairs in listed)
