"""NLTK's corpora, downloaded if they are absent. Importing this module is slow."""

from __future__ import annotations

import logging
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

import nltk.corpus
import nltk.data
from nltk.corpus.util import LazyCorpusLoader
from nltk.downloader import Downloader, ErrorMessage

from postagger.core.sentence import Sentence
from postagger.corpus.builder import SeenTag, SentenceBuilder
from postagger.corpus.layout import Layout
from postagger.corpus.readers.penn import TRACE
from postagger.corpus.readers.records import PUNCTUATION_TAG
from postagger.errors import DataError
from postagger.formats.escapes import unescape_slash

log = logging.getLogger("postagger")

Pairs = Iterable[tuple[str, str | None]]


def folders_with(name: str) -> list[str]:
    """Where NLTK looks for data, once the corpus is in one of those places."""
    _open(name)
    return [str(folder) for folder in nltk.data.path]


def sentences(name: str, seen: dict[str, SeenTag]) -> Iterator[Sentence]:
    """Through NLTK's own reader. It gives no lines, so a sentence's number stands for them."""
    corpus = _open(name)
    kind = type(corpus).__name__
    builder = SentenceBuilder(f"nltk:{name}", Layout(), seen, str)
    try:
        tagged = ADAPTERS[kind](corpus) if kind in ADAPTERS else corpus.tagged_sents()
        for number, pairs in enumerate(tagged, 1):
            for word, tag in pairs:
                if tag != TRACE:
                    builder.add(unescape_slash(word), tag or "", number)
            yield builder.take()
    except Exception as error:  # Its readers raise all kinds, down to AssertionError.
        cause = " ".join(str(error).split())[:200] or type(error).__name__
        raise DataError(f"NLTK cannot read {name!r} ({cause}): download it again") from None


def _semcor(corpus: Any) -> Iterator[Pairs]:
    """A phrase such as take_place has one tag for its words, and punctuation has none."""
    for chunks in corpus.tagged_sents(tag="pos"):
        yield [(word, chunk.label() or _mark_tag(word)) for chunk in chunks for word in chunk]


def _mark_tag(mark: str) -> str:
    """As in the Penn Treebank, whose tags SemCor's words have."""
    if mark in ("?", "!"):
        return "."
    return mark if mark in (".", ",", "(", ")", "``", "''", "$", "#") else ":"


def _multext(corpus: Any) -> Iterator[Pairs]:
    for pairs in corpus.tagged_sents():
        yield [(word, tag or PUNCTUATION_TAG) for word, tag in pairs]


def _morphemes(corpus: Any, delimiter: str) -> Iterator[Pairs]:
    """A Japanese token's "tag" is the rest of its line: reading, lemma, part of speech..."""
    for pairs in corpus.tagged_sents():
        rows = [(word, rest.split(delimiter)) for word, rest in pairs if word.strip()]
        yield [(word, cells[2] if len(cells) > 2 else None) for word, cells in rows]


# The readers whose `tagged_sents` is missing, or gives something other than words and tags.
ADAPTERS: dict[str, Callable[[Any], Iterable[Pairs]]] = {
    "NPSChatCorpusReader": lambda corpus: corpus.tagged_posts(),
    "SwitchboardCorpusReader": lambda corpus: corpus.tagged_turns(),
    "SemcorCorpusReader": _semcor,
    "MTECorpusReader": _multext,
    "ChasenCorpusReader": partial(_morphemes, delimiter="\t"),
    "KNBCorpusReader": partial(_morphemes, delimiter=" "),
}


def _open(name: str) -> Any:
    loader = getattr(nltk.corpus, name, None)
    if not isinstance(loader, LazyCorpusLoader | nltk.corpus.CorpusReader):
        raise DataError(f"NLTK has no corpus {name!r}: try nltk:treebank or nltk:brown")
    # Only this private name tells the kind of a corpus before it has been downloaded.
    reader = vars(loader).get("_LazyCorpusLoader__reader_cls", type(loader))
    is_tagged = reader.__name__ in ADAPTERS or hasattr(reader, "tagged_sents")
    if not is_tagged and reader is not LazyCorpusLoader:
        raise DataError(f"NLTK's corpus {name!r} has no tagged sentences")
    try:
        loader.ensure_loaded()
    except LookupError as error:
        # Some corpora share a package, which only the error names.
        package = re.search(r"nltk\.download\('([\w.-]+)'\)", str(error))
        _download(package[1] if package else name)
        try:
            loader.ensure_loaded()
        except LookupError:
            raise DataError(f"NLTK cannot find {name!r}: set NLTK_DATA to its folder") from None
    return loader


def _download(package: str) -> None:
    log.warning("Downloading NLTK's %s, which is not on this machine...", package)
    for message in Downloader().incr_download(package):
        if isinstance(message, ErrorMessage):
            cause = " ".join(str(message.message).split())
            raise DataError(
                f"NLTK's {package} is not installed, and downloading it failed ({cause}): copy it "
                "from another machine and set NLTK_DATA to that nltk_data folder or, behind a "
                "proxy that you trust, set NLTK_ALLOW_PROXIED_URLOPEN=1"
            )
