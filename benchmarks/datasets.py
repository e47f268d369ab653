"""The benchmark corpora, from the folder named by POSTAGGER_CORPORA (see corpora/README.md)."""

import gzip
import os
import re
import tempfile
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from postagger import read_corpus
from postagger.core.sentence import Sentence

ROOT = Path(os.environ.get("POSTAGGER_CORPORA", "corpora/real")).resolve()
os.environ["NLTK_DATA"] = str(ROOT / "nltk_data")

_scratch = tempfile.TemporaryDirectory(prefix="postagger-bench-")
SCRATCH = Path(_scratch.name)

# A trial shows that the tables can be made, from a little of each input and in one round.
IS_TRIAL = bool(os.environ.get("TRIAL"))
if IS_TRIAL:
    os.environ["BENCH_CACHE"] = str(SCRATCH)

TREEBANKS = {
    "English": "en_ewt",
    "French": "fr_sequoia",
    "Hungarian": "hu_szeged",
    "Turkish": "tr_imst",
    "German": "de_gsd",
    "Chinese": "zh_gsd",
}
WITHOUT_TRAINING = ("German", "Chinese")  # Their dev splits stand in.
COLUMNS = {
    "EWT UPOS": ("English", "upos"),
    "EWT XPOS": ("English", "xpos"),
    **{language: (language, "upos") for language in ("French", "Hungarian", "Turkish")},
}
NAMES = ["Penn sample", *COLUMNS, "Brown"]


def scaled(count: int) -> int:
    return max(count // 50, 1) if IS_TRIAL else count


@cache
def ud_path(language: str, part: str) -> Path:
    part = "dev" if part == "train" and language in WITHOUT_TRAINING else part
    path = ROOT / "ud" / f"{TREEBANKS[language]}-ud-{part}.conllu"
    if not IS_TRIAL:
        return path
    blocks = path.read_text(encoding="utf-8").split("\n\n")
    return write(path.name, (block + "\n\n" for block in blocks[: scaled(len(blocks))]))


@cache
def ud(language: str, part: str, column: str = "upos") -> list[Sentence]:
    return list(read_corpus(ud_path(language, part), column=column))


@cache
def nltk(name: str, tag_map: str | None = None) -> list[Sentence]:
    sentences = list(read_corpus(f"nltk:{name}", skip_invalid=True, tag_map=tag_map))
    files = sorted({sentence.source for sentence in sentences})
    kept = set(files[:: len(files) // 20] if IS_TRIAL else files)
    return [sentence for sentence in sentences if sentence.source in kept]


def split(name: str) -> tuple[list[Sentence], list[Sentence]]:
    """The training and the test sentences."""
    if name == "Penn sample":
        cut = len(nltk("treebank")) * 9 // 10
        return nltk("treebank")[:cut], nltk("treebank")[cut:]
    if name == "Brown":
        sentences = nltk("brown")
        tested = set(sorted({sentence.source for sentence in sentences})[9::10])
        train = [sentence for sentence in sentences if sentence.source not in tested]
        return train, [sentence for sentence in sentences if sentence.source in tested]
    language, column = COLUMNS[name]
    return ud(language, "train", column), ud(language, "test", column)


@cache
def training_file(name: str) -> Path:
    """A training split with just its words and tags."""
    return write_tsv(f"{name}.tsv", split(name)[0])


@cache
def paragraphs() -> list[str]:
    """The raw English text, of many genres."""
    found = []
    for path in sorted((ROOT / "text").glob("*.txt.gz")):
        lines = gzip.decompress(path.read_bytes()).decode().split("\n")
        found += filter(None, lines[: scaled(len(lines))])
    return found


def words(sentences: Iterable[Sentence]) -> list[list[str]]:
    return [[word for word, _ in sentence] for sentence in sentences]


def as_prose(sentences: list[list[str]]) -> str:
    """Tokens put back together as they would be typed, five sentences to a paragraph."""
    text = "\n\n".join(map(" ".join, groups([" ".join(words) for words in sentences], 5)))
    text = text.replace("`` ", '"').replace(" ''", '"').replace("( ", "(")
    return re.sub(r" ([.,;:?!)])", r"\1", text) + "\n"


def groups(items: list, size: int) -> list[list]:
    return [items[first : first + size] for first in range(0, len(items), size)]


def write(name: str, pieces: Iterable[str]) -> Path:
    path = SCRATCH / name
    path.parent.mkdir(exist_ok=True)
    with path.open("w", encoding="utf-8") as stream:
        stream.writelines(pieces)
    return path


def write_tokens(name: str, sentences: Iterable[list[str]]) -> Path:
    return write(name, (" ".join(words) + "\n" for words in sentences))


def write_tsv(name: str, sentences: Iterable[Sentence]) -> Path:
    return write(name, ("".join(f"{word}\t{tag}\n" for word, tag in s) + "\n" for s in sentences))
