"""Corpora with a token a row: TSV, vertical and CoNLL files, and spreadsheet exports."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import dropwhile, islice, pairwise

from postagger.core.sentence import Sentence
from postagger.corpus.columns import Columns
from postagger.corpus.file import CorpusFile, without_markup
from postagger.corpus.headers import find_header, is_plain_header
from postagger.corpus.layout import NotTagged
from postagger.corpus.profiles import Profile, share
from postagger.corpus.readers import rows as splitting
from postagger.corpus.sentence_ends import ENDS, Row, tokens_of, with_ends
from postagger.errors import quoted

SAMPLE_ROWS = 1000  # The layout is judged from these.
# Wider tables with tabs or spaces may be CoNLL's, which add a column for each predicate.
FIXED_WIDTH = 8
QUOTED_CELL = re.compile(r'(?:^|\t)"(?:[^"\t]|"")+"(?=\t|$)')
NEGRA_START = re.compile(r"#FORMAT [34]\b|#BOS \d+ \d")
NEGRA_NOTES = re.compile(r"%%|#(FORMAT|BOS|[5-9]\d\d\s)")  # The numbers are phrases.


def is_tsv(sample: list[str]) -> bool:
    return _delimiter(sample, "\t") is not None


def is_vertical(sample: list[str]) -> bool:
    return _delimiter(sample, " ") is not None and _has_tags(sample, " ")


def is_csv(sample: list[str]) -> bool:
    delimiter = _delimiter(sample, ",;|")
    return delimiter is not None and _has_tags(sample, delimiter)


def is_negra(sample: list[str]) -> bool:
    return any(map(NEGRA_START.match, sample))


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
    sample = _first_rows(rows, file.name)
    if not sample:
        return iter(())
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
        # Where the last column has gaps, a cell too many may only push an empty one out.
        has_gaps = any(len(cells) == width and not cells[-1] for cells in tokens)
        sample = list(splitting.no_wider(sample, width, has_gaps))
        rows = splitting.no_wider(rows, width, has_gaps)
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
    quoted_lines = [line for line in sample if '"' in line and len(QUOTED_CELL.findall(line)) > 1]
    if delimiter == "\t" and 2 * len(quoted_lines) < len(sample):
        return splitting.split_at_tabs(lines)
    return splitting.split_csv(lines, delimiter)


def _first_rows(rows: Iterator[Row], source: str) -> list[Row]:
    """There is a token among them, if there are any."""
    sample = list(islice(dropwhile(lambda row: row[1] in ENDS, rows), SAMPLE_ROWS))
    if sample and not tokens_of(sample):
        line, problem = sample[0]
        raise NotTagged.at(source, line, str(problem))
    return sample


def _take_header(file: CorpusFile, sample: list[Row]) -> tuple[list[str], list[Row]]:
    tokens = tokens_of(sample)
    index = find_header(file.name, tokens, file.wanted)
    if index is None:
        return [], list(dropwhile(_is_title, sample))
    header = tokens[index]
    start = [cells for _, cells in sample].index(header)
    body = dropwhile(_is_rule, sample[start + 1 :])
    return header, [row for row in body if row[1] != header]


def _is_rule(row: Row) -> bool:
    """As under the header of a table in Markdown."""
    _, cells = row
    return isinstance(cells, list) and all(re.fullmatch(r"(:?---+:?)?", cell) for cell in cells)


def _is_title(row: Row) -> bool:
    _, cells = row
    return not cells or (isinstance(cells, list) and " " in cells[0] and not any(cells[1:]))


def _usual_width(rows: list[list[str]]) -> int:
    widths = Counter(max(len(cells), 2) for cells in rows)
    return max(sorted(widths), key=widths.__getitem__, default=2)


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
    if is_plain_header(rows[0]):
        return True
    for index in range(min(max(map(len, rows)), 12)):
        cells = [row[index] for row in rows if len(row) > index]
        if len(cells) < len(rows) / 2 or share(" " in cell for cell in cells[2:]) > 0.05:
            continue
        if index == 0 and max(map(len, rows)) > 2:
            continue
        is_few = len(set(cells)) < len(cells) / 3
        is_exported = delimiter != " " and len(rows) > 2 and index > 0
        is_known = Profile(cells).is_standard_tags
        if share(map(str.isupper, cells)) >= 0.5 or is_few or is_exported or is_known:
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
