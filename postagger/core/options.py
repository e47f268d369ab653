"""How to decode, and what to report besides the tags."""

from typing import NamedTuple

from postagger.core.limits import N_BEST
from postagger.errors import OptionError

FIELDS = ("word", "tag", "lemma", "upos", "xpos", "feats")
DECODER_NAMES = ("viterbi", "posterior", "greedy", "unigram")


class Options(NamedTuple):
    decoder: str = "viterbi"
    probabilities: bool = False
    alternatives: float | None = None  # Also report other tags that are at least this likely.
    n_best: int | None = None
    fields: tuple[str, ...] = ()  # The columns to fill besides "tag".

    def checked(self) -> "Options":
        if self.decoder not in DECODER_NAMES:
            choices = ", ".join(DECODER_NAMES)
            raise OptionError(f"there is no decoder {self.decoder!r}: choose from {choices}")
        if self.alternatives is not None and not 0 < self.alternatives <= 1:
            raise OptionError("the threshold for alternatives must be above 0 and at most 1")
        if self.n_best is not None and not 1 <= self.n_best <= N_BEST:
            raise OptionError(f"n-best must be from 1 to {N_BEST:,}")
        if self.n_best and self.decoder != "viterbi":
            raise OptionError(f"n-best ranks whole sequences, which {self.decoder} does not")
        return self
