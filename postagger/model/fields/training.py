"""From the evidence of a corpus to a model's parts: which fields to learn, and from which rows."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from postagger.core.arrays import Ints
from postagger.core.options import FIELDS
from postagger.errors import DataError
from postagger.model.fields.bundle_learning import BundleLearner
from postagger.model.fields.continuing import completed, with_stand_ins
from postagger.model.fields.evidence import Evidence, Row
from postagger.model.fields.filling import BUNDLES, LEMMAS, fields_of
from postagger.model.fields.lemma_learning import LemmaLearner
from postagger.model.fields.lemmatiser import Lemmatiser
from postagger.model.fields.words import Words
from postagger.model.parameters import Model, Part

if TYPE_CHECKING:
    from postagger.model.fields.learning import FieldLearner

WORD, TAG, LEMMA, FEATS = map(FIELDS.index, ("word", "tag", "lemma", "feats"))
# Those who choose an HMM want to train at once, and get fewer epochs.
TOKENS_TO_SEE = {"crf": 3_000_000, "hmm": 400_000}
FEWEST_EPOCHS, MOST_EPOCHS = 2, 12
LISTED_WEIGHT = 0.9  # Of a form from a list: enough to be learnt, but less than one sighting.
DOTLESS = 0.01  # The share of words with "ı" from which that letter is the small "I".


def train_fields(learner: FieldLearner, model: Model, progress: bool) -> dict[str, Part]:
    evidence, start = learner.evidence, learner.start
    earlier = {} if start is None else start.parts
    present = _present_fields(evidence, model) | ({"lemma"} if learner.forms else set())
    inherited = set() if start is None else set(fields_of(start._replace(origin=model.origin)))
    wanted = _wanted_fields(learner.fields, present | inherited, model)
    tokens = TOKENS_TO_SEE.get(model.method, TOKENS_TO_SEE["hmm"])
    epochs = min(max(tokens // (evidence.sample_tokens + 1), FEWEST_EPOCHS), MOST_EPOCHS)
    evidence.thin_sample()

    parts = {}
    if "lemma" in wanted and "lemma" in present:
        parts[LEMMAS] = _train_lemmas(learner, model, earlier.get(LEMMAS), epochs)
    elif "lemma" in wanted:
        parts[LEMMAS] = with_stand_ins(earlier[LEMMAS], model, start)

    fields = [field for field in wanted if field != "lemma"]
    if present.intersection(fields):
        columns = earlier[BUNDLES].settings["columns"] if BUNDLES in earlier else []
        going_on = earlier[BUNDLES] if set(fields) <= set(columns) else None
        columns = columns if going_on else fields
        if start is not None and (missing := [c for c in columns if c not in present]):
            evidence = completed(evidence, start, missing)
        bundles = _train_bundles(
            evidence, model, columns, parts.get(LEMMAS), going_on, epochs, progress
        )
        parts[BUNDLES] = bundles
    elif fields:
        parts[BUNDLES] = with_stand_ins(earlier[BUNDLES], model, start)
    if fields:
        parts[BUNDLES] = parts[BUNDLES]._replace(
            settings=parts[BUNDLES].settings | {"fields": fields}
        )
    return parts


def _present_fields(evidence: Evidence, model: Model) -> set[str]:
    """Those that have any value, but for the main tag's own."""
    return {
        field
        for index, field in enumerate(FIELDS)
        if index > TAG
        and field != model.origin.column
        and any(row[index] not in (None, "_") for row in evidence.rows)
    }


def _wanted_fields(asked: list[str] | None, available: set[str], model: Model) -> list[str]:
    learnt = [field for field in FIELDS[TAG + 1 :] if field != model.origin.column]
    for field in learnt:
        if asked and field in asked and field not in available:
            has = ", ".join(f for f in FIELDS if f in available or f not in learnt)
            raise DataError(f"the corpus has no {field} to learn: its fields are {has}")
    return [field for field in learnt if field in available and (asked is None or field in asked)]


def _train_lemmas(learner: FieldLearner, model: Model, earlier: Part | None, epochs: int) -> Part:
    evidence = learner.evidence
    numbers = {tag: number for number, tag in enumerate(model.tags)}
    rows = evidence.rows
    dotless = sum("ı" in row[WORD] for row in rows) > DOTLESS * len(rows)
    lemma_learner = LemmaLearner(earlier, dotless)
    tags = [numbers.get(row[TAG], 0) for row in rows]
    sound = {row[LEMMA] for row in rows if not _is_typo(row)}
    for row, tag, weight in zip(rows, tags, evidence.weights.items, strict=False):
        is_typo = _is_typo(row)
        # A misspelling is listed only if it is a habit, and never teaches an edit.
        if tag and row[LEMMA] and (not is_typo or (weight > 1 and row[LEMMA] in sound)):
            lemma_learner.add(str(row[WORD]), tag, str(row[LEMMA]), weight, not is_typo)
    for word, name, lemma in learner.forms:
        if name in numbers and word and lemma:
            lemma_learner.add(word, numbers[name], lemma, LISTED_WEIGHT, True)
    for lemma, name in learner.lemmas:
        if name in numbers:
            lemma_learner.add_known(lemma, numbers[name])
    return lemma_learner.learn(evidence, tags, [row[LEMMA] for row in rows], epochs)


def _is_typo(row: Row) -> bool:
    """Whether UD marks the word as misspelt, so that its lemma is that of another word."""
    return row[FEATS] is not None and "Typo=Yes" in row[FEATS]


def _train_bundles(
    evidence: Evidence,
    model: Model,
    columns: list[str],
    lemmas: Part | None,
    earlier: Part | None,
    epochs: int,
    progress: bool,
) -> Part:
    numbers = {tag: number for number, tag in enumerate(model.tags)}
    words = Words([])
    lemmatiser = None if lemmas is None else Lemmatiser(lemmas, words)
    entries = Ints()
    for row in evidence.rows:
        entry = words.add(str(row[WORD]), numbers.get(row[TAG], 0))
        if lemmatiser is not None:
            lemmatiser.complete(entry)
            if words.rivals.items[entry] and row[LEMMA]:
                entry = words.sense(entry, lemmatiser.rank_of(entry, row[LEMMA]))
        entries.append(entry)
    answers = _bundles_of(evidence.rows, [FIELDS.index(column) for column in columns])
    return BundleLearner(columns, earlier, words, entries).learn(
        evidence, answers, epochs, progress
    )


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
