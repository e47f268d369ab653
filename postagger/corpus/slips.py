"""Finding rare tags that look like slips of the finger."""

from __future__ import annotations

import unicodedata
from collections.abc import Collection

from postagger.corpus.builder import SeenTag
from postagger.corpus.tag_sets import best_fit, standard_tags, universal_maps

RARE = 2
TIMES_COMMONER = 3
# Among more tags than this, neighbours differ by a letter by design, and many are rare.
SMALL_TAG_SET = 100


def find_slips(seen: Collection[SeenTag]) -> list[tuple[SeenTag, SeenTag]]:
    """Each likely slip, with the tag that was probably meant."""
    common = sorted((tag for tag in seen if tag.count > RARE), key=lambda tag: -tag.count)
    by_letters = {_folded(tag.tag): tag for tag in reversed(common)}
    tag_set = best_fit(universal_maps().values(), [tag.tag for tag in common])
    slips = []
    for rare in seen:
        if rare.count > RARE or rare.tag in standard_tags():
            continue
        meant = by_letters.get(_folded(rare.tag))
        if meant is None and len(seen) <= SMALL_TAG_SET and rare.tag not in tag_set:
            meant = next((tag for tag in common if resembles(rare.tag, tag.tag)), None)
        if meant is not None and meant.count >= TIMES_COMMONER * rare.count:
            slips.append((rare, meant))
    return slips


def resembles(slip: str, tag: str) -> bool:
    """Whether one character was added, dropped or changed, or two were swapped, as in VREB."""
    same = 0
    while same < len(slip) and slip[same] == tag[same : same + 1]:
        same += 1
    slip_end, tag_end = slip[same:], tag[same:]
    if slip_end[1:] == tag_end or slip_end == tag_end[1:]:
        return True
    is_changed = slip_end[1:] == tag_end[1:] and len(tag) > 1
    return is_changed or (slip_end[:2] == tag_end[:2][::-1] and slip_end[2:] == tag_end[2:])


def _folded(tag: str) -> str:
    return unicodedata.normalize("NFKC", tag).casefold()
