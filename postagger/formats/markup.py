"""The XML-like lines that give vertical files their structure."""

from __future__ import annotations

import re
from typing import NamedTuple

_ATTRIBUTE = r"""[\w:.-]+=(?:"[^"\t]*"|'[^'\t]*'|[^\s<>"']+)"""
MARKUP = rf"<(?:[/?]?[^\W\d][\w:.-]*(?: +{_ATTRIBUTE})* *[/?]?|![^<>\t]*)>"
SENTENCE_ENDS = ("</s>", "</p>", "</text>", "</doc>")
# Elements that hold no prose. In a vertical file each is one line, with all that is in it.
NOT_PROSE = ("teiheader", "fileheader", "metadata", "script", "style", "binaryobject", "facsimile")
_WHOLE = rf"<((?:\w+:)?(?i:{'|'.join(NOT_PROSE)}|head))\b[^\t]*</\1>"
_LINE = re.compile(rf"{MARKUP}|{_WHOLE}|<!--[^\t]*-->|<\?[^\t]*\?>")

START, END, WHOLE = 1, -1, 0  # The kinds of mark, by what each does to the depth.


class Mark(NamedTuple):
    """A tag, a comment or an element without prose, as one line."""

    line: str
    kind: int
    name: str
    position: int = 0  # Where it stood in the text of its block,
    offset: int = 0  # and in that of its document.


def is_markup(line: str) -> bool:
    return _LINE.fullmatch(line) is not None


def opens_sentence(line: str) -> bool:
    """From such a line to the end of its sentence, a vertical file has XML's escapes."""
    return line == "<s>" or (line.startswith("<s ") and not line.endswith("/>"))


def mark_of(line: str) -> Mark:
    """For a line of markup."""
    name = re.split(r"[ />]", line.lstrip("</"), maxsplit=1)[0]
    if line.startswith("</"):
        return Mark(line, END, name)
    is_whole = line.startswith(("<!", "<?")) or line.endswith(("/>", f"</{name}>"))
    return Mark(line, WHOLE if is_whole else START, name)
