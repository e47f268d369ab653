"""JSON Lines as a corpus."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator

from postagger.core.sentence import Sentence

NOT_A_SENTENCE = 'this is not {"tokens": [{"text": ..., "tag": ...}, ...]}'


def read_sentences(lines: Iterable[tuple[int, str]]) -> Iterator[Sentence]:
    for number, line in lines:
        sentence = Sentence()
        try:
            for token in json.loads(line)["tokens"] if line.strip() else ():
                # str.strip, unlike token["text"].strip, is a TypeError for all but strings.
                sentence.add(str.strip(token["text"]), str.strip(token["tag"]), number)
        except (ValueError, LookupError, TypeError, RecursionError):
            sentence.reject(number, NOT_A_SENTENCE)
        yield sentence
