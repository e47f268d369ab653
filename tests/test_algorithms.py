"""The lattice algorithms, against enumeration and against hmmlearn."""

import itertools

import numpy as np
import pytest
from hmmlearn.hmm import CategoricalHMM
from pytest import approx
from scipy.special import logsumexp

from postagger import DataError, OptionError, algorithms


def random_scores(seed):
    """Unnormalised, with some steps ruled out, but never the path that stays in state 0."""
    chance = np.random.default_rng(seed)
    states, length = chance.integers(1, 5), chance.integers(1, 6)
    scores = [chance.normal(0, 3, shape) for shape in (states, (states, states), (length, states))]
    for array in scores:
        array[..., 1:][chance.random(array[..., 1:].shape) < 0.2] = -np.inf
    return scores


def enumerate_paths(start, transitions, emissions):
    scores = {}
    for path in itertools.product(range(len(start)), repeat=len(emissions)):
        steps = sum(transitions[a, b] for a, b in itertools.pairwise(path))
        scores[path] = start[path[0]] + steps + emissions[range(len(path)), path].sum()
    return scores


@pytest.mark.parametrize("seed", range(40))
def test_everything_equals_enumeration(seed):
    scores = random_scores(seed)
    paths = enumerate_paths(*scores)
    total = logsumexp(list(paths.values()))
    ranked = sorted((path for path in paths if paths[path] > -np.inf), key=lambda p: -paths[p])
    length, states = scores[2].shape
    singles, pairs = np.zeros((length, states)), np.zeros((length - 1, states, states))
    for path in ranked:
        singles[range(length), path] += np.exp(paths[path] - total)
        pairs[range(length - 1), path[:-1], path[1:]] += np.exp(paths[path] - total)

    assert algorithms.viterbi(*scores) == (approx(paths[ranked[0]]), list(ranked[0]))
    assert algorithms.log_likelihood(*scores) == approx(total)
    assert algorithms.posteriors(*scores) == approx(singles)
    assert algorithms.pair_posteriors(*scores) == approx(pairs)
    expected = [(approx(np.exp(paths[path] - total)), list(path)) for path in ranked[:50]]
    assert algorithms.n_best(*scores, 50) == expected
    products = algorithms.forward(*scores) + algorithms.backward(*scores)
    assert logsumexp(products, axis=1) == approx([total] * length)


@pytest.mark.parametrize(("seed", "length"), [(0, 1), (1, 7), (2, 300), (3, 100_000)])
def test_agrees_with_hmmlearn_and_never_underflows(seed, length):
    chance = np.random.default_rng(seed)
    peer = CategoricalHMM(3, params="t", init_params="", n_iter=1)
    peer.startprob_ = chance.dirichlet(np.ones(3))
    peer.transmat_ = chance.dirichlet(np.ones(3), 3)
    peer.emissionprob_ = chance.dirichlet(np.ones(6), 3)
    seen = chance.integers(0, 6, (length, 1))
    scores = (
        np.log(peer.startprob_),
        np.log(peer.transmat_),
        np.log(peer.emissionprob_.T[seen[:, 0]]),
    )

    assert algorithms.log_likelihood(*scores) == approx(peer.score(seen))
    assert np.allclose(algorithms.posteriors(*scores), peer.predict_proba(seen), atol=1e-6)
    assert algorithms.viterbi(*scores)[0] == approx(peer.decode(seen)[0])
    if length == 300:  # One round of its Baum-Welch is our pair posteriors, normalised.
        counts = algorithms.pair_posteriors(*scores).sum(axis=0)
        assert counts / counts.sum(axis=1, keepdims=True) == approx(peer.fit(seen).transmat_)


def test_ties_go_to_the_lower_state_and_cost_no_search():
    flat = np.zeros(3), np.zeros((3, 3)), np.zeros((200, 3))
    assert algorithms.viterbi(*flat)[1] == [0] * 200
    assert len({tuple(path) for _, path in algorithms.n_best(*flat, 20)}) == 20


@pytest.mark.parametrize("count", [1, 3, 10])
def test_n_best_drops_only_hopeless_turns(count):
    chance = np.random.default_rng(count)
    scores = [chance.normal(0, 1, shape) for shape in (3, (3, 3), (7, 3))]
    paths = enumerate_paths(*scores)
    ranked = sorted(paths, key=paths.get, reverse=True)[:count]
    assert [tuple(path) for _, path in algorithms.n_best(*scores, count)] == ranked


@pytest.mark.parametrize("count", [2**31, 2**32 + 1, 10**30])
def test_a_huge_count_gives_every_path_or_is_refused(count):
    assert len(algorithms.n_best([0, 0], np.zeros((2, 2)), np.zeros((3, 2)), count)) == 8
    stay = [[0, -np.inf], [-np.inf, 0]]
    assert len(algorithms.n_best([0, 0], stay, np.zeros((500, 2)), count)) == 2
    with pytest.raises(OptionError, match="ask for fewer"):
        algorithms.n_best([0, 0], np.zeros((2, 2)), np.zeros((500, 2)), count)


def test_no_observations():
    assert algorithms.viterbi([0], [[0]], np.zeros((0, 1))) == (0, [])


@pytest.mark.parametrize(
    "scores",
    [
        ([0, 0], [[0, 0]], [[0, 0]]),
        ([0, 0], np.zeros((2, 2)), [[0, 0, 0]]),
        ([], np.zeros((0, 0)), np.zeros((1, 0))),
        ([0], [[np.nan]], [[0]]),
        ([0], [[0]], [[-np.inf]]),
        ([1e308], [[0]], [[1e308]]),
    ],
)
def test_bad_scores_are_refused(scores):
    with pytest.raises(DataError):
        algorithms.viterbi(*scores)
