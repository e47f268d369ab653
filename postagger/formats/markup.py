"""The XML-like lines that give vertical files their structure."""

from __future__ import annotations

import re

_ATTRIBUTE = r"""[\w:.-]+=(?:"[^"\t]*"|'[^'\t]*'|[^\s<>"']+)"""
MARKUP = rf"<(?:[/?]?[^\W\d][\w:.-]*(?: +{_ATTRIBUTE})* *[/?]?|![^<>\t]*)>"
SENTENCE_ENDS = ("</s>", "</p>", "</text>", "</doc>")
# Elements that hold no prose. In a vertical file each is one line, with all that is in it.
NOT_PROSE = ("teiheader", "fileheader", "metadata", "script", "style", "binaryobject", "facsimile")
_WHOLE = rf"<((?:\w+:)?(?i:{'|'.join(NOT_PROSE)}|head))\b[^\t]*</\1>"
_LINE = re.compile(rf"{MARKUP}|{_WHOLE}|<!--[^\t]*-->|<\?[^\t]*\?>")


def is_markup(line: str) -> bool:
    return _LINE.fullmatch(line) is not None


def opens_sentence(line: str) -> bool:
    """From such a line to the end of its sentence, a vertical file has XML's escapes."""
    return line == "<s>" or (line.startswith("<s ") and not line.endswith("/>"))
