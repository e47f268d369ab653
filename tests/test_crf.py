import random
from collections import Counter

from helpers import tagged, words_of
from pytest import approx

from postagger import Tagger
from postagger.learning.examples import Examples
from postagger.learning.learner import Learner

WEIGHTS = 50  # So few that features share weights, which the gradient must allow for.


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
        for index in range(len(values)):
            value = values[index]
            ends = []
            for shift in (1e-3, -1e-3):
                values[index] = value + shift
                ends.append((values[index], learner.loss(0)))
            values[index] = value
            (high, high_loss), (low, low_loss) = ends
            assert (high_loss - low_loss) / (high - low) == approx(gradient[index], abs=1e-4)

    before = list(learner.weights)
    learner.learn(0, 0.05)
    steepest = max(by_weight, key=lambda index: abs(by_weight[index]))
    assert (learner.weights[steepest] - before[steepest]) * by_weight[steepest] < 0


def test_sees_past_a_conjunction_where_an_hmm_cannot():
    corpus = tagged("ab/N and/C fish/N", "cd/V and/C fish/V") * 30
    sentences = [words_of(sentence) for sentence in corpus[:2]]
    assert Tagger.train(corpus, "crf").tag_sents(sentences) == corpus[:2]
    assert Tagger.train(corpus, "hmm").tag_sents(sentences) != corpus[:2]
