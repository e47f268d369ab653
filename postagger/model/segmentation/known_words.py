"""A corpus's words, and their beginnings, as the vocabularies of a tokenizer."""

from __future__ import annotations

from postagger.core import hashing
from postagger.core.arrays import zeros
from postagger.model.tables import Table
from postagger.model.tally import Tally
from postagger.text import vocabulary
from postagger.text.vocabulary import Vocabulary

MOST = 1e9  # A count must fit in 32 bits.
SHORTEST_STEM, LONGEST_STEM = 2, 11


def vocabulary_of(forms: Table) -> Vocabulary:
    counts = zeros("i", forms.index.size)
    tags = zeros("H", forms.index.size)
    for row in range(forms.index.size):
        total = forms.total(row)
        # Re-estimation leaves fractions, and a word with any count at all is known.
        counts[row] = int(min(max(total, 1.0), MOST)) if total > 0 else 0
        tags[row] = forms.commonest(row)
    return Vocabulary(forms.index, counts, tags)


def stems_of(words: list[str], known: Vocabulary) -> Vocabulary:
    """For each beginning of a word, how many longer words have it, and their commonest tag.

    The `words` are the first of the `known`, in order.
    """
    tally = Tally()
    for row in range(len(words)):
        small = vocabulary.in_small_letters(words[row])
        for length in range(SHORTEST_STEM, min(len(small), LONGEST_STEM + 1)):
            tally.add(hashing.span_key(small, 0, length), known.tags[row], 1.0)
    return vocabulary_of(tally.table())
