"""Reducing text to one plain character for each character that a reader sees.

The token rules run on this skeleton. So they need no Unicode tables, treat ’ as they do ', and
cannot cut a letter from its marks or take an emoji apart. What a reader sees as one character is
an extended grapheme cluster of Unicode's UAX 29.
"""

import unicodedata
from itertools import accumulate

EMOJI = "\ue000"  # Stands for every pictograph.
UNSEEN = "\ue001"  # Takes up no room.
KEYCAP = "\u20e3"
STAND_INS = {
    **dict.fromkeys("‘’´ʼ", "'"),
    **dict.fromkeys("“”„", '"'),
    **dict.fromkeys("‐‑", "-"),
    **{character: character for character in "°©®™№"},
}
# Besides marks and format characters, the blocks in which a cluster may be several characters.
COMBINING_BLOCKS = [
    (0x0900, 0x0EFF),  # India, Thailand and Laos
    (0x1100, 0x11FF),  # Hangul's letters, here and in the next two
    (0xA960, 0xA97F),
    (0xD7B0, 0xD7FF),
    (0xFF9E, 0xFF9F),  # Halfwidth sound marks
    (0x10000, 0x1EFFF),
    (0x1F1E6, 0x1F1FF),  # Halves of flags
    (0x1F3FB, 0x1F3FF),  # Skin tones
]


class _Skeletons(dict[int, str]):
    """A table for `str.translate` that works characters out as they are met."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        category = unicodedata.category(character)
        if character in STAND_INS:
            plain = STAND_INS[character]
        elif category == "Cf" or (category == "Mn" and "VARIATION" in unicodedata.name(character)):
            # A few format characters, such as Arabic's number sign, are visible.
            plain = character if unicodedata.bidirectional(character) == "AN" else UNSEEN
        elif category in ("So", "Co") or 0x1F000 <= code <= 0x1FAFF:
            plain = EMOJI
        else:
            plain = "$" if category == "Sc" else character
        if category in ("Mn", "Mc", "Me", "Cf", "Cn") or any(
            first <= code <= last for first, last in COMBINING_BLOCKS
        ):
            COMBINING.add(character)
        self[code] = plain
        return plain


SKELETONS = _Skeletons()
COMBINING: set[str] = set()  # Of the characters met so far, those that may not stand alone.


def skeleton_of(text: str) -> tuple[str, list[int] | None]:
    """The skeleton, and where in `text` each of its characters starts, followed by the end.

    The offsets are None if the skeleton has a character for each of the text's. What cannot be
    seen goes with the character before it, so a text with nothing to see has an empty skeleton.
    """
    if text.isascii():
        return text, None
    plain = text.translate(SKELETONS)
    if COMBINING.isdisjoint(text):
        return plain, None

    skeleton = []
    offsets = []
    start = 0
    for end in cluster_ends(text):
        character = EMOJI if text[end - 1] == KEYCAP else plain[start:end].lstrip(UNSEEN)[:1]
        if character:
            skeleton.append(character)
            offsets.append(start)
        start = end
    return "".join(skeleton), [*offsets, len(text)]


def cluster_ends(text: str) -> list[int]:
    import regex

    # The library counts back over a whole run of flags for each, so those are paired here.
    clusters = regex.findall(r"\p{RI}\p{RI}(?=\p{RI})|\X", text)
    return list(accumulate(map(len, clusters)))
