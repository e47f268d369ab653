"""Training the bundled models on the treebank and on what the teacher has labelled."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import wordnet
from pruning import pruned

from postagger import Tagger, read_corpus
from postagger.core.sentence import Sentence
from postagger.model.fields.learning import FieldLearner
from postagger.model.parameters import Model, Part

GOLD_WEIGHTS = {"crf": 2, "hmm": 5}  # How many times the treebank counts.
FIELD_PARTS = 35  # Of the labelled text. The other fields hardly gain from more.
# What each model is pruned to. Together they must fit a wheel of 30 MB, and `en` comes first.
LEAST_COUNTS = {
    "en": {"forms": 3, "suffixes": 4},
    "en-hmm": {"forms": 5, "suffixes": 4, "following": 15, "preceding": 15},
    "en-upos": {"forms": 10, "suffixes": 6},
}
SOURCE = {
    "corpus": "UD English-EWT 2.16 (train), and model-labelled text of 26 genres",
    "credit": (
        "EWT, labelled by Silveira, Dozat, de Marneffe, Bowman, Connor, Bauer, Manning and others\n"
        "RoBERTa, by Liu and colleagues, which labelled the text once fine-tuned on EWT\n"
        "The text's authors, who are listed in the README beside the bundled models\n"
        f"{wordnet.CREDIT}"
    ),
    "licence": "CC BY-SA 4.0",
}


class Sources(NamedTuple):
    treebank: Path
    labelled: list[Path]
    wordnet: Path
    seed: Model  # Trained on the treebank alone, which shows how people's text is to be cut.


def train_seed(treebank: Path, abbreviations: Path) -> Tagger:
    listed = abbreviations.read_text(encoding="utf-8").split()
    corpus = read_corpus(treebank, column="xpos")
    return Tagger.train(corpus, "crf", abbreviations=listed, fields=["tag"])


def train_all(sources: Sources) -> Iterator[tuple[str, Tagger]]:
    en = train(sources, "crf", "xpos")
    fields = learn_fields(sources, en)
    yield finished("en", en, fields, sources)
    # The same sentences number the tags alike, so the same fields serve.
    yield finished("en-hmm", train(sources, "hmm", "xpos"), fields, sources)
    upos = train(sources, "crf", "upos")
    yield finished("en-upos", upos, learn_fields(sources, upos), sources)


def sentences(treebank: Path, weight: int, labelled: list[Path], column: str) -> Iterator[Sentence]:
    for sentence in read_corpus(treebank, column=column):
        sentence.weight = weight
        yield sentence
    for path in labelled:
        yield from read_corpus(path, column=column)


def train(sources: Sources, method: str, column: str) -> Model:
    corpus = sentences(sources.treebank, GOLD_WEIGHTS[method], sources.labelled, column)
    model = Tagger.train(corpus, method, fields=["tag"], progress=True).model
    return model._replace(origin=model.origin._replace(column=column, **SOURCE))


def learn_fields(sources: Sources, model: Model) -> dict[str, Part]:
    column = model.origin.column
    learner = FieldLearner(None, None)
    wordnet.teach(learner, sources.wordnet, column)
    labelled = sources.labelled[:FIELD_PARTS]
    for sentence in sentences(sources.treebank, GOLD_WEIGHTS[model.method], labelled, column):
        learner.add(sentence)
    return learner.parts(model, progress=True)


def finished(
    name: str, model: Model, fields: dict[str, Part], sources: Sources
) -> tuple[str, Tagger]:
    seed = sources.seed
    model = model._replace(conventions=seed.conventions, parts=fields | seed.parts)
    return name, Tagger(pruned(model, LEAST_COUNTS[name], set(seed.words())))
