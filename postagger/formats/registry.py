"""Readers and writers by name. Each format's module is imported only when it is used."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

from postagger.formats.blocks import Reader
from postagger.formats.writer import Writer

if TYPE_CHECKING:
    from postagger.text.tokenizer import Tokenizer

WRITERS = {
    "slash": ("slash", "SlashWriter"),
    "tsv": ("vertical", "TsvWriter"),
    "conllu": ("conllu", "ConlluWriter"),
    "jsonl": ("jsonl", "JsonlWriter"),
}
COLOURS = (32, 33, 34, 35, 36)  # ANSI's green to cyan, which show on dark and on light.


def make_reader(
    name: str, new_tokenizer: Callable[[], Tokenizer], keep_tags: bool, column: str
) -> Reader:
    if name == "tokens":
        from postagger.formats.slash import TokensReader

        return TokensReader(keep_tags)
    if name == "vertical":
        from postagger.formats.vertical import VerticalReader

        return VerticalReader(keep_tags)
    if name == "conllu":
        from postagger.formats.conllu import ConlluReader

        return ConlluReader(column if keep_tags else None)

    from postagger.formats.prose import LinesReader, TextReader

    return (TextReader if name == "text" else LinesReader)(new_tokenizer())


def make_writer(
    name: str, tags: list[str], source_format: str, column: str, keep_tags: bool, colour: bool
) -> Writer:
    if colour and name != "jsonl":
        tags = [_coloured(tag) for tag in tags]
    module, writer = WRITERS[name]
    make: type[Writer] = getattr(import_module(f"postagger.formats.{module}"), writer)
    return make(tags, source_format, column, keep_tags)


def _coloured(tag: str) -> str:
    """Tags that start alike, as NN and NNS do, share a colour."""
    return f"\x1b[{COLOURS[sum(map(ord, tag[:2])) % len(COLOURS)]}m{tag}\x1b[0m"
