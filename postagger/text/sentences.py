"""Finding where sentences end among tokens: by rules, which a corpus may have taught better."""

from __future__ import annotations

from postagger.core import hashing
from postagger.core.arrays import Ints
from postagger.core.batch import Batch
from postagger.text import clues, joining, vocabulary
from postagger.text.clues import Clues
from postagger.text.lines import Lines
from postagger.text.sentence_features import SentenceFeatures

LONGEST_TITLE = 25  # In tokens.
COMMONEST = 200  # A dozen words, such as `to` and `the`, are more than one token in this many.
RARE = 3  # A word seen less often may be an abbreviation that is not yet known.


class SentenceSplitter:
    """Goes from left to right. A decision sees its own sentence so far, and a few tokens ahead."""

    def __init__(self, evidence: Clues, features: SentenceFeatures | None) -> None:
        self.clues = evidence
        self.lines = Lines(evidence)
        self.features = features
        self.starts = Ints()
        self.own_stops = Ints()

    def split(self, batch: Batch, by_line: bool) -> int:
        """Turn a batch's lines into sentences, and give abbreviations their full stops back.

        With `by_line` the lines stay. Returns the end of the last line after which a sentence ends
        whatever follows.
        """
        lines = self.lines
        self._begin(batch, True)
        lines.begin(batch)
        if by_line:
            for line in range(batch.sentence_count()):
                self._split_line(batch.first(line), batch.stop(line))
            joining.join(batch, self.own_stops)
            return batch.text.rfind("\n") + 1

        while lines.widths.size < batch.sentence_count():
            lines.read_passage()
            self._split_passage()
        self._set_bounds()
        joining.join(batch, self.own_stops)
        return lines.settled

    def split_ready_tokens(self, batch: Batch) -> None:
        """Add sentence ends inside a batch's sentences, without knowing where spaces were."""
        self._begin(batch, False)
        for line in range(batch.sentence_count()):
            self._split_line(batch.first(line), batch.stop(line))
        self._set_bounds()

    def _set_bounds(self) -> None:
        bounds = self.batch.bounds
        last = bounds.items[bounds.size - 1]
        bounds.size = 0
        for sentence in range(self.starts.size):
            bounds.append(self.starts.items[sentence])
        bounds.append(last)

    def _begin(self, batch: Batch, spaced: bool) -> None:
        self.batch = batch
        self.clues.begin(batch, spaced)
        if self.features is not None:
            self.features.begin()
        self.starts.size = self.own_stops.size = 0

    def _split_line(self, first: int, stop: int) -> None:
        self.clues.read_line(first, stop)
        self.stop = stop
        self._start_sentence(first)
        self._split_tokens(first + 1, stop)
        self._end_passage()

    def _split_passage(self) -> None:
        lines = self.lines
        first = lines.bounds.items[lines.first_line]
        self.stop = lines.bounds.items[lines.widths.size]
        if first == self.stop:
            return
        self._start_sentence(first)
        for line in range(lines.first_line, lines.widths.size):
            token = lines.bounds.items[line]
            if first < token < self.stop:
                self._settle(token, self._ends(token) or not lines.is_wrap(line, self.first))
            if self.first == token:
                lines.fresh_line = line
            self._split_tokens(token + 1, lines.bounds.items[line + 1])
        self._end_passage()

    def _split_tokens(self, first: int, stop: int) -> None:
        evidence = self.clues
        for token in range(first, stop):
            if evidence.endings[token - 1] != clues.OPEN:
                self._settle(token, self._ends(token))
            elif self._may_end_unmarked(token) and self._ends(token):
                self._start_sentence(token)

    def _may_end_unmarked(self, token: int) -> bool:
        """Only these places are worth asking about, where no punctuation ends a sentence."""
        kind = self.clues.kinds[token]
        if kind == clues.SMALL and self.clues.kinds[token - 1] <= clues.COMMA:
            return False
        if self.features is None or kind in (clues.COMMA, clues.TERMINAL):
            return False
        if self.clues.touches(token):
            return False
        return self.features.is_worth_asking(self.first, token, self.stop)

    def _ends(self, token: int) -> bool:
        """Whether a sentence ends before a token, lines apart."""
        evidence = self.clues
        ending = evidence.endings[token - 1]
        if token == self.first + 2 and evidence.is_label(self.first, token):
            return False
        if evidence.touches(token):
            if not self._is_unspaced_start(token):
                return False
            if not self._has_wide_terminal(token):
                return True
            opening = clues.CASELESS
        else:
            opening = self._opening(token)
            if opening < clues.TRAILER and ending != clues.OPEN and self._has_wide_terminal(token):
                opening = clues.CASELESS  # Just as if there were no space.
        by_rule = self._rule(token, ending, opening)
        if self.features is None or self._is_plain(token, opening):
            return by_rule
        return self.features.ends(self.first, token, self.stop, opening, by_rule)

    def _rule(self, token: int, ending: int, opening: int) -> bool:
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

    def _is_plain(self, token: int, opening: int) -> bool:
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

    def _opening(self, token: int) -> int:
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

    def _is_unspaced_start(self, token: int) -> bool:
        """Whether a sentence can start at a token that touches the end of the last."""
        evidence = self.clues
        kind = evidence.kinds[token]
        if self._has_wide_terminal(token):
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

    def _has_wide_terminal(self, token: int) -> bool:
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
            return evidence.words.count(vocabulary.small_key(self.batch, name)) < RARE
        return not evidence.is_ordinary(name)

    def _trails_off(self, token: int) -> bool:
        """`goes to... Helen`."""
        if token - 2 < self.first or self.clues.kinds[token - 1] != clues.ELLIPSIS:
            return False
        words = self.clues.words
        is_commonest = words.count(self.batch.keys[token - 2]) > words.tokens // COMMONEST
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

    def _settle(self, token: int, ends: bool) -> None:
        """Start a sentence, or else give a full stop that has ended none back to its word."""
        evidence = self.clues
        if ends:
            self._start_sentence(token)
        elif evidence.kinds[token] < clues.OPENING_QUOTE or evidence.endings[token] == clues.OPEN:
            mark = token - 1
            while mark > self.first and evidence.kinds[mark] >= clues.OPENING_QUOTE:
                mark -= 1
            is_new = (
                self.own_stops.size == 0 or self.own_stops.items[self.own_stops.size - 1] < mark
            )
            if is_new and self._is_own_stop(mark, token):
                self.own_stops.append(mark)

    def _is_own_stop(self, mark: int, following: int) -> bool:
        """Whether a token is an abbreviation's full stop, given that the sentence goes on."""
        evidence = self.clues
        if mark <= self.first or not evidence.touches(mark) or evidence.initial(mark) != ".":
            return False
        if evidence.length(mark) > 1 or evidence.kinds[mark - 1] > clues.DIGIT:
            return False
        ending = evidence.endings[mark]
        is_label = mark == self.first + 1 and evidence.is_label(self.first, following)
        if ending == clues.INITIAL:
            return True
        if evidence.kinds[following] in (clues.TERMINAL, clues.ELLIPSIS):
            return False
        if ending == clues.DOUBTFUL:
            return not is_label or evidence.kinds[self.first] == clues.DIGIT
        if is_label or following > mark + 1 or evidence.touches(following):
            return False
        if evidence.opening(following, self.stop) in (clues.TRAILER, clues.MARK):
            return False
        # Only a corpus can have taught that there is no end here.
        key = vocabulary.plain_key(self.batch, mark - 1)
        if ending == clues.NUMBERED or evidence.words.count(hashing.combine(key, ord("."))) > 0:
            return True
        is_short = evidence.length(mark - 1) <= clues.LONGEST_ABBREVIATION
        return is_short and evidence.words.count(key) < RARE

    def _end_passage(self) -> None:
        """A name that ends in an initial keeps its full stop: `John F.`"""
        evidence = self.clues
        last = self.stop - 1
        if last <= self.first or evidence.endings[last] != clues.INITIAL:
            return
        if last - 2 < self.first or evidence.kinds[last - 2] != clues.SMALL:
            self.own_stops.append(last)

    def _start_sentence(self, token: int) -> None:
        self.first = token
        self.starts.append(token)
        # A quote that opens this sentence does not trail the last one.
        evidence = self.clues
        while token < self.stop and evidence.kinds[token] >= clues.OPENING_QUOTE:
            if evidence.endings[token] == clues.OPEN:
                break
            evidence.endings[token] = clues.OPEN
            token += 1
