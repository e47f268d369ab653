# cython: boundscheck=True, wraparound=True
"""Cutting one chunk, which is a run of text between spaces, into tokens."""

from __future__ import annotations

import re

from postagger.text import spelling
from postagger.text.clusters import EMOJI, skeleton_of
from postagger.text.conventions import Conventions, Frequency

# How a chunk ends: what it takes for a sentence to end there.
OPEN = 0  # Nothing on the same line.
STOP = 1  # Anything.
PAUSE = 2  # A capital: `"Why?"`, `well...`
ABBREVIATION = 3  # A word that starts sentences: `U.S.`
DOUBTFUL = 4  # Anything but a digit or a small letter, which make it an abbreviation: `No.`
NUMBERED = 5  # Anything, unless the number labels an item: `2.`

# How a chunk starts.
SMALL, DIGIT, CAPITAL, STARTER, BULLET, SYMBOL = 0, 1, 2, 3, 4, 5
TRAILER = 6  # Only closing marks and emoji, which belong to what went before: `»`, `:-)`
MARK = 7  # Punctuation that no sentence starts with: `!`, `,`

TERMINALS = ".!?…。！？؟।॥։።۔"
CLOSERS = "\"')]}»›*_」』"
BULLETS = "-*•·‣◦"
EMOTICON = r"(?:[:;=][-'^]?(?:\)+|\(+|[DPpO/|\]])|</?3|\^_*\^|-_-)(?![\w/])"
URL_END = rf"""[^<>"()\[\]«»—…{EMOJI}.,;:!?'*。，]|\([^<>"()]*\)"""
# Each alternative either consumes what it scans or scans a bounded stretch: time stays linear.
TOKEN = re.compile(
    rf"""
      (?i:https?://|ftp://|www\.|mailto:) (?:[.,;:!?'*]*(?:{URL_END}))+
    | \w[\w.+%-]{{0,63}} @ \w[\w-]* (?:\.\w[\w-]*)*
    | (?P<word> (?:(?<![\w.])\.(?=\d))? [^\W_] \w*
        (?: (?: [-'./&] | (?<=\d)[,:](?=\d) ) [^\W_] \w* )* (?:(?<=[A-Z])(?:\+\+|\#)(?!\w))? )
    | (?<!\w) [#@] [^\W\d] \w*
    | {EMOTICON}
    | [{TERMINALS}]+
    | `` | '' | [-=]+ | (?P<mark>[*_+~<>\#$/^]) (?P=mark)*
    | .
    """,
    re.VERBOSE | re.DOTALL,
)
TRAILING = re.compile(rf"{EMOTICON}|''")
SEAM = re.compile(r"[-/.]")
MEASURE = re.compile(r"([\d.,:]+)([^\W\d]+)")
INITIALS = re.compile(r"(?:[^\W\d]{1,2}\.)+[^\W\d]")
LONGEST_WORD = 200  # Anything longer is a code of some kind, and is left whole.


class Chunk:
    """`cuts` are where the tokens end. A cut that is repeated ends a sentence as well."""

    def __init__(self, cuts: list[int], opening: int, ending: int) -> None:
        self.cuts = cuts
        self.opening = opening
        self.ending = ending


