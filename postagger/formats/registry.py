"""Every format, and what it can do. Its code is named as `module.Name`, and loaded on first use."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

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
        make = load("writers." + self.editors.get(source, self.writer))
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
    "vertical": Input("vertical.VerticalReader", suffixes=(".vrt", ".vert"), paragraphs=False),
    "conllu": Input(
        "conllu.ConlluReader", suffixes=(".conllu",), output="conllu", paragraphs=False
    ),
    "csv": Input(
        "prose.TextReader", cutter="csv_rows.cut", suffixes=(".csv", ".tsv"), raw=True, rows=True
    ),
    "jsonl": Input(
        "prose.TextReader",
        cutter="json_rows.cut",
        suffixes=(".jsonl", ".ndjson"),
        raw=True,
        rows=True,
    ),
    "xml": Input("xml.XmlReader", cutter="xml.cut", suffixes=(".xml",), raw=True),
}

OUTPUTS = {
    "slash": Output(
        "slash.SlashWriter",
        editors={"vertical": "slash.SlashEditor"},
        suffixes=(".slash",),
        probabilities=False,
        n_best=True,
        colour=True,
    ),
    "underscore": Output(
        "slash.UnderscoreWriter",
        editors={"vertical": "slash.UnderscoreEditor"},
        suffixes=(".underscore",),
        probabilities=False,
        n_best=True,
        colour=True,
    ),
    "tsv": Output(
        "tsv.TsvWriter", editors={"vertical": "tsv.TsvEditor"}, suffixes=(".tsv",), colour=True
    ),
    "csv": Output("csv.CsvWriter", suffixes=(".csv",), numbered=True),
    "vertical": Output(
        "vertical.VerticalWriter",
        editors={"vertical": "vertical.VerticalEditor", "xml": "vertical.XmlEditor"},
        suffixes=(".vrt", ".vert", ".vertical", ".xml"),
        fields=("word", "tag", "lemma"),
    ),
    "conllu": Output(
        "conllu.ConlluWriter",
        editors={"conllu": "conllu.ConlluEditor"},
        suffixes=(".conllu",),
        fields=("word", "tag", "lemma", "upos", "xpos", "feats"),
        colour=True,
        numbered=True,
    ),
    "jsonl": Output("jsonl.JsonlWriter", suffixes=(".jsonl", ".ndjson"), n_best=True),
}


def load(name: str) -> Any:
    module, _, attribute = name.rpartition(".")
    return getattr(import_module(f"postagger.formats.{module}"), attribute)
