"""What a user's lexicon asks of a model."""

from typing import NamedTuple


class Corrections(NamedTuple):
    """Words are normalised, and tags are the model's numbers."""

    tags: dict[str, list[int]]  # The only ones that a word may take.
    lemmas: dict[tuple[str, int], str]


NO_CORRECTIONS = Corrections({}, {})
