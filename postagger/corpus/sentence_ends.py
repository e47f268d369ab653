"""Where the sentences of a table end: by their numbers, at blank rows, or after full stops."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, pairwise

from postagger.corpus.columns import Columns
from postagger.corpus.profiles import Profile
from postagger.errors import quoted

Cells = list[str] | str  # A token's, or else one of ENDS, or the description of a problem.
Row = tuple[int, Cells]  # With its line's number.
BLANK = ""
END = "end"  # Of a paragraph or a document, say, and so of a sentence too.
SENTENCE_END = "end of sentence"  # A file that has these has one for every sentence.
ENDS = (BLANK, END, SENTENCE_END)
Marker = Callable[[Iterable[Row]], Iterator[Row]]

FULL_STOPS = frozenset(".!?。！？؟।")
CLOSERS = FULL_STOPS | {")", "]", "''", "”", "’", "»", "」", "』", "-RRB-"}
LAST_NUMBER = re.compile(r"(\d{1,18})\Z")
NOT_A_POSITION = re.compile(r"\d+[-.][1-9]\d*")  # CoNLL-U's ranges and empty nodes.
STRAY_BLANKS = 2


def tokens_of(rows: Iterable[Row]) -> list[list[str]]:
    return [cells for _, cells in rows if isinstance(cells, list)]


def with_ends(sample: list[Row], rest: Iterable[Row], columns: Columns, word: int) -> Iterable[Row]:
    """The rows, with one of ENDS where a sentence ends and nowhere else."""
    rows: Iterable[Row] = chain(sample, rest)
    if any(cells == SENTENCE_END for _, cells in sample):
        return rows
    markers, are_sure = _markers(sample, columns, word)
    for marker in markers:
        sample, rows = list(marker(sample)), marker(rows)
    if are_sure or not _lacks_ends(sample, word):
        return rows
    if _blanks(sample) <= STRAY_BLANKS:
        rows = _without_blanks(rows)
    return _at_full_stops(rows, word)


def _markers(sample: list[Row], columns: Columns, word: int) -> tuple[list[Marker], bool]:
    """The steps that use a table's numbers, and whether those find every end."""
    profiles = columns.profiles
    before = [
        at for at in range(word) if profiles[at].is_runs and not profiles[at].is_standard_tags
    ]
    after = [at for at in range(word + 1, len(profiles)) if _counts_sentences(profiles[at])]
    documents = [partial(_at_changes, column=at) for at in columns.named("document")[:1]]
    position = next((at for at in range(word) if _counts_tokens(profiles[at])), None)
    steps: list[Marker] = [_without_blanks, *documents]
    if position is not None:
        steps.append(partial(_without_ranges, column=position))

    numbered = [at for at in columns.named("sentence") if profiles[at].filled]
    if numbered:
        return [*steps, partial(_at_numbers, column=numbered[0], position=position)], True
    if position is not None:
        return [*steps, partial(_at_restarts, column=position)], True
    labels = [
        at for at in before + (after if not _blanks(sample) else []) if len(profiles[at].values) > 1
    ]
    if not labels:
        return [*documents], False
    finest = max(labels, key=lambda at: len(profiles[at].values))
    if finest in columns.named("document") or _blanks_go_further(sample, finest):
        return [partial(_at_changes, column=finest)], False
    return [*steps, partial(_at_numbers, column=finest, position=None)], False


def _counts_tokens(column: Profile) -> bool:
    numbers = [int(cell) for cell in column.cells if cell.isdecimal() and len(cell) < 19]
    steps = [after - before for before, after in pairwise(numbers)]
    if not column.is_numbers or not steps or min(numbers) > 1 or column.is_runs:
        return False
    restarts = numbers[1:].count(min(numbers))
    return restarts > 0 and steps.count(1) + restarts > 0.8 * len(steps)


def _counts_sentences(column: Profile) -> bool:
    if not column.is_runs or column.share(str.isdecimal) < 1:
        return False
    numbers = [_number(cell) or 0 for cell in column.filled]
    return all(0 <= after - before <= 1 for before, after in pairwise(numbers))


def _blanks_go_further(sample: list[Row], column: int) -> bool:
    """Whether blank rows mark all that a column does, so that its numbers may be documents'."""
    if _blanks(sample) > 0.7 * len(tokens_of(sample)):
        return False  # There is one after every row.
    marked = [cells for _, cells in _at_changes(sample, column)]
    return not any(isinstance(before, list) and after == END for before, after in pairwise(marked))


