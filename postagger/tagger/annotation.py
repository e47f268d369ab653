"""Words with all their fields, for one text or for a stream of them.

Many short texts share a batch. What a batch yields is kept as a list for each field, which is
quick to send from a worker process, and becomes Words only at the end.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import accumulate, repeat
from numbers import Number
from typing import Any, NamedTuple

from postagger.core.batch import Batch, batch_of
from postagger.core.limits import WINDOW
from postagger.core.options import FIELDS
from postagger.tagger import inputs, outputs
from postagger.tagger.results import Word
from postagger.tagger.sharing import without_garbage_collection
from postagger.tagger.workspace import Workspace

Text = str | list[str]  # Running text, or the words of one sentence.

BETWEEN_TEXTS = "\n\n"
LEARNT_FIELDS = FIELDS[1:]


class Sheet(NamedTuple):
    """The words of one batch."""

    columns: list[list[Any] | None]  # For each field of a Word, or None where there is none.
    stops: list[int]  # Of each sentence.
    owners: list[int]  # The number of each sentence's text.


def annotate(workspace: Workspace, text: Text, given: dict[int, str]) -> list[list[Word]]:
    if isinstance(text, str):
        return _gathered(1, _text_sheets(workspace, {0: text}))[0]
    return _gathered(1, _sentence_sheets(workspace, {0: text}, given))[0]


def annotate_all(
    workspace: Workspace, texts: Iterator[Any], jobs: int
) -> Iterator[list[list[Word]]]:
    from postagger.system.parallel import parallel_map

    with parallel_map(partial(_sheets, workspace), _groups(texts), jobs) as results:
        for count, sheets in results:
            # Handing each over, and keeping none, frees it as soon as the caller is done with it.
            gathered = _gathered(count, sheets)[::-1]
            while gathered:
                yield gathered.pop()


def _groups(texts: Iterator[Any]) -> Iterator[list[Text]]:
    """Each is a window's worth at most, or one text. The first are small, to answer at once."""
    group: list[Text] = []
    size = 0
    room = 64
    try:
        for number, value in enumerate(texts):
            text = value if type(value) is str else _text(value, number)
            own_size = len(text) + len(BETWEEN_TEXTS)
            if group and size + own_size > room:
                yield group
                group, size, room = [], 0, min(2 * room, WINDOW)
            group.append(text)
            size += own_size
    except Exception:
        yield group  # The texts before a bad one are not lost.
        raise
    yield group


def _text(value: Any, number: int) -> Text:
    """A table's cell can be empty, or have been taken for a number."""
    if inputs.is_missing(value):
        return ""
    if isinstance(value, Number):
        return str(value)
    if isinstance(value, str | bytes) or not isinstance(value, Iterable):
        return inputs.string(value, f"text {number:,}")
    return inputs.sentence(value)


def _sheets(workspace: Workspace, group: list[Text]) -> tuple[int, list[Sheet]]:
    texts = {number: text for number, text in enumerate(group) if isinstance(text, str)}
    sheets = list(_text_sheets(workspace, texts))
    if len(texts) < len(group):
        sentences = {n: words for n, words in enumerate(group) if isinstance(words, list)}
        sheets += _sentence_sheets(workspace, sentences, {})
    return len(group), sheets


def _text_sheets(workspace: Workspace, texts: dict[int, str]) -> Iterator[Sheet]:
    numbers = list(texts)
    origins = list(accumulate((len(t) + len(BETWEEN_TEXTS) for t in texts.values()), initial=0))
    for offset, batch in workspace.pieces(BETWEEN_TEXTS.join(texts.values())):
        fields = _fields(workspace, batch)
        words = workspace.words(batch)
        owners, starts, ends = outputs.offsets(batch, [origin - offset for origin in origins])
        stops = list(map(batch.stop, range(len(owners))))
        yield Sheet([words, *fields, starts, ends], stops, [numbers[owner] for owner in owners])


def _sentence_sheets(
    workspace: Workspace, sentences: dict[int, list[str]], given: dict[int, str]
) -> Iterator[Sheet]:
    sentences = {number: words for number, words in sentences.items() if words}
    batch = batch_of(list(sentences.values()))
    batch.given = given
    words = [word for sentence in sentences.values() for word in sentence]
    fields = _fields(workspace, batch)
    if batch.size < len(words):
        fields = [None if values is None else _with_gaps(values, words) for values in fields]
    stops = list(accumulate(map(len, sentences.values())))
    yield Sheet([words, *fields, None, None], stops, list(sentences))


def _fields(workspace: Workspace, batch: Batch) -> list[list[Any] | None]:
    columns = workspace.tag(batch, workspace.options._replace(fields=LEARNT_FIELDS[1:])).columns
    return [columns[name].listed() if name in columns else None for name in LEARNT_FIELDS]


def _with_gaps(values: list[str], words: list[str]) -> list[str]:
    """An empty word is not a token of the batch, and all that is known of it is empty."""
    remaining = iter(values)
    return [next(remaining) if word else "" for word in words]


@without_garbage_collection()
def _gathered(count: int, sheets: Iterable[Sheet]) -> list[list[list[Word]]]:
    """The sentences of each of `count` texts."""
    texts: list[list[list[Word]]] = [[] for _ in range(count)]
    for columns, stops, owners in sheets:
        rows = zip(*(repeat(None) if c is None else c for c in columns), strict=False)
        # This is Word._make without a call of Python code for each word.
        words: list[Word] = list(map(tuple.__new__, repeat(Word), rows))
        first = 0
        for stop, owner in zip(stops, owners, strict=True):
            texts[owner].append(words[first:stop])
            first = stop
    return texts
