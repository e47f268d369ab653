"""How the fixtures of format 2 were made, by release 0.2.0. Never run it with a later one."""

import json
from pathlib import Path

from postagger import Tagger, read_corpus
from postagger.model.crf import training

FOLDER = Path(__file__).parent
CORPORA = FOLDER.parent.parent / "corpora"
TEXT = (CORPORA / "story.txt").read_text("utf-8") + "\n\n“ZORBLERS ran 12km” \u2066fast\u2069 🙂"


def with_fields(corpus):
    """The labels are the bundled English model's."""
    en = Tagger.load("en")
    for sentence in corpus:
        [words] = en.annotate([word for word, _ in sentence])
        for field in ("lemma", "upos", "feats"):
            sentence.columns[field] = [getattr(word, field) for word in words]
        yield sentence


def answers(tagger):
    found = []
    for words in tagger.annotate(TEXT):
        tokens = tagger.probabilities([word.text for word in words])
        found += [[*word, token.probability] for word, token in zip(words, tokens, strict=True)]
    return found


# A hidden layer, in a file that is small enough to keep.
training.LARGE = 1
training.EMBEDDING_ROWS, training.GATE_ROWS, training.VALUE_ROWS = 1024, 64, 64
training._slots = lambda tokens, width: 1 << 15

golden = {"text": TEXT, "answers": {}}
for method in ("hmm", "crf"):
    path = FOLDER / f"v2-{method}.model"
    Tagger.train(with_fields(read_corpus(CORPORA / "sample.txt")), method).save(path)
    golden["answers"][method] = answers(Tagger.load(path))
(FOLDER / "v2-golden.json").write_text(json.dumps(golden), "utf-8")
