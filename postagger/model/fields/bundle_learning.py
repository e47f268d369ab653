"""Learning to choose bundles: count them by word and by suffix, and train the ranker."""

from __future__ import annotations

from typing import Any

from postagger.core.arrays import Ints
from postagger.model.fields import candidates
from postagger.model.fields.bundles import BundleChooser
from postagger.model.fields.evidence import Evidence, rounds, starting_weights
from postagger.model.fields.listing import Draft, Listing
from postagger.model.fields.parts import VERSION, packed, section, unpacked
from postagger.model.fields.words import Words
from postagger.model.parameters import Part
from postagger.system.progress import track
from postagger.text import spelling

SETTINGS = {
    "version": VERSION,
    "pruning": 0.003,
    "guess count": 2.0,
    "suffix smoothing": 1.5,
    "prior": 0.8,
    "clear lead": 4.0,
}
RATE, DROPOUT, CAUTION = 0.06, 0.2, 0.3
LATER_CAUTION = 3.0  # An earlier model's weights have had their long steps.
MOST_WEIGHTS = 1 << 19
MOST_WORDS = 60_000  # Past this many, rare words that their suffixes explain are not listed.
TYPICAL = 0.1  # A bundle that a word has this often is evidence for its suffixes.
RARE_WORD, RARE_SUFFIX = 10, 3
EXPLAINS = 0.8  # A suffix explains a bundle that this share of its words have.
RARE_BUNDLE = 0.002
EARLIER_SIGHTINGS = 20.0  # The most that an earlier model's count weighs against a new corpus.


