"""Learning a lemmatiser: count edits and lemmas, train the ranker, and list what it gets wrong."""

from __future__ import annotations

from array import array
from collections import Counter
from typing import Any

from postagger.core import hashing
from postagger.core.arrays import Ints
from postagger.model.fields import edits, guesser, lemmatiser
from postagger.model.fields.edits import Change, Edit
from postagger.model.fields.evidence import Evidence, rounds, starting_weights
from postagger.model.fields.lemmatiser import Lemmatiser
from postagger.model.fields.listing import Draft, Listing
from postagger.model.fields.parts import VERSION, packed, section, setting, unpacked
from postagger.model.fields.words import Words
from postagger.model.parameters import Part
from postagger.text import spelling

SETTINGS = {"version": VERSION, "fields": ["lemma"], "edit prior": 0.3, "known prior": 1.0}
RATE, DROPOUT, CAUTION = 0.1, 0.2, 0.3
MOST_WEIGHTS = 1 << 18
COMMON = 3.0  # A word with this much is listed even if it would be guessed, as that is faster.
RARE_EDIT = 0.002  # An edit is a candidate only if this share of words with its ending have it.
HABITUAL = 0.02  # The share of a tag's words that makes a habit.
UNKNOWN_EVERY = 4
RARE_SENSE = 0.01


class Form:
    """A word in lower case with a tag and an edit, and the lemmas of each way it was written."""

    def __init__(self, lower: str, tag: int, edit: int) -> None:
        self.lower = lower
        self.tag = tag
        self.edit = edit
        self.weight = 0.0
        self.is_regular = False  # Whether other words may learn from it.
        self.spellings: dict[tuple[str, str], float] = {}

    def is_seen(self) -> bool:
        """Whether the corpus has it, and not only a list."""
        return self.weight >= 1

    def lemma(self) -> str:
        return max(self.spellings, key=self.spellings.__getitem__)[1]


