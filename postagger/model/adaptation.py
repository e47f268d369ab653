"""Going on from a model: laying a new corpus's counts over its own."""

from __future__ import annotations

import math

from postagger.errors import DataError, OptionError
from postagger.model.counts import Counts
from postagger.model.parameters import Model, Origin
from postagger.model.tables import Table
from postagger.model.tally import Tally
from postagger.text.spelling import normalise

# Where the new corpus contradicts a model, all that the model knew weighs as this many sightings.
OLD_EVIDENCE = 5.0
MOST_SURPRISE = 4.0  # The logarithm of a likelihood ratio.
WORD_TABLES = ("forms", "folded")  # A small corpus is a poor guide to anything more general.
MOST_FOREIGN = 0.15  # The share of tokens that may have tags which the model lacks.


def check_same_method(start: Model, method: str, smoothed: bool) -> None:
    if method != start.method or (start.smoothed and not smoothed):
        raise OptionError(
            f"the model to go on from was trained by {start.method}, and keeps its method and "
            "smoothing: leave those options out"
        )


def extended(start: Model, counts: Counts, abbreviations: list[str], origin: Origin) -> Model:
    """`start` with the new corpus counted in. Its arrays are still to be fitted."""
    tables = counts.tables(start.settings)
    _check_tag_set(start, counts.tags, tables["forms"])
    new_words = [word for word in counts.words if not start.tables["forms"].frequency(word)]
    known = start.conventions.abbreviations
    return start._replace(
        tags=counts.tags,
        vocabulary="\n".join(start.words() + new_words).encode(errors="surrogatepass"),
        tables=merged_tables(start, tables),
        conventions=start.conventions._replace(
            abbreviations=sorted({*known, *map(normalise, abbreviations)})
        ),
        origin=start.origin._replace(
            corpus=", then ".join(filter(None, [start.origin.corpus, origin.corpus])) or None,
            sentences=start.origin.sentences + origin.sentences,
            tokens=start.origin.tokens + origin.tokens,
            postagger=origin.postagger,
        ),
    )


def _check_tag_set(start: Model, tags: list[str], forms: Table) -> None:
    """A few new tags are learnt. `tags` are the model's, followed by the new ones."""
    totals = [0.0] * len(tags)
    for tag, count in zip(forms.tags, forms.counts, strict=True):
        totals[tag] += count
    foreign = sorted(range(len(start.tags), len(tags)), key=lambda tag: -totals[tag])
    share = sum(totals[tag] for tag in foreign) / sum(totals)
    if share > MOST_FOREIGN:
        theirs, ours = " ".join(tags[tag] for tag in foreign[:4]), " ".join(start.tags[1:5])
        raise DataError(
            f"{share:.0%} of the corpus has tags ({theirs} ...) from another tag set than the "
            f"model's ({ours} ...): choose another --column or model, relate them with "
            "--tag-map, or train without --from"
        )


def merged_tables(start: Model, new: dict[str, Table]) -> dict[str, Table]:
    """The model's rows keep their numbers, and new ones follow."""
    tables = {}
    for name, table in new.items():
        old = start.tables[name]
        tally = Tally()
        tally.add_table(old)
        for row, key in enumerate(table.keys):
            weight = 1.0
            if name in WORD_TABLES:
                weight = _weight(table.row_counts(row), old.row_counts(old.find(key)))
            tally.add_row(table, row, weight)
        tables[name] = tally.table()
    return tables


def _weight(new: dict[int, float], old: dict[int, float]) -> float:
    """Of a word's new counts: over 1 only if they are too unlike the old for chance."""
    new_total, old_total = sum(new.values()), sum(old.values()) + 1
    surprise = sum(
        count * math.log(count / new_total * old_total / (old.get(tag, 0) + 0.5))
        for tag, count in new.items()
    )
    return max(sum(old.values()) / OLD_EVIDENCE, 1.0) if surprise > MOST_SURPRISE else 1.0
