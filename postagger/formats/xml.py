"""`xml` input: the text is tagged as prose, and the tags are set aside as marks.

An element parts paragraphs, parts words, or is in line and parts nothing. Well-known names say
which. Any other is in line if it stands in running text, and otherwise parts paragraphs.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from xml.parsers import expat

from postagger.core.batch import Batch
from postagger.core.limits import TREE_DEPTH, WINDOW
from postagger.errors import DataError, quoted
from postagger.formats.blocks import Block, Reader, Source, document_id, set_sentences
from postagger.formats.documents import BLANK_LINE, FULL
from postagger.formats.escapes import escape_xml, escape_xml_attribute
from postagger.formats.markup import END, NOT_PROSE, START, WHOLE, Mark
from postagger.formats.prose import TextReader
from postagger.formats.registry import Settings
from postagger.system.streams import display_name, read_bytes, read_text

# From TEI, XHTML, JATS and DocBook.
PARAGRAPHS = """p ab para paragraph div head l lg item li list ul ol dl dt dd table row tr cell td
    th h1 h2 h3 h4 h5 h6 blockquote pre caption figure figdesc note fn footnote sp speaker text
    body front back section sec chapter article doc opener closer dateline salute signed trailer
    byline epigraph fw hr""".split()  # noqa: SIM905
WORDS = "s w pc c lb br pb cb gap sic corr orig reg lem rdg expan".split()  # noqa: SIM905
IN_LINE = """hi emph em i b strong span sub sup small g ex supplied unclear
    italic bold emphasis""".split()  # noqa: SIM905
RUNNING_TEXT = frozenset(("p", "ab", "para", "head", "l", "s", "h1", "h2", "h3", "h4", "h5", "h6"))
PADDING = {
    **dict.fromkeys(PARAGRAPHS, BLANK_LINE),
    **dict.fromkeys(WORDS, " "),
    **dict.fromkeys(IN_LINE, ""),
}
# Entities may make a document this many times as long, besides a window or two.
MOST_GROWTH = 20


class XmlReader(TextReader):
    def parse(self, block: Block) -> Batch:
        batch = super().parse(block)
        edges = [mark for mark in block.marks if _is_sentence(mark)]
        depth = sum(map(_is_sentence, block.ancestors))
        if edges or depth:
            _follow_sentences(batch, edges, depth)
        return batch


def _is_sentence(mark: Mark) -> bool:
    return mark.name == "s" or mark.name.endswith(":s")


def _follow_sentences(batch: Batch, edges: list[Mark], depth: int) -> None:
    """An `<s>` of the input is one sentence, whatever the model thinks."""
    found = {batch.first(sentence) for sentence in range(batch.sentence_count())}
    bounds = []
    edge = 0
    for token in range(batch.size):
        is_first = depth == 0 and token in found
        while edge < len(edges) and edges[edge].position <= batch.starts[token]:
            depth += edges[edge].kind
            is_first = True
            edge += 1
        if is_first:
            bounds.append(token)
    set_sentences(batch, bounds)


def cut(source: Source, reader: Reader, settings: Settings) -> Iterator[Block]:
    first = Block("", display_name(source.path), ids=(document_id(source.path),))
    blocks = _Blocks(first, reader)
    walker = _Walker(blocks)
    # XML names its own encoding, unless the user knows better.
    is_named = settings.encoding != "utf-8"
    chunks = read_text(source.path, settings.encoding) if is_named else read_bytes(source.path)
    last = None
    try:
        for chunk in chunks:
            walker.feed(chunk)
            for last in blocks.take():
                yield last
        walker.finish()
        yield from blocks.take()
    except DataError:
        if last is not None:  # What has been written must be closed, for the files that follow.
            yield blocks.closing(last)
        raise


class _Tag:
    """A mark whose place is not yet known, since its padding may still be taken back."""

    def __init__(self, line: str, kind: int, name: str, padding: str | None, offset: int) -> None:
        self.line = line
        self.kind = kind
        self.name = name
        self.padding = padding  # None joins the words on either side.
        self.offset = offset


class _Element:
    def __init__(self, start: _Tag, padding: str | None, has_text: bool, is_guessed: bool) -> None:
        self.start = start
        self.padding = padding  # Of its end tag.
        self.has_text = has_text
        self.is_guessed = is_guessed
        # The tags in it that part paragraphs for lack of text, each with its padding if some comes.
        self.guesses: list[tuple[_Tag, str]] = []


class _Walker:
    """Turns the parser's events into a list of texts and tags."""

    def __init__(self, blocks: _Blocks) -> None:
        self.blocks = blocks
        self.events: list[str | _Tag] = []
        self.size = 0  # Of the events, in characters.
        self.offset = 0
        self.allowance = 0  # The characters that the bytes in hand may still give.
        self.read = 0  # Bytes.
        self.is_empty = True
        self.open = [_Element(_Tag("", START, "", "", 0), "", False, False)]
        self.header: list[str] = []  # The pieces of an element that is not prose.
        self.header_depth = 0
        parser = self.parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self.on_start
        parser.EndElementHandler = self.on_end
        parser.CharacterDataHandler = self.on_text
        parser.CommentHandler = self.on_comment
        parser.ProcessingInstructionHandler = self.on_instruction
        parser.SkippedEntityHandler = self.on_unknown_entity
        parser.ExternalEntityRefHandler = self.on_external_entity

    def feed(self, chunk: str | bytes, is_last: bool = False) -> None:
        self.allowance = 2 * WINDOW + MOST_GROWTH * self._unparsed(chunk)
        self.is_empty = self.is_empty and not chunk.strip()
        try:
            self.parser.Parse(chunk, is_last)
        except expat.ExpatError as error:
            problem = f"this is not well-formed XML: {expat.ErrorString(error.code)}"
            if error.code == expat.errors.codes[expat.errors.XML_ERROR_INVALID_TOKEN]:
                problem = "this is not well-formed XML: escape & and <, or name its --encoding"
            raise self._error(problem) from None
        except DataError:
            raise
        except (ValueError, LookupError):
            raise self._error("the XML parser lacks this encoding: give it to --encoding") from None

    def finish(self) -> None:
        if not self.is_empty:
            self.feed(b"", is_last=True)
        self._hand_over()
        self.blocks.cut(is_last=True)

    def on_start(self, name: str, attributes: dict[str, str]) -> None:
        line = "<" + name
        for key, value in attributes.items():
            line += f' {key}="{value if value.isalnum() else escape_xml_attribute(value)}"'
        local = name.rpartition(":")[2].lower()
        parent = self.open[-1]
        if self.header_depth > 0 or local in NOT_PROSE or _is_html_head(local, parent.start.name):
            self.header_depth += 1
            self._add_to_header(line + ">")
            return
        if len(self.open) > TREE_DEPTH:
            raise self._error(f"the elements are over {TREE_DEPTH:,} levels deep")
        padding: str | None = None if attributes.get("break") == "no" else PADDING.get(local, "")
        is_unknown = padding == "" and local not in PADDING
        is_guessed = is_unknown and not parent.has_text
        if is_guessed:
            padding = BLANK_LINE
        if self.size >= FULL and (padding == BLANK_LINE or local == "s"):
            self._hand_over()
            self.blocks.cut(is_last=False)
        # Elements that touch, as a <forename> and a <surname> may, still hold different words.
        last = self.events[-1] if len(self.events) > 0 else None
        in_line = " " if isinstance(last, _Tag) and last.kind == END else ""
        start = self._add_tag(line + ">", START, name, padding)
        if is_guessed:
            parent.guesses.append((start, in_line))
        elif is_unknown:
            start.padding = in_line
        has_text = local in RUNNING_TEXT or (parent.has_text and padding != BLANK_LINE)
        self.open.append(_Element(start, padding, has_text, is_guessed))

    def on_end(self, name: str) -> None:
        if self.header_depth > 0:
            self._add_to_header(f"</{name}>")
            self.header_depth -= 1
            if self.header_depth == 0:
                self._add_tag("".join(self.header), WHOLE, name, " ")
                self.header.clear()
            return
        element = self.open.pop()
        start = element.start
        if len(self.events) > 0 and self.events[-1] is start:
            start.line, start.kind = start.line[:-1] + "/>", WHOLE
            return
        end = self._add_tag(f"</{name}>", END, name, element.padding)
        if element.is_guessed:
            self.open[-1].guesses += element.guesses + [(end, "")]

    def on_text(self, text: str) -> None:
        self.offset += len(text)
        if self.header_depth > 0:
            self._add_to_header(re.sub(r"\s+", " ", escape_xml(text)))
            return
        element = self.open[-1]
        if not element.has_text and not text.isspace():
            element.has_text = True
            for tag, padding in element.guesses:
                tag.padding = padding
        self.events.append(text)
        self._count(len(text))

    def on_comment(self, text: str) -> None:
        self._add_aside(f"<!--{text}-->")

    def on_instruction(self, target: str, data: str) -> None:
        self._add_aside(f"<?{target} {data}?>")

    def on_unknown_entity(self, name: str, is_parameter: bool) -> None:
        """No external DTD is read, but the names that such files define are nearly all HTML's."""
        from html.entities import html5

        if f"{name};" in html5:
            self.on_text(html5[f"{name};"])
        elif not is_parameter:
            raise self._error(f"the entity {quoted(name)} is not defined in this file")

    def on_external_entity(
        self, context: str, base: str | None, address: str | None, public_id: str | None
    ) -> int:
        raise self._error(f"{quoted(address or '')} is an external entity: put its text in place")

    def _add_aside(self, markup: str) -> None:
        line = re.sub(r"\s+", " ", markup)
        if self.header_depth > 0:
            self._add_to_header(line)
        else:
            self._add_tag(line, WHOLE, "", "")

    def _add_to_header(self, piece: str) -> None:
        self.header.append(piece)
        self._count(len(piece))

    def _add_tag(self, line: str, kind: int, name: str, padding: str | None) -> _Tag:
        self._count(len(line) if len(self.header) == 0 else 0)
        tag = _Tag(line, kind, name, padding, self.offset)
        self.events.append(tag)
        return tag

    def _count(self, size: int) -> None:
        self.size += size
        self.allowance -= size
        if self.allowance < 0:
            raise self._error(f"its entities make the text over {MOST_GROWTH} times as long")
        if self.size >= 4 * WINDOW:  # A paragraph that goes on and on.
            self._hand_over()
            self.blocks.cut_long()

    def _hand_over(self) -> None:
        self.blocks.add(self.events)
        self.events = []
        self.size = 0
        for element in self.open:
            element.guesses.clear()

    def _unparsed(self, chunk: str | bytes) -> int:
        """The parser holds back a tag or a comment until it is whole."""
        self.read += len(chunk.encode() if isinstance(chunk, str) else chunk)
        return self.read - max(self.parser.CurrentByteIndex, 0)

    def _error(self, problem: str) -> DataError:
        return DataError.at(self.blocks.next.source, self.parser.CurrentLineNumber, problem)


