"""How a model cuts raw text: learning that from a corpus, and making its tokenizer."""
