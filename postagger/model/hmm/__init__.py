"""The bigram hidden Markov models."""
