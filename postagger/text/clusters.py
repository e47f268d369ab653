"""Reducing text to one plain character for each character that a reader sees.

The token rules run on this skeleton. So they need no Unicode tables, treat ’ as they do ', and
cannot cut a letter from its marks or take an emoji apart.
"""

import unicodedata

from postagger.core.batch import INVISIBLE

EMOJI = "\ue000"  # Stands for every pictograph.
EXTENDER = "\ue001"  # Belongs to the character before it.
JOINER = "\u200d"
FLAG_HALF = "\ue002"
KEYCAP = "\u20e3"
STAND_INS = {
    **dict.fromkeys(INVISIBLE, EXTENDER),
    **dict.fromkeys("‘’´ʼ", "'"),
    **dict.fromkeys("“”„", '"'),
    **dict.fromkeys("‐‑", "-"),
    **{character: character for character in (JOINER, KEYCAP, "°", "©", "®", "™", "№")},
}


class _Skeletons(dict[int, str]):
    """A table for `str.translate` that works characters out as they are met."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        category = unicodedata.category(character)
        if character in STAND_INS:
            plain = STAND_INS[character]
        elif category[0] == "M" or category == "Cf" or 0x1F3FB <= code <= 0x1F3FF:  # Skin tones.
            plain = EXTENDER
        elif 0x1F1E6 <= code <= 0x1F1FF:
            plain = FLAG_HALF
        elif category in ("So", "Co") or 0x1F000 <= code <= 0x1FAFF:
            plain = EMOJI
        elif category == "Sc":
            plain = "$"
        else:
            plain = character
        self[code] = plain
        return plain


SKELETONS = _Skeletons()


def skeleton_of(text: str) -> tuple[str, list[int] | None]:
    """The skeleton, and where in `text` each of its characters starts, followed by the end.

    The offsets are None if the skeleton has a character for each of the text's.
    """
    if text.isascii():
        return text, None
    plain = text.translate(SKELETONS)
    if not (EXTENDER in plain or JOINER in plain or FLAG_HALF in plain or KEYCAP in plain):
        return plain, None

    skeleton: list[str] = []
    offsets: list[int] = []
    for offset, character in enumerate(plain):
        last = skeleton[-1] if skeleton else ""
        if last and (
            character == KEYCAP
            or character == last == FLAG_HALF
            or (character == last == EMOJI and plain[offset - 1] == JOINER)
        ):
            skeleton[-1] = EMOJI
        elif character not in (EXTENDER, JOINER):
            offsets.append(offset if skeleton else 0)
            skeleton.append(character)
    if not skeleton:
        return EMOJI, [0, len(text)]
    return "".join(skeleton).replace(FLAG_HALF, EMOJI), [*offsets, len(text)]
