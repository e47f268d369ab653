"""Scanning lines of tab-separated fields in place."""

from postagger.formats.blocks import Reader


class ColumnsReader(Reader):
    """A token a line, and a blank line or `</s>` after each sentence."""

    def settled(self, window: str) -> int:
        end = window.rfind("\n")
        while end >= 0:
            start = window.rfind("\n", 0, end) + 1
            if window[start:end].strip(" \t\r\ufeff") in ("", "</s>"):
                return end + 1
            end = start - 1
        return 0

    def break_point(self, window: str) -> int:
        return window.rfind("\n") + 1


def line_end(text: str, position: int) -> int:
    """The position of the newline. Every block of columns ends with one."""
    while position < len(text) and text[position] != "\n":
        position += 1
    return position


def field_end(text: str, position: int) -> int:
    while position < len(text) and text[position] not in "\t\r\n":
        position += 1
    return position


def skip_fields(text: str, position: int, count: int) -> int:
    """The start of the field that is `count` further on, or -1 if the line has too few."""
    for _ in range(count):
        position = field_end(text, position)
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
