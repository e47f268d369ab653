"""How words are spelt for look-up. The user's own text is never changed."""

from __future__ import annotations

import re
import unicodedata
from array import array
from typing import Literal

from postagger.core.arrays import Ints, zeros
from postagger.core.batch import INVISIBLE, Batch

PLAIN = {
    **dict.fromkeys(INVISIBLE, ""),
    **dict.fromkeys("‘’‚‛´ʼ‹›", "'"),
    **dict.fromkeys("“”„‟«»", '"'),
    **dict.fromkeys("‐‑‒–−", "-"),
    **dict.fromkeys("—―", "--"),
    "\n": " ",
}
TO_PLAIN = str.maketrans(PLAIN)
# The first and last of each run of characters that only steer how their neighbours are drawn:
# direction marks, invisible operators, variation selectors, and the tags that make up flags.
FORMAT_RANGES = (
    *((0x34F, 0x34F), (0x61C, 0x61C), (0x180E, 0x180E), (0x202A, 0x202E), (0x2060, 0x206F)),
    *((0xFE00, 0xFE0F), (0xFFF9, 0xFFFB), (0x1BCA0, 0x1BCA3), (0x1D173, 0x1D17A)),
    *((0xE0000, 0xE007F), (0xE0100, 0xE01EF)),
)
WITHOUT_FORMAT = TO_PLAIN | {
    code: "" for first, last in FORMAT_RANGES for code in range(first, last + 1)
}
# Joiners are part of the spelling in Arabic script, and in many of the scripts that follow it.
IDLE_JOINERS = "(?<![\u0600-\U0010ffff])[\u200c\u200d]+"
MOST_MARKS = 30  # In a row, as in Unicode's stream-safe text.
PENN_BRACKETS = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"}

PENN_QUOTES = ("``", "''")
# Symbols that a corpus may lack, and the common one that each kind behaves as.
SYMBOL_KINDS = {"•·‣◦▪●■○▸►⁃": "*", "。।॥։።۔": ".", "؟": "?", "，、،": ",", "؛": ";"}
LOOKALIKES = {symbol: plain for symbols, plain in SYMBOL_KINDS.items() for symbol in symbols}
EMOTICON = ":)"
FIRST_PICTOGRAPH = "\u2300"  # Such signs as ° and ™ come before it.

# A shape is one casing plus any of the flags after them.
LOWER, TITLE, UPPER, MIXED = 0, 1, 2, 3
CASING = 3
DIGIT, HYPHEN, ADDRESS, SYMBOLS = 4, 8, 16, 32

# What a character can be, besides a DIGIT or a HYPHEN, or a sign that its word may be an ADDRESS.
SMALL, CAPITAL, ALPHANUMERIC = 1, 2, 32
QUOTE, OPENER, BACKTICK = 64, 128, 256
NEEDS_NORMALISING, NEEDS_FOLDING, UNSEEN, LOOKED_UP = 512, 1024, 2048, 4096
# Unicode's own tables are slow to ask, so each answer is kept.
REMEMBERED = 0x10000
KINDS: array[int] = zeros("H", REMEMBERED)


def normalise(word: str, drops_format: bool = True) -> str:
    """One spelling for the ways that a word is typeset: `normalise("ﬁn’s") == "fin's"`.

    Without `drops_format`, the only invisible characters to go are those of `INVISIBLE`.
    """
    if _kinds_in(word) & NEEDS_NORMALISING:
        plain = word.translate(WITHOUT_FORMAT if drops_format else TO_PLAIN)
        if drops_format and ("\u200c" in plain or "\u200d" in plain):
            plain = re.sub(IDLE_JOINERS, "", plain)
        word = in_form("NFKC", plain) or word
    return PENN_BRACKETS.get(word, word) if len(word) > 1 and word[0] == "-" else word


def in_form(form: Literal["NFC", "NFKC", "NFKD"], text: str) -> str:
    """`unicodedata.normalize` sorts a run of marks in quadratic time. This cuts a long run up."""
    pieces = []
    start = marks = 0
    for position in range(len(text) if len(text) > MOST_MARKS else 0):
        character = text[position]
        is_mark = character >= "\u0300" and unicodedata.combining(
            unicodedata.normalize("NFKD", character)[0]
        )
        marks = marks + 1 if is_mark else 0
        if marks > MOST_MARKS:
            pieces.append(text[start:position])
            start, marks = position, 1
    pieces.append(text[start:])
    return "".join([unicodedata.normalize(form, piece) for piece in pieces])


def fold(word: str) -> str:
    """One spelling for all casings of a word, Turkish dotted and dotless i included."""
    if not _kinds_in(word) & NEEDS_FOLDING:
        return word
    if word.isascii():
        return word.lower()
    return word.replace("İ", "i").replace("ı", "i").casefold()


def plain_symbol(word: str) -> str:
    """The common symbol that a normalised one behaves as: `plain_symbol("&amp;") == "&"`."""
    initial = word[:1]
    if initial == "&" and word.endswith(";"):
        from html import unescape

        return normalise(unescape(word))
    if unicodedata.category(initial) == "Sc" and len(word) == 1:
        return "$"
    if word in LOOKALIKES:
        return LOOKALIKES[word]
    is_emoji = initial >= FIRST_PICTOGRAPH and unicodedata.category(initial) in ("So", "Cn")
    return EMOTICON if is_emoji else word


