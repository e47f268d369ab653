"""Tagging files: which goes where, and the work on each."""
