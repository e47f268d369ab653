"""The Penn Treebank's own files: `.mrg` trees, and `.pos` tagged text with chunk brackets."""

from __future__ import annotations

import re
from collections.abc import Iterator

from postagger.core.limits import TREE_DEPTH
from postagger.core.sentence import Sentence
from postagger.corpus.file import CorpusFile
from postagger.corpus.layout import Layout
from postagger.corpus.readers import slash
from postagger.corpus.readers.tokens import add_token
from postagger.errors import quoted
from postagger.formats.escapes import unescape_slash

TRACE = "-NONE-"
RULE = re.compile(r"====+\s*$")
NOTICE = re.compile(r"\*x\*(\s|x)")  # Starts the lines of a copyright box.
BRACKETS = ("[", "]")
CLOSERS = ("''", ")", "-RRB-")


def is_trees(sample: list[str]) -> bool:
    text = " ".join(line for line in sample if not NOTICE.match(line))
    starts_tree = re.match(r"\s*\(\s*([\w-]+\s*)?\(", text)
    return bool(starts_tree and re.search(r"\([^\s()]+ +[^\s()]+ *\)", text))


def is_chunked(sample: list[str]) -> bool:
    tokens = slash.first_tokens([line for line in sample if not _is_divider(line)])
    words = [token for token in tokens if token not in BRACKETS]
    has_marks = len(words) < len(tokens) or any(map(_is_divider, sample))
    return has_marks and slash.share_tagged(words, "/") > slash.MOSTLY


def read_trees(file: CorpusFile) -> Iterator[Sentence]:
    builder = file.builder(Layout())
    depth = 0
    atoms: list[str] = []  # Since the last bracket. A leaf has two: its tag and its word.
    first_line = 0
    for number, line in file.lines:
        for piece in () if NOTICE.match(line) else _pieces(line):
            if piece not in "()":
                atoms.append(piece)
                if depth == 0:
                    builder.reject(number, f"{quoted(piece)} is outside any tree")
                continue
            if piece == ")" and len(atoms) == 2:
                if atoms[0] != TRACE:
                    builder.add(unescape_slash(atoms[1]), atoms[0], number)
            elif len(atoms) > (piece == "("):
                builder.reject(number, f"{quoted(' '.join(atoms))} is not a leaf, (TAG word)")
            atoms.clear()
            first_line = number if depth == 0 else first_line
            depth += 1 if piece == "(" else -1
            if depth < 0:
                builder.reject(number, "this ')' closes no tree")
            elif depth > TREE_DEPTH:
                builder.reject(number, f"the tree is over {TREE_DEPTH:,} levels deep")
            if not 0 < depth <= TREE_DEPTH:
                yield builder.take()
                depth = 0
    if depth > 0:
        builder.reject(first_line, "the tree that starts here is never closed")
    yield builder.take()


def read_chunked(file: CorpusFile) -> Iterator[Sentence]:
    """Blank lines also stand between chunks, so a sentence ends at a rule or the tag `.`."""
    builder = file.builder(Layout(), unescape_slash)
    stopped = False
    for number, line in file.lines:
        if _is_divider(line):
            stopped = True
            continue
        for token in line.split():
            if token in BRACKETS:
                continue
            tag = token.rpartition("/")[2]
            if stopped and tag not in CLOSERS:
                yield builder.take()
                stopped = False
            add_token(builder, token, "/", number)
            stopped = stopped or tag == "."
    yield builder.take()


def _pieces(line: str) -> list[str]:
    return line.replace("(", " ( ").replace(")", " ) ").split()


def _is_divider(line: str) -> bool:
    return bool(RULE.match(line) or NOTICE.match(line))
