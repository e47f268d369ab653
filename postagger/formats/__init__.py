"""File formats. Each module reads and writes one, and knows no model."""

INPUT_FORMATS = ("text", "lines", "tokens", "vertical", "conllu")
OUTPUT_FORMATS = ("slash", "tsv", "conllu", "jsonl")
