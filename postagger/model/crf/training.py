"""Training a CRF: which examples the learner sees, and in what order."""

from __future__ import annotations

import random
from collections.abc import Sequence

from postagger.core.batch import batch_of
from postagger.learning.examples import Examples
from postagger.learning.learner import Learner
from postagger.model.counts import Counts
from postagger.model.crf import features
from postagger.model.crf.features import FeatureScorer
from postagger.model.parameters import Model
from postagger.system.progress import track
from postagger.text.spelling import is_caseless

Sentences = Sequence[Sequence[tuple[str, str]]]

PARTS = 20
FEWEST_EPOCHS, MOST_EPOCHS = 10, 25
TOKENS_TO_SEE = 2_500_000  # Small corpora gain from more epochs, and can afford them.
RATE = 0.1
DROPOUT = 0.25
CASELESS_SHARE = 0.15  # How often a sentence is shown with its capitals ignored.


def train_crf(model: Model, sentences: Sentences, progress: bool) -> Model:
    """Add a CRF's weights to a model that has counted `sentences`."""
    width = len(model.tags)
    weight_count = _weight_count(model.origin.tokens) + width
    epochs = min(max(TOKENS_TO_SEE // model.origin.tokens, FEWEST_EPOCHS), MOST_EPOCHS)
    examples = make_examples(model, sentences, weight_count, progress)
    learner = Learner(examples, weight_count, width, DROPOUT, features.LEXICON_TRAITS)

    chance = random.Random(0)
    for epoch in track(range(epochs), "Learning", "epoch", progress):
        rate = RATE * (1 - epoch / epochs)
        # Of the random module's methods, only random() is promised not to change.
        for sentence in sorted(range(len(sentences)), key=lambda _: chance.random()):
            learner.learn(2 * sentence + (chance.random() < CASELESS_SHARE), rate)
    return model._replace(arrays=learner.arrays(0.7))


def make_examples(
    model: Model, sentences: Sentences, weight_count: int, progress: bool
) -> Examples:
    """Each sentence twice: as it is, then with its capitals ignored.

    Each part of the corpus is described by a lexicon counted on the other parts. So the CRF meets
    unknown and rare words as often as it will in use, and learns how far to trust the lexicon.
    """
    examples = Examples(len(features.TRAITS) + len(features.TEMPLATES))
    numbers = {tag: number for number, tag in enumerate(model.tags)}
    for part in track(range(PARTS), "Preparing", "part", progress):
        first = part * len(sentences) // PARTS
        stop = (part + 1) * len(sentences) // PARTS
        others = Counts(tags=model.tags)
        for sentence in [*sentences[:first], *sentences[stop:]]:
            others.add_sentence(sentence)
        scorer = FeatureScorer(model._replace(tables=others.tables()), {}, weight_count)
        for sentence in sentences[first:stop]:
            batch = batch_of([[word for word, _ in sentence]])
            answers = [numbers[tag] for _, tag in sentence]
            for caseless in (is_caseless(batch, 0, len(sentence)), True):
                scorer.look_up(batch, 0, len(sentence), caseless)
                scorer.add_example(examples, answers)
    return examples


def _weight_count(tokens: int) -> int:
    """More weights collide less. They are plentiful while the model stays within a few MB."""
    plentiful = min(100 * tokens, 3_700_000)
    return min(max(plentiful, 18 * tokens, 1 << 14), 1 << 25)
