"""Small files of a few columns, such as tag maps and lexicons."""

import csv
from collections.abc import Iterator

from postagger.errors import DataError, quoted
from postagger.formats.escapes import unescape_tsv
from postagger.system.streams import lines_of, read_text


def read_entries(path: str) -> Iterator[tuple[int, str, list[str]]]:
    """Each line's number, its key and its tags. With a tab after it, a key may have spaces."""
    for number, (key, *others) in read_cells(path):
        yield number, key, " ".join(others).split()


def read_cells(path: str) -> Iterator[tuple[int, list[str]]]:
    """Each line's number and its cells, of which the first and one more are filled."""
    lines = [(n, line) for n, line in lines_of(read_text(path, None), path) if line.strip()]
    # Commas and semicolons are words and tags too, so they part fields only if they always can.
    shared = [mark for mark in ";," if all(_parts(mark, line) for _, line in lines)]
    for number, line in lines:
        cells = _split(line, "\t" if "\t" in line.strip() else shared[0] if shared else " ")
        if not any(cells) or (line.startswith("# ") and len(cells) > 2):
            continue
        if not cells[0] or not any(cells[1:]):
            raise DataError.at(path, number, f"{quoted(line)} needs two columns, parted by a tab")
        yield number, cells


def _split(line: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        return line.split()
    if delimiter == "\t":
        cells = [cell.strip() for cell in line.split("\t")]
        if all(len(cell) > 2 and cell[0] == cell[-1] == '"' for cell in cells):
            return [cell[1:-1].replace('""', '"') for cell in cells]
        return [unescape_tsv(cell) for cell in cells]
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return [line]
    return [cell.strip() for cell in cells]


def _parts(mark: str, line: str) -> bool:
    """Whether `mark` is in a line, and not just as a field among spaces."""
    return mark in line and (mark not in line.split() or line == mark)
