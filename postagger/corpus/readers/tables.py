"""Corpora with a token a row: TSV, vertical and CoNLL files, and spreadsheet exports."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise

from postagger.core.sentence import Sentence
from postagger.corpus.columns import Columns
from postagger.corpus.file import CorpusFile, without_markup
from postagger.corpus.headers import find_header
from postagger.corpus.profiles import share
from postagger.corpus.readers import rows as splitting
from postagger.corpus.sentence_ends import Row, tokens_of, with_ends
from postagger.errors import quoted

SAMPLE_ROWS = 1000  # The layout is judged from these.
# Wider tables with tabs or spaces may be CoNLL's, which add a column for each predicate.
FIXED_WIDTH = 8
QUOTED_CELL = re.compile(r'(?:^|\t)"(?:[^"\t]|"")+"(?=\t|$)')
NEGRA_NOTES = re.compile(r"%%|#(FORMAT|BOS|[5-9]\d\d\s)")  # The numbers are phrases.


def is_tsv(sample: list[str]) -> bool:
    return _delimiter(sample, "\t") is not None


def is_vertical(sample: list[str]) -> bool:
    return _delimiter(sample, " ") is not None and _has_tags(sample, " ")


def is_csv(sample: list[str]) -> bool:
    delimiter = _delimiter(sample, ",;|")
    return delimiter is not None and _has_tags(sample, delimiter)


def is_negra(sample: list[str]) -> bool:
    return any(re.match(r"#FORMAT [34]\b|#BOS \d+ \d", line) for line in sample)


def read_vertical(file: CorpusFile) -> Iterator[Sentence]:
    return _read_delimited(file, _delimiter(file.sample, "\t ") or "\t")


def read_csv(file: CorpusFile) -> Iterator[Sentence]:
    return _read_delimited(file, _delimiter(file.sample, ",;\t|") or ",")


def read_negra(file: CorpusFile) -> Iterator[Sentence]:
    return read_table(file, splitting.split_at_spaces(_negra_lines(file.lines)), is_ragged=True)


def read_table(
    file: CorpusFile, rows: Iterator[Row], header: list[str] | None = None, is_ragged: bool = False
) -> Iterator[Sentence]:
    """Sentences from rows of cells, whatever they were split from.

    Without a `header`, the rows may start with their own. Unless they are ragged, one with more
    cells than the rest is a fault.
    """
    sample = _first_rows(rows)
    if not tokens_of(sample):
        return splitting.build(sample, file.builder(file.layout))
    keys = header
    if header is None:
        header, sample = _take_header(file, sample)
        if header:  # Files that were joined repeat it.
            rows = (row for row in rows if row[1] != header)
    tokens = tokens_of(sample)
    width = max(len(header), _usual_width(tokens))
    if len(header) == width - 1 and share(cells[0].isdecimal() for cells in tokens) == 1:
        header = ["", *header]  # R gives its row numbers no title.
    if not is_ragged:
        sample = list(splitting.no_wider(sample, width))
        rows = splitting.no_wider(rows, width)
    columns = Columns(file.name, tokens_of(sample), header)
    if not tokens:
        return iter(())
    layout = columns.layout(file.wanted)
    if keys:  # The file has no columns that people could count.
        layout = layout._replace(titles=[*map(quoted, keys), *layout.titles[len(keys) :]])
    return splitting.build(with_ends(sample, rows, columns, layout.word), file.builder(layout))


def _read_delimited(file: CorpusFile, delimiter: str) -> Iterator[Sentence]:
    is_wide = _usual_width(_sample_cells(file.sample, delimiter)) > FIXED_WIDTH
    rows = _split(file.lines, delimiter, file.sample)
    return read_table(file, rows, is_ragged=is_wide and delimiter.isspace())


def _split(lines: Iterable[tuple[int, str]], delimiter: str, sample: list[str]) -> Iterator[Row]:
    if delimiter == " ":
        return splitting.split_at_spaces(lines)
    # A bare " is a common token, so quotes between tabs count only if all text has them.
    if delimiter == "\t" and share(len(QUOTED_CELL.findall(line)) > 1 for line in sample) < 0.5:
        return splitting.split_at_tabs(lines)
    return splitting.split_csv(lines, delimiter)


def _first_rows(rows: Iterator[Row]) -> list[Row]:
    sample: list[Row] = []
    while not tokens_of(sample) and (more := list(islice(rows, SAMPLE_ROWS))):
        sample = [row for row in sample if row[1]] + more
    return sample


def _take_header(file: CorpusFile, sample: list[Row]) -> tuple[list[str], list[Row]]:
    tokens = tokens_of(sample)
    index = find_header(file.name, tokens, file.wanted)
    if index is None:
        return [], sample
    header = tokens[index]
    start = [cells for _, cells in sample].index(header)
    return header, [row for row in sample[start:] if row[1] != header]


def _usual_width(rows: list[list[str]]) -> int:
    """The greatest that is not rare, since a last cell that is empty may be left out."""
    widths = Counter(map(len, rows))
    common = [width for width, count in widths.items() if count > max(len(rows) / 4, 1)]
    return max(common or [min(widths, default=0), 2])


def _sample_cells(sample: list[str], delimiter: str) -> list[list[str]]:
    return tokens_of(_split(enumerate(sample), delimiter, sample))


def _delimiter(sample: list[str], delimiters: str) -> str | None:
    """The first delimiter that cuts nearly every line into cells, and as many as its neighbour."""
    for delimiter in delimiters:
        if not any(delimiter in line for line in without_markup(sample)):
            continue
        rows = _sample_cells(sample, delimiter)
        if delimiter == "\t":
            is_table = share(sum(map(bool, cells)) > 1 for cells in rows) > 0.5
        else:
            widths = [len(cells) for cells in rows]
            usual = max(map(widths.count, {*widths, 2} - {1}))
            steady = sum(before == after > 1 for before, after in pairwise(widths))
            is_table = max(usual, steady) > 0.7 * len(rows)
        if is_table:
            return delimiter
    return None


def _has_tags(sample: list[str], delimiter: str) -> bool:
    """Prose can fall into columns too. Tags are in capitals, or else are few and much repeated."""
    rows = [cells for cells in _sample_cells(sample, delimiter) if len(cells) > 1]
    for index in range(min(max(map(len, rows)), 12)):
        cells = [row[index] for row in rows if len(row) > index]
        if len(cells) < len(rows) / 2 or share(" " in cell for cell in cells[2:]) > 0.05:
            continue
        if index == 0 and max(map(len, rows)) > 2:
            continue
        is_few = len(set(cells)) < len(cells) / 3
        is_exported = delimiter != " " and len(rows) > 2 and index > 0
        if share(map(str.isupper, cells)) >= 0.5 or is_few or is_exported:
            return True
    return False


def _negra_lines(lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """Only the tokens, and a blank line after each sentence."""
    in_table = False  # Of editors, origins and the like.
    for number, line in lines:
        if line.startswith(("#BOT", "#EOT")):
            in_table = line.startswith("#BOT")
        elif not in_table and not NEGRA_NOTES.match(line):
            yield number, "</s>" if line.startswith("#EOS") else line
