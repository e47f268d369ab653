"""Making a model small, by dropping the rows of its tables that say little."""

from __future__ import annotations

from collections.abc import Iterable

from postagger.core.hashing import word_key
from postagger.model.lexicon import Lexicon
from postagger.model.parameters import Model
from postagger.model.places import INSIDE
from postagger.model.tables import Table
from postagger.model.tally import Tally
from postagger.text.spelling import fold


def pruned(model: Model, least: dict[str, int], sure_words: set[str]) -> Model:
    """`least` is, by table, the count that earns a row its place.

    A rarer word stays if it is one of `sure_words`, or was seen twice and its spelling misleads.
    """
    tables = dict(model.tables)
    for name in least.keys() - {"forms"}:
        table = tables[name]
        rows = range(len(table.keys))
        tables[name] = _keeping(table, [row for row in rows if table.total(row) >= least[name]])

    forms, folded = tables["forms"], tables["folded"]
    lexicon = Lexicon(model._replace(tables=tables))
    kept = {
        row: word
        for row, word in enumerate(model.words())
        if forms.total(row) >= least["forms"]
        or word in sure_words
        or (forms.total(row) > 1 and _guess(lexicon, word) != forms.commonest(row))
    }
    folded_rows = sorted({folded.find(word_key(fold(word))) for word in kept.values()})
    tables |= {"forms": _keeping(forms, kept), "folded": _keeping(folded, folded_rows)}
    return model._replace(tables=tables, vocabulary="\n".join(kept.values()).encode())


def _guess(lexicon: Lexicon, word: str) -> int:
    lexicon.weigh(word, INSIDE)
    lexicon.weigh_suffix(lexicon.folded_word, lexicon.shape)
    return lexicon.ranking[0]


def _keeping(table: Table, rows: Iterable[int]) -> Table:
    tally = Tally()
    for row in rows:
        tally.add_row(table, row, 1.0)
    return tally.table()
