"""Tokens that are known by their own syntax, and are never cut: addresses, emoticons and the like.

Each function takes a skeleton and a place in it, and returns where the token ends, or `start` if
there is none. It consumes what it scans, or scans a bounded stretch, so time stays linear.
"""

from __future__ import annotations

from postagger.text.clusters import EMOJI

SCHEMES = ("http://", "https://", "ftp://", "www.", "mailto:")
LONGEST_MAILBOX = 64
LONGEST_ENTITY = 10


def url_end(plain: str, start: int) -> int:
    """Brackets in a URL are paired, and punctuation at its end is the sentence's."""
    if plain[start] not in "hfwmHFWM":
        return start
    head = plain[start : start + 8].lower()
    if not head.startswith(SCHEMES):
        return start
    position = start + 4 if head[0] == "w" else start + head.index(":") + 1
    end = start
    while position < len(plain):
        character = plain[position]
        position += 1
        if character == "(":
            while at(plain, position) not in '<>"() ':
                position += 1
            if at(plain, position) != ")":
                break
            position += 1
            end = position
        elif character in '<>")[]«»—…。，' or character == EMOJI:
            break
        elif character not in ".,;:!?'*":
            end = position
    return end


def email_end(plain: str, start: int) -> int:
    position = start
    while position - start < LONGEST_MAILBOX and (
        is_word_character(at(plain, position))
        or (position > start and at(plain, position) in ".+%-")
    ):
        position += 1
    if position == start or at(plain, position) != "@":
        return start
    end = start
    while at(plain, position) == ("@" if end == start else ".") and is_word_character(
        at(plain, position + 1)
    ):
        position += 1
        while is_word_character(at(plain, position)) or at(plain, position) == "-":
            position += 1
        end = position
    return end


def handle_end(plain: str, start: int) -> int:
    """A handle or a hashtag."""
    initial = at(plain, start + 1)
    if plain[start] not in "#@" or not (initial.isalpha() or initial == "_"):
        return start
    if is_word_character(at(plain, start - 1)):
        return start
    end = start + 1
    while is_word_character(at(plain, end)):
        end += 1
    return end


def entity_end(plain: str, start: int) -> int:
    """One of HTML's, such as `&amp;` or `&#39;`."""
    if plain[start] != "&":
        return start
    name, semicolon, _ = plain[start + 1 : start + LONGEST_ENTITY].partition(";")
    is_number = name.startswith("#") and name[1:].isalnum()
    is_name = len(name) > 1 and name.isalnum() and name[1:].islower()
    return start + len(name) + 2 if semicolon and (is_number or is_name) else start


def emoticon_end(plain: str, start: int) -> int:
    end = start
    position = start + 1
    if plain[start] in ":;=":
        if at(plain, position) in "-'^":
            position += 1
        mouth = at(plain, position)
        if mouth in "()DPpO/|]":
            end = run_end(plain, position) if mouth in "()" else position + 1
    elif plain[start] == "<":
        if at(plain, position) == "/":
            position += 1
        end = position + 1 if at(plain, position) == "3" else start
    elif plain[start] == "^":
        if at(plain, position) == "_":
            position = run_end(plain, position)
        end = position + 1 if at(plain, position) == "^" else start
    elif plain[start] == "-" and at(plain, position) == "_" and at(plain, position + 1) == "-":
        end = start + 3
    return start if is_word_character(at(plain, end)) or at(plain, end) == "/" else end


def run_end(plain: str, start: int) -> int:
    """A run of one character."""
    end = start + 1
    while at(plain, end) == plain[start]:
        end += 1
    return end


def is_terminal(character: str) -> bool:
    """Whether it is a mark that ends sentences, in any script."""
    return character in ".!?…。！？؟।॥։።۔｡။។፧"


def is_alphanumeric(character: str) -> bool:
    """As `isalnum`, but quicker for ASCII."""
    if character < "\x80":
        return "a" <= character <= "z" or "A" <= character <= "Z" or "0" <= character <= "9"
    return character.isalnum()


def is_word_character(character: str) -> bool:
    return is_alphanumeric(character) or character == "_"


def at(plain: str, position: int) -> str:
    """The character there, or a space beyond either end."""
    if 0 <= position < len(plain):
        return plain[position]
    return " "
