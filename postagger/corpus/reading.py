"""`read_corpus`: any supported corpus, as a stream of checked sentences."""

from __future__ import annotations

import logging
import os
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from postagger.core.sentence import Sentence
from postagger.corpus import NLTK
from postagger.corpus.builder import SeenTag
from postagger.corpus.file import CorpusFile
from postagger.corpus.layout import FIELDS, NotTagged, Wanted, head_of
from postagger.corpus.registry import CORPUS_FORMATS, recognise
from postagger.corpus.sense import check_sense, in_one_tag_set
from postagger.corpus.sources import Source, file_sources, is_pipe, lists_files
from postagger.corpus.tag_maps import TagMap
from postagger.errors import DataError, OptionError
from postagger.system.streams import FilePath, display_name

log = logging.getLogger("postagger")

SAMPLE_TOKENS = 5000
TRIAL_SENTENCES = 20
SKIPPED_FILES_NAMED = 10
# The ways to ask for one of CoNLL-U's two tag columns.
CONLLU_COLUMN_NAMES = {"4": "upos", "5": "xpos", "upos": "upos", "xpos": "xpos"}


class Corpus:
    """Tagged sentences, read afresh from their files each time they are iterated over.

    A pass leaves a record: the tags' `column`, the `layouts` of the files that have columns, the
    `seen_tags`, the number of invalid sentences `skipped`, and the `skipped_files` of folders.
    """

    def __init__(
        self,
        *paths: FilePath,
        format: str | None = None,
        column: str | int | None = None,
        word_column: str | int | None = None,
        encoding: str = "utf-8",
        skip_invalid: bool = False,
        tag_map: TagMap | None = None,
        preferred_column: str | None = None,
        fields: Iterable[str] | None = None,
    ) -> None:
        if format is not None and format not in CORPUS_FORMATS:
            raise OptionError(f"there is no format {format!r}: use {', '.join(CORPUS_FORMATS)}")
        self.paths = [os.fspath(path) for path in paths]
        self.name = ", ".join(os.path.basename(display_name(p).rstrip("/")) for p in self.paths)
        self.format = format
        self.wanted = Wanted(
            _column(word_column),
            _column(column),
            preferred_column,
            FIELDS if fields is None else set(fields),
        )
        # Among several files, those with one tag for each word need not have the column named.
        is_several = len(self.paths) > 1 or any(map(os.path.isdir, self.paths))
        self._column_of_some = is_several and self.wanted.tag in ("upos", "xpos")
        if self._column_of_some:
            self.wanted = self.wanted._replace(tag=None, preferred_tag=self.wanted.tag)
        self.encoding = encoding
        self.skip_invalid = skip_invalid
        self.tag_map = tag_map
        self.column: str | None = None
        self.layouts: dict[str, str] = {}  # In words, each with the first file that has it.
        self.seen_tags: dict[str, SeenTag] = {}
        self.skipped = 0
        self.skipped_files: list[str] = []
        self._kept: list[Sentence] | None = None
        self._emptied_pipes: set[str] = set()

    def keep_in_memory(self) -> None:
        """Read the files once, for several passes. Standard input cannot be read twice."""
        self._kept = list(self)

    def __iter__(self) -> Iterator[Sentence]:
        return self._stream() if self._kept is None else iter(self._kept)

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"seen_tags": {}}  # Compiled objects cannot be pickled.

    def _stream(self) -> Iterator[Sentence]:
        self.skipped = 0
        self.seen_tags = {}
        for path in self.paths:
            sentences = self._valid(self._read_path(path))
            sample = _take_tokens(sentences, SAMPLE_TOKENS)
            check_sense(sample, display_name(path))
            sentences = chain(sample, sentences)
            yield from self.tag_map.apply(sample, sentences) if self.tag_map else sentences
        if self._column_of_some and self.column != self.wanted.preferred_tag:
            raise DataError(f"{self.name} has no column {self.wanted.preferred_tag}: drop --column")

    def _read_path(self, path: str) -> Iterator[Sentence]:
        if path in self._emptied_pipes:
            raise DataError(f"{display_name(path)} can be read only once: save it to a file")
        if is_pipe(path):
            self._emptied_pipes.add(path)
        if not path.startswith(NLTK):
            return self._read_sources(file_sources(path, self.encoding))

        from postagger.corpus import nltk_files

        name = path.removeprefix(NLTK)
        if name in nltk_files.PACKAGES:
            return self._read_sources(nltk_files.sources(name))

        from postagger.corpus import nltk_data

        self.wanted.refuse_columns(path)
        return self._checked(nltk_data.sentences(name, self.seen_tags), path)

    def _read_sources(self, sources: Iterable[Source]) -> Iterator[Sentence]:
        already_skipped = len(self.skipped_files)
        for source in sources:
            sentences = self._read_if_corpus(source) if source.neighbours else self._read(source)
            if sentences is not None:
                yield from self._checked(sentences, source.name)
            elif source.name not in self.skipped_files:
                self.skipped_files.append(source.name)
        _announce(self.skipped_files[already_skipped:])

    def _checked(self, sentences: Iterator[Sentence], name: str) -> Iterator[Sentence]:
        return sentences if self.tag_map else in_one_tag_set(sentences, name, self.seen_tags)

    def _read_if_corpus(self, source: Source) -> Iterator[Sentence] | None:
        """A file that has a corpus's shape is one, however faulty, unless its name says not."""
        if source.is_binary:
            return None
        try:
            if source.is_companion:
                source = source._replace(chunks=list(source.chunks))
                trial = CorpusFile(source, self.wanted, {})
                sentences = list(islice(filter(_is_something, _parse(trial)), TRIAL_SENTENCES))
                if 2 * sum(sentence.problem is None for sentence in sentences) <= len(sentences):
                    return None
            return self._read(source)
        except DataError as error:
            if source.is_companion or isinstance(error, NotTagged):
                return None
            raise

    def _read(self, source: Source) -> Iterator[Sentence]:
        if self.format is None:
            source.refuse_if_packed()
        file = CorpusFile(source, self.wanted, self.seen_tags)
        if lists_files(file.sample, source.neighbours):
            raise NotTagged(f"{file.name} lists files")
        sentences = _parse(file, source.format or self.format)
        if file.layout.titles:
            self.column = file.layout.tag_name or self.column
            self.layouts.setdefault(str(file.layout), file.name)
        return sentences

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
    word_column: str | int | None = None,
    encoding: str = "utf-8",
    skip_invalid: bool = False,
    tag_map: FilePath | None = None,
    fields: Iterable[str] | None = None,
) -> Corpus:
    """The sentences of files, folders, `"-"`, `"nltk:NAME"` or `"ud:NAME"`.

    Each is a list of (word, tag), and has in `columns` the other `fields` (by default, all that
    its file has). The result streams, and can be iterated over again. `list(...)` keeps it.
    """
    return Corpus(
        *paths,
        format=format,
        column=column,
        word_column=word_column,
        encoding=encoding,
        skip_invalid=skip_invalid,
        tag_map=None if tag_map is None else TagMap(tag_map),
        fields=fields,
    )


