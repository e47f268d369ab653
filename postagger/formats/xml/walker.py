# cython: wraparound=True
"""Turning a parser's events into runs of text, with a mark between each and the next.

An element parts paragraphs, parts words, or is in line and parts nothing. Well-known names say
which. Any other is in line if it stands in running text, and otherwise parts paragraphs.
"""

from __future__ import annotations

import re

from postagger.core.limits import TREE_DEPTH, WINDOW
from postagger.errors import DataError
from postagger.formats.documents import BLANK_LINE
from postagger.formats.escapes import escape_attribute, escape_entities
from postagger.formats.marks import END, START, WHOLE, Mark
from postagger.formats.xml.elements import Role, role_of
from postagger.formats.xml.layout import Layout

FULL = WINDOW // 2  # Characters at which a block takes no more paragraphs.


class Element:
    """One that is open."""

    def __init__(self, role: Role, start: Mark, has_text: bool, is_guessed: bool) -> None:
        self.role = role
        self.start = start
        self.padding = start.padding  # Of its end tag.
        self.has_text = has_text
        self.is_guessed = is_guessed
        # The tags in it that part paragraphs for lack of text, each with its padding if some comes.
        self.guesses: list[tuple[Mark, str]] = []


class Walker:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.runs: list[str] = []  # The text before each of `marks`,
        self.marks: list[Mark] = []
        self.pieces: list[str] = []  # and that after the last.
        self.size = 0  # Of all those, in characters.
        self.full, self.overfull = FULL, 4 * WINDOW
        self.offset = 0
        self.allowance = 0  # The characters that the input in hand may still give.
        self.open = [Element(role_of(""), Mark("", START, ""), False, False)]
        self.header: list[str] = []  # The pieces of an element that is not prose.
        self.header_depth = 0

    def on_start(self, name: str, attributes: dict[str, str]) -> None:
        line = _start_tag(name, attributes)
        role = role_of(name)
        parent = self.open[-1]
        # In TEI, a head is a heading.
        is_html_head = role.local_name == "head" and parent.role.local_name == "html"
        if self.header_depth > 0 or not role.is_prose or is_html_head:
            self.header_depth += 1
            self._add_to_header(line)
            return
        if len(self.open) > TREE_DEPTH:
            raise DataError(f"the elements are over {TREE_DEPTH:,} levels deep")
        joins = len(attributes) > 0 and attributes.get("break") == "no"
        is_unknown = not role.is_known and not joins
        is_guessed = is_unknown and not parent.has_text
        padding = None if joins else BLANK_LINE if is_guessed else role.padding
        if self.size >= self.full and (padding == BLANK_LINE or role.local_name == "s"):
            self.hand_over()
            self.layout.cut(False)
        # Elements that touch, as a <forename> and a <surname> may, still hold different words.
        in_line = " " if self._is_just_after(END) else ""
        start = self._add_mark(line, START, name, padding)
        has_text = role.has_text or (parent.has_text and padding != BLANK_LINE)
        self.open.append(Element(role, start, has_text, is_guessed))
        if is_guessed:
            parent.guesses.append((start, in_line))
        elif is_unknown:
            start.padding = in_line

    def on_end(self, name: str) -> None:
        if self.header_depth > 0:
            self._add_to_header(f"</{name}>")
            self.header_depth -= 1
            if self.header_depth == 0:
                line = "".join(self.header)
                self.header.clear()
                self.allowance += len(line)  # Its pieces have been counted.
                self._add_mark(line, WHOLE, name, " ")
            return
        element = self.open.pop()
        if self._is_just_after(START):
            element.start.line = element.start.line[:-1] + "/>"
            element.start.kind = WHOLE
            return
        end = self._add_mark(element.role.end_tag, END, name, element.padding)
        if element.is_guessed:
            parent = self.open[-1]
            parent.guesses += element.guesses
            parent.guesses.append((end, ""))

    def on_text(self, text: str) -> None:
        self.offset += len(text)
        if self.header_depth > 0:
            self._add_to_header(_on_one_line(escape_entities(text)))
            return
        element = self.open[-1]
        if not element.has_text and not text.isspace():
            element.has_text = True
            for mark, padding in element.guesses:
                mark.padding = padding
        self.pieces.append(text)
        self._count(len(text))

    def on_comment(self, text: str) -> None:
        self._add_aside(f"<!--{text}-->")

    def on_instruction(self, target: str, data: str) -> None:
        self._add_aside(f"<?{target} {data}?>")

    def hand_over(self) -> None:
        """Give the layout all that there is. No guess about it can be taken back after this."""
        self.runs.append("".join(self.pieces))
        self.layout.add(self.runs, self.marks)
        self.runs, self.marks, self.pieces = [], [], []
        self.size = 0
        for element in self.open:
            element.guesses.clear()

    def _is_just_after(self, kind: int) -> bool:
        if len(self.pieces) > 0 or len(self.marks) == 0:
            return False
        last = self.marks[-1]
        return last.kind == kind

    def _add_aside(self, markup: str) -> None:
        if self.header_depth > 0:
            self._add_to_header(_on_one_line(markup))
        else:
            self._add_mark(_on_one_line(markup), WHOLE, "", "")

    def _add_to_header(self, piece: str) -> None:
        self.header.append(piece)
        self._count(len(piece))

    def _add_mark(self, line: str, kind: int, name: str, padding: str | None) -> Mark:
        self._count(len(line))
        mark = Mark(line, kind, name, 0, self.offset)
        mark.padding = padding
        self.runs.append("".join(self.pieces))
        del self.pieces[:]
        self.marks.append(mark)
        return mark

    def _count(self, size: int) -> None:
        self.size += size
        self.allowance -= size
        if self.allowance < 0:
            raise DataError("its entities make the text many times as long as the file")
        if self.size >= self.overfull:  # A paragraph that goes on and on.
            self.hand_over()
            self.layout.cut_long()


def _start_tag(name: str, attributes: dict[str, str]) -> str:
    if len(attributes) == 0:
        return f"<{name}>"
    pieces = ["<", name]
    for key, value in attributes.items():
        pieces.append(f' {key}="{escape_attribute(value)}"')
    pieces.append(">")
    return "".join(pieces)


def _on_one_line(text: str) -> str:
    return re.sub(r"[ \t\r\n]+", " ", text)
