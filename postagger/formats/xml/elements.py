"""What the well-known elements of TEI, XHTML, JATS and DocBook mean for the text in them."""

from __future__ import annotations

from functools import lru_cache

from postagger.formats.documents import BLANK_LINE
from postagger.formats.markup import NOT_PROSE

PARAGRAPHS = """p ab para paragraph div head l lg item li list ul ol dl dt dd table row tr cell td
    th h1 h2 h3 h4 h5 h6 blockquote pre caption figure figdesc note fn footnote sp speaker text
    body front back section sec chapter article doc opener closer dateline salute signed trailer
    byline epigraph fw hr""".split()  # noqa: SIM905
WORDS = "s w pc c lb br pb cb gap sic corr orig reg lem rdg expan".split()  # noqa: SIM905
IN_LINE = """hi emph em i b strong span sub sup small g ex supplied unclear
    italic bold emphasis""".split()  # noqa: SIM905
RUNNING_TEXT = ("p", "ab", "para", "head", "l", "s", "h1", "h2", "h3", "h4", "h5", "h6")
PADDING = {
    **dict.fromkeys(PARAGRAPHS, BLANK_LINE),
    **dict.fromkeys(WORDS, " "),
    **dict.fromkeys(IN_LINE, ""),
}


class Role:
    """What an element's name says of it."""

    def __init__(self, name: str) -> None:
        self.local_name = name.rpartition(":")[2].lower()
        self.end_tag = f"</{name}>"
        self.is_known = self.local_name in PADDING
        self.is_prose = self.local_name not in NOT_PROSE
        self.has_text = self.local_name in RUNNING_TEXT
        self.padding = PADDING.get(self.local_name, "")  # What its tags stand for in the text.


role_of = lru_cache(maxsize=1000)(Role)
