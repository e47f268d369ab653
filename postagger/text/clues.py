"""The evidence for sentence ends: each token's kind, and what it takes to end a sentence there."""

from __future__ import annotations

from array import array

from postagger.core import hashing
from postagger.core.arrays import zeros
from postagger.core.batch import Batch
from postagger.core.hashing import KeyIndex
from postagger.text import symbols, vocabulary
from postagger.text.clusters import EMOJI, KEYCAP, SKELETONS
from postagger.text.conventions import Conventions
from postagger.text.vocabulary import Vocabulary

# Kinds of token. Saved weights depend on these numbers, and on those below.
SMALL, CAPITAL, CASELESS, DIGIT = 0, 1, 2, 3  # Words, by their first character.
COMMA, SYMBOL, BULLET = 4, 5, 6
TERMINAL, ELLIPSIS = 7, 8
OPENING_QUOTE, QUOTE, BRACKET, EMPHASIS, FACE = 9, 10, 11, 12, 13  # These can trail an end.
# How a run of text between spaces opens: as its first word or its bullet does, or else as
STARTER = 14  # A word that owes its capital to coming first: `The`
TRAILER = 15  # Only closing marks and emoji, which belong to what went before: `»`, `:-)`
MARK = 16  # Punctuation that no sentence starts with: `!`, `,`
NOTHING = 17  # What lies beyond a passage.

# Endings: what must follow a token for a sentence to end there.
OPEN = 0  # Nothing on the same line.
STOP = 1  # Anything.
NUMBERED = 2  # Anything, unless the number labels an item: `2.`
PAUSE = 3  # A capital: `"Why?"`, `well...`
ABBREVIATION = 4  # A word that starts sentences: `U.S.`
DOUBTFUL = 5  # Anything but a digit or a small letter, which make it an abbreviation: `No.`
INITIAL = 6  # An ordinary word with a capital, and not a name: `B.`

LONGEST_ABBREVIATION = 6
LONGEST_FOOTNOTE = 5  # In tokens.
LOOKAHEAD = 3
COMMON = 20  # A word seen this often is no abbreviation, though a slip left a full stop on it.
FULL_STOP = 46


