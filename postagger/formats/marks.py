"""Markup that is set aside while the text around it is tagged."""

from __future__ import annotations

START, END, WHOLE = 1, -1, 0  # The kinds of mark, by what each does to the depth.


class Mark:
    """A tag, a comment or an element without prose, as one line."""

    def __init__(self, line: str, kind: int, name: str, position: int = 0, offset: int = 0) -> None:
        self.line = line
        self.kind = kind
        self.name = name
        self.is_sentence = name == "s" or name.endswith(":s")
        self.position = position  # Where it stood in the text of its block,
        self.offset = offset  # and in that of its document.
        # The white space that it stands for. None joins the words on either side.
        self.padding: str | None = ""

    def __reduce__(self) -> tuple[type[Mark], tuple[object, ...]]:
        return Mark, (self.line, self.kind, self.name, self.position, self.offset)


def mark_of(line: str) -> Mark:
    """For a line of markup."""
    name = line.lstrip("</").partition(">")[0].partition(" ")[0].removesuffix("/")
    if line.startswith("</"):
        return Mark(line, END, name)
    is_whole = line.startswith(("<!", "<?")) or line.endswith(("/>", f"</{name}>"))
    return Mark(line, WHOLE if is_whole else START, name)
