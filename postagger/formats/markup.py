"""The XML-like lines that give vertical files their structure."""

import re

_ATTRIBUTE = r"""[\w:.-]+=(?:"[^"\t]*"|'[^'\t]*'|[^\s<>"']+)"""
MARKUP = rf"<(?:[/?]?[A-Za-z_][\w:.-]*(?: +{_ATTRIBUTE})* *[/?]?|![^<>\t]*)>"
_MARKUP = re.compile(MARKUP)
SENTENCE_ENDS = ("</s>", "</p>", "</text>", "</doc>")


def is_markup(line: str) -> bool:
    return _MARKUP.fullmatch(line) is not None
