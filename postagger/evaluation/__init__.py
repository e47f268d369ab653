"""Scoring taggers against gold tags: how good, how sure we can be, and where the errors are."""
