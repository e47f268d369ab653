"""Raw text: how it is cut into tokens and sentences, and how words are spelt for look-up."""