def _parse(file: CorpusFile, format: str | None = None) -> Iterator[Sentence]:
    if not file.sample:
        return iter(())
    format = format or recognise(file.sample)
    if format is None and file.has_familiar_pairs():
        format = "vertical"
    if format is None:
        raise NotTagged(
            f"{file.name} seems to be untagged text: a corpus needs a tag for each word, as in "
            "word/TAG, word<TAB>TAG or CoNLL-U (if it has them, name its --format)"
        )
    if not CORPUS_FORMATS[format].has_columns:
        file.wanted.refuse_columns(file.name)
    return CORPUS_FORMATS[format].read(file)


def _column(asked: str | int | None) -> str | None:
    if asked is None:
        return None
    column = head_of(str(asked))
    if not column.strip("0") or (column.isdecimal() and (column != str(asked) or len(column) > 9)):
        raise OptionError("a column is upos, xpos, a header's name, or a number from 1")
    return column


def _is_something(sentence: Sentence) -> bool:
    return bool(sentence or sentence.problem)


def _announce(skipped_files: list[str]) -> None:
    if skipped_files:
        more = len(skipped_files) - SKIPPED_FILES_NAMED
        names = ", ".join(skipped_files[:SKIPPED_FILES_NAMED])
        log.warning(
            "Skipped what is not a corpus: %s.", f"{names} and {more:,} more" if more > 0 else names
        )


def _take_tokens(sentences: Iterator[Sentence], count: int) -> list[Sentence]:
    taken = []
    while count > 0 and (sentence := next(sentences, None)) is not None:
        taken.append(sentence)
        count -= len(sentence)
    return taken
