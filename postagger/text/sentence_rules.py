"""The rules for whether a sentence ends before a token, which hold where no corpus has taught."""

from __future__ import annotations

from postagger.text import clues, vocabulary
from postagger.text.clues import Clues

LONGEST_TITLE = 25  # In tokens.
COMMONEST = 200  # A dozen words, such as `to` and `the`, are more than one token in this many.
RARE = 3  # A word seen less often may be an abbreviation that is not yet known.


class SentenceRules:
    """The sentence in hand starts at the token `first`, and its passage ends at `stop`."""

    def __init__(self, evidence: Clues) -> None:
        self.clues = evidence
        self.first = self.stop = 0

    def ends(self, token: int, ending: int, opening: int) -> bool:
        if ending == clues.OPEN or opening in (clues.TRAILER, clues.MARK):
            return False
        if ending in (clues.ABBREVIATION, clues.INITIAL):
            if opening == clues.STARTER or self._opens_quotation(token):
                return True
            if ending == clues.INITIAL:
                return self._follows_letter_name(token)
            return self._follows_firm_name(token)
        if ending == clues.DOUBTFUL:
            return opening not in (clues.SMALL, clues.DIGIT)
        if ending == clues.PAUSE:
            if opening == clues.CAPITAL and self._trails_off(token):
                return False
            return opening in (clues.CAPITAL, clues.STARTER, clues.CASELESS)
        return opening != clues.SMALL or not self._follows_exclaimed_name(token)

    def is_plain(self, token: int, opening: int) -> bool:
        """Whether the rules are beyond doubt, though a corpus may be too small to show it."""
        evidence = self.clues
        ending = evidence.endings[token - 1]
        if ending == clues.OPEN:
            follows_bullet = token == self.first + 1 and evidence.kinds[self.first] == clues.BULLET
            return follows_bullet or self._is_inside_title(token)
        if opening == clues.TRAILER and evidence.initial(token) in "»”)":
            return True
        if opening == clues.SMALL:
            return self._follows_exclaimed_name(token)
        if ending == clues.INITIAL:
            return opening != clues.CAPITAL or self._follows_letter_name(token)
        if ending != clues.STOP or opening not in (clues.STARTER, clues.CAPITAL):
            return False
        # Most sentences end so: with a full stop on a word that is no abbreviation.
        if evidence.initial(token - 1) != "." or token - 2 < self.first:
            return False
        return opening == clues.STARTER or evidence.length(token - 2) > clues.LONGEST_ABBREVIATION

    def opening(self, token: int) -> int:
        evidence = self.clues
        opening = evidence.opening(token, self.stop)
        if evidence.spaced or evidence.initial(token) != '"':
            return opening
        # With no spaces to go by, a straight quote closes only one that the sentence has opened.
        is_open = False
        if evidence.endings[token - 1] != clues.OPEN:
            for earlier in range(max(self.first, token - vocabulary.LONGEST_WORD), token):
                is_open ^= evidence.initial(earlier) == '"'
        return opening if is_open or token + 1 == self.stop else clues.SYMBOL

    def is_unspaced_start(self, token: int) -> bool:
        """Whether a sentence can start at a token that touches the end of the last."""
        evidence = self.clues
        kind = evidence.kinds[token]
        if self.has_wide_terminal(token):
            is_opener = kind in (clues.SYMBOL, clues.OPENING_QUOTE)
            return kind <= clues.DIGIT or (is_opener and evidence.initial(token) != "[")
        if evidence.kinds[token - 1] == clues.ELLIPSIS and token - 1 > self.first:
            return evidence.opening(token, self.stop) == clues.STARTER
        if evidence.endings[token - 1] not in (clues.STOP, clues.NUMBERED):
            return False
        if evidence.kinds[token - 1] != clues.TERMINAL or kind != clues.CAPITAL:
            return False
        # A full stop is cut out of a word only where it parts two sentences.
        is_cut_out = evidence.initial(token - 1) == "." and evidence.touches(token - 1)
        return (is_cut_out and evidence.kinds[token - 2] == clues.SMALL) or evidence.is_ordinary(
            token
        )

    def has_wide_terminal(self, token: int) -> bool:
        """Whether a token follows an end mark of one of the scripts that need no space after it."""
        for earlier in range(token - 1, max(self.first, token - clues.LOOKAHEAD) - 1, -1):
            if self.clues.kinds[earlier] < clues.OPENING_QUOTE:
                is_terminal = self.clues.kinds[earlier] == clues.TERMINAL
                return is_terminal and self.clues.initial(earlier) not in ".!?…"
        return False

    def _follows_letter_name(self, token: int) -> bool:
        """`vitamin D. Sunlight`, and not `by J. Park`."""
        evidence = self.clues
        noun = token - 3
        if noun < self.first or evidence.kinds[noun] != clues.SMALL or evidence.dangles(noun):
            return False
        return evidence.is_ordinary(token)

    def _follows_firm_name(self, token: int) -> bool:
        """`Acme Inc. Terms were`, and not `said Dr. Black` or `the U.S. Army Corps`."""
        evidence = self.clues
        name = token - 2
        if name <= self.first or token + 1 == self.stop or evidence.kinds[token + 1] != clues.SMALL:
            return False
        is_in_name = evidence.kinds[name] == clues.CAPITAL or evidence.initial(name) == "&"
        return is_in_name and evidence.endings[name] == clues.OPEN and evidence.is_ordinary(token)

    def _follows_exclaimed_name(self, token: int) -> bool:
        """`Yahoo! in`, and not `Thanks! see`."""
        evidence = self.clues
        name = token - 2
        if (
            name < self.first
            or evidence.initial(token - 1) != "!"
            or evidence.length(token - 1) > 1
        ):
            return False
        if evidence.kinds[name] != clues.CAPITAL or evidence.kinds[self.first] != clues.CAPITAL:
            return False
        if name == self.first:
            return evidence.words.count(vocabulary.small_key(self.clues.batch, name)) < RARE
        return not evidence.is_ordinary(name)

    def _trails_off(self, token: int) -> bool:
        """`goes to... Helen`."""
        if token - 2 < self.first or self.clues.kinds[token - 1] != clues.ELLIPSIS:
            return False
        words = self.clues.words
        is_commonest = words.count(self.clues.batch.keys[token - 2]) > words.tokens // COMMONEST
        return is_commonest and self.clues.dangles(token - 2)

    def _opens_quotation(self, token: int) -> bool:
        """`Co. "The`."""
        evidence = self.clues
        if (
            evidence.kinds[token] not in (clues.QUOTE, clues.OPENING_QUOTE)
            or token + 1 == self.stop
        ):
            return False
        is_pronoun = evidence.kinds[token + 1] == clues.CAPITAL and evidence.length(token + 1) == 1
        return is_pronoun or evidence.opening(token + 1, self.stop) == clues.STARTER

    def _is_inside_title(self, token: int) -> bool:
        """Whether all the words round a place have capitals, so that they say nothing."""
        evidence = self.clues
        if token - self.first > LONGEST_TITLE or evidence.kinds[token - 1] > clues.DIGIT:
            return False
        for nearby in range(self.first, min(token + clues.LOOKAHEAD, self.stop)):
            kind = evidence.kinds[nearby]
            if kind == clues.SMALL and (nearby == self.first or evidence.length(nearby) > 3):
                return False
        if not evidence.spaced:
            return True
        # A title has no full stop.
        return evidence.endings[self.stop - 1] == clues.OPEN and self.stop - token < LONGEST_TITLE
