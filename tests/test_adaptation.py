"""Going on from a model."""

import pytest
from helpers import tagged

from postagger import DataError, Tagger, evaluate, read_corpus
from postagger.inspection.contents import word_entry

OLD = tagged("to/IN go/VB", "a/DT go/NN") * 100


def counts_after(new, word):
    return word_entry(Tagger.train(new, start=Tagger.train(OLD)).model, word).counts


def test_counts_that_agree_with_the_model_are_added():
    assert counts_after(tagged("to/IN go/VB") * 3, "go") == {"VB": 103, "NN": 100}


def test_counts_that_contradict_it_outweigh_its_own():
    # Its 100 sightings weigh as 5 new ones, so each new one counts 20.
    assert counts_after(tagged("to/DT go/VB") * 6, "to") == {"IN": 100, "DT": 120}


def test_en_learns_another_treebanks_ways_and_keeps_its_fields(corpora, en):
    penn = list(read_corpus("nltk:treebank"))
    further = Tagger.train(penn[:200], start=en)
    before, after = (1 - evaluate(penn[2700:3400], tagger).accuracy for tagger in (en, further))
    assert after < 0.7 * before
    [words] = further.annotate("The mice didn't run.")
    assert [word.lemma for word in words] == ["the", "mouse", "do", "not", "run", "."]


def test_reestimating_with_a_tag_that_the_model_lacks_is_refused():
    labelled = tagged("to/NEW go/VB") + OLD
    with pytest.raises(DataError, match="'NEW', which the model lacks"):
        Tagger.train(OLD).reestimated(labelled, [["to", "go"]])
