"""The numbers that turn a model's counts and weights into scores.

A model is saved with its own, so changing a default here changes only the models trained later.
"""

from typing import Any, NamedTuple

from postagger.core.limits import TAG_COUNT
from postagger.errors import require


class Settings(NamedTuple):
    suffix_length: int = 6
    suffix_smoothing: float = 2.0  # Witten-Bell weight of the suffix that is one letter shorter.
    guess_count: float = 0.5  # How many sightings the guess about a word is worth.
    other_casings: float = 0.8  # Their share of the guess...
    other_casings_of_a_name: float = 0.35  # ...and for a Title-case word inside a sentence.
    pruning: float = 0.004  # A tag that is this much less likely than the best is no candidate.
    candidates: int = 6
    spots_lost_casing: bool = True
    plain_symbols: bool = True  # Whether an unknown symbol is looked up as a common one like it.
    drops_format: bool = True  # Whether words are looked up without any format characters.
    # What only the method knows about. Its scorer checks them.
    method: dict[str, Any] = {}  # noqa: RUF012

    def is_sound(self, smoothed: bool) -> bool:
        shares = (self.other_casings, self.other_casings_of_a_name, self.pruning)
        return (
            all(0 <= share < 1 for share in shares)
            and 0 <= self.suffix_length <= 100
            and 0 < self.candidates <= TAG_COUNT + 1
            and 1e-6 < self.suffix_smoothing < 1e6
            and (1e-6 < self.guess_count < 1e6 if smoothed else self.guess_count == 0)
            and (smoothed or not self.spots_lost_casing)
        )

    def number(self, name: str, least: float, most: float) -> float:
        """One of the method's own."""
        value = self.method.get(name)
        require(isinstance(value, int | float) and least <= value <= most, f"bad {name}")
        return float(self.method[name])


def unsmoothed(settings: Settings, width: int) -> Settings:
    """For pure maximum-likelihood estimates: nothing is guessed, and nothing pruned."""
    return settings._replace(
        guess_count=0.0, pruning=0.0, candidates=width, spots_lost_casing=False, plain_symbols=False
    )
