"""NLTK's corpora and tag maps, downloaded if they are absent. Importing this module is slow."""

from __future__ import annotations

import logging
import re
from collections.abc import Iterator
from typing import Any

import nltk.corpus
import nltk.data
from nltk.corpus.util import LazyCorpusLoader
from nltk.downloader import Downloader, ErrorMessage

from postagger.core.sentence import Sentence
from postagger.corpus.readers.slash import unescape
from postagger.corpus.sources import Source
from postagger.errors import DataError
from postagger.system.streams import settle_newlines

log = logging.getLogger("postagger")

# Our own readers take these: they are several times faster, and know each word's line.
FORMATS = {
    "treebank": "mrg",
    "brown": "slash",
    "masc_tagged": "underscore",
    "conll2000": "vertical",
}
UPPER_CASE_TAGS = {"brown"}  # NLTK's reader changes them so, and its tag maps expect it.
TAG_MAPS = "taggers/universal_tagset/"
TAG_SETS = """
    en-ptb en-brown ar-padt bg-btb ca-cat3lb cs-pdt da-ddt de-negra de-tiger el-gdt en-tweet
    es-cast3lb es-eagles es-iula es-treetagger eu-eus3lb fi-tdt fr-paris hu-szeged it-isst
    iw-mila ja-kyoto ja-verbmobil ko-sejong nl-alpino pl-ipipan pt-bosque ru-rnc sl-sdt
    sv-talbanken tu-metusbanci zh-ctb6 zh-sinica
"""


def open_corpus(name: str) -> Any:
    loader = getattr(nltk.corpus, name, None)
    if not isinstance(loader, LazyCorpusLoader | nltk.corpus.CorpusReader):
        raise DataError(f"NLTK has no corpus {name!r}: try nltk:treebank or nltk:brown")
    try:
        loader.ensure_loaded()
    except LookupError as error:
        # Some corpora share a package, which only the error names.
        package = re.search(r"nltk\.download\('([\w.-]+)'\)", str(error))
        download(package[1] if package else name)
        try:
            loader.ensure_loaded()
        except LookupError:
            raise DataError(f"NLTK cannot find {name!r}: set NLTK_DATA to its folder") from None
    if not hasattr(loader, "tagged_sents"):
        raise DataError(f"NLTK's corpus {name!r} has no tagged sentences")
    return loader


def sources(name: str) -> Iterator[Source]:
    corpus = open_corpus(name)
    for file in corpus.fileids():
        yield Source(f"nltk:{name}/{file}", [settle_newlines(corpus.raw(file))], FORMATS[name])


def sentences(name: str) -> Iterator[Sentence]:
    """Through NLTK's own reader. It gives no lines, so a sentence's number stands for them."""
    for number, pairs in enumerate(open_corpus(name).tagged_sents(), 1):
        sentence = Sentence()
        sentence.source = f"nltk:{name}"
        for word, tag in pairs:
            if tag != "-NONE-":
                sentence.add(unescape(word), tag or "", number)
        yield sentence


def tag_maps() -> dict[str, dict[str, str]]:
    """NLTK's maps to the universal tags, by the name of the tag set that each starts from."""
    try:
        folder = nltk.data.find(TAG_MAPS)
    except LookupError:
        download("universal_tagset")
        folder = nltk.data.find(TAG_MAPS)
    maps = {}
    for name in TAG_SETS.split():
        with folder.join(f"{name}.map").open() as stream:
            rows = [
                line.split("\t") for line in stream.read().decode(errors="replace").splitlines()
            ]
        maps[name] = {row[0]: row[1].strip() for row in rows if len(row) == 2}
    return maps


def download(package: str) -> None:
    log.warning("Downloading NLTK's %s, which is not on this machine...", package)
    for message in Downloader().incr_download(package):
        if isinstance(message, ErrorMessage):
            cause = " ".join(str(message.message).split())
            raise DataError(
                f"NLTK's {package} is not installed, and downloading it failed ({cause}): copy it "
                "from another machine and set NLTK_DATA to that nltk_data folder or, behind a "
                "proxy that you trust, set NLTK_ALLOW_PROXIED_URLOPEN=1"
            )
