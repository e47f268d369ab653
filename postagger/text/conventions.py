"""How a corpus cuts its text into tokens. A model keeps this, to cut raw text the same way."""

from collections.abc import Callable
from typing import NamedTuple

Frequency = Callable[[str], float]  # How often the corpus has a word.


class Conventions(NamedTuple):
    abbreviations: list[str]  # Words that keep their full stop or apostrophe: "Dr.", "'em"
    clitics: list[str]  # Cut off the end of a word: "n't", "-il"
    elisions: list[str]  # Cut off its start: "l'"
    prefixes: list[str]  # Keep their hyphen where hyphens are cut: "anti"
    number_endings: list[str]  # Stay on a number: "th"
    starters: list[str]  # Capitalised words that show a sentence to be starting: "The"
    splits: dict[str, list[int]]  # Words cut without a mark, and where: "cannot"
    stand_ins: dict[str, str]  # In format 1 only: what a multiword token is tagged as
    cuts_hyphens: bool
    cuts_slashes: bool
    cuts_currency: bool
    dotted_ordinals: bool  # "3." means "third".
    paired_quotes: bool  # Quotes are spelt `` and ''.
