"""Keeping an earlier model's fields where a new corpus has none of its own."""

from __future__ import annotations

from collections import Counter, defaultdict

from postagger.core import hashing
from postagger.core.arrays import Ints
from postagger.core.batch import batch_of
from postagger.core.columns import Column
from postagger.core.options import FIELDS
from postagger.model.corrections import NO_CORRECTIONS
from postagger.model.fields.evidence import Evidence
from postagger.model.fields.filling import FieldFiller
from postagger.model.fields.parts import VERSION, packed, stand_in_tags
from postagger.model.parameters import Model, Part


def find_stand_ins(model: Model, start: Model) -> Part:
    """For each new tag, the old one that its words most had before, whose fields it takes."""
    votes: defaultdict[int, Counter[int]] = defaultdict(Counter)
    forms, earlier = model.tables["forms"], start.tables["forms"]
    for word in model.words() if len(model.tags) > len(start.tags) else ():
        key = hashing.word_key(word)
        if old := earlier.commonest(earlier.find(key)):
            for tag, count in forms.row_counts(forms.find(key)).items():
                if tag >= len(start.tags):
                    votes[tag][old] += round(count)
    tags = stand_in_tags(start)
    pairs = [(tag, stand_in) for tag, stand_in in enumerate(tags) if tag != stand_in]
    pairs += [(tag, tags[votes[tag].most_common(1)[0][0]]) for tag in sorted(votes)]
    return Part({"version": VERSION}, {"pairs": packed(pairs)})


def completed(
    evidence: Evidence, start: Model, numbers: dict[str, int], missing: list[str]
) -> Evidence:
    """The sample of the evidence, with what the earlier model says in the `missing` fields."""
    filler = FieldFiller(start, NO_CORRECTIONS)
    whole = Evidence()
    for _, weight, sentence in evidence.sample:
        columns = list(zip(*(evidence.rows[number] for number in sentence), strict=True))
        batch = batch_of([[str(word) for word in columns[0]]])
        tags = Ints()
        for tag in columns[1]:
            tags.append(numbers[tag] if numbers[tag] < len(start.tags) else 0)
        batch.set_tags(Column(start.tags, tags))
        filler.fill(batch, missing)
        for field in batch.columns.keys() & missing:
            columns[FIELDS.index(field)] = tuple(batch.columns[field].listed())
        whole.add(zip(*columns, strict=True), weight)
    return whole
