"""Words with all their fields, for one text or for a stream of them. Short texts share a batch."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import islice
from numbers import Number
from queue import SimpleQueue
from typing import Any

from postagger.core.batch import Batch, batch_of
from postagger.core.limits import WINDOW
from postagger.core.options import FIELDS
from postagger.system.parallel import parallel_map
from postagger.tagger import inputs
from postagger.tagger.results import Word
from postagger.tagger.sharing import without_garbage_collection
from postagger.tagger.sheets import Sheet
from postagger.tagger.workspace import Workspace

Text = str | list[str]  # Running text, or the words of one sentence.
Sheets = tuple[list[Sheet], Sheet]  # Of a group's running texts, and of its lists of words.

BETWEEN_TEXTS = "\n\n"
FIRST_GROUP = 64  # Characters. Each has twice the last one's, so the first answers come at once.


def annotate_text(workspace: Workspace, text: str) -> list[list[Word]]:
    sentences: list[list[Word]] = []
    with without_garbage_collection():
        for offset, batch in workspace.split_with_offsets(text):
            _sheet(workspace, batch, offset).add_text(sentences, 0, len(text))
    return sentences


def annotate_words(workspace: Workspace, batch: Batch, words: list[str]) -> list[list[Word]]:
    return _one_sentence(_sheet(workspace, batch, 0), words)


def annotate_all(
    workspace: Workspace, texts: Iterator[Any], jobs: int
) -> Iterator[list[list[Word]]]:
    for group, (of_texts, of_lists) in _tagged(workspace, _groups(texts), jobs):
        origin = 0
        for text in group:
            if isinstance(text, str):
                sentences: list[list[Word]] = []
                for sheet in of_texts:
                    sheet.add_text(sentences, origin, origin + len(text))
                origin += len(text) + len(BETWEEN_TEXTS)
                yield sentences
            else:
                yield _one_sentence(of_lists, text)


def _tagged(
    workspace: Workspace, groups: Iterator[list[Text]], jobs: int
) -> Iterator[tuple[list[Text], Sheets]]:
    """The texts are read here and not in the pool's thread, which a database's cursor forbids."""
    tasks: SimpleQueue[list[Text] | None] = SimpleQueue()
    waiting: deque[list[Text]] = deque()
    failure = None
    with parallel_map(partial(_sheets, workspace), iter(tasks.get, None), jobs) as results:
        try:
            while True:
                try:
                    for group in islice(groups, (1 if jobs == 1 else 2 * jobs) - len(waiting)):
                        tasks.put(group)
                        waiting.append(group)
                except Exception as error:
                    failure = error  # The texts before a bad one are not lost.
                if not waiting:
                    break
                yield waiting.popleft(), next(results)
        finally:
            tasks.put(None)
    if failure is not None:
        raise failure


def _groups(texts: Iterator[Any]) -> Iterator[list[Text]]:
    """Each is a window's worth at most, or one text. A bad text's error comes in its turn."""
    group: list[Text] = []
    size = 0
    room = FIRST_GROUP
    fault = None
    try:
        for number, value in enumerate(texts):
            text = value if type(value) is str else _text(value, number)
            own_size = len(text if isinstance(text, str) else " ".join(text)) + len(BETWEEN_TEXTS)
            if group and size + own_size > room:
                yield group
                group, size, room = [], 0, min(2 * room, WINDOW)
            group.append(text)
            size += own_size
    except Exception as error:
        fault = error
    yield group
    if fault is not None:
        raise fault


def _text(value: Any, number: int) -> Text:
    """A table's cell can be empty, or have been taken for a number."""
    if inputs.is_missing(value):
        return ""
    if isinstance(value, Number):
        return str(value)
    if isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable):
        return inputs.string(value, f"text {number:,}")
    return inputs.sentence(value)


def _sheets(workspace: Workspace, group: list[Text]) -> Sheets:
    joined = BETWEEN_TEXTS.join([text for text in group if isinstance(text, str)])
    batches = workspace.split_with_offsets(joined)
    lists = [words for words in group if isinstance(words, list) and words]
    of_texts = [_sheet(workspace, batch, offset) for offset, batch in batches]
    return of_texts, _sheet(workspace, batch_of(lists), 0)


def _sheet(workspace: Workspace, batch: Batch, offset: int) -> Sheet:
    return Sheet(workspace.tag(batch, workspace.options._replace(fields=FIELDS[2:])), offset)


def _one_sentence(sheet: Sheet, words: list[str]) -> list[list[Word]]:
    return [sheet.of_words(words)] if words else []
