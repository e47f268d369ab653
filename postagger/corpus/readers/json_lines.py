"""JSON Lines with a sentence on each line, as `tag`, Hugging Face, NLTK and spaCy give them."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from postagger.core.sentence import Sentence
from postagger.corpus.columns import kind_is
from postagger.corpus.file import CorpusFile
from postagger.corpus.profiles import share
from postagger.corpus.readers.records import Record, read_records
from postagger.corpus.sentence_ends import SENTENCE_END

# Also other JSON, and lists as Python prints them, so that the message can say what is wrong.
START = re.compile(r"""\s*(\{\s*"[^\t]*"\s*:\s*\[|\[\s*[\[{(]\s*["'\[{(][^\t]*$|[\[{]$)""")
NOT_A_SENTENCE = (
    'this is not a line of JSON with one sentence, such as {"tokens": [...], "tags": [...]}, '
    '{"tokens": [{"text": ..., "tag": ...}, ...]} or [["word", "TAG"], ...]'
)


def is_jsonl(sample: list[str]) -> bool:
    return START.match(sample[0]) is not None or share(map(START.match, sample[:9])) > 0.5


def read(file: CorpusFile) -> Iterator[Sentence]:
    return read_records(file, _records(file.lines))


def _records(lines: Iterable[tuple[int, str]]) -> Iterator[Record]:
    tokens: Sequence[dict[str, Any] | str]
    for number, line in lines:
        try:
            tokens = _tokens(json.loads(line)) if line.strip() else []
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            tokens = [NOT_A_SENTENCE]
        for token in tokens:
            yield number, token
        yield number, SENTENCE_END


def _tokens(sentence: Any) -> list[dict[str, Any]]:
    """From a list of pairs, a list of objects, or lists that run side by side."""
    if isinstance(sentence, list):
        return [*map(_numbered, sentence)]
    lists = {name: items for name, items in sentence.items() if isinstance(items, list)}
    words = lists[max(lists, key=lambda name: kind_is(name, "word"))]
    if not words or isinstance(words[0], list):
        return [*map(_numbered, words)]
    if isinstance(words[0], dict):
        return [_with_word(token, sentence) for token in words]
    columns = {
        "text" if items is words and kind_is(name, "sentence") else name: items
        for name, items in lists.items()
        if len(items) == len(words)
    }
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def _numbered(values: Any) -> dict[str, str]:
    if not isinstance(values, list) or not all(isinstance(value, str) for value in values):
        raise TypeError
    return {str(number): value for number, value in enumerate(values, 1)}


def _with_word(token: dict[str, Any], sentence: dict[str, Any]) -> dict[str, Any]:
    """spaCy gives only its offsets."""
    word = token.get("text")
    if isinstance(word, str):
        return token
    if word is not None:
        raise TypeError
    if "start" not in token or any(kind_is(name, "word") for name in token):
        return token
    return token | {"text": sentence["text"][token["start"] : token["end"]]}
