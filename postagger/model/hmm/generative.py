"""`plain-hmm` as a generative model: the likelihood of sentences, and sampling them.

The model emits *outcomes*: each known word, and one outcome for each class of unknown words that
the lexicon tells apart (a new casing of a known word, or a shape with a suffix). Known words have
their frequencies, less the unknown words' share, which the classes divide equally. Then

    P(outcome | tag) = P(tag | outcome) P(outcome) / P(tag)

where P(tag) is that numerator summed over all outcomes, so each tag's emissions sum to one.
"""

from __future__ import annotations

import math
import random
from collections.abc import Iterator
from itertools import accumulate

from postagger.core.batch import Batch
from postagger.decoding.forward_backward import forward
from postagger.decoding.lattice import BOUNDARY
from postagger.errors import OptionError
from postagger.model.corrections import NO_CORRECTIONS
from postagger.model.hmm.estimation import log_ratio
from postagger.model.hmm.inventory import Inventory
from postagger.model.hmm.scorer import HmmScorer
from postagger.model.methods import METHODS
from postagger.model.parameters import Model
from postagger.model.places import FIRST, INSIDE
from postagger.text.spelling import is_opener


def perplexity(log_likelihood: float, words: int, sentences: int) -> float:
    """Per word and sentence end, since the model predicts both."""
    return math.exp(-log_likelihood / (words + sentences))


class Outcomes:
    def __init__(self, model: Model) -> None:
        if not METHODS[model.method].is_generative:
            raise OptionError(
                f"{model.method} ranks taggings but gives words no probabilities of their own: "
                "likelihoods and samples need a model trained with --method plain-hmm"
            )
        self.model = model
        self.scorer = HmmScorer(model, NO_CORRECTIONS)
        self.inventory = Inventory(model)

    def probability(self, word: str) -> float:
        """P(outcome), for the outcome of a normalised word."""
        return self.inventory.probability(self.model.tables["forms"].frequency(word))

    def joints(self, place: int) -> Iterator[tuple[str | None, list[tuple[int, float]]]]:
        """Each outcome's word, if it is known, and P(tag, outcome) for its candidate tags."""
        lexicon = self.inventory.lexicon
        for outcome, spelling in enumerate(self.inventory.spellings):
            sightings = self.inventory.weigh(outcome, place)
            probability = self.inventory.probability(sightings)
            tags = [lexicon.ranking[rank] for rank in range(lexicon.ranked)]
            joint = [(tag, probability * lexicon.probabilities[tag]) for tag in tags]
            yield spelling if sightings else None, joint

    def log_likelihood(self, batch: Batch, sentence: int) -> float:
        """log P(a sentence's words), summed over all its taggings."""
        self.scorer.fill(batch, sentence, sentence + 1, as_written=True)
        words = self.scorer.entries.spellings()
        outcomes = sum(log_ratio(self.probability(word), 1.0) for word in words)
        return forward(self.scorer.lattice) + outcomes

    def sample(self, count: int, seed: int) -> Iterator[list[tuple[str, str]]]:
        """Sentences drawn from the model, given that they are not empty and use known words."""
        chance = random.Random(seed)
        tags = self.model.tags
        steps = [math.exp(score) for score in self.model.arrays["transitions"]]
        emissions = [self._known_emissions(place) for place in (INSIDE, FIRST)]
        while count > 0:
            sentence: list[tuple[str, str]] = []
            tag = BOUNDARY
            while True:
                row = steps[tag * len(tags) : (tag + 1) * len(tags)]
                tag = chance.choices(range(len(tags)), row)[0]
                if tag == BOUNDARY:
                    break
                last = sentence[-1][0] if sentence else "."
                place = FIRST if is_opener(last, 0, len(last)) else INSIDE
                words, sums = emissions[place][tag]
                sentence.append((chance.choices(words, cum_weights=sums)[0], tags[tag]))
            if sentence:
                count -= 1
                yield sentence

    def _known_emissions(self, place: int) -> list[tuple[list[str], list[float]]]:
        by_tag: list[dict[str, float]] = [{} for _ in self.model.tags]
        for word, joint in self.joints(place):
            if word is not None:
                for tag, probability in joint:
                    by_tag[tag][word] = probability
        return [(list(words), list(accumulate(words.values()))) for words in by_tag]
