"""Rebuild the bundled models: a teacher learns the treebank and labels text, and ours learn both.

Each step leaves its result in the work folder, and is not repeated while that is there.
"""

from __future__ import annotations

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
import students
import text
import torch
from labelling import label_into
from teacher import Row, Teacher, fine_tune
from tqdm import tqdm

from postagger import Tagger, read_corpus
from postagger.system.saving import atomic_write

MODELS = Path(__file__).parent.parent
TREEBANK = "ud/en_ewt-ud-train.conllu"
ROUNDS = (175_000, 150_000, 130_000)  # Sentences.
PART = 5000  # Sentences, which take about a minute to label.
TEACHER_EPOCHS = 3
FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("corpora", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--work", type=FOLDER, default="build/recipe")
@click.option("--output", type=FOLDER, default=MODELS)
@click.option("--encoder", default="FacebookAI/roberta-base", help="A hub name, or a folder.")
@click.option("--wordnet", type=FOLDER, default="/usr/share/wordnet", help="Its dict folder.")
def build(corpora: Path, work: Path, output: Path, encoder: str, wordnet: Path) -> None:
    if not (wordnet / "noun.exc").exists():
        raise click.UsageError(f"{wordnet} has no WordNet: Debian's package is wordnet-base")
    for folder in (work, output):
        folder.mkdir(parents=True, exist_ok=True)
    treebank = corpora / TREEBANK
    seed = students.train_seed(treebank, MODELS / "abbreviations.txt")
    teacher = trained_teacher(work / "teacher.pt", encoder, treebank)
    pool, set_aside = remembered(work / "text.json", text.cut, corpora / "text", seed)
    for genre, sentences in set_aside.items():
        label_into(work / f"set-aside/{genre}.conllu.gz", teacher, sentences)

    labelled: list[Path] = []
    sources = students.Sources(treebank, labelled, wordnet, seed.model)
    for number, count in enumerate(ROUNDS):
        chosen = remembered(work / f"round-{number}.json", choose, pool, sources, count)
        for sentence in chosen:
            del pool[sentence]
        for first in tqdm(range(0, len(chosen), PART), "Labelling"):
            labelled.append(work / f"labelled/{len(labelled):04}.conllu.gz")
            label_into(labelled[-1], teacher, chosen[first : first + PART])

    for name, student in students.train_all(sources):
        student.save(output / f"{name}.model")


def choose(pool: dict[str, int], sources: students.Sources, count: int) -> list[str]:
    """Each round after the first asks about what a student of the earlier ones finds hardest."""
    if not sources.labelled:
        return text.varied(pool, Tagger(sources.seed), count)
    return text.hardest(pool, Tagger(students.train(sources, "crf", "xpos")), count)


def remembered(path: Path, step: Callable[..., Any], *arguments: Any) -> Any:
    if not path.exists():
        with atomic_write(path) as stream:
            stream.write(json.dumps(step(*arguments)).encode())
    return json.loads(path.read_bytes())


def trained_teacher(path: Path, encoder: str, treebank: Path) -> Teacher:
    if not path.exists():
        teacher = fine_tune(encoder, rows_of(treebank), TEACHER_EPOCHS)
        with atomic_write(path) as stream:
            teacher.save(stream)
    return Teacher.load(path).to(torch.bfloat16)


def rows_of(treebank: Path) -> list[list[Row]]:
    return [
        [
            Row(word, *(sentence.columns[field][at] or "_" for field in Row._fields[1:]))
            for at, (word, _) in enumerate(sentence)
        ]
        for sentence in read_corpus(treebank)
    ]


if __name__ == "__main__":
    build()
