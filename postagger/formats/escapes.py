"""How each format spells a word or a value that it would otherwise misread, and the way back.

Only what is ambiguous is escaped, so nearly every word is written as it is. The patterns are
left for `re` to compile on first use, since most runs need none of them.
"""

from __future__ import annotations

import re

NO_BREAK_SPACE = "\u00a0"

# word/TAG and word_TAG. A token is split at its last separators, so its first field may hold
# them and the others may not. The Penn Treebank wrote \/ and \* for / and *.
_SLASH_ESCAPE = r"\\(?:([/*])|x(2f|3c|5c|5f))"


def escape_slash_word(word: str) -> str:
    r"""White space becomes one no-break space, and the word `a\/b` becomes `a\x5c/b`."""
    word = NO_BREAK_SPACE.join(_guard_backslashes(word).split())
    return r"\x3c" + word[1:] if word.startswith("<!") else word  # It would open a comment.


def escape_slash_value(value: str, separator: str) -> str:
    r"""Any field but the first. The tag `A/B` becomes `A\x2fB`."""
    escaped = _guard_backslashes(value).replace(separator, rf"\x{ord(separator):x}")
    return NO_BREAK_SPACE.join(escaped.split())


def unescape_slash(field: str) -> str:
    """For words and values alike, once the token is split."""
    if "\\" in field:
        field = re.sub(_SLASH_ESCAPE, lambda match: match[1] or chr(int(match[2], 16)), field)
    return field.replace(NO_BREAK_SPACE, " ")


def _guard_backslashes(text: str) -> str:
    if "\\" not in text:
        return text
    return re.sub(_SLASH_ESCAPE, lambda match: r"\x5c" + match[0][1:], text)


# Tab-separated columns have no quoting, so " and "x" are words. But a spreadsheet that saves
# them puts quotes around a cell that holds a quote, a comma or a semicolon.


def escape_tsv(cell: str) -> str:
    """Quote a cell only if it looks like one that a spreadsheet has quoted."""
    return cell if unescape_tsv(cell) == cell else _quoted(cell)


def unescape_tsv(cell: str) -> str:
    if not cell.startswith('"'):
        return cell
    inner = cell[1:-1].replace('""', '"')
    was_quoted = _quoted(inner) == cell and any(mark in inner for mark in '",;')
    return inner if was_quoted else cell


# CSV. A spreadsheet runs a cell that starts like a formula, quoted or not, unless an apostrophe
# comes first. Lone signs, dashes, signed numbers and tags such as -LRB- are no formulas.
_FORMULA = r"'*(?!(?:[=@]|[-+]+|[-+][0-9]*\.?[0-9]+|-[A-Z]+-)\Z)[-=+@\t\r]"


def escape_csv(cell: str) -> str:
    """A whole cell, with its quotes if it needs them. `=1+1` becomes `'=1+1`."""
    if re.match(_FORMULA, cell):
        cell = "'" + cell
    # Spreadsheets may be set to part cells at semicolons and tabs too.
    return _quoted(cell) if re.search(r'[",;\t\r\n]', cell) else cell


def unescape_csv(cell: str) -> str:
    """For a cell as a CSV parser gives it, without its quotes."""
    return cell[1:] if cell.startswith("'") and re.match(_FORMULA, cell) else cell


def _quoted(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"'


# Vertical files are XML between <s> and </s>. XML has no way to write most control characters,
# so those take the form that Office documents give them, as in _x0001_.
_ENTITIES = {"amp": "&", "lt": "<", "gt": ">", "quot": '"', "apos": "'"}
_CODES = "00[01][0-9A-F]|005F|FFF[EF]"
_NOT_XML = rf"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]|_(?=x(?:{_CODES}))"
_XML_ESCAPE = r"&(?:(amp|lt|gt|quot|apos)|#([0-9]{1,7})|#x([0-9A-Fa-f]{1,6}));" rf"|_x({_CODES})_"


def escape_xml(text: str) -> str:
    return escape_entities(_guard_controls(text))


def escape_xml_attribute(value: str) -> str:
    return escape_attribute(_guard_controls(value))


def escape_entities(text: str) -> str:
    """Enough for text that came from XML."""
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def escape_attribute(value: str) -> str:
    """The same, for use between double quotes, on one line."""
    if value.isalnum():
        return value
    value = escape_entities(value).replace('"', "&quot;")
    return value.replace("\t", "&#9;").replace("\n", "&#10;").replace("\r", "&#13;")


def _guard_controls(text: str) -> str:
    return re.sub(_NOT_XML, lambda match: f"_x{ord(match[0]):04X}_", text)


def unescape_xml(text: str) -> str:
    """Whatever is no escape, such as the & of a careless AT&T, stays."""
    return re.sub(_XML_ESCAPE, _xml_character, text) if "&" in text or "_x" in text else text


def _xml_character(match: re.Match[str]) -> str:
    if match[1]:
        return _ENTITIES[match[1]]
    code = int(match[2]) if match[2] else int(match[3] or match[4], 16)
    is_character = 0 < code < 0xD800 or 0xE000 <= code <= 0x10FFFF
    return chr(code) if is_character else match[0]
