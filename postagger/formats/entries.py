"""Small two-column files, such as tag maps and lexicons."""

from collections.abc import Iterator

from postagger.errors import DataError, quoted
from postagger.formats.table import split_row
from postagger.streams import lines_of, read_text


def read_entries(path: str) -> Iterator[tuple[int, str, list[str]]]:
    """Each line's number, its key and its tags. With a tab after it, a key may have spaces."""
    for number, line in lines_of(read_text(path, "utf-8"), path):
        # Commas and semicolons are tags too, so they part fields only where no space does.
        delimiter = next((mark for mark in "\t ;," if mark in line.strip()), " ")
        cells = split_row(line, delimiter)
        if not cells or (line.startswith("# ") and len(cells) > 2):
            continue
        tags = " ".join(cells[1:]).split()
        if not cells[0] or not tags:
            raise DataError.at(path, number, f"{quoted(line)} needs two columns, parted by a tab")
        yield number, cells[0], tags
