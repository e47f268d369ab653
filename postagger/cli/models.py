import os

import click

from postagger.inspection.contents import tag_set
from postagger.model.storage import store
from postagger.system.presentation import aligned


@click.command("models")
def command() -> None:
    """List the bundled models.

    \b
    Example:
      postagger models
    """
    rows = [["name", "method", "tag set", "MB", "source", "licence"]]
    credits = {}
    for name in store.BUNDLED:
        path = store.bundled_path(name)
        model = store.load(path)
        tags = f"{tag_set(model.tags[1:])[0]} ({len(model.tags) - 1})"
        size = f"{os.path.getsize(path) / 1e6:.1f}"
        origin = model.origin
        rows.append([name, model.method, tags, size, origin.corpus or "", origin.licence or ""])
        credits[origin.corpus] = origin.credit
    click.echo(aligned(rows, left=(0, 1, 2, 4, 5)))
    for corpus, credit in credits.items():
        click.echo(f"\n{corpus} was labelled by {credit}.")
