"""Well-known tag sets, which help to tell tags from words and from slips."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterable
from functools import cache

from postagger.formats.conllu import UPOS_TAGS

# Tags that English treebanks have gained since the map of the Penn tags was made.
NEWER_PENN_TAGS = {"HYPH": ".", "NFP": ".", "AFX": "ADJ", "ADD": "X", "GW": "X", "XX": "X"}


@cache
def universal_maps() -> dict[str, dict[str, str]]:
    """Maps to the 12 universal tags, by the name of the tag set that each starts from."""
    maps: dict[str, dict[str, str]] = {}
    path = os.path.join(os.path.dirname(__file__), "universal_tags.tsv")
    with open(path, encoding="utf-8") as lines:
        for line in lines:
            if not line.startswith("#"):
                tag_set, universal, *tags = line.split()
                maps.setdefault(tag_set, {}).update(dict.fromkeys(tags, universal))
    maps["en-ptb"] |= NEWER_PENN_TAGS
    maps["en-brown"] |= {tag.lower(): universal for tag, universal in maps["en-brown"].items()}
    return maps


@cache
def standard_tags() -> frozenset[str]:
    """Penn's and the universal ones."""
    penn = universal_maps()["en-ptb"]
    return UPOS_TAGS.union(penn, penn.values())


@cache
def well_known_tag_sets() -> list[frozenset[str]]:
    return [standard_tags(), *map(frozenset, universal_maps().values())]


def best_fit(maps: Iterable[dict[str, str]], tags: Collection[str]) -> dict[str, str]:
    """The map that knows the most of `tags`."""
    return max(maps, key=lambda mapping: sum(tag in mapping for tag in tags))