def _is_html_head(name: str, parent: str) -> bool:
    """In TEI, a head is a heading."""
    return name == "head" and parent.lower() == "html"


class _Blocks:
    """Lays texts and tags out as prose with marks, and cuts that into blocks."""

    def __init__(self, first: Block, reader: Reader) -> None:
        self.next = first
        self.reader = reader
        self.text = ""
        self.marks: list[Mark] = []
        self.ready: list[Block] = []

    def add(self, events: list[str | _Tag]) -> None:
        pieces = [self.text]
        position = len(self.text)
        index = 0
        tag = None
        while True:
            start = index
            while index < len(events) and isinstance(events[index], str):
                index += 1
            run = _unwrapped("".join(events[start:index]))  # type: ignore[arg-type]
            following = events[index] if index < len(events) else None
            assert not isinstance(following, str)
            if following is not None and following.padding is None:
                run = run.rstrip()
            if tag is not None:
                offset = tag.offset
                if tag.padding is None:
                    offset += len(run) - len(run.lstrip())
                    run = run.lstrip()
                else:
                    pieces.append(tag.padding)
                    position += len(tag.padding)
                self.marks.append(Mark(tag.line, tag.kind, tag.name, position, offset))
            pieces.append(run)
            position += len(run)
            if following is None:
                break
            tag = following
            index += 1
        self.text = "".join(pieces)

    def cut(self, is_last: bool) -> None:
        """Make blocks of all that there is."""
        self.cut_long()
        self._make(len(self.text), is_last)

    def cut_long(self) -> None:
        while len(self.text) > WINDOW:
            window = self.text[:WINDOW]
            paragraph = window.rfind(BLANK_LINE)
            self._make(paragraph if paragraph > 0 else self.reader.break_point(window), False)
        if len(self.marks) > WINDOW:
            self._make(len(self.text), False)

    def take(self) -> list[Block]:
        ready, self.ready = self.ready, []
        return ready

    def closing(self, last: Block) -> Block:
        """The block that closes what is open after `last`."""
        block = self._after(last)
        ends = [Mark(f"</{mark.name}>", END, mark.name) for mark in reversed(block.ancestors)]
        return block._replace(marks=ends, closes=True)

    def _make(self, size: int, is_last: bool) -> None:
        marks, rest = self.marks, []
        if size < len(self.text):
            rest = [m._replace(position=m.position - size) for m in marks if m.position > size]
            marks = marks[: len(marks) - len(rest)]
        block = self.next._replace(text=self.text[:size], marks=marks, closes=is_last)
        self.ready.append(block._replace(text=block.text + "\n"))
        self.next = self._after(block)
        self.text, self.marks = self.text[size:], rest

    def _after(self, block: Block) -> Block:
        ancestors = list(block.ancestors)
        for mark in block.marks:
            if mark.kind == START:
                ancestors.append(mark)
            elif mark.kind == END:
                ancestors.pop()
        after = self.reader.after(block)._replace(marks=(), ancestors=ancestors, line=1)
        if not block.marks:
            return after
        last = block.marks[-1]
        return after._replace(offset=last.offset + len(block.text) - last.position)


def _unwrapped(run: str) -> str:
    """In XML a line end is a space. A blank line amid plain text still parts paragraphs."""
    if "\n" not in run:
        return run
    if run.isspace() or not re.search(r"\n[ \t]*\n", run):
        return run.replace("\n", " ")
    return re.sub(r"\n(?:[ \t]*\n)*", lambda match: " " if match[0] == "\n" else match[0], run)
