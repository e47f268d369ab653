import random
from array import array
from collections import Counter

import numpy as np
import pytest
from helpers import tagged, words_of
from pytest import approx

from postagger import ModelError, Tagger
from postagger.learning import hidden
from postagger.learning.examples import Examples
from postagger.learning.learner import Learner
from postagger.learning.memory import MEMORY_ARRAYS
from postagger.learning.vectors import Vectors
from postagger.model.crf import training

WEIGHTS = 50  # So few that features share weights, which the gradient must allow for.


def finite_differences(learner, values):
    """The slope of the first sentence's loss in each of the values."""
    slopes = []
    for index, value in enumerate(list(values)):
        ends = []
        for shift in (1e-3, -1e-3):
            values[index] = value + shift
            ends.append((values[index], learner.loss(0)))
        values[index] = value
        (high, high_loss), (low, low_loss) = ends
        slopes.append((high_loss - low_loss) / (high - low))
    return np.array(slopes)


def test_gradient_equals_finite_differences():
    chance = random.Random(0)
    width = 6
    examples = Examples()
    for _ in range(20):
        for _ in range(5):
            for _ in range(4):
                examples.add_feature(chance.randrange(WEIGHTS - width))
            candidates = chance.sample(range(1, width), 3)
            for tag in candidates:
                examples.add_candidate(tag, chance.random())
            examples.end_token(chance.choice(candidates))
        examples.end_sentence()
    learner = Learner(examples, WEIGHTS, width, 0.0)
    for sentence in range(2, 20):
        learner.learn(sentence, 0.05)

    learner.loss(0)
    lattice = learner.lattice
    by_weight, by_transition = Counter(), Counter()
    for column in range(1, lattice.length + 2):
        slots = examples.slots.items[4 * (column - 1) : 4 * column]
        for node in range(lattice.bounds[column], lattice.bounds[column + 1]):
            tag = lattice.tags[node]
            for slot in slots if column <= lattice.length else ():
                by_weight[slot + tag] += learner.node_gradient(column, node)
            for previous in range(lattice.bounds[column - 1], lattice.bounds[column]):
                step = lattice.tags[previous] * width + tag
                by_transition[step] += learner.edge_gradient(column, previous, node)

    for values, gradient in ((learner.weights, by_weight), (learner.transitions, by_transition)):
        assert max(map(abs, gradient.values())) > 0.05
        expected = [gradient[index] for index in range(len(values))]
        assert finite_differences(learner, values) == approx(expected, abs=1e-4)

    before = list(learner.weights)
    learner.learn(0, 0.05)
    steepest = max(by_weight, key=lambda index: abs(by_weight[index]))
    assert (learner.weights[steepest] - before[steepest]) * by_weight[steepest] < 0


def test_sees_past_a_conjunction_where_an_hmm_cannot():
    corpus = tagged("ab/N and/C fish/N", "cd/V and/C fish/V") * 30
    sentences = [words_of(sentence) for sentence in corpus[:2]]
    assert Tagger.train(corpus, "crf").tag_sents(sentences) == corpus[:2]
    assert Tagger.train(corpus, "hmm").tag_sents(sentences) != corpus[:2]


def test_the_hidden_layer_steps_down_its_finite_differences():
    chance = random.Random(0)
    width, units, length = 4, 8, 5
    examples = Examples()
    for token in range(length):  # Each row is used once, so it takes one step.
        examples.add_feature(0)
        examples.add_input(token)
        examples.add_cues(token, token)
        for tag in range(1, width):
            examples.add_candidate(tag, chance.random())
        examples.end_token(chance.randrange(1, width))
    examples.end_sentence()
    learner = Learner(examples, width, width, 0.0)
    arrays = hidden.first_arrays(units, length, length, length, width)
    learner.hidden = layer = hidden.HiddenLearner(arrays, units, width, 1.0)
    memories = [layer.forward.memory, layer.backward.memory]
    tables = [layer.embeddings.table, *(m.gates for m in memories), *(m.values for m in memories)]
    for table in [*tables, layer.outputs.table]:
        least = 0.2 if table in tables[1:3] else -1
        for index in range(len(table.items)):
            table.items[index] = chance.uniform(least, 0.8)

    slopes = [finite_differences(learner, table.items) for table in tables]
    before = [np.array(table.items) for table in tables]
    learner.learn(0, 0.001)
    for table, old, slope in zip(tables, before, slopes, strict=True):
        steps = (np.array(table.items) - old).reshape(-1, units)
        moved = 0
        for step, row in zip(steps, slope.reshape(-1, units), strict=True):
            if np.linalg.norm(row) > 0.01:
                assert -step @ row / np.linalg.norm(step) / np.linalg.norm(row) > 0.99
                moved += 1
        assert moved >= length - 2


def far_apart(chance):
    """One word has the tag that another, six places before it, calls for."""
    cue = chance.choice("ab")
    filler = [(chance.choice("uvw"), "F") for _ in range(15)]
    return [*filler[:5], (cue, cue.upper()), *filler[5:10], ("it", f"IT-{cue}"), *filler[10:]]


def test_a_large_corpus_gets_a_memory_that_templates_lack(monkeypatch):
    chance = random.Random(0)
    corpus, test = ([far_apart(chance) for _ in range(count)] for count in (400, 40))
    sentences = [words_of(sentence) for sentence in test]
    assert Tagger.train(corpus, "crf").tag_sents(sentences) != test
    monkeypatch.setattr(training, "LARGE", 1000)
    Tagger.train(corpus, "crf").save("m")
    assert Tagger.load("m").tag_sents(sentences) == test
    further = Tagger.train(tagged("u/F new/A v/F w/F") * 5, start="m")
    assert further.tag_sents(sentences) == test
    assert further.tag(["v", "new"]) == [("v", "F"), ("new", "A")]


def test_going_on_from_a_model_learns_a_new_tag(sample):
    start = Tagger.train(sample, "crf")
    corpus = [[(word, "THE" if word == "the" else tag) for word, tag in s] for s in sample[:20]]
    further = Tagger.train(corpus, start=start)
    pairs = [pair for s in further.tag_sents(map(words_of, sample[20:])) for pair in s]
    assert [word for word, tag in pairs if tag == "THE"] == [w for w, _ in pairs if w == "the"]


@pytest.mark.parametrize("name", ["outputs", *MEMORY_ARRAYS])
@pytest.mark.parametrize(
    "damage", [lambda a: a[:-32], lambda a: a[:-1] + array("f", [float("nan")]), bytes]
)
def test_a_damaged_hidden_layer_is_refused(large, name, damage):
    damaged = large._replace(arrays=large.arrays | {name: damage(large.arrays[name])})
    with pytest.raises(ModelError):
        Tagger(damaged).tag(["a", "word"])


@pytest.fixture(scope="module")
def large(sample):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(training, "LARGE", 1)
        return Tagger.train(sample, "crf").model


@pytest.mark.parametrize("size", [1, 4, 7, 32])
def test_a_dot_product_agrees_with_numpy(size):
    items = np.random.default_rng(size).normal(size=(3, size)).astype(np.float32)
    vectors = Vectors(array("f", items.ravel()), size)
    assert vectors.dot(1, vectors, 2) == approx(items[1] @ items[2], abs=1e-5)