class ChunkCutter:
    def __init__(self, conventions: Conventions, frequency: Frequency) -> None:
        self.conventions = conventions
        self.frequency = frequency
        self.splits = conventions.splits
        self.clitics = tuple(conventions.clitics)
        self.elisions = tuple(conventions.elisions)
        self.starters = set(conventions.starters)
        self.abbreviations = set(conventions.abbreviations)
        self.abbreviations |= {word.upper() for word in self.abbreviations if len(word) < 5}

    def cut(self, text: str) -> Chunk:
        if text.isalpha() and text.lower() not in self.splits:
            return Chunk([len(text)], self._opening(text, text), OPEN)
        self.text = text
        self.plain, self.offsets = skeleton_of(text)
        self.cuts: list[int] = []
        self.ending = OPEN
        trailer = True
        position = 0
        while position < len(self.plain):
            end = self._token_end(position)
            if self.is_word:
                end = self._add_word(position, end)
                trailer = False
            elif not self._add_symbol(position, end):
                trailer = False
            position = end

        if trailer and text[0] not in "“‘„":
            opening = TRAILER
        elif not text[0].isalnum() and text.strip(TERMINALS + CLOSERS + ",;") == "":
            opening = MARK
        else:
            opening = self._opening(self._spelling(0, self.cuts[0]), self.plain)
        return Chunk([self._offset(cut) for cut in self.cuts], opening, self.ending)

    def _token_end(self, start: int) -> int:
        """Match one token, and set `is_word`. The commonest kinds do not need the slow pattern."""
        end = start
        while end < len(self.plain) and self.plain[end].isalpha():
            end += 1
        self.is_word = end > start
        left = len(self.plain) - end
        if self.is_word and (left == 0 or self.plain[end] in ',;!?")' or self.plain[end:] == "."):
            return end
        if not self.is_word and left == 1 and not self.plain[end].isalnum():
            return end + 1
        match = TOKEN.match(self.plain, start)
        assert match is not None  # The last alternative matches anything.
        self.is_word = match.lastgroup == "word"
        return match.end()

    def _opening(self, first_token: str, plain: str) -> int:
        if len(plain) == 1 and plain in BULLETS:
            return BULLET
        if first_token in self.starters:
            return STARTER
        for character in plain[:3]:
            if character.isalnum():
                return SMALL if character.islower() else DIGIT if character.isdigit() else CAPITAL
        return SYMBOL

    def _add_symbol(self, start: int, end: int) -> bool:
        """Add a token that is no word. Return whether it can trail after a sentence's end."""
        token = self.plain[start:end]
        if token == "$" and not self.conventions.cuts_currency and self._at(end).isdigit():
            return False
        if token == "%" and not self.conventions.cuts_currency and self._at(start - 1).isdigit():
            self.cuts.pop()
        if token in ("'", "-") and start == 0 and self.plain.rstrip(".,").lower() in self.clitics:
            return False
        self.cuts.append(end)
        if token[0] in TERMINALS:
            if self.ending not in (DOUBTFUL, NUMBERED):
                self.ending = PAUSE if token[-1] == "…" or token.endswith("..") else STOP
            if self._at(end).isalpha() and (token[0] > "…" or self._starts_sentence(end)):
                self.cuts.append(end)
            return False
        if not (
            token in CLOSERS or token == EMOJI if len(token) == 1 else TRAILING.fullmatch(token)
        ):
            self.ending = OPEN
            return False
        if self.ending == STOP and self._at(start - 1) in ("?", "!"):
            self.ending = PAUSE
        elif self.ending in (DOUBTFUL, NUMBERED):
            self.ending = STOP
        return True

    def _add_word(self, start: int, end: int) -> int:
        """Add a word's tokens, and any apostrophe or full stop of its own. Return the end."""
        self.ending = OPEN
        word = self._spelling(start, end)
        if self.elisions and self._at(end) == "'" and spelling.fold(word) + "'" in self.elisions:
            self.cuts.append(end + 1)
            return end + 1
        if end - start > LONGEST_WORD or (word.isalpha() and word.lower() not in self.splits):
            self.cuts.append(end)
        else:
            start = self._cut_word(start, end)
        if self._at(end) != "." or self._at(end + 1) == ".":
            return end

        ending = self._full_stop(self._spelling(start, end))
        if ending == ABBREVIATION or (ending == DOUBTFUL and self._at(end + 1) in (",", ";")):
            self.cuts[len(self.cuts) - 1] = end + 1
            self.ending = ABBREVIATION
            return end + 1
        self.ending = ending
        return end

    def _full_stop(self, word: str) -> int:
        """What a full stop after `word` is likely to be."""
        if word.isdigit():
            return DOUBTFUL if self.conventions.dotted_ordinals else NUMBERED
        if word + "." in self.abbreviations or ("." in word and INITIALS.fullmatch(word)):
            return ABBREVIATION
        if len(word) > 6 or not word.isalpha():
            return STOP
        if len(word) == 1 and word.isupper():
            return DOUBTFUL if word == "I" else ABBREVIATION
        if self.frequency(word + ".") > 0:
            return DOUBTFUL if word[0].isupper() or self.frequency(word) < 20 else STOP
        known = self.frequency(word) + self.frequency(word.lower()) > 0
        return DOUBTFUL if word.istitle() and len(word) <= 4 and not known else STOP

    def _cut_word(self, start: int, end: int) -> int:
        """Cut off elisions and clitics, and cut up the rest. Return where the last token starts."""
        word = self._spelling(start, end)
        small = self.plain[start:end].lower()
        if small in self.splits and len(small) == end - start:
            self.cuts += [start + cut for cut in self.splits[small] if 0 < cut < len(small)]
            self.cuts.append(end)
            return start
        known = self.frequency(word) + self.frequency(word.lower()) > 0
        if not known and small.startswith(self.elisions):
            cut = self.plain.index("'", start) + 1
            self.cuts.append(cut)
            return self._cut_word(cut, end)
        for clitic in self.clitics if small.endswith(self.clitics) else ():
            # "rendez-vous" is a word, but a stray "It's" in the corpus was a slip.
            is_word = known and clitic[0] == "-"
            if small.endswith(clitic) and len(clitic) < end - start and not is_word:
                self._cut_word(start, end - len(clitic))
                self.cuts.append(end)
                return end - len(clitic)
        if not known:
            start = self._cut_seams(start, end)
        self.cuts.append(end)
        return start

    def _cut_seams(self, start: int, end: int) -> int:
        """Cut at the hyphens, slashes and full stops that part words, and before a unit."""
        word = self.plain[start:end]
        is_address = "." in word and "/" in word and not word[0].isdigit()
        for seam in () if is_address else SEAM.finditer(self.plain, start + 1, end - 1):
            at = seam.start()
            if self._parts_words(start, at, end):
                self.cuts += [at, at + 1, at + 1] if seam[0] == "." else [at, at + 1]
                start = at + 1
        measure = MEASURE.fullmatch(self.plain, start, end)
        if measure and self.conventions.cuts_hyphens:
            unit = measure[2].lower()
            if unit not in self.conventions.number_endings and self.frequency(unit) > 0:
                self.cuts.append(measure.end(1))
                return measure.end(1)
        return start

    def _parts_words(self, start: int, at: int, end: int) -> bool:
        seam = self.plain[at]
        before = self.plain[start:at]
        after = self.plain[at + 1 : end]
        if seam == ".":
            return before.islower() and len(before) > 2 and self._starts_sentence(at + 1)
        if before[-1:].isdigit() and after[0].isdigit():
            # A range, unlike a date or a telephone number, has two like sides.
            is_range = before.isdigit() and after.isdigit() and abs(len(before) - len(after)) < 2
            is_range = is_range and (len(before), len(after)) != (3, 4)
            return seam == "-" and self.conventions.cuts_hyphens and is_range
        if seam == "/":
            return self.conventions.cuts_slashes and len(before) + len(after) > 2
        return self.conventions.cuts_hyphens and before.lower() not in self.conventions.prefixes

    def _starts_sentence(self, start: int) -> bool:
        return self.plain[start : start + 20].partition("'")[0].rstrip(",") in self.starters

    def _spelling(self, start: int, end: int) -> str:
        return spelling.normalise(self.text[self._offset(start) : self._offset(end)])

    def _offset(self, position: int) -> int:
        return position if self.offsets is None else self.offsets[position]

    def _at(self, position: int) -> str:
        return self.plain[position] if 0 <= position < len(self.plain) else ""
