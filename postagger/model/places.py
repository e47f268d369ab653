"""The kinds of place that a word can stand in, which decide what its capitals say."""

INSIDE = 0
FIRST = 1  # Where a sentence may start.
CASELESS = 2  # In a sentence that has no capitals, or has them on nearly every word.
