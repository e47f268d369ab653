"""Cutting a stream into blocks that can be tagged each on its own, in any process.

Where the input was chunked never changes the output: a block ends where its format says that a
sentence has ended, or else at a place that depends only on the text since the last such end.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from postagger.core.batch import INVISIBLE, Batch
from postagger.core.limits import WINDOW
from postagger.errors import DataError
from postagger.formats.registry import Settings
from postagger.system.streams import CHUNK_BYTES, STDIN, count_newlines, display_name, read_text

if TYPE_CHECKING:
    from postagger.formats.marks import Mark


class Source(NamedTuple):
    """A file to tag."""

    path: str
    is_live: bool  # A pipe or a terminal, whose writer may be waiting for our answer.
    has_company: bool = False  # Other files are tagged into the same output.


class Block(NamedTuple):
    """Part of one document, or several whole ones."""

    text: str
    source: str
    line: int = 1  # Of the first character.
    offset: int = 0  # Of the first character, in its document.
    ids: Sequence[str] = ("",)  # Of the documents. Standard input has none.
    starts: Sequence[int] = (0,)  # Of the documents, in `text`.
    opens: bool = True  # The document starts in this block,
    closes: bool = True  # and ends in it.
    # A line that is longer than the window runs on through several blocks.
    resumes: bool = False
    unfinished: bool = False
    # What the document's earlier blocks have shown.
    has_begun: bool = False  # They had words,
    newlines: int = 0  # and this many line ends after the last one.
    annotated: bool = False  # They had features (CoNLL-U), or an element around them (vertical).
    # The tags that were taken out of XML, and the elements that were open before the first.
    marks: Sequence["Mark"] = ()
    ancestors: Sequence["Mark"] = ()

    def error(self, position: int, problem: str) -> DataError:
        return DataError.at(self.source, self.line + self.text.count("\n", 0, position), problem)


class Reader:
    """An input format. By default, a sentence is a line."""

    def settled(self, window: str) -> int:
        """How much of `window` is whole sentences, whatever comes next."""
        return window.rfind("\n") + 1

    def break_point(self, window: str) -> int:
        """The least harmful place to cut a window that has no sentence end, or 0 for none."""
        return after_last_space(window)

    def parse(self, block: Block) -> Batch:
        raise NotImplementedError

    def has_words(self, text: str) -> bool:
        return any(not (character.isspace() or character in INVISIBLE) for character in text)

    def after(self, block: Block) -> Block:
        """An empty block that goes on from this one."""
        text = block.text
        spaces = len(text.rstrip())
        return block._replace(
            text="",
            line=block.line + count_newlines(text),
            offset=block.offset + len(text),
            opens=False,
            resumes=block.unfinished,
            unfinished=False,
            has_begun=block.has_begun or self.has_words(text),
            newlines=text.count("\n", spaces) + (0 if spaces else block.newlines),
        )


def after_last_space(window: str) -> int:
    words = window.rsplit(None, 1)
    return len(window) if window[-1].isspace() else len(window) - len(words[-1])


def set_sentences(batch: Batch, firsts: Iterable[int]) -> None:
    """Cut a batch anew, into sentences that start at these tokens."""
    batch.bounds.size = 0
    for token in sorted({0, *firsts, batch.size}):
        batch.bounds.append(token)


def first_block(path: str) -> Block:
    """The empty start of a file that is one document."""
    return Block("", display_name(path), ids=("" if path == STDIN else path,))


def cut_file(source: Source, reader: Reader, settings: Settings) -> Iterator[Block]:
    """A file that is one document."""
    chunks = read_text(source.path, settings.encoding, settings.chunk)
    is_live = source.is_live or settings.chunk < CHUNK_BYTES
    return cut_document(chunks, reader, first_block(source.path), is_live)


def cut_document(
    chunks: Iterable[str], reader: Reader, block: Block, is_live: bool = False
) -> Iterator[Block]:
    """The blocks of a document, from the empty `block` on. Even an empty document has one.

    Live input gives each sentence as soon as it is whole. Other input fills the window first.
    """
    rest = ""
    fault = None
    try:
        for chunk in chunks:
            rest += chunk
            start = 0
            while len(rest) - start > (0 if is_live else WINDOW):
                window = rest[start : start + WINDOW]
                is_full = len(rest) - start > WINDOW
                size = reader.settled(window)
                forced = size == 0 and is_full
                if forced and (size := reader.break_point(window)) == 0:
                    raise block.error(0, f"a token or line is over {WINDOW:,} characters long")
                if size == 0:
                    break
                start += size
                block = block._replace(text=window[:size], unfinished=forced, closes=False)
                if forced and block.text.isspace():
                    block = reader.after(block)._replace(opens=block.opens, resumes=block.resumes)
                else:
                    yield block
                    block = reader.after(block)
                if not is_full:
                    break  # The reader has seen all that is left.
            rest = rest[start:]
    except DataError as error:
        fault = error
    if fault is not None:
        if not block.opens:  # What has been written must be closed, for the files that follow.
            yield block._replace(text="\n" * block.resumes, closes=True)
        raise fault
    yield block._replace(text=rest + "\n" if rest and rest[-1] != "\n" else rest, closes=True)
