"""Making a model small, by dropping the rows of its tables that say little."""

from __future__ import annotations

from collections.abc import Iterable

from postagger.core.hashing import word_key
from postagger.model.lexicon import Lexicon
from postagger.model.parameters import Model
from postagger.model.places import INSIDE
from postagger.model.tables import Table, Tally
from postagger.text.spelling import fold

# The least count that earns a row its place.
LEAST = {"suffixes": 4, "following": 6, "preceding": 6}
RARE = 2  # A word seen this often stays only if its spelling would mislead. A rarer one goes.


def pruned(model: Model) -> Model:
    tables = dict(model.tables)
    for name in LEAST.keys() & tables.keys():
        table = tables[name]
        rows = range(len(table.keys))
        tables[name] = _keeping(table, [row for row in rows if table.total(row) >= LEAST[name]])
    model = model._replace(tables=tables)

    forms = tables["forms"]
    words = model.words()
    lexicon = Lexicon(model)
    rows = [row for row, word in enumerate(words) if _is_needed(lexicon, word, row)]
    kept = [words[row] for row in rows]
    folded = tables["folded"]
    folded_rows = sorted({folded.find(word_key(fold(word))) for word in kept})
    tables |= {"forms": _keeping(forms, rows), "folded": _keeping(folded, folded_rows)}
    return model._replace(tables=tables, vocabulary="\n".join(kept).encode())


def _is_needed(lexicon: Lexicon, word: str, row: int) -> bool:
    if lexicon.forms.total(row) != RARE:
        return lexicon.forms.total(row) > RARE
    lexicon.weigh(word, INSIDE)
    lexicon.weigh_suffix(lexicon.folded_word, lexicon.shape)
    return lexicon.ranking[0] != lexicon.forms.commonest(row)


def _keeping(table: Table, rows: Iterable[int]) -> Table:
    tally = Tally()
    for row in rows:
        tally.add_row(table, row, 1.0)
    return tally.table()