class LemmaLearner:
    def __init__(self, earlier: Part | None, dotless: bool) -> None:
        self.earlier = earlier
        self.dotless = dotless if earlier is None else setting(earlier, "dotless", bool)
        self.part = Part(SETTINGS | {"dotless": self.dotless}, {})
        changes: list[Any] = edits.plain_cuts()
        if earlier is not None:
            changes = unpacked(earlier, "edits", [str, str, int, str])
        self.edit_numbers: dict[Change, int] = {tuple(each): n for n, each in enumerate(changes)}
        self.edits = [Edit(*change) for change in changes]
        self.forms: dict[tuple[str, int, int], Form] = {}
        self.known = Draft()
        self.listed_turns = 0

    def add(self, word: str, tag: int, lemma: str, weight: float, is_regular: bool) -> None:
        lower = edits.lowered(spelling.normalise(word), self.dotless)
        edit = self._edit_number(lower, lemma)
        form = self.forms.get((lower, tag, edit))
        if form is None:
            form = self.forms[lower, tag, edit] = Form(lower, tag, edit)
        form.weight += weight
        form.is_regular |= is_regular and not lemmatiser.is_left_whole(word)
        form.spellings[word, lemma] = form.spellings.get((word, lemma), 0.0) + weight

    def add_known(self, lemma: str, tag: int) -> None:
        lower = edits.lowered(spelling.normalise(lemma), self.dotless)
        self.known.add(hashing.word_key(lower), guesser.known_label(tag, lemma), 1.0)

    def learn(self, evidence: Evidence, tags: list[int], lemmas: list[Any], epochs: int) -> Part:
        """`tags` and `lemmas` are those of the evidence's rows."""
        forms = list(self.forms.values())
        regular = [form for form in forms if form.is_regular]
        arrays = self.part.arrays
        arrays["edits"] = packed(list(self.edit_numbers))
        self._count_endings(regular)
        for form in regular:
            if form.is_seen():
                self.add_known(form.lemma(), form.tag)
        self._save("known", self.known)
        listed = Draft()
        for form in forms:
            listed.add(lemmatiser.form_key(form.lower, form.tag), form.edit, form.weight)
        self._inherit("forms", listed, 0.9)
        arrays["forms"] = listed.cells(RARE_SENSE, 2.0)
        arrays["spelt"], arrays["spellings"] = packed([]), array("Q")
        earlier = None if self.earlier is None else section(self.earlier, "weights", "h")
        arrays["weights"] = starting_weights(16 * len(forms), MOST_WEIGHTS, earlier)

        self.lemmatiser = Lemmatiser(self.part, Words([]))
        self.guesser = self.lemmatiser.guesser
        self.ranker = self.lemmatiser.ranker
        senses = self._sense_examples(evidence, tags, lemmas)
        self.ranker.start_learning(DROPOUT, CAUTION)
        for examples, rate in rounds(regular + senses, epochs, RATE):
            for example in examples:
                if isinstance(example, Form):
                    self._learn_form(example, rate)
                else:
                    self._learn_sense(example, rate)
        arrays["weights"] = self.ranker.finish_learning()
        self.guesser.set_aside(-1, 0, guesser.NO_LABEL)

        self._drop_guessable(listed, regular)
        arrays["forms"] = listed.cells(RARE_SENSE, 2.0)
        self._list_spellings(forms)
        return self.part

    def _edit_number(self, lower: str, lemma: str) -> int:
        lemma = edits.lowered(spelling.normalise(lemma), self.dotless)
        if lemma == lower:
            return 0
        change = edits.change_between(lower, lemma)
        if change not in self.edit_numbers:
            self.edit_numbers[change] = len(self.edits)
            self.edits.append(Edit(*change))
        return self.edit_numbers[change]

    def _count_endings(self, forms: list[Form]) -> None:
        """List each edit under the ending that it cuts, and note each tag's habits."""
        words: Counter[tuple[int, str]] = Counter()
        for length in range(3):
            words.update([(form.tag, form.lower[len(form.lower) - length :]) for form in forms])
        edited = []
        for form in forms:
            edit: Edit = self.edits[form.edit]
            if form.edit > 0 and edit.cut <= edits.LONGEST_CUT and edit.dropped < len(form.lower):
                edited.append((form.tag, form.lower[len(form.lower) - edit.cut :], form.edit))
        endings = Draft()
        lone_cuts: Counter[int] = Counter()
        for (tag, ending, number), count in Counter(edited).items():
            lone_cuts[tag] += count == 1 and number <= edits.LONGEST_CUT
            if count >= RARE_EDIT * words[tag, ending]:
                endings.add(guesser.ending_key(tag, ending, len(ending)), number, count)
                for length in range(len(ending)):
                    endings.add(guesser.ending_key(tag, ending, length), 0, 1.0)
        self._save("endings", endings)

        capitalised: Counter[int] = Counter()
        for form in forms:
            for word, lemma in form.spellings:
                if not lemma.islower() and word.islower():
                    capitalised[form.tag] += 1
        habits = array("B", b"" if self.earlier is None else section(self.earlier, "habits", "B"))
        for habit, counts in ((guesser.CUTS_FREELY, lone_cuts), (guesser.CAPITALISES, capitalised)):
            for tag, count in counts.items():
                if count > 1 + HABITUAL * words[tag, ""]:
                    habits.extend([0] * (tag + 1 - len(habits)))
                    habits[tag] |= habit
        self.part.arrays["habits"] = habits

    def _sense_examples(self, evidence: Evidence, tags: list[int], lemmas: list[Any]) -> list[Any]:
        """The sampled tokens that have several senses, each with its sentence and its answer."""
        words = self.lemmatiser.words
        forms = self.lemmatiser.forms
        entries = Ints()
        answers = {}
        for row in range(len(tags)):
            entry = words.add(evidence.rows[row][0], tags[row])
            entries.append(entry)
            lower = edits.lowered(words.spelt[entry], self.dotless)
            first = forms.find(lemmatiser.form_key(lower, tags[row]))
            if forms.stop > first + 1 and lemmas[row]:
                self.lemmatiser.complete(entry)
                answers[entry] = self.lemmatiser.rank_of(entry, lemmas[row])
        words.tokens = evidence.sampled_tokens(entries)
        examples = []
        for first, stop, _ in evidence.spans() if answers else ():
            for token in range(first, stop):
                entry = words.tokens.items[token]
                if words.rivals.items[entry] > 0 and answers[entry] >= 0:
                    examples.append((first, stop, token, answers[entry]))
        return examples

    def _learn_sense(self, example: tuple[int, int, int, int], rate: float) -> None:
        first, stop, token, answer = example
        words = self.lemmatiser.words
        words.enter(first, stop)
        self.lemmatiser.weigh_senses(token, words.tokens.items[token])
        self.ranker.learn(answer, rate)

    def _learn_form(self, form: Form, rate: float) -> None:
        edit: Edit = self.edits[form.edit]
        key = hashing.word_key(edit.applied(form.lower))
        label = guesser.known_label(form.tag, form.lemma())
        if not form.is_seen():
            # A list has all its own lemmas, and would never show what to do without one.
            self.listed_turns += 1
            label = guesser.NO_LABEL if self.listed_turns % UNKNOWN_EVERY else guesser.EVERY_LABEL
        self.guesser.set_aside(form.edit, key, label)
        self.guesser.guess_edit(form.lower, form.tag)
        for candidate in range(self.ranker.size):
            if self.guesser.candidates.items[candidate] == form.edit:
                self.ranker.learn(candidate, rate)

        if form.is_seen():
            self._learn_casings(form, key, label, rate)

    def _learn_casings(self, form: Form, key: int, label: int, rate: float) -> None:
        # A word that was written in two ways stays known when one of them is taken for unseen.
        self.guesser.set_aside(
            form.edit, key, label if len(form.spellings) == 1 else guesser.NO_LABEL
        )
        for word, lemma in form.spellings:
            self.guesser.guess_casing(
                spelling.normalise(word), form.lower, form.tag, self.edits[form.edit]
            )
            for candidate in range(self.ranker.size):
                if self.guesser.spellings[self.guesser.candidates.items[candidate]] == lemma:
                    self.ranker.learn(candidate, rate)

    def _drop_guessable(self, listed: Draft, forms: list[Form]) -> None:
        for form in forms:
            key = lemmatiser.form_key(form.lower, form.tag)
            is_lone = form.weight < COMMON and len(listed.row(key)) == 1
            if is_lone and self.guesser.guess_edit(form.lower, form.tag) == form.edit:
                listed.remove(key)

    def _list_spellings(self, forms: list[Form]) -> None:
        earlier = [] if self.earlier is None else unpacked(self.earlier, "spelt", [str])
        numbers = {lemma: number for number, (lemma,) in enumerate(earlier)}
        spellings = Draft()
        self._inherit("spellings", spellings, 1.0)
        for form in forms:
            by_weight = sorted(form.spellings.items(), key=_weight_of)
            for word, lemma in dict([pair for pair, _ in by_weight]).items():
                key = lemmatiser.spelling_key(word, form.tag, form.edit)
                spellings.remove(key)
                spelt = spelling.normalise(word)
                guess = self.lemmatiser.spell(word, spelt, form.lower, form.tag, form.edit)
                if guess != lemma:
                    spellings.add(key, numbers.setdefault(lemma, len(numbers)), 1.0)
        self.part.arrays["spelt"] = packed([[lemma] for lemma in numbers])
        self.part.arrays["spellings"] = spellings.cells()

    def _inherit(self, name: str, draft: Draft, most: float) -> None:
        if self.earlier is not None:
            draft.inherit(Listing(section(self.earlier, name, "Q"), 2**20), most)

    def _save(self, name: str, draft: Draft) -> None:
        self._inherit(name, draft, 2**20)
        self.part.arrays[name] = draft.cells()


def _weight_of(item: tuple[Any, float]) -> float:
    return item[1]
