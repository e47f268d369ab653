"""Small two-column files, such as tag maps and lexicons."""

from collections.abc import Iterator

from postagger.corpus.readers.rows import split_row
from postagger.errors import DataError, quoted
from postagger.system.streams import lines_of, read_text


def read_entries(path: str) -> Iterator[tuple[int, str, list[str]]]:
    """Each line's number, its key and its tags. With a tab after it, a key may have spaces."""
    lines = [(n, line) for n, line in lines_of(read_text(path, None), path) if line.strip()]
    # Commas and semicolons are words and tags too, so they part fields only if they always can.
    shared = [mark for mark in ";," if all(_parts(mark, line) for _, line in lines)]
    for number, line in lines:
        delimiter = "\t" if "\t" in line.strip() else shared[0] if shared else " "
        cells = split_row(line, delimiter)
        if not cells or (line.startswith("# ") and len(cells) > 2):
            continue
        tags = " ".join(cells[1:]).split()
        if not cells[0] or not tags:
            raise DataError.at(path, number, f"{quoted(line)} needs two columns, parted by a tab")
        yield number, cells[0], tags


def _parts(mark: str, line: str) -> bool:
    """Whether `mark` is in a line, and not just as a field among spaces."""
    return mark in line and (mark not in line.split() or line == mark)
