"""CoNLL-U as a corpus."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from postagger.core.sentence import Sentence
from postagger.formats.conllu import NON_WORD_ID, NOT_A_ROW

FORM = 1
FIELDS = {"lemma": 2, "upos": 3, "xpos": 4, "feats": 5}


def read_sentences(
    lines: Iterable[tuple[int, str]], column: int, fields: Iterable[str]
) -> Iterator[Sentence]:
    """`column` counts from 0. Ranges and empty nodes are not words."""
    sentence = Sentence()
    for number, line in lines:
        row = line.split("\t")
        if len(row) >= 10 and row[0].isdecimal():
            if row[0] == "1" and sentence:  # Files were joined without a blank line.
                yield sentence
                sentence = Sentence()
            sentence.add(row[FORM], "" if row[column] == "_" else row[column], number)
            for name in fields:
                value = row[FIELDS[name]]
                is_real = value != "_" or name == "feats" or (name, row[FORM]) == ("lemma", "_")
                sentence.columns.setdefault(name, []).append(value if is_real else None)
        elif not line.strip():
            yield sentence
            sentence = Sentence()
        elif line.startswith("#"):
            if sentence and line.startswith(("# sent_id", "# text", "# new")):
                yield sentence
                sentence = Sentence()
            _read_comment(sentence, line)
        elif len(row) < 10 or not NON_WORD_ID.fullmatch(row[0]):
            sentence.reject(number, NOT_A_ROW)
        elif "-" in row[0]:
            first, last = row[0].split("-")
            span = (len(sentence), len(sentence) + max(int(last) - int(first), 0) + 1, row[FORM])
            sentence.multiwords.append(span)
    yield sentence


def _read_comment(sentence: Sentence, line: str) -> None:
    key, _, value = line.lstrip("# ").partition("=")
    if key.strip() == "text":
        sentence.text = value.strip()
    elif key.startswith(("newpar", "newdoc")):
        sentence.starts_paragraph = True
