"""From the evidence of a corpus to a model's parts: which fields to learn, and from which rows."""

from __future__ import annotations

from collections import Counter

from postagger.core.arrays import Ints
from postagger.core.options import FIELDS
from postagger.errors import DataError
from postagger.model.fields.bundle_learning import BundleLearner
from postagger.model.fields.continuing import completed, find_stand_ins
from postagger.model.fields.evidence import Evidence, Row
from postagger.model.fields.filling import fields_of
from postagger.model.fields.lemma_learning import LemmaLearner
from postagger.model.fields.lemmatiser import Lemmatiser
from postagger.model.fields.parts import BUNDLES, LEMMAS, STAND_INS, setting, stand_in_tags
from postagger.model.fields.words import Words
from postagger.model.methods import METHODS
from postagger.model.parameters import Model, Part

WORD, TAG, LEMMA, FEATS = map(FIELDS.index, ("word", "tag", "lemma", "feats"))
# Those who choose a method that only counts want a model at once, and get fewer epochs.
TOKENS_TO_SEE, TOKENS_TO_SEE_AT_ONCE = 3_000_000, 200_000
MOST_EPOCHS = 12
TOKENS_A_FORM = 10  # Learning from a word's form takes as long as from this many tokens.
LISTED_WEIGHT = 0.9  # Of a form from a list: enough to be learnt, but less than one sighting.
ATTESTED = 5  # Sightings in lighter sentences that make a word a known lemma.
DOTLESS = 0.01  # The share of words with "ı" from which that letter is the small "I".


