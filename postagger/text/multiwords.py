"""Turning a written token into the several words that its treebank would have."""

from __future__ import annotations

import math
import unicodedata
from array import array

from postagger.core import hashing
from postagger.core.arrays import zeros
from postagger.core.batch import Batch
from postagger.core.hashing import KeyIndex
from postagger.text import spelling, vocabulary
from postagger.text.classifier import Classifier
from postagger.text.readings import Reading, Readings, shared_length
from postagger.text.vocabulary import Vocabulary
from postagger.text.whole_words import WholeWords

CACHE_TOKENS = 100_000
SIEVE = 0x1FFF
SURE = 10.0  # For a token that the corpus has kept whole once at most: `youre`.
CAUTION = 3.5  # Against cutting one that is mostly a word: `its`.


class Multiwords:
    """Context chooses among a token's readings, or leaves it whole.

    The `clitics` are cut off already, and only need marking as part of the token before them.
    `stems` are the beginnings of the corpus's words, each with how many longer words have it.
    """

    def __init__(
        self,
        readings: Readings,
        clitics: list[str],
        words: Vocabulary,
        stems: Vocabulary,
        classifier: Classifier,
        whole_words: WholeWords | None,
    ) -> None:
        self.readings = readings
        self.clitics = clitics
        self.words = words
        self.stems = stems
        self.classifier = classifier
        self.whole_words = whole_words
        self.is_open_ended = self.readings.has_rules()
        self._clear()

    def expand(self, written: Batch) -> Batch:
        batch = Batch(written.text)
        batch.raw = True
        self.host = -1
        for sentence in range(written.sentence_count()):
            first = written.first(sentence)
            stop = written.stop(sentence)
            for token in range(first, stop):
                may_be_listed = self.is_open_ended or self.sieve[written.keys[token] & SIEVE] != 0
                entry = self._entry(written, token) if may_be_listed else -1
                if entry < 0 or not self._add_words(batch, written, token, sentence, entry):
                    batch.add_hashed(
                        written.starts[token], written.ends[token], written.keys[token]
                    )
            batch.end_sentence()
        return batch

    def teach(self, written: Batch, answers: dict[int, tuple[str, ...]]) -> None:
        """`answers` has the words, in small letters, of the token that starts at each place."""
        for sentence in range(written.sentence_count()):
            for token in range(written.first(sentence), written.stop(sentence)):
                entry = self._entry(written, token)
                if entry < self.clitic_count:
                    continue
                answer = answers.get(written.starts[token])
                for reading in self.entries[entry]:
                    # The counts leave this token out, as they will any that is met in use.
                    is_right = reading.words == answer
                    if reading.is_regular or reading.seen > is_right:
                        prior = self._describe(
                            written, token, sentence, reading, is_right, answer is None
                        )
                        self.classifier.teach(prior, is_right)

    def _entry(self, written: Batch, token: int) -> int:
        """The number of a token that is a clitic or has readings, or -1."""
        key = written.keys[token]
        entry = self.index.find(key)
        if entry < 0:
            if not self.is_open_ended:
                return -1
            if self.index.size > self.capacity:
                self._clear()
            entry = self._remember(key, self._readings_of(written.word(token)))
        return entry

    def _add_words(self, batch: Batch, written: Batch, token: int, line: int, entry: int) -> bool:
        start = written.starts[token]
        end = written.ends[token]
        if entry < self.clitic_count:
            if token > written.first(line) and written.ends[token - 1] == start:
                if self.host < 0 or batch.multiwords[self.host] < batch.size:
                    self.host = batch.size - 1
                batch.multiwords[self.host] = batch.size + 1
            return False
        best = None
        best_score = 0.0
        for reading in self.entries[entry]:
            prior = self._describe(written, token, line, reading, False, False)
            score = self.classifier.score(prior) + self._leaning(reading)
            if score > best_score:
                best = reading
                best_score = score
        if best is None:
            return False
        self.host = batch.size
        batch.multiwords[self.host] = batch.size + len(best.words)
        _spell_out(batch, start, end, best.words)
        return True

    def _leaning(self, reading: Reading) -> float:
        """Log odds that are added in use, as most text is more careful than a corpus's slips."""
        if reading.whole <= 1 and reading.seen > reading.whole + 1:
            return SURE
        return -CAUTION if reading.whole > reading.seen and not self.is_open_ended else 0.0

    def _describe(
        self, batch: Batch, token: int, line: int, reading: Reading, is_it: bool, is_whole: bool
    ) -> float:
        """Note a reading's features, and return its prior score.

        In training, `is_it` or `is_whole` tells which of the counts has this very token in it.
        """
        seen = reading.seen - is_it
        whole = max(reading.whole - is_whole, 0)
        host_count = self.words.count(reading.host) - is_it
        host_class = self.words.word_class(reading.host) if host_count > 0 else 0
        own_stem = is_whole and whole == 0
        stem_count = self.stems.count(reading.host) - own_stem
        stem_class = self.stems.word_class(reading.host) if stem_count > 1 else 0
        longer_count = self.stems.count(reading.longer_stem) - own_stem
        longer_class = self.stems.word_class(reading.longer_stem) if longer_count > 1 else 0
        counts = 8 * _few(seen) + _few(whole)
        rule = reading.affix.key
        family = reading.affix.family
        guest = self.words.word_class(reading.guest)

        classifier = self.classifier
        classifier.begin()
        classifier.note(rule)
        classifier.note(family)
        classifier.note(rule, counts)
        classifier.note(counts, _few(host_count))
        classifier.note(family, counts, _few(host_count))
        classifier.note(rule, host_class)
        classifier.note(family, host_class, host_count > 0)
        classifier.note(family, stem_class)
        classifier.note(family, longer_class, _few(longer_count))
        classifier.note(guest, stem_class, host_class)
        classifier.note(stem_class, host_class, _few(stem_count))
        self._note_spelling(reading, guest)
        self._note_context(batch, token, line, reading, host_class or stem_class, guest)
        is_capital = batch.text[batch.starts[token]].isupper()
        classifier.note(is_capital, token == batch.first(line), seen > 0)
        return math.log((seen + 0.2) / (whole + 0.4))

    def _note_spelling(self, reading: Reading, guest: int) -> None:
        classifier = self.classifier
        rule = reading.affix.key
        family = reading.affix.family
        classifier.note(rule, reading.host_length)
        classifier.note(rule, reading.edge_1)
        classifier.note(reading.edge_2)
        classifier.note(rule, reading.edge_2)
        classifier.note(family, reading.edge_2)
        classifier.note(guest, reading.edge_2)
        classifier.note(family, reading.edge_3)
        classifier.note(guest, reading.edge_3)
        classifier.note(reading.edge_4)
        classifier.note(rule, reading.edge_4)
        classifier.note(family, reading.edge_4)
        classifier.note(family, self.words.word_class(reading.root), min(reading.root_gap, 3))
        classifier.note(family, self.words.word_class(reading.rival), reading.rival != 0)

    def _note_context(
        self, batch: Batch, token: int, line: int, reading: Reading, host_class: int, guest: int
    ) -> None:
        classifier = self.classifier
        rule = reading.affix.key
        family = reading.affix.family
        before = vocabulary.small_key(batch, token - 1) if token > batch.first(line) else 0
        earlier = batch.keys[token - 2] if token - 1 > batch.first(line) else 0
        after = batch.keys[token + 1] if token + 1 < batch.stop(line) else 0
        class_before = self.words.word_class(before)
        class_after = self.words.word_class(after)
        classifier.note(rule, before)
        classifier.note(rule, _last_letters(batch, token - 1) if before else 0)
        classifier.note(rule, class_before)
        classifier.note(family, class_before)
        classifier.note(rule, class_before, self.words.word_class(earlier))
        classifier.note(rule, after)
        classifier.note(family, after)
        classifier.note(rule, class_after)
        classifier.note(host_class, class_after)
        classifier.note(family, host_class, class_after)
        classifier.note(guest, host_class, class_after)
        classifier.note(family, reading.edge_1, class_after)

    def _readings_of(self, written: str) -> list[Reading]:
        if self.whole_words is not None and self.whole_words.lists(written):
            return []
        return self.readings.of(written)

    def _remember(self, key: int, readings: list[Reading]) -> int:
        self.sieve[key & SIEVE] = 1
        entry = self.index.add(key)
        if entry == len(self.entries):
            self.entries.append(tuple(readings))
        return entry

    def _clear(self) -> None:
        """The clitics come first. Without rules, only the forms that were seen have readings."""
        self.index = KeyIndex(2048)
        self.sieve: array[int] = zeros("b", SIEVE + 1)  # Rules most tokens out, without a search.
        self.entries: list[tuple[Reading, ...]] = []
        for clitic in self.clitics:
            for spelt in _spellings(clitic):
                self._remember(hashing.word_key(spelt), [])
        self.clitic_count = self.index.size
        for form in () if self.is_open_ended else self.readings.forms:
            for spelt in _spellings(form):
                self._remember(hashing.word_key(spelt), self._readings_of(spelt))
        self.capacity = self.index.size + CACHE_TOKENS


