"""Every format, and what it can do. Its code is named as `module.Name`, and loaded on first use."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from postagger.core.options import FIELDS

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping

    from postagger.formats.blocks import Reader
    from postagger.formats.writers.base import Writer
    from postagger.text.tokenizer import Tokenizer


class Input:
    def __init__(
        self,
        reader: str,  # Makes a batch of a block.
        *,
        cutter: str = "blocks.cut_file",  # Makes blocks of a file.
        suffixes: tuple[str, ...] = (),
        output: str = "slash",  # The default.
        raw: bool = False,  # It needs tokenising, and has no tags to keep.
        by_line: bool = False,  # Each line is a sentence, even an empty one.
        paragraphs: bool = True,  # A blank line ends a paragraph, not just a sentence.
        rows: bool = False,  # It has many documents, in a column.
        joint: str | None = None,  # What keeps small files apart in one block, if anything can.
    ) -> None:
        self.reader = reader
        self.cutter = cutter
        self.suffixes = suffixes
        self.output = output
        self.raw = raw
        self.by_line = by_line
        self.paragraphs = paragraphs
        self.rows = rows
        self.joint = joint

    def make_reader(self, settings: Settings) -> Reader:
        reader: Reader = load(self.reader)(settings.new_tokenizer() if self.raw else settings)
        return reader


class Output:
    def __init__(
        self,
        writer: str,
        *,
        editors: Mapping[str, str] = {},  # By input format, writers that keep more of the input.
        suffixes: tuple[str, ...] = (),
        fields: tuple[str, ...] = ("word", "tag"),  # The default, less those that the model lacks.
        probabilities: bool = True,
        n_best: bool = False,
        colour: bool = False,
        numbered: bool = False,  # It leaves its sentence numbers to `Numbering`.
    ) -> None:
        self.writer = writer
        self.editors = editors
        self.suffixes = suffixes
        self.fields = fields
        self.probabilities = probabilities
        self.n_best = n_best
        self.colour = colour
        self.numbered = numbered

    def make_writer(self, settings: Settings, source: str, shared: bool) -> Writer:
        """`source` is the input's format. `shared` says that the output has other documents."""
        make = load(self.editors.get(source, self.writer))
        fields = settings.fields or [field for field in self.fields if field in settings.known]
        writer: Writer = make(settings, tuple(fields), INPUTS[source], shared)
        if settings.colour and self.colour:
            writer.colour_tags()
        return writer


class Settings:
    """What the user has asked of the readers and writers, and what they need of the model."""

    def __init__(
        self,
        new_tokenizer: Callable[[], Tokenizer],
        conllu_column: Callable[[], str],
        known: tuple[str, ...],  # The fields that the model has.
        chunk: int,  # Bytes to read at once.
        *,
        fields: tuple[str, ...] = (),  # None are listed if each format is to have its default.
        encoding: str = "utf-8",
        text_column: str | None = None,
        id_column: str | None = None,
        keep_tags: bool = False,
        colour: bool = False,
    ) -> None:
        self.new_tokenizer = new_tokenizer
        self.conllu_column = conllu_column
        self.known = known
        self.chunk = chunk
        self.fields = fields
        self.encoding = encoding
        self.text_column = text_column
        self.id_column = id_column
        self.keep_tags = keep_tags
        self.colour = colour


INPUTS = {
    "text": Input("prose.TextReader", raw=True, joint="\n"),
    "lines": Input("prose.LinesReader", raw=True, by_line=True, joint=""),
    "tokens": Input("tokens.TokensReader", by_line=True, joint=""),
    "vertical": Input(
        "vertical.VerticalReader", suffixes=(".vrt", ".vert", ".vertical"), paragraphs=False
    ),
    "conllu": Input(
        "conllu.ConlluReader", suffixes=(".conllu",), output="conllu", paragraphs=False
    ),
    "csv": Input(
        "prose.TextReader", cutter="rows.csv.cut", suffixes=(".csv", ".tsv"), raw=True, rows=True
    ),
    "jsonl": Input(
        "prose.TextReader",
        cutter="rows.jsonl.cut",
        suffixes=(".jsonl", ".ndjson", ".json"),
        raw=True,
        rows=True,
    ),
    "xml": Input(
        "xml.reader.XmlReader",
        cutter="xml.reader.cut",
        suffixes=(".xml", ".tei", ".xhtml"),
        raw=True,
    ),
}

OUTPUTS = {
    "slash": Output(
        "writers.slash.SlashWriter",
        editors={"vertical": "editors.slash.SlashEditor"},
        suffixes=(".slash",),
        probabilities=False,
        n_best=True,
        colour=True,
    ),
    "underscore": Output(
        "writers.slash.UnderscoreWriter",
        editors={"vertical": "editors.slash.UnderscoreEditor"},
        suffixes=(".underscore",),
        probabilities=False,
        n_best=True,
        colour=True,
    ),
    "tsv": Output(
        "writers.tsv.TsvWriter",
        editors={"vertical": "editors.tsv.TsvEditor"},
        suffixes=(".tsv",),
        colour=True,
    ),
    "csv": Output("writers.csv.CsvWriter", suffixes=(".csv",), numbered=True),
    "vertical": Output(
        "writers.vertical.VerticalWriter",
        editors={
            "vertical": "editors.vertical.VerticalEditor",
            "xml": "editors.vertical.XmlEditor",
        },
        suffixes=(".vrt", ".vert", ".vertical", ".xml"),
        fields=("word", "tag", "lemma"),
    ),
    "conllu": Output(
        "writers.conllu.ConlluWriter",
        editors={"conllu": "editors.conllu.ConlluEditor"},
        suffixes=(".conllu",),
        fields=FIELDS,
        colour=True,
        numbered=True,
    ),
    "jsonl": Output("writers.jsonl.JsonlWriter", suffixes=(".jsonl", ".ndjson"), n_best=True),
}


@cache
def load(name: str) -> Any:
    module, _, attribute = name.rpartition(".")
    return getattr(import_module(f"postagger.formats.{module}"), attribute)
