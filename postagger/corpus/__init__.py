"""Tagged corpora: finding their files, recognising their formats and checking their sense."""

NLTK = "nltk:"  # Starts the name of one of NLTK's corpora...
UD = "ud:"  # ...and of a Universal Dependencies treebank.
