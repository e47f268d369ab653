"""`read_corpus`: any supported corpus, as a stream of checked sentences."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from postagger.core.sentence import Sentence
from postagger.corpus import CORPUS_FORMATS, recognise
from postagger.corpus.readers import conllu, jsonl, penn, slash
from postagger.corpus.readers import rows as table
from postagger.corpus.sources import NLTK, Source, file_sources
from postagger.corpus.tag_maps import TagMap
from postagger.errors import DataError, OptionError, quoted
from postagger.formats.conllu import COLUMNS
from postagger.system.streams import FilePath, display_name, lines_of

SAMPLE_LINES = 300
SAMPLE_TOKENS = 5000
# The ways to ask for one of CoNLL-U's two tag columns.
CONLLU_COLUMN_NAMES = {"4": "upos", "5": "xpos", "upos": "upos", "xpos": "xpos"}


class Corpus:
    """Tagged sentences, read afresh from their files each time they are iterated over.

    After a pass, `column` is the column that was read and `skipped` counts the invalid sentences.
    """

    def __init__(
        self,
        *paths: FilePath,
        format: str | None = None,
        column: str | int | None = None,
        encoding: str = "utf-8",
        skip_invalid: bool = False,
        tag_map: TagMap | None = None,
        preferred_column: str | None = None,
        fields: Iterable[str] | None = None,
    ) -> None:
        self.fields = [name for name in conllu.FIELDS if fields is None or name in fields]
        self.paths = [os.fspath(path) for path in paths]
        self.name = ", ".join(os.path.basename(display_name(p).rstrip("/")) for p in self.paths)
        self.format = format
        self.asked_column = None if column is None else str(column).lower()
        self.preferred_column = preferred_column
        self.encoding = encoding
        self.skip_invalid = skip_invalid
        self.tag_map = tag_map
        self.column: str | None = None
        self.skipped = 0
        self._kept: list[Sentence] | None = None
        if format not in (None, *CORPUS_FORMATS):
            raise OptionError(f"there is no format {format!r}: use {', '.join(CORPUS_FORMATS)}")
        if self.asked_column is not None and not self.asked_column.lstrip("0").isalnum():
            raise OptionError("a column is upos, xpos, a header's name, or a number from 1")

    def keep_in_memory(self) -> None:
        """Read the files once, for several passes. Standard input cannot be read twice."""
        self._kept = list(self)

    def __iter__(self) -> Iterator[Sentence]:
        return self._stream() if self._kept is None else iter(self._kept)

    def _stream(self) -> Iterator[Sentence]:
        self.skipped = 0
        for path in self.paths:
            sentences = self._valid(self._read_path(path))
            sample = _take_tokens(sentences, SAMPLE_TOKENS)
            _check_sense(sample, display_name(path))
            sentences = chain(sample, sentences)
            yield from self.tag_map.apply(sample, sentences) if self.tag_map else sentences

    def _read_path(self, path: str) -> Iterator[Sentence]:
        if not path.startswith(NLTK):
            for source in file_sources(path, self.encoding):
                yield from self._read(source)
            return

        from postagger.corpus import nltk_data

        name = path.removeprefix(NLTK)
        if name not in nltk_data.FORMATS:
            self._refuse_column(path)
            yield from nltk_data.sentences(name)
            return
        for source in nltk_data.sources(name):
            for sentence in self._read(source):
                if name in nltk_data.UPPER_CASE_TAGS:
                    sentence[:] = [(word, tag.upper()) for word, tag in sentence]
                yield sentence

    def _read(self, source: Source) -> Iterator[Sentence]:
        lines = lines_of(source.chunks, source.name)
        head: list[tuple[int, str]] = []
        sample: list[str] = []
        while not sample and (more := list(islice(lines, SAMPLE_LINES))):
            head += more
            sample = recognise.content_lines([line for _, line in more])
        if not sample:
            return
        format = self.format or source.format or recognise.recognise(sample)
        for sentence in self._parse(chain(head, lines), format, sample, source.name):
            sentence.source = source.name
            yield sentence

    def _parse(
        self, lines: Iterable[tuple[int, str]], format: str | None, sample: list[str], name: str
    ) -> Iterator[Sentence]:
        if format is None:
            raise DataError(
                f"{name} seems to be untagged text: a corpus needs a tag for each word, as in "
                "word/TAG, word<TAB>TAG or CoNLL-U (if it has them, name its --format)"
            )
        if format == "conllu":
            return conllu.read_sentences(lines, self._conllu_column(sample, name), self.fields)
        if format in ("tsv", "vertical", "csv"):
            delimiters = ",;\t" if format == "csv" else "\t "
            delimiter = recognise.find_delimiter(sample, delimiters) or delimiters[0]
            preferred = self.preferred_column or ""
            self.column = self.asked_column or (preferred if preferred.isdecimal() else None)
            return table.read_sentences(lines, name, delimiter, self.column)
        self._refuse_column(name)
        if format in recognise.SEPARATORS:
            return slash.read_sentences(lines, recognise.SEPARATORS[format])
        readers = {"mrg": penn.read_trees, "pos": penn.read_chunked, "jsonl": jsonl.read_sentences}
        return readers[format](lines)

    def _conllu_column(self, sample: list[str], name: str) -> int:
        preferred = self.preferred_column if self.preferred_column in COLUMNS else None
        column = self.asked_column or preferred or "upos"
        self.column = column = CONLLU_COLUMN_NAMES.get(column, column)
        index = int(column) - 1 if column.isdecimal() else COLUMNS.get(column, -1)
        if not 2 <= index <= 9:
            raise OptionError(f"CoNLL-U has no tags in column {column}: use upos, xpos or 3 to 10")
        rows = [line.split("\t") for line in sample if recognise.CONLLU_ROW.match(line)]
        if rows and all(row[index] == "_" for row in rows):
            filled = [key for key, at in COLUMNS.items() if any(r[at] != "_" for r in rows)]
            advice = f"its tags are in --column {filled[0]}" if filled else "it is untagged"
            raise DataError(f"{name} has nothing but _ in column {column}: {advice}")
        return index

    def _refuse_column(self, name: str) -> None:
        if self.asked_column is not None:
            raise OptionError(f"{name} has one tag for each word and no columns: drop --column")

    def _valid(self, sentences: Iterable[Sentence]) -> Iterator[Sentence]:
        for sentence in sentences:
            if sentence.problem is None:
                if sentence:
                    yield sentence
            elif self.skip_invalid:
                self.skipped += 1
            else:
                line, problem = sentence.problem
                advice = "correct it, or leave such sentences out with --skip-invalid"
                raise DataError.at(sentence.source, line, f"{problem}: {advice}")


def read_corpus(
    *paths: FilePath,
    format: str | None = None,
    column: str | int | None = None,
    encoding: str = "utf-8",
    skip_invalid: bool = False,
    tag_map: FilePath | None = None,
    fields: Iterable[str] | None = None,
) -> Corpus:
    """The sentences of files, folders, `"-"` or `"nltk:NAME"`, each a list of (word, tag).

    The result streams, and can be iterated over again. `list(...)` keeps it in memory.
    """
    return Corpus(
        *paths,
        format=format,
        column=column,
        encoding=encoding,
        skip_invalid=skip_invalid,
        tag_map=None if tag_map is None else TagMap(tag_map),
        fields=fields,
    )


def _take_tokens(sentences: Iterator[Sentence], count: int) -> list[Sentence]:
    taken = []
    while count > 0 and (sentence := next(sentences, None)) is not None:
        taken.append(sentence)
        count -= len(sentence)
    return taken


def _check_sense(sample: list[Sentence], name: str) -> None:
    """Refuse what parses, but could only make a nonsense model."""
    if not sample:
        raise DataError(f"{name} has no tagged words")
    words = {word for sentence in sample for word, _ in sentence}
    tags = {tag for sentence in sample for _, tag in sentence}
    looks_swapped = all(word == word.upper() for word in words) and len(tags) > max(len(words), 3)
    if len(tags) > max(1.5 * len(words), 12) or (looks_swapped and any(map(str.islower, tags))):
        word, tag = sample[0][0]
        raise DataError(
            f"{name} has more tags than words, with {quoted(word)} tagged {quoted(tag)}: "
            "the word and tag columns seem to be swapped (the word comes first)"
        )
    if len(tags) > max(0.6 * len(words), 200):
        raise DataError(
            f"{name} has nearly as many tags as words, such as {quoted(max(tags))}: it seems to be "
            "untagged, or else choose the column of tags with --column"
        )
    if len(sample) >= 50 and all(len(sentence) == 1 for sentence in sample):
        raise DataError(
            f"every sentence of {name} is one word long: put a blank line after each sentence "
            "and none between its words, or number the sentences in a column of their own"
        )
