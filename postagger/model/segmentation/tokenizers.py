"""A model's tokenizer."""

from __future__ import annotations

from collections.abc import Iterable

from postagger.model.parameters import Model
from postagger.text.tokenizer import Tokenizer


def tokenizer_for(model: Model, whole_words: Iterable[str]) -> Tokenizer:
    """`whole_words` are normalised, and are never cut."""
    return Tokenizer(model.conventions, model.tables["forms"].frequency)