class BundleLearner:
    """`words` has an entry for each row of the evidence, and `entries` says which."""

    def __init__(
        self, columns: list[str], earlier: Part | None, words: Words, entries: Ints
    ) -> None:
        self.earlier = earlier
        self.words = words
        self.entries = entries
        self.part = Part(SETTINGS | {"columns": columns, "fields": columns}, {})
        listed = [["_"] * len(columns)]
        if earlier is not None:
            listed = unpacked(earlier, "bundles", [str] * len(columns))
        self.numbers = {tuple(bundle): number for number, bundle in enumerate(listed)}

    def learn(self, evidence: Evidence, answers: list[Any], epochs: int, progress: bool) -> Part:
        """`answers` has each row's bundle, or None."""
        numbers = Ints()
        for answer in answers:
            numbers.append(
                -1 if answer is None else self.numbers.setdefault(answer, len(self.numbers))
            )
        arrays = self.part.arrays
        arrays["bundles"] = packed(list(self.numbers))
        forms = self._count(evidence, numbers)
        earlier = None if self.earlier is None else section(self.earlier, "weights", "h")
        arrays["weights"] = starting_weights(32 * evidence.sample_tokens, MOST_WEIGHTS, earlier)

        chooser = self.chooser = BundleChooser(self.part, self.words)
        chooser.ranker.start_learning(DROPOUT, CAUTION if earlier is None else LATER_CAUTION)
        self._describe(numbers, forms)
        self.answers = evidence.sampled_tokens(numbers)
        self.words.tokens = evidence.sampled_tokens(self.entries)
        chooser.chosen = Ints(self.answers.size)
        for token in range(self.answers.size):
            guess = chooser.guesses.items[self.words.tokens.items[token]]
            chooser.chosen.append(
                guess if self.answers.items[token] < 0 else self.answers.items[token]
            )

        for spans, rate in track(
            rounds(evidence.spans(), epochs, RATE), "Fields", "epoch", progress
        ):
            for first, stop, weight in spans:
                self._learn_sentence(first, stop, rate * weight)
        arrays["weights"] = chooser.ranker.finish_learning()
        return self.part

    def _count(self, evidence: Evidence, numbers: Ints) -> Draft:
        """List bundles by word and by suffix. Return the counts by word."""
        forms = Draft()
        entries: dict[int, int] = {}
        for row in range(numbers.size):
            if numbers.items[row] >= 0:
                key = candidates.word_key(self.words, self.entries.items[row])
                forms.add(key, numbers.items[row], evidence.counts.items[row])
                entries.setdefault(key, self.entries.items[row])
        typical = []
        for key, entry in entries.items():
            counts = forms.row(key)
            total = sum(counts.values())
            word = self.words.spelt[entry]
            for bundle, count in counts.items():
                if count >= TYPICAL * total:
                    tag = self.words.tags.items[entry]
                    typical.append((spelling.fold(word), tag, spelling.shape_of(word), bundle))
        suffixes = _count_suffixes(typical)
        if len(entries) > MOST_WORDS:
            suffixes.remove_rare(RARE_SUFFIX)
            self._drop_predictable(forms, suffixes, entries)
        if self.earlier is not None:
            forms.inherit(Listing(section(self.earlier, "forms", "Q"), 2**20), EARLIER_SIGHTINGS)
            suffixes.inherit(Listing(section(self.earlier, "suffixes", "Q"), 2**20), 2**20)
        self.part.arrays["forms"] = forms.cells(RARE_BUNDLE)
        self.part.arrays["suffixes"] = suffixes.cells(RARE_BUNDLE)
        return forms

    def _drop_predictable(self, forms: Draft, suffixes: Draft, entries: dict[int, int]) -> None:
        for key, entry in entries.items():
            counts = forms.row(key)
            if len(counts) > 1 or sum(counts.values()) > RARE_WORD:
                continue
            word = self.words.spelt[entry]
            folded, tag, shape = (
                spelling.fold(word),
                self.words.tags.items[entry],
                spelling.shape_of(word),
            )
            for length in range(min(len(folded), candidates.LONGEST_SUFFIX), -2, -1):
                if row := suffixes.row(candidates.suffix_key(folded, tag, shape, length)):
                    if row.get(min(counts), 0) >= EXPLAINS * sum(row.values()):
                        forms.remove(key)
                    break

    def _describe(self, numbers: Ints, forms: Draft) -> None:
        """Find each entry's candidates as if its token had not been counted."""
        answers = {self.entries.items[row]: numbers.items[row] for row in range(numbers.size)}
        self.chooser.clear()
        for entry in range(self.words.size()):
            bundle = answers.get(entry, -1)
            counts = forms.row(candidates.word_key(self.words, entry))
            self.chooser.candidates.set_aside(bundle, 0 < counts.get(bundle, 0) <= 1)
            self.chooser.describe(entry)

    def _learn_sentence(self, first: int, stop: int, rate: float) -> None:
        chooser = self.chooser
        self.words.enter(first, stop)
        for token in range(first, stop):
            entry = self.words.tokens.items[token]
            if chooser.is_contested(entry):
                for candidate in range(chooser.first(entry), chooser.first(entry + 1)):
                    if chooser.candidates.bundles.items[candidate] == self.answers.items[token]:
                        self._learn_token(token, candidate - chooser.first(entry), rate)

    def _learn_token(self, token: int, answer: int, rate: float) -> None:
        chooser = self.chooser
        chooser.weigh_near(token)
        chooser.ranker.learn(answer, rate)
        if chooser.is_in_doubt():
            chooser.weigh_far(token)
            chooser.ranker.learn(answer, rate)


def _count_suffixes(typical: list[tuple[str, int, int, int]]) -> Draft:
    """A word stops at the first suffix that has no other bundle: longer ones would repeat it."""
    suffixes = Draft()
    for length in range(-1, candidates.LONGEST_SUFFIX + 1):
        for folded, tag, shape, bundle in typical:
            suffixes.add(candidates.suffix_key(folded, tag, shape, length), bundle, 1.0)
        longer = []
        for word in typical:
            folded, tag, shape, _ = word
            if (
                len(folded) > length
                and len(suffixes.row(candidates.suffix_key(folded, tag, shape, length))) > 1
            ):
                longer.append(word)
        typical = longer
    return suffixes
