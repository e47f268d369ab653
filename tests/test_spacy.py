"""The spaCy component."""

import os
import pickle
import subprocess
import sys

import pytest
import spacy
from helpers import ROOT, tagged, write
from spacy.tokens import Doc

import postagger.spacy_component  # noqa: F401  An installed package has its entry point do this.
from postagger import Tagger, read_corpus

TREEBANK = """\
1\tMice\tmouse\tNOUN\tNNS\tNumber=Plur\t0\t_\t_\t_
2\tran\trun\tVERB\tVBD\tTense=Past|VerbForm=Fin\t0\t_\t_\t_
3\t.\t.\tPUNCT\t.\t_\t0\t_\t_\t_

"""


def pipeline(model):
    nlp = spacy.blank("en")
    nlp.add_pipe("postagger", config={"model": model})
    return nlp


def described(doc):
    return [(t.text, t.tag_, t.pos_, t.lemma_, str(t.morph)) for t in doc]


@pytest.fixture
def nlp():
    Tagger.train(read_corpus(write("c.conllu", TREEBANK * 3))).save("own.model")
    return pipeline("own.model")


def test_every_field_is_set_and_white_space_is_as_in_spacy(nlp):
    assert described(nlp(" Mice \n ran.")) == [
        (" ", "_SP", "SPACE", " ", ""),
        ("Mice", "NNS", "NOUN", "mouse", "Number=Plur"),
        ("\n ", "_SP", "SPACE", "\n ", ""),
        ("ran", "VBD", "VERB", "run", "Tense=Past|VerbForm=Fin"),
        (".", ".", "PUNCT", ".", ""),
    ]
    assert described(nlp("")) == []
    assert [token.pos_ for token in nlp("\n")] == ["SPACE"]


def test_what_the_model_lacks_is_left_alone():
    Tagger.train(tagged("a/ONE b/TWO")).save("own.model")
    nlp = pipeline("own.model")
    doc = Doc(nlp.vocab, ["a", "b"], lemmas=["x", "y"], pos=["DET", "X"])
    assert described(nlp(doc)) == [("a", "ONE", "DET", "x", ""), ("b", "TWO", "X", "y", "")]
    Tagger.train(tagged("a/DET b/NOUN")).save("own.model")
    assert [token.pos_ for token in pipeline("own.model")("a b")] == ["DET", "NOUN"]


def test_sentences_are_the_pipelines_or_else_the_models():
    # "Go" is FIRST only at the start of a sentence.
    corpus = tagged("Go/FIRST Go/NEXT ./. Go/NEXT Go/NEXT ./.")
    Tagger.train(corpus, "plain-hmm", smoothed=False).save("own.model")
    nlp = pipeline("own.model")
    doc = nlp("Go Go.\n\nGo Go.")
    assert [token.tag_ for token in doc].count("FIRST") == 2
    assert not doc.has_annotation("SENT_START")
    one = Doc(nlp.vocab, [token.text for token in doc], sent_starts=[True] + [False] * 6)
    assert [token.tag_ for token in nlp(one)].count("FIRST") == 1


def test_the_bundled_model_gives_what_annotate_gives(en):
    text = 'She said "the ferry is slow". We waited for two hours.'
    nlp = spacy.blank("en")
    nlp.add_pipe("postagger")
    words = [word for sentence in en.annotate(text) for word in sentence]
    assert [(t.text, t.tag_, t.lemma_) for t in nlp(text)] == [
        (word.text, word.tag, word.lemma or "") for word in words
    ]


def test_a_pipeline_takes_its_model_with_it(nlp):
    texts = ["Mice ran.", "", "ran  Mice"] * 3
    expected = [described(nlp(text)) for text in texts]
    nlp.to_disk("saved")
    copy = pipeline("own.model").from_bytes(nlp.to_bytes())
    os.remove("own.model")
    for other in (spacy.load("saved"), copy, pickle.loads(pickle.dumps(nlp))):
        assert [described(doc) for doc in other.pipe(texts)] == expected
    assert [described(doc) for doc in nlp.pipe(texts, n_process=2, batch_size=2)] == expected


def test_spacy_finds_it_by_its_entry_point():
    declared = (ROOT / "pyproject.toml").read_text().split("spacy_factories]\n")[1].split("\n")[0]
    write("p-1.dist-info/entry_points.txt", "[spacy_factories]\n" + declared.replace('"', ""))
    write("p-1.dist-info/METADATA", "Name: p\nVersion: 1\n")
    script = "import spacy; nlp = spacy.blank('en'); nlp.add_pipe('postagger')"
    shown = subprocess.check_output([sys.executable, "-c", script + "; print(nlp('The')[0].tag_)"])
    assert shown == b"DT\n"
