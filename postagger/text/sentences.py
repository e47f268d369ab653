"""Finding where sentences end among tokens: by rules, which a corpus may have taught better."""

from __future__ import annotations

from postagger.core import hashing
from postagger.core.arrays import Ints
from postagger.core.batch import Batch
from postagger.text import clues, joining, sentence_rules, vocabulary
from postagger.text.clues import Clues
from postagger.text.lines import Lines
from postagger.text.sentence_features import SentenceFeatures
from postagger.text.sentence_rules import SentenceRules


class SentenceSplitter:
    """Goes from left to right. A decision sees its own sentence so far, and a few tokens ahead."""

    def __init__(self, evidence: Clues, features: SentenceFeatures | None) -> None:
        self.clues = evidence
        self.lines = Lines(evidence)
        self.rules = SentenceRules(evidence)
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
        rules = self.rules
        rules.first, rules.stop = self.first, self.stop
        if evidence.touches(token):
            if not rules.is_unspaced_start(token):
                return False
            if not rules.has_wide_terminal(token):
                return True
            opening = clues.CASELESS
        else:
            opening = rules.opening(token)
            if opening < clues.TRAILER and ending != clues.OPEN and rules.has_wide_terminal(token):
                opening = clues.CASELESS  # Just as if there were no space.
        by_rule = rules.ends(token, ending, opening)
        if self.features is None or rules.is_plain(token, opening):
            return by_rule
        return self.features.ends(self.first, token, self.stop, opening, by_rule)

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
        return is_short and evidence.words.count(key) < sentence_rules.RARE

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