class Clues:
    """Read a batch a line at a time. If it is not `spaced`, what lies between tokens is unknown.

    A word that was seen only `unseen` times is taken as new. In training that is once.
    """

    def __init__(self, conventions: Conventions, words: Vocabulary, unseen: int = 0) -> None:
        self.unseen = unseen
        self.words = words
        self.dotted_ordinals = conventions.dotted_ordinals
        self.starters = KeyIndex(len(conventions.starters))
        for word in conventions.starters:
            self.starters.add(hashing.word_key(word))
        self.kinds: array[int] = zeros("b", 0)
        self.endings: array[int] = zeros("b", 0)

    def begin(self, batch: Batch, spaced: bool) -> None:
        self.batch = batch
        self.spaced = spaced
        if batch.size > len(self.kinds):
            self.kinds = zeros("b", 2 * batch.size)
            self.endings = zeros("b", 2 * batch.size)

    def read_line(self, first: int, stop: int) -> None:
        batch = self.batch
        ending = OPEN
        for token in range(first, stop):
            kind = _kind_of(batch, token)
            self.kinds[token] = kind
            if kind <= DIGIT:
                ending = ABBREVIATION if batch.text[batch.ends[token] - 1] == "." else OPEN
            elif kind < TERMINAL:
                ending = OPEN
            elif kind <= ELLIPSIS:
                ending = self._terminal_ending(token, first, ending)
            elif ending != OPEN:
                ending = self._trailer_ending(token, stop, ending)
            elif kind == BRACKET:
                ending = self._footnote_ending(token, first)
            self.endings[token] = ending

    def touches(self, token: int) -> bool:
        """Whether no space parts a token from the one before it."""
        return self.spaced and token > 0 and self.batch.starts[token] == self.batch.ends[token - 1]

    def opening(self, token: int, stop: int) -> int:
        """How the text opens from a token up to the next space."""
        kind = self.kinds[token]
        if kind == CAPITAL and self.starters.find(vocabulary.plain_key(self.batch, token)) >= 0:
            is_initial = token + 1 < stop and self.endings[token + 1] == INITIAL
            return CAPITAL if is_initial else STARTER
        if kind <= DIGIT:
            return kind
        opening = TRAILER if kind > OPENING_QUOTE else MARK
        for later in range(token, min(stop, token + 2 * LOOKAHEAD)):
            if later > token and not self.touches(later):
                return BULLET if kind == BULLET and later == token + 1 else opening
            if self.kinds[later] <= DIGIT:
                return self.kinds[later] if later - token < LOOKAHEAD else SYMBOL
            if self.kinds[later] in (SYMBOL, BULLET) or kind == OPENING_QUOTE:
                opening = SYMBOL
            elif opening == TRAILER and self.kinds[later] < OPENING_QUOTE:
                opening = MARK
        return opening

    def is_ordinary(self, token: int) -> bool:
        """Whether a word with a capital is seen more often without it, unlike a name."""
        if self.kinds[token] != CAPITAL:
            return False
        key = vocabulary.plain_key(self.batch, token)
        if self.starters.find(key) >= 0:
            return True
        return self.words.count(vocabulary.small_key(self.batch, token)) > self.words.count(key)

    def dangles(self, token: int) -> bool:
        """Whether a token calls for more: a comma, or one of the commonest words, as `of` is."""
        if self.kinds[token] != SMALL:
            return self.kinds[token] == COMMA
        return self.words.count(self.batch.keys[token]) > max(self.words.tokens // 1000, COMMON)

    def is_label(self, first: int, stop: int) -> bool:
        """Whether some tokens start with the label of an item in a list: `2.`, `b)`."""
        if stop - first < 2 or self.length(first + 1) > 1 or self.initial(first + 1) not in ".)":
            return False
        if self.kinds[first] == DIGIT:
            return self.length(first) <= 4
        return self.kinds[first] == SMALL and self.length(first) == 1

    def initial(self, token: int) -> str:
        return self.batch.text[self.batch.starts[token]]

    def length(self, token: int) -> int:
        return self.batch.ends[token] - self.batch.starts[token]

    def _terminal_ending(self, token: int, first: int, before: int) -> int:
        if self.kinds[token] == ELLIPSIS:
            return PAUSE
        if token == first or self.length(token) > 1 or self.initial(token) != ".":
            return STOP
        if not self.touches(token):
            if self.spaced:
                return STOP if before == OPEN else PAUSE  # A spaced ellipsis.
            return NUMBERED if self.kinds[token - 1] == DIGIT else STOP
        return self._full_stop_ending(token - 1) if self.kinds[token - 1] <= DIGIT else STOP

    def _full_stop_ending(self, word: int) -> int:
        batch = self.batch
        kind = self.kinds[word]
        if kind == DIGIT:
            if not batch.word(word).isdigit():
                return STOP
            return DOUBTFUL if self.dotted_ordinals else NUMBERED
        length = self.length(word)
        if length > LONGEST_ABBREVIATION:
            return STOP
        if length == 1 and kind == CAPITAL:
            return INITIAL
        if kind == CAPITAL and self.dotted_ordinals and not batch.word(word).strip("IVXL"):
            return DOUBTFUL
        key = vocabulary.plain_key(batch, word)
        if self.words.count(hashing.combine(key, FULL_STOP)) > self.unseen:
            return DOUBTFUL if kind == CAPITAL or self.words.count(key) < COMMON else STOP
        if kind == SMALL:
            return DOUBTFUL if length == 1 and self.words.count(key) < COMMON else STOP
        if kind != CAPITAL or length > 4 or self.words.count(key) > self.unseen:
            return STOP
        is_title = batch.word(word).istitle() and batch.word(word).isalpha()
        is_known = self.words.count(vocabulary.small_key(batch, word)) > 0
        return DOUBTFUL if is_title and not is_known else STOP

    def _trailer_ending(self, token: int, stop: int, before: int) -> int:
        """A closing mark hands on the ending before it, but may weaken it."""
        kind = self.kinds[token]
        if kind == OPENING_QUOTE:  # In some languages it closes.
            touches_next = token + 1 < stop and self.touches(token + 1)
            if touches_next or not self.touches(token):
                return OPEN
        if before in (INITIAL, ABBREVIATION):
            return PAUSE if kind == QUOTE and self.touches(token) else ABBREVIATION
        is_near = self.touches(token) or not self.spaced or self.initial(token) == "»"
        is_close = self.kinds[token - 1] == TERMINAL and is_near
        if is_close and (kind == BRACKET or self.initial(token - 1) in "?!"):
            return PAUSE
        return STOP if before in (DOUBTFUL, NUMBERED) else before

    def _footnote_ending(self, token: int, first: int) -> int:
        """A mark such as `[2]` hands on the ending of what it touches."""
        if self.initial(token) == "]":
            for earlier in range(token - 1, max(first, token - LONGEST_FOOTNOTE), -1):
                if self.initial(earlier) == "[" and self.touches(earlier):
                    ending = self.endings[earlier - 1]
                    return STOP if ending in (DOUBTFUL, NUMBERED) else ending
        return OPEN


def _kind_of(batch: Batch, token: int) -> int:
    start = batch.starts[token]
    end = batch.ends[token]
    initial = batch.text[start]
    if "a" <= initial <= "z":
        return SMALL
    if "A" <= initial <= "Z":
        return CAPITAL
    if initial in ",;，、；":
        return COMMA if end - start == 1 else _symbol_kind(batch.text, start, end)
    if initial == "." and end - start == 1:
        return TERMINAL
    if initial.isalpha():
        return SMALL if initial.islower() else CAPITAL if initial.isupper() else CASELESS
    if symbols.is_alphanumeric(initial) and batch.text[end - 1] != KEYCAP:
        return DIGIT
    return _symbol_kind(batch.text, start, end)


def _symbol_kind(text: str, start: int, end: int) -> int:
    initial = text[start]
    last = text[end - 1]
    if symbols.is_terminal(initial) and not last.isalnum():
        is_ellipsis = last == "…" or (last == "." and end - start > 1 and text[end - 2] == ".")
        return ELLIPSIS if is_ellipsis else TERMINAL
    may_be_face = end - start > 1 and initial in ":;=<^-"
    if may_be_face and symbols.emoticon_end(text[start:end], 0) == end - start:
        return FACE
    if end - start > 1 and last.isalnum():  # A handle, a clitic or `.5`
        second = text[start + 1]
        return SMALL if second.islower() else DIGIT if second.isdigit() else CAPITAL
    if initial in "\"'”’»›´":
        return QUOTE
    if initial in "“‘„«`":
        return OPENING_QUOTE
    if initial in ")]}」』）】》":
        return BRACKET
    if initial in "-*•·‣◦" and end - start == 1:
        return EMPHASIS if initial == "*" and not symbols.at(text, start - 1).isspace() else BULLET
    if initial in "*_":
        return EMPHASIS
    if last == KEYCAP or (initial >= "\x80" and SKELETONS[ord(initial)] == EMOJI):
        return FACE
    return SYMBOL
