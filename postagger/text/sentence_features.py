"""What is learnt about a place where a sentence might end. Saved weights depend on all of it."""

from __future__ import annotations

from postagger.core import hashing
from postagger.text import clues, vocabulary
from postagger.text.classifier import Classifier
from postagger.text.clues import Clues

# The log odds of an end where the rules see one, where they see one before a small letter, where
# they doubt a mark, and where there is none.
BY_RULE, BEFORE_SMALL, AGAINST_RULE, UNMARKED = 3.0, 1.0, -2.0, -4.0
# An end that nothing marks is worse to add than to miss, and more so in running prose, which has
# a few words in small letters. These log odds are taken off in use.
CAUTION, CAUTION_IN_PROSE = 0.3, 1.2
PROSE = 4
HOPELESS = -3.5  # Below these log odds at a glance, such a place is not looked at closely.


class SentenceFeatures:
    """A place is before a `token`, whose sentence so far starts at `first`.

    Most unmarked places are plainly no end, and a `screen` with a few cheap features drops those.
    """

    def __init__(self, evidence: Clues, classifier: Classifier, screen: Classifier) -> None:
        self.clues = evidence
        self.classifier = classifier
        self.screen = screen
        self.begin()

    def begin(self) -> None:
        """Start on a new batch."""
        self.read_from: int = -1
        self.read_to: int = -1

    def is_worth_asking(self, first: int, token: int, stop: int) -> bool:
        batch = self.clues.batch
        pair = 32 * self.clues.kinds[token - 1] + self.clues.kinds[token]
        later = self.clues.kinds[token + 1] if token + 1 < stop else clues.NOTHING
        earlier = self.clues.kinds[token - 2] if token - 2 >= first else clues.NOTHING
        screen = self.screen
        screen.begin()
        screen.note(batch.keys[token - 1])
        screen.note(batch.keys[token])
        screen.note(pair, earlier, later)
        screen.note(pair, vocabulary.magnitude(token - first))
        return screen.allows(UNMARKED, batch.starts[token], HOPELESS)

    def ends(self, first: int, token: int, stop: int, opening: int, by_rule: bool) -> bool:
        """The passage ends at `stop`."""
        evidence = self.clues
        words = evidence.words
        classifier = self.classifier
        self.first = first
        self.stop = stop
        ending = evidence.endings[token - 1]
        marked = ending != clues.OPEN
        context = 64 * ending + 2 * opening + by_rule
        before = self._key(token - 1)
        earlier = self._key(token - 2)
        after = self._key(token)
        later = self._key(token + 1)
        class_before = words.word_class(before)
        class_earlier = words.word_class(earlier)
        class_after = words.word_class(after)
        class_later = words.word_class(later)
        shape_before = self._shape(token - 1)
        shape_earlier = self._shape(token - 2)
        shape_after = self._shape(token)
        shape_later = self._shape(token + 1)
        small = vocabulary.small_key(evidence.batch, token)
        casing = self._casing(token, after, small)
        length = vocabulary.magnitude(token - first)
        style = self._style(token)

        classifier.begin()
        classifier.note(context)
        classifier.note(context, before)
        classifier.note(marked, after)
        classifier.note(marked, earlier, before)
        classifier.note(before, after)
        classifier.note(marked, after, later)
        classifier.note(marked, shape_after, later)
        classifier.note(context, class_before, casing)
        classifier.note(marked, class_before, class_after)
        classifier.note(marked, before, class_after)
        classifier.note(marked, class_before, after)
        classifier.note(marked, words.word_class(small), 256 * class_later + casing // 32)
        classifier.note(context, class_earlier, class_before)
        classifier.note(context, class_after, class_later)
        classifier.note(context, casing, shape_later)
        classifier.note(context, shape_earlier, shape_before)
        classifier.note(shape_before, shape_after, 1024 * shape_later + self._shape(token + 2))
        classifier.note(context, length, style)
        classifier.note(context, style, shape_before)
        classifier.note(context, style % 4, shape_after)
        classifier.note(context, self._last_letters(token - 1 - marked))
        classifier.note(marked, self._key(first), length)
        classifier.note(context, self._shape(first), shape_before)
        classifier.note(context, self._abbreviation(token - 2, earlier) if marked else 0)
        if by_rule:
            prior = BEFORE_SMALL if opening == clues.SMALL else BY_RULE
        elif marked:
            prior = AGAINST_RULE
        elif classifier.answers is None:
            prior = UNMARKED - (CAUTION_IN_PROSE if self.small >= PROSE else CAUTION)
        else:
            prior = UNMARKED
        return classifier.decide(prior, evidence.batch.starts[token])

    def _key(self, token: int) -> int:
        if not self.first <= token < self.stop:
            return 0
        return vocabulary.plain_key(self.clues.batch, token)

    def _last_letters(self, token: int) -> int:
        if token < self.first:
            return 0
        batch = self.clues.batch
        end = batch.ends[token]
        if self.clues.kinds[token] > clues.CASELESS or batch.text[end - 1] >= "\u0300":
            return 1
        return hashing.span_key(batch.text, max(batch.starts[token], end - 2), end)

    def _shape(self, token: int) -> int:
        """A token's kind and a little more, such as whether it is all capitals, or a time."""
        if not self.first <= token < self.stop:
            return clues.NOTHING
        evidence = self.clues
        batch = evidence.batch
        kind = evidence.kinds[token]
        detail = 0
        if kind == clues.CAPITAL:
            detail = batch.text[batch.ends[token] - 1].isupper() + 2 * (evidence.length(token) == 1)
        elif kind <= clues.DIGIT and (kind == clues.DIGIT or evidence.length(token) > 10):
            detail = min(evidence.length(token), 5)
            for position in range(batch.starts[token], batch.ends[token]):
                if batch.text[position] in ":/-@":
                    detail = 6 + ord(batch.text[position]) % 7
                    break
        elif kind in (clues.SYMBOL, clues.TERMINAL):
            detail = ord(evidence.initial(token)) % 13 if evidence.length(token) < 3 else 13
        return kind + 32 * detail

    def _casing(self, token: int, key: int, small_key: int) -> int:
        """How often a word with a capital is seen with it, and how often without."""
        if self.clues.kinds[token] != clues.CAPITAL:
            return 0
        words = self.clues.words
        small = words.count(small_key)
        capital = vocabulary.magnitude(words.count(key)) // 2
        return 1 + 32 * ((vocabulary.magnitude(small) + 1) // 2) + capital

    def _style(self, token: int) -> int:
        """How many words in small letters the sentence has had, and what it has left open."""
        evidence = self.clues
        if self.read_from != self.first or self.read_to > token:
            self.read_from = self.read_to = self.first
            self.small = self.depth = self.quotes = 0
        for earlier in range(self.read_to, token):
            kind = evidence.kinds[earlier]
            self.small += kind == clues.SMALL
            if kind > clues.COMMA:
                self.depth += evidence.initial(earlier) in "([<（「"
                self.depth -= evidence.initial(earlier) in ")]>）」" and self.depth > 0
                self.quotes += evidence.initial(earlier) in '"“”„«»'
        self.read_to = token
        return 4 * min(vocabulary.magnitude(self.small), 4) + 2 * (self.depth > 0) + self.quotes % 2

    def _abbreviation(self, token: int, key: int) -> int:
        """How much a word looks like one. As it has been counted, once is as good as never."""
        if token < self.first or self.clues.kinds[token] > clues.DIGIT:
            return 0
        words = self.clues.words
        is_word = words.count(key) > 1
        is_abbreviation = words.count(hashing.combine(key, clues.FULL_STOP)) > 1
        length = min(self.clues.length(token), clues.LONGEST_ABBREVIATION)
        return 16 * length + 4 * self.clues.kinds[token] + 2 * is_word + is_abbreviation
