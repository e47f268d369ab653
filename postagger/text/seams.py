"""What is learnt about seams: the places inside a chunk where a corpus may or may not cut it."""

from __future__ import annotations

from postagger.core import hashing
from postagger.text import symbols
from postagger.text.classifier import Classifier

PRIOR = 3.0  # The log odds that the rules are right.
CAUTION = 1.0  # More are added in use, since a corpus's rare choices seldom hold for other text.
LETTER, CAPITAL, DIGIT = 1, 2, 3


def is_open(plain: str, position: int) -> bool:
    """Whether a place in a skeleton is a seam, and one that does not hang on the sentence."""
    if position == len(plain) or _is_inside_piece(plain, position):
        return False
    before = symbols.at(plain, position - 1)
    after = symbols.at(plain, position)
    if before.isalnum() and after.isdigit():  # "G8"
        return False
    following = symbols.at(plain, position + 1)
    if _is_fraction_bar(plain, position) or _is_fraction_bar(plain, position - 1):
        return False
    if after == "." and before.isalnum():
        return following == "-"
    if before == "." and after.isalnum():
        return False
    return not (after in ',;")]' and following == " " and before.isalnum())


def describe(classifier: Classifier, plain: str, position: int, is_cut: bool) -> float:
    """Note a seam's features, given whether the rules cut there. Return its prior score."""
    left = _piece_start(plain, position)
    far_left = _piece_start(plain, left)
    right = _piece_end(plain, position)
    far_right = _piece_end(plain, right)
    before = _piece_key(plain, left, position)
    after = _piece_key(plain, position, right)
    pair = hashing.combine(_class_at(plain, position - 1), _class_at(plain, position))
    pair = hashing.combine(pair, is_cut)
    outer_left = _class_at(plain, left - 1)
    outer_right = _class_at(plain, right)

    classifier.begin()
    classifier.note(pair, outer_left)
    classifier.note(pair, outer_right)
    classifier.note(pair, outer_left, outer_right)
    classifier.note(pair, before, outer_right)
    classifier.note(pair, after, outer_left)
    classifier.note(pair, before, after)
    classifier.note(pair, _piece_key(plain, far_left, position))
    classifier.note(pair, _piece_key(plain, position, far_right))
    classifier.note(pair, _piece_key(plain, far_left, far_right))
    prior = PRIOR + (CAUTION if classifier.answers is None else 0.0)
    return prior if is_cut else -prior


def _is_fraction_bar(plain: str, position: int) -> bool:
    if symbols.at(plain, position) != "/":
        return False
    return symbols.at(plain, position - 1).isdigit() and symbols.at(plain, position + 1).isdigit()


def _class_at(plain: str, position: int) -> int:
    """Each mark is a class of its own."""
    character = plain[position] if 0 <= position < len(plain) else " "
    if "a" <= character <= "z":
        return LETTER
    if character.isalpha():
        return CAPITAL if character.isupper() else LETTER
    return DIGIT if character.isdigit() else ord(character)


def _is_inside_piece(plain: str, position: int) -> bool:
    """A piece is a run of letters, a run of digits, or one mark."""
    if not 0 < position < len(plain):
        return False
    before = plain[position - 1]
    after = plain[position]
    if "a" <= before <= "z" and "a" <= after <= "z":
        return True
    return (before.isalpha() and after.isalpha()) or (before.isdigit() and after.isdigit())


def _piece_start(plain: str, end: int) -> int:
    start = max(end - 1, 0)
    while _is_inside_piece(plain, start):
        start -= 1
    return start


def _piece_end(plain: str, start: int) -> int:
    end = min(start + 1, len(plain))
    while _is_inside_piece(plain, end):
        end += 1
    return end


def _piece_key(plain: str, start: int, end: int) -> int:
    """All digits are alike, and so are the two cases of an ASCII letter."""
    key = hashing.SEED
    for position in range(start, end):
        character = plain[position]
        is_digit = not "a" <= character <= "z" and character.isdigit()
        code = ord(character)
        key = hashing.combine(key, DIGIT if is_digit else code | 32)
    return key
