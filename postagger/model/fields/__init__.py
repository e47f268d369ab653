"""The fields that follow from a word and its tag: its lemma, and its other tags and features."""
