from __future__ import annotations

import os
import sys

import click

from postagger.cli import shared
from postagger.core.options import FIELDS
from postagger.errors import describe
from postagger.files.pipeline import tag_files
from postagger.files.routes import STDOUT
from postagger.formats import INPUT_FORMATS, OUTPUT_FORMATS
from postagger.system.streams import STDIN
from postagger.tagger import Tagger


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
def command(
    files: tuple[str, ...],
    model: str | None,
    output: str,
    input_format: str | None,
    output_format: str | None,
    fields: str | None,
    text_column: str | None,
    id_column: str | None,
    encoding: str,
    probabilities: bool,
    alternatives: float | None,
    n_best: int | None,
    lexicon: str | None,
    keep_tags: bool,
    decoder: str,
    tag_map: str | None,
    jobs: int,
) -> None:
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
    path = shared.model_path(model)
    tagger = Tagger.load(path).using(decoder=decoder, lexicon=lexicon, tag_map=tag_map)
    on_terminal = output == STDOUT and sys.stdout.isatty()
    wants_colour = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    if not files and sys.stdin.isatty():
        click.echo("Type text to tag, and end with Ctrl-D.", err=True)
    failed = False

    def report(problem: Exception) -> None:
        nonlocal failed
        failed = True
        click.ClickException(describe(problem)).show()

    try:
        tag_files(
            tagger,
            files or [STDIN],
            output,
            input_format=input_format,
            output_format=output_format,
            fields=fields,
            text_column=text_column,
            id_column=id_column,
            encoding=encoding,
            keep_tags=keep_tags,
            probabilities=probabilities,
            alternatives=alternatives,
            n_best=n_best,
            jobs=jobs,
            colour=on_terminal and wants_colour,
            # A bar would get in the way of tags that reach the terminal through a pipe.
            progress=output != STDOUT,
            protect=filter(None, [path, lexicon, tag_map]),
            report=report,
        )
    except BrokenPipeError:
        # The reader has had enough. Python would complain of the last flush, too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    if failed:
        click.get_current_context().exit(1)
