"""How words are spelt for look-up. The user's own text is never changed."""

import unicodedata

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


def normalise(word: str) -> str:
    """One spelling for the ways that a word is typeset: `normalise("ﬁn’s") == "fin's"`."""
    if not word.isascii() or "\n" in word:
        word = unicodedata.normalize("NFKC", word.translate(TO_PLAIN)) or word
    return PENN_BRACKETS.get(word, word) if word.startswith("-") else word


def fold(word: str) -> str:
    """One spelling for all casings of a word, Turkish dotted and dotless i included."""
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
    uppers = 0
    lowers = 0
    flags = SYMBOLS
    for character in word:
        if character.islower():
            lowers += 1
        elif character.isupper():
            uppers += 1
        elif character.isdigit():
            flags |= DIGIT
        elif character == "-":
            flags |= HYPHEN
        elif character in "@:." and _is_address(word[:64]):
            flags |= ADDRESS
        if character.isalnum():
            flags &= ~SYMBOLS
    if uppers == 0:
        return LOWER + flags
    if uppers > 1 and lowers == 0:
        return UPPER + flags
    return (TITLE if word[0].isupper() else MIXED) + flags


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
        if batch.ends[token] > start + 1 or batch.text[start] not in "\"“”„«»'‘’":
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
    return (end - start == 1 and text[start] in '.!?:("“”„«»') or text[start] == "`"


def is_caseless(batch: Batch, first: int, stop: int) -> bool:
    """Whether a sentence's capitals say nothing: it has none, or has them on nearly every word."""
    capitalised = 0
    shouted = 0
    short_lower = 0
    long_lower = 0
    for token in range(first, stop):
        start = batch.starts[token]
        length = batch.ends[token] - start
        initial = batch.text[start]
        if initial.isupper():
            capitalised += 1
            shouted += length > 1 and batch.text[start + length - 1].isupper()
        elif initial.islower() and length > 4:
            long_lower += 1
        elif initial.islower():
            short_lower += 1
        if capitalised > 0 and long_lower > 0:
            return False
    if capitalised == 0 or (shouted == capitalised >= 2 and short_lower == 0):
        return True
    # A headline keeps a few short words, such as "of", in lower case.
    return capitalised >= 3 and capitalised > 2 * short_lower


def _is_address(head: str) -> bool:
    return "://" in head or head.startswith("www.") or "@" in head[1:]
