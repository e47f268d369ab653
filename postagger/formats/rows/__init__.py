"""Inputs that hold a document in each row: `csv` and `jsonl`."""