def _lacks_ends(sample: list[Row], word: int) -> bool:
    """Whether far more full stops stand inside the sentences than at their ends."""
    words = [_cell(cells, word) if isinstance(cells, list) else None for _, cells in sample]
    ends = [before for before, after in pairwise(words) if before is not None and after is None]
    inside = sum(
        before in FULL_STOPS and after is not None and after not in CLOSERS and not after.islower()
        for before, after in pairwise(words)
    )
    if _blanks(sample) > STRAY_BLANKS:  # They are meant, though they may part whole posts.
        return inside > 10 * len(ends)
    return not ends or inside > max(len(ends), 2 * sum(last in CLOSERS for last in ends))


def _blanks(sample: list[Row]) -> int:
    """How many tokens come right after a blank row."""
    return sum(a == BLANK and isinstance(b, list) for (_, a), (_, b) in pairwise(sample))


def _without_blanks(rows: Iterable[Row]) -> Iterator[Row]:
    return (row for row in rows if row[1] != BLANK)


def _at_full_stops(rows: Iterable[Row], column: int) -> Iterator[Row]:
    has_stopped = False
    for line, cells in rows:
        if isinstance(cells, list):
            word = _cell(cells, column)
            if has_stopped and word not in CLOSERS:
                yield line, END
            has_stopped = word in FULL_STOPS or (has_stopped and word in CLOSERS)
        yield line, cells


def _at_changes(rows: Iterable[Row], column: int) -> Iterator[Row]:
    label = ""
    for line, cells in rows:
        if isinstance(cells, list) and _cell(cells, column) not in ("", label):
            label = cells[column]
            yield line, END
        yield line, cells


def _at_restarts(rows: Iterable[Row], column: int) -> Iterator[Row]:
    """A sentence starts where the count falls back, even if its first word has been deleted."""
    previous = 0
    for line, cells in rows:
        if isinstance(cells, list):
            position = _number(_label(cells, column))
            if position is not None:
                if position <= min(previous, 1) or position == 2 < previous:
                    yield line, END
                previous = position
        yield line, cells


def _at_numbers(rows: Iterable[Row], column: int, position: int | None) -> Iterator[Row]:
    """As `_at_changes`, but a number that is out of place was mistyped."""
    earlier = current = ""
    previous: Cells = END
    for (line, cells), (_, following) in pairwise(chain(rows, [(0, END)])):
        label = _label(cells, column)
        if cells == END:  # Of a document, so any number may come next.
            earlier = current = ""
        elif label not in ("", current):
            after = _label(following, column)
            if following != END and after in ("", label):
                is_mistyped = False
            elif position is None:
                is_mistyped = _is_out_of_order(current, label, after)
            else:  # A sentence of one word does not count on from the last, nor into the next.
                counts = [_label(row, position) for row in (previous, cells, following)]
                is_mistyped = any(_follows(later, count) for count, later in pairwise(counts))
            if is_mistyped:
                yield line, f"the sentence number {quoted(label)} is out of place"
                continue
            if current:
                yield line, END
            is_in_order = _follows(label, current) or _follows(current, label)  # Or starts afresh.
            if label == earlier and _number(label) is not None and not is_in_order:
                yield line, f"sentence {quoted(label)} goes on after sentence {quoted(current)}"
            earlier, current = current, label
        previous = cells
        yield line, cells


def _is_out_of_order(before: str, label: str, after: str) -> bool:
    """For a label that only one row has. It may be the first or the last."""
    if before and after:
        return after == before or _follows(after, before)
    neighbour = before or after
    return _number(neighbour) is not None and not (
        _follows(label, before) or _follows(after, label)
    )


def _without_ranges(rows: Iterable[Row], column: int) -> Iterator[Row]:
    for row in rows:
        label = _label(row[1], column)
        if label.isdecimal() or not NOT_A_POSITION.fullmatch(label):
            yield row


def _label(cells: Cells, column: int) -> str:
    """pandas writes 7.0 for 7 in a column with gaps."""
    label = _cell(cells, column) if isinstance(cells, list) else ""
    return label.removesuffix(".0") if label.endswith(".0") else label


def _follows(label: str, previous: str) -> bool:
    number = _number(previous)
    return number is not None and _number(label) == number + 1


def _number(label: str) -> int | None:
    match = LAST_NUMBER.search(label, max(len(label) - 20, 0))
    return int(match[1]) if match else None


def _cell(cells: list[str], column: int) -> str:
    return cells[column] if column < len(cells) else ""
