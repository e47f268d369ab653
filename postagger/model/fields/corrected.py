"""The lemmas that a user's lexicon gives."""

from __future__ import annotations

from postagger.core.arrays import Ints
from postagger.core.batch import Batch
from postagger.core.columns import Column
from postagger.model.fields.words import Words
from postagger.text import spelling


def corrected_lemmas(batch: Batch, words: Words, listed: dict[tuple[str, int], str]) -> Column:
    """As with tags, an entry in lower case also holds where a word's capitals say nothing."""
    lemmas = Column([], Ints(batch.size))
    for sentence in range(batch.sentence_count()):
        first = batch.first(sentence)
        caseless = spelling.is_caseless(batch, first, batch.stop(sentence))
        for token in range(first, batch.stop(sentence)):
            entry = words.tokens.items[token]
            word = words.spelt[entry]
            tag = batch.tags.values.items[token]
            lemma = listed.get((word, tag))
            if lemma is None and (
                caseless
                or token == first
                or spelling.is_opener(batch.text, batch.starts[token - 1], batch.ends[token - 1])
            ):
                lemma = listed.get((spelling.fold(word), tag))
            lemmas.names.append(lemma or words.lemmas[entry])
            lemmas.values.append(token)
    return lemmas