class FieldTraining:
    def __init__(
        self, evidence: Evidence, model: Model, start: Model | None, progress: bool
    ) -> None:
        self.evidence = evidence
        self.model = model
        self.start = start
        self.progress = progress
        self.learnable = [field for field in FIELDS[TAG + 1 :] if field != model.origin.column]
        self.present = {field for field in self.learnable if _has_values(evidence.rows, field)}
        self.inherited = set(self.learnable).intersection(fields_of(start) if start else ())
        evidence.thin_sample()
        self.is_patient = METHODS[model.method].keeps_tokens

    def parts(
        self,
        asked: list[str] | None,
        forms: list[tuple[str, str, str]],
        lemmas: list[tuple[str, str]],
    ) -> dict[str, Part]:
        """An earlier part stays even if it is not asked for, but then offers no field."""
        self.present |= {"lemma"} if forms else set()
        wanted = self._wanted(asked)
        earlier = self.start.parts if self.start else {}
        parts = {name: earlier[name] for name in (LEMMAS, BUNDLES, STAND_INS) if name in earlier}
        if self.start and self.inherited - self.present:
            parts[STAND_INS] = find_stand_ins(self.model, self.start)
        tags = stand_in_tags(self.model._replace(parts=parts))
        self.numbers = dict(zip(self.model.tags, tags, strict=True))

        offered = {
            LEMMAS: [field for field in wanted if field == "lemma"],
            BUNDLES: [field for field in wanted if field != "lemma"],
        }
        if self.present.intersection(offered[LEMMAS]):
            parts[LEMMAS] = self._lemmas(parts.get(LEMMAS), forms, lemmas)
        if self.present.intersection(offered[BUNDLES]):
            parts[BUNDLES] = self._bundles(parts.get(BUNDLES), offered[BUNDLES], parts.get(LEMMAS))
        for name, fields in offered.items():
            if name in parts:
                parts[name] = Part(parts[name].settings | {"fields": fields}, parts[name].arrays)
        return parts

    def _wanted(self, asked: list[str] | None) -> list[str]:
        available = [field for field in self.learnable if field in self.present | self.inherited]
        for field in asked or ():
            if field in self.learnable and field not in available:
                has = ", ".join(["word", "tag", *available])
                raise DataError(f"the corpus has no {field} to learn: its fields are {has}")
        return [field for field in available if asked is None or field in asked]

    def _epochs(self, tokens: int) -> int:
        budget = TOKENS_TO_SEE if self.is_patient else TOKENS_TO_SEE_AT_ONCE
        return min(budget // (tokens + 1) + 1 + self.is_patient, MOST_EPOCHS)

    def _lemmas(
        self, earlier: Part | None, forms: list[tuple[str, str, str]], lemmas: list[tuple[str, str]]
    ) -> Part:
        rows = self.evidence.rows
        dotless = sum("ı" in row[WORD] for row in rows) > DOTLESS * len(rows)
        learner = LemmaLearner(earlier, dotless)
        tags = [self.numbers.get(row[TAG], 0) for row in rows]
        sound = {row[LEMMA] for row in rows if not _is_typo(row)}
        counts = self.evidence.counts.items, self.evidence.sure_counts.items
        for row, tag, count, sure in zip(rows, tags, *counts, strict=False):
            if not (tag and row[LEMMA]):
                continue
            is_typo = _is_typo(row)
            # A misspelling is listed only if it is a habit, and never teaches an edit.
            if sure and (not is_typo or (sure > 1 and row[LEMMA] in sound)):
                learner.add(row[WORD], tag, row[LEMMA], sure, not is_typo)
            elif count >= ATTESTED and row[WORD] == row[LEMMA] and not is_typo:
                # A model is a poor speller of lemmas, but it does know a base form.
                learner.add_known(row[LEMMA], tag)
        for word, name, lemma in forms:
            if name in self.numbers and word and lemma:
                learner.add(word, self.numbers[name], lemma, LISTED_WEIGHT, True)
        for lemma, name in lemmas:
            if name in self.numbers:
                learner.add_known(lemma, self.numbers[name])
        epochs = self._epochs(TOKENS_A_FORM * len(learner.forms))
        return learner.learn(self.evidence, tags, [row[LEMMA] for row in rows], epochs)

    def _bundles(self, earlier: Part | None, fields: list[str], lemmas: Part | None) -> Part:
        """Earlier bundles that lack one of the fields give way to the new corpus's."""
        columns = setting(earlier, "columns", list) if earlier else []
        if not set(fields) <= set(columns):
            earlier, columns = None, fields
        evidence = self.evidence
        if self.start and (missing := [name for name in columns if name not in self.present]):
            evidence = completed(evidence, self.start, self.numbers, missing)

        words = Words([])
        lemmatiser = lemmas and Lemmatiser(lemmas, words)
        entries = Ints()
        for row in evidence.rows:
            entry = words.add(row[WORD], self.numbers.get(row[TAG], 0))
            if lemmatiser:
                lemmatiser.complete(entry)
                if words.rivals.items[entry] and row[LEMMA]:
                    entry = words.sense(entry, lemmatiser.rank_of(entry, row[LEMMA]))
            entries.append(entry)
        answers = _bundles_of(evidence.rows, [FIELDS.index(name) for name in columns])
        learner = BundleLearner(columns, earlier, words, entries)
        return learner.learn(evidence, answers, self._epochs(evidence.sample_tokens), self.progress)


def _has_values(rows: list[Row], field: str) -> bool:
    index = FIELDS.index(field)
    return any(row[index] not in (None, "_") for row in rows)


def _is_typo(row: Row) -> bool:
    """Whether UD marks the word as misspelt, so that its lemma is that of another word."""
    return row[FEATS] is not None and "Typo=Yes" in row[FEATS]


def _bundles_of(rows: list[Row], indexes: list[int]) -> list[tuple[str, ...] | None]:
    """Each row's values, or None if it lacks one that most rows have, and so is not annotated."""
    found = list(zip(*([row[index] for row in rows] for index in indexes), strict=True))
    counts = Counter(found)
    usual = [
        place
        for place in range(len(indexes))
        if 2 * sum(count for values, count in counts.items() if values[place]) > len(rows)
    ]
    bundles = {
        values: tuple(value or "_" for value in values)
        for values in counts
        if any(values) and all(values[place] for place in usual)
    }
    return [bundles.get(values) for values in found]
