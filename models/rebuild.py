"""Rebuild the bundled models: `python models/build.py en_ewt-ud-train.conllu`."""

import sys
from pathlib import Path

from postagger import Tagger, read_corpus

FOLDER = Path(__file__).parent
MODELS = {"en": ("crf", "xpos"), "en-upos": ("crf", "upos"), "en-hmm": ("hmm", "xpos")}
SOURCE = {
    "corpus": "UD English-EWT 2.16 (train)",
    "credit": "Silveira, Dozat, de Marneffe, Bowman, Connor, Bauer, Manning and colleagues",
    "licence": "CC BY-SA 4.0",
}


def build(name: str, corpus: Path) -> Tagger:
    method, column = MODELS[name]
    abbreviations = (FOLDER / "abbreviations.txt").read_text(encoding="utf-8").split()
    sentences = read_corpus(corpus, column=column)
    model = Tagger.train(sentences, method, abbreviations=abbreviations, progress=True).model
    return Tagger(model._replace(origin=model.origin._replace(**SOURCE)))


if __name__ == "__main__":
    for name in MODELS:
        build(name, Path(sys.argv[1])).save(FOLDER / f"{name}.model")
        print(f"Built {name}.", file=sys.stderr)
