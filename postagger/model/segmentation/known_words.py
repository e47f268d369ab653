"""A model's lexicon as the vocabulary of a tokenizer."""

from __future__ import annotations

from postagger.core.arrays import zeros
from postagger.model.tables import Table
from postagger.text.vocabulary import Vocabulary

MOST = 1e9  # A count must fit in 32 bits.


def vocabulary_of(forms: Table) -> Vocabulary:
    counts = zeros("i", forms.index.size)
    tags = zeros("H", forms.index.size)
    for row in range(forms.index.size):
        total = forms.total(row)
        # Re-estimation leaves fractions, and a word with any count at all is known.
        counts[row] = int(min(max(total, 1.0), MOST)) if total > 0 else 0
        tags[row] = forms.commonest(row)
    return Vocabulary(forms.index, counts, tags)