def _few(count: int) -> int:
    """None, one, two or three, or more."""
    return min(vocabulary.magnitude(count), 3)


def _spellings(form: str) -> list[str]:
    cased = [form, form.capitalize(), form.upper()]
    typeset = [word.replace("'", "’") for word in cased]
    decomposed = [unicodedata.normalize("NFD", word) for word in cased]
    return list(dict.fromkeys(cased + typeset + decomposed))


def _spell_out(batch: Batch, start: int, end: int, words: tuple[str, ...]) -> None:
    """Words that spell their token get spans of it. Others get its span, and its capitals."""
    written = spelling.normalise(batch.text[start:end])
    form = vocabulary.in_small_letters(written)
    if len(form) == end - start and "".join(words) == form:
        for word in words:
            batch.add_token(start, start + len(word))
            start += len(word)
        return
    first = words[0]
    shared = shared_length(form, first)
    if len(written) > 1 and written.isupper():
        words = tuple([word.upper() for word in words])
    elif shared > 0:
        words = (written[:shared] + first[shared:], *words[1:])
    elif written[:1].isupper():
        words = (first.capitalize(), *words[1:])
    for word in words:
        batch.add_respelt(start, end, word)


def _last_letters(batch: Batch, token: int) -> int:
    end = batch.ends[token]
    return hashing.span_key(batch.text, max(batch.starts[token], end - 2), end)
