"""Tagged corpora: finding their files, recognising their formats and checking their sense."""

CORPUS_FORMATS = ("conllu", "slash", "underscore", "tsv", "vertical", "csv", "mrg", "pos", "jsonl")
UD = "ud:"  # Starts the name of a Universal Dependencies treebank.
