"""Limits that keep time and memory bounded. Each is set well above real use."""

# Characters of input that are tagged at once. A longer sentence is tagged in pieces.
WINDOW = 100_000
# Characters in a line of a corpus, a lexicon or a tag map.
LINE_LENGTH = 10_000_000
# Tokens in a sentence of a corpus.
SENTENCE_LENGTH = 100_000
TREE_DEPTH = 1_000
TAG_COUNT = 4_000
N_BEST = 1_000
# Tags in all the sequences of one sentence, which are held at once.
N_BEST_TAGS = 5_000_000
