"""The benchmark corpora, from the folder named by POSTAGGER_CORPORA (see corpora/README.md)."""

import os
import re
from functools import cache
from pathlib import Path

from postagger import read_corpus
from postagger.core.sentence import Sentence

ROOT = Path(os.environ.get("POSTAGGER_CORPORA", "corpora/real"))
os.environ["NLTK_DATA"] = str(ROOT / "nltk_data")

TREEBANKS = {
    "EWT UPOS": ("en_ewt", "upos"),
    "EWT XPOS": ("en_ewt", "xpos"),
    "French": ("fr_sequoia", "upos"),
    "Hungarian": ("hu_szeged", "upos"),
    "Turkish": ("tr_imst", "upos"),
}
NAMES = ["Penn sample", *TREEBANKS, "Brown"]
PENN_TRAINING = 3522


def ud_path(name: str, part: str) -> Path:
    return ROOT / "ud" / f"{TREEBANKS[name][0]}-ud-{part}.conllu"


@cache
def ud(name: str, part: str) -> list[Sentence]:
    return list(read_corpus(ud_path(name, part), column=TREEBANKS[name][1]))


@cache
def nltk(name: str) -> list[Sentence]:
    return list(read_corpus(f"nltk:{name}", skip_invalid=True))


def split(name: str) -> tuple[list[Sentence], list[Sentence]]:
    """The training and the test sentences."""
    if name == "Penn sample":
        return nltk("treebank")[:PENN_TRAINING], nltk("treebank")[PENN_TRAINING:]
    if name == "Brown":
        files = sorted({sentence.source for sentence in nltk("brown")})
        test = set(files[9::10])
        sentences = nltk("brown")
        return [s for s in sentences if s.source not in test], [
            s for s in sentences if s.source in test
        ]
    return ud(name, "train"), ud(name, "test")


def words(sentences: list[Sentence]) -> list[list[str]]:
    return [[word for word, _ in sentence] for sentence in sentences]


def as_prose(sentences: list[list[str]]) -> str:
    """Tokens put back together as they would be typed, five sentences to a paragraph."""
    lines = [" ".join(words) for words in sentences]
    text = "\n\n".join(" ".join(lines[first : first + 5]) for first in range(0, len(lines), 5))
    text = text.replace("`` ", '"').replace(" ''", '"').replace("( ", "(")
    return re.sub(r" ([.,;:?!)])", r"\1", text) + "\n"