def shape_of(word: str) -> int:
    """What a word looks like: `shape_of("B-52") == TITLE + DIGIT + HYPHEN`."""
    capitals = kinds = 0
    for character in word:
        kind = _kind(character)
        kinds |= kind
        capitals += kind & CAPITAL != 0
    flags = kinds & (DIGIT | HYPHEN) | (0 if kinds & ALPHANUMERIC else SYMBOLS)
    if kinds & ADDRESS and _is_address(word[:64]):
        flags |= ADDRESS
    if capitals == 0:
        return LOWER + flags
    if capitals > 1 and not kinds & SMALL:
        return UPPER + flags
    return (TITLE if _kind(word[0]) & CAPITAL else MIXED) + flags


def describe_shape(shape: int) -> str:
    casing = ["lower case", "Title case", "ALL CAPITALS", "miXed case"][shape & CASING]
    flags = {DIGIT: "digit", HYPHEN: "hyphen", ADDRESS: "address"}
    parts = ["symbols only" if shape & SYMBOLS else casing]
    return ", ".join(parts + [name for flag, name in flags.items() if shape & flag])


def pair_quotes(batch: Batch, first: int, stop: int) -> dict[int, str]:
    """Penn's opening or closing mark for each quote: by what it touches, or else by turns."""
    marks = {}
    is_open = False
    for token in range(first, stop):
        start = batch.starts[token]
        if not _kind(batch.text[start]) & QUOTE or batch.ends[token] > start + 1:
            continue
        touches_next = token + 1 < stop and batch.starts[token + 1] == start + 1
        touches_previous = token > first and batch.ends[token - 1] == start
        if batch.text[start] in "'‘’":
            marks[token] = "`" if touches_next and not touches_previous else "'"
            continue
        by_turns = not is_open and token + 1 < stop
        is_open = by_turns if touches_next == touches_previous else touches_next
        marks[token] = "``" if is_open else "''"
    return marks


def is_opener(text: str, start: int, end: int) -> bool:
    """Whether a sentence may start after this token, so that a capital says little."""
    return _opens(_kind(text[start]), end - start)


def mark_starts(batch: Batch, first: int, stop: int, marks: Ints) -> bool:
    """Mark with 1 the first token and those that follow an opener, and the others with 0.

    Return whether any token starts with a quote.
    """
    marks.resize(stop - first)
    text = batch.text
    follows_opener = True
    kinds = 0
    for token in range(first, stop):
        marks.items[token - first] = follows_opener
        kind = _kind(text[batch.starts[token]])
        follows_opener = _opens(kind, batch.ends[token] - batch.starts[token])
        kinds |= kind
    return kinds & QUOTE != 0


def is_caseless(batch: Batch, first: int, stop: int, drops_format: bool = True) -> bool:
    """Whether a sentence's capitals say nothing: it has none, or has them on nearly every word."""
    capitalised = 0
    shouted = 0
    short_lower = 0
    long_lower = 0
    for token in range(first, stop):
        start, end = batch.starts[token], batch.ends[token]
        while drops_format and end - start > 1 and _kind(batch.text[start]) & UNSEEN:
            start += 1
        while drops_format and end - start > 1 and _kind(batch.text[end - 1]) & UNSEEN:
            end -= 1
        length = end - start
        initial = _kind(batch.text[start])
        if initial & CAPITAL:
            capitalised += 1
            shouted += length > 1 and _kind(batch.text[end - 1]) & CAPITAL != 0
        elif initial & SMALL and length > 4:
            long_lower += 1
        elif initial & SMALL:
            short_lower += 1
        if capitalised > 0 and long_lower > 0:
            return False
    if capitalised == 0 or (shouted == capitalised >= 2 and short_lower == 0):
        return True
    # A headline keeps a few short words, such as "of", in lower case.
    return capitalised >= 3 and capitalised > 2 * short_lower


def _opens(kind: int, length: int) -> bool:
    return kind & (BACKTICK | OPENER * (length == 1)) != 0


def _is_address(head: str) -> bool:
    return "://" in head or head.startswith("www.") or "@" in head[1:]


def _kinds_in(word: str) -> int:
    kinds = 0
    for character in word:
        kinds |= _kind(character)
    return kinds


def _kind(character: str) -> int:
    code = ord(character)
    if code >= REMEMBERED:
        return _look_up(character) | NEEDS_NORMALISING
    if KINDS[code] == 0:
        KINDS[code] = _look_up(character)
    return KINDS[code]


def _look_up(character: str) -> int:
    # Of the letters, only Hangul's jamo compose with the one before.
    stands_alone = character < "\x80" or (character.isalpha() and not "ᄀ" <= character <= "ᇿ")
    is_normal = stands_alone and unicodedata.is_normalized("NFKC", character)
    return (
        LOOKED_UP
        + SMALL * character.islower()
        + CAPITAL * character.isupper()
        + DIGIT * character.isdigit()
        + HYPHEN * (character == "-")
        + ADDRESS * (character in "@:.")
        + ALPHANUMERIC * character.isalnum()
        + QUOTE * (character in "\"“”„«»'‘’")
        + OPENER * (character in '.!?:("“”„«»')
        + BACKTICK * (character == "`")
        + UNSEEN * (WITHOUT_FORMAT.get(ord(character)) == "")
        + NEEDS_NORMALISING * (character in PLAIN or not is_normal)
        + NEEDS_FOLDING * (character == "ı" or character.casefold() != character)
    )
