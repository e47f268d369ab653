"""Having the teacher label sentences, into files that each appear only once they are whole."""

from __future__ import annotations

import gzip
from pathlib import Path

from teacher import Teacher

from postagger.system.saving import atomic_write


def label_into(path: Path, teacher: Teacher, sentences: list[str]) -> None:
    """Write CoNLL-U, unless an earlier run has. Spaces part the tokens of each sentence."""
    if path.exists():
        return
    lines = []
    for rows in filter(None, teacher.label([sentence.split() for sentence in sentences])):
        for number, row in enumerate(rows, 1):
            lines.append("\t".join([str(number), *row, "_", "_", "_", "_"]) + "\n")
        lines.append("\n")
    path.parent.mkdir(parents=True, exist_ok=True)
    with atomic_write(path) as stream:
        stream.write(gzip.compress("".join(lines).encode(), 6, mtime=0))
