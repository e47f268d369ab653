from __future__ import annotations

import sys
from typing import Any

import click

from postagger.cli import shared
from postagger.cli.tagging import tag
from postagger.core.options import FIELDS
from postagger.files.routes import STDOUT
from postagger.formats import INPUT_FORMATS, OUTPUT_FORMATS


@click.command("tag", cls=shared.Command)
@click.argument("files", metavar="[FILE]...", nargs=-1)
@shared.model
@click.option("-o", "--output", default=STDOUT, metavar="PATH", help="A file, or a folder/.")
@click.option(
    "--input-format",
    type=click.Choice(INPUT_FORMATS),
    help="By default, what the suffix says, or else text. lines has a sentence a line, tokens the "
    "same ready split, and vertical a token a line.",
)
@click.option(
    "--output-format",
    type=click.Choice(OUTPUT_FORMATS),
    help="By default, what the suffix of -o says, or else slash: word/TAG.",
)
@click.option(
    "--fields",
    metavar="LIST",
    help=f"Any of {','.join(FIELDS)}, or all.  [default: word,tag]",
)
@click.option("--text-column", metavar="NAME", help="Of csv or jsonl input.  [default: text]")
@click.option("--id-column", metavar="NAME", help="What names a row.  [default: its number]")
@shared.encoding
@click.option("--probabilities", is_flag=True, help="Add each tag's probability.")
@click.option("--alternatives", type=float, metavar="P", help="Also other tags that reach P.")
@click.option("--n-best", type=int, metavar="K", help="Give each sentence's K best taggings.")
@shared.lexicon
@click.option("--keep-tags", is_flag=True, help="Keep the tags that some input tokens have.")
@shared.decoder
@shared.tag_map
@shared.jobs
def command(**options: Any) -> None:
    """Tag text from files, folders or standard input.

    \b
    Examples:
      echo "Time flies like an arrow." | postagger tag
      postagger tag story.txt --fields word,tag,lemma
      postagger tag story.txt -o story.conllu
      postagger tag reviews.csv --text-column Review --id-column Key -o words.csv
      postagger tag novel.xml -o novel.vrt
      postagger tag story.txt --probabilities --alternatives 0.1
      postagger tag texts/ -o tagged/ --jobs 4
    """
    sys.exit(tag(**options))
