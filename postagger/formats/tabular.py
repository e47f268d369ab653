"""Scanning lines of tab-separated cells in place."""

import re

from postagger.formats.blocks import Reader

SPACES = " \t\r\ufeff"


class TabularReader(Reader):
    """A token a line, and a blank line or `</s>` after each sentence."""

    def settled(self, window: str) -> int:
        return after_last_sentence(window)

    def break_point(self, window: str) -> int:
        return window.rfind("\n") + 1


def after_last_sentence(text: str) -> int:
    match = re.match(f"(?s:.*\n)?[{SPACES}]*(?:</s>[{SPACES}]*)?\n", text)
    return match.end() if match else 0


def line_end(text: str, position: int) -> int:
    """The position of the newline. Every block of such lines ends with one."""
    while position < len(text) and text[position] != "\n":
        position += 1
    return position


def cell_end(text: str, position: int) -> int:
    while position < len(text) and text[position] not in "\t\r\n":
        position += 1
    return position


def skip_cells(text: str, position: int, count: int) -> int:
    """The start of the cell that is `count` further on, or -1 if the line has too few."""
    for _ in range(count):
        position = cell_end(text, position)
        if position == len(text) or text[position] != "\t":
            return -1
        position += 1
    return position


def skip_spaces(text: str, position: int) -> int:
    """Stops at the end of the line."""
    while position < len(text) and text[position] in " \t\r\ufeff":
        position += 1
    return position


def trim_end(text: str, start: int, end: int) -> int:
    while end > start and text[end - 1].isspace():
        end -= 1
    return end
