"""Training a CRF: its size, and how long and fast it learns, all follow from the corpus's size."""

from __future__ import annotations

import math

from postagger.learning import hidden
from postagger.learning.examples import Examples
from postagger.learning.learner import WEIGHT_STEP, Learner
from postagger.model.counts import Counts
from postagger.model.crf import templates
from postagger.model.crf.lessons import Lessons
from postagger.model.parameters import Model
from postagger.system.progress import track

LARGE = 500_000  # Tokens. A hidden layer gains nothing from fewer.
FEWEST_EPOCHS, USUAL_EPOCHS, MOST_EPOCHS = 4, 10, 25
FEWEST_TOKENS_SEEN, MOST_TOKENS_SEEN = 2_500_000, 6_000_000
RATE = 0.1
# Going on from a model takes few and small steps, or it would forget what it knew.
FURTHER_EPOCHS, LEAST_PACE = 5, 0.1
# Context can overturn the lexicon, so more tags are kept than in an HMM.
PRUNING, CANDIDATES = 0.0003, 16
SAVED_CANDIDATES = 10  # The others help it to learn, but hardly ever win.
HOPELESS = 4.0  # Context hardly ever makes up for this much in the word's own features.
COMMON = 2e-5  # The share of tokens that makes a word common.
EMBEDDING_ROWS, GATE_ROWS, VALUE_ROWS = 100_000, 1024, 4096
UNITS = 32
DROPOUT, LARGE_DROPOUT = 0.25, 0.1
# Scales every score once it is learnt. The best path stays, and probabilities become honest:
# the learner is too sure of itself, having fitted its corpus with features missing.
SOFTENING = 0.7


def fit(model: Model, counts: Counts, start: Model | None, progress: bool) -> Model:
    if start is None:
        model = _untrained(model, counts.tokens)
    epochs = _epochs(counts.tokens) if start is None else FURTHER_EPOCHS
    learner = _learner(model, start, counts.tokens)
    lessons = Lessons(model, counts, start, learner.examples)
    steps = epochs * lessons.count
    step = 0
    for _ in track(range(epochs), "Learning", "epoch", progress):
        for sentence in lessons.epoch():
            learner.learn(sentence, RATE * (1 - step / steps))
            step += 1
    if start is None:
        model = model._replace(settings=model.settings._replace(candidates=SAVED_CANDIDATES))
    return model._replace(arrays=learner.arrays(model.settings.method["softening"]))


def _learner(model: Model, start: Model | None, tokens: int) -> Learner:
    settings = model.settings.method
    width = len(model.tags)
    dropout = LARGE_DROPOUT if settings["units"] else DROPOUT
    alike = len(templates.LEXICON_TRAITS)
    learner = Learner(Examples(), int(settings["slots"]) + width, width, dropout, alike)
    scale = 1.0
    if start is not None:
        scale = 1 / model.settings.number("softening", 0.01, 10)
        pace = max(math.sqrt(tokens / (tokens + abs(start.origin.tokens))), LEAST_PACE)
        learner.resume(start.arrays, len(start.tags), scale, pace)
    if settings["units"]:
        learner.hidden = hidden.HiddenLearner(model.arrays, int(settings["units"]), width, scale)
    return learner


def _untrained(model: Model, tokens: int) -> Model:
    units = UNITS if tokens >= LARGE else 0
    # The features correct the lexicon. It weighs more in a corpus of a few sentences, which
    # teaches them next to nothing.
    lexicon_weight = 0.3 + 300 / (tokens + 200)
    method = {
        "traits": templates.LEXICON_TRAITS + templates.SPELLING_TRAITS,
        "templates": templates.TEMPLATES,
        "quote_sides": True,
        "slots": _slots(tokens, len(model.tags)),
        "weight_step": WEIGHT_STEP,
        "softening": SOFTENING,
        "lexicon_weight": SOFTENING * lexicon_weight,
        "hopeless": HOPELESS,
        "common": max(5, COMMON * tokens),
        "units": units,
    }
    arrays = {}
    if units:
        method |= {"inputs": templates.INPUTS, "cues": templates.CUES}
        rows = (EMBEDDING_ROWS, GATE_ROWS, VALUE_ROWS)
        arrays = hidden.first_arrays(units, *rows, len(model.tags))
    settings = model.settings._replace(pruning=PRUNING, candidates=CANDIDATES, method=method)
    return model._replace(settings=settings, arrays=arrays)


def _epochs(tokens: int) -> int:
    """Small corpora gain from more epochs, and large ones need few."""
    usual = max(FEWEST_TOKENS_SEEN // tokens, min(USUAL_EPOCHS, MOST_TOKENS_SEEN // tokens))
    return min(max(usual, FEWEST_EPOCHS), MOST_EPOCHS)


def _slots(tokens: int, width: int) -> int:
    """More weights collide less, but past a few MB they wait longer for memory than they gain."""
    if tokens >= LARGE:  # The hidden layer does part of the work.
        return min(max(90_000 * width, 2_000_000), 8_000_000)
    return max(min(100 * tokens, 3_700_000), 18 * tokens, 1 << 14)
