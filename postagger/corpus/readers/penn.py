"""The Penn Treebank's own files: `.mrg` trees, and `.pos` tagged text with chunk brackets."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from postagger.core.limits import TREE_DEPTH
from postagger.core.sentence import Sentence
from postagger.corpus.readers.slash import add_token, unescape
from postagger.errors import quoted

PIECE = re.compile(r"[()]|[^\s()]+")
TRACE = "-NONE-"
RULE = "===="
NOTICE = "*x*"  # Starts the lines of a copyright box.
CLOSERS = ("''", ")", "-RRB-")


def read_trees(lines: Iterable[tuple[int, str]]) -> Iterator[Sentence]:
    sentence = Sentence()
    depth = 0
    atoms: list[str] = []  # Since the last bracket. A leaf has two: its tag and its word.
    first_line = 0
    for number, line in lines:
        for piece in () if line.startswith(NOTICE) else PIECE.findall(line):
            if piece not in "()":
                atoms.append(piece)
                if depth == 0:
                    sentence.reject(number, f"{quoted(piece)} is outside any tree")
                continue
            if piece == ")" and len(atoms) == 2:
                if atoms[0] != TRACE:
                    sentence.add(unescape(atoms[1]), atoms[0], number)
            elif len(atoms) > (piece == "("):
                sentence.reject(number, f"{quoted(' '.join(atoms))} is not a leaf, (TAG word)")
            atoms.clear()
            first_line = number if depth == 0 else first_line
            depth += 1 if piece == "(" else -1
            if depth < 0:
                sentence.reject(number, "this ')' closes no tree")
            elif depth > TREE_DEPTH:
                sentence.reject(number, f"the tree is over {TREE_DEPTH:,} levels deep")
            if not 0 < depth <= TREE_DEPTH:
                yield sentence
                sentence = Sentence()
                depth = 0
    if depth > 0:
        sentence.reject(first_line, "the tree that starts here is never closed")
    yield sentence


def read_chunked(lines: Iterable[tuple[int, str]]) -> Iterator[Sentence]:
    """Blank lines also stand between chunks, so a sentence ends at a rule or the tag `.`."""
    sentence = Sentence()
    stopped = False
    for number, line in lines:
        if line.startswith((RULE, NOTICE)):
            stopped = True
            continue
        for token in line.split():
            if token in ("[", "]"):
                continue
            tag = token.rpartition("/")[2]
            if stopped and tag not in CLOSERS:
                yield sentence
                sentence = Sentence()
                stopped = False
            add_token(sentence, token, "/", number)
            stopped = stopped or tag == "."
    yield sentence
