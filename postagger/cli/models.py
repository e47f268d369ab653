import os

import click

from postagger.corpus import treebanks
from postagger.corpus.treebank_models import model_file
from postagger.errors import ModelError
from postagger.inspection.contents import tag_set
from postagger.model.storage import store
from postagger.system.presentation import aligned


@click.command("models")
def command() -> None:
    """List the bundled models, and the treebanks and models in the cache.

    \b
    Example:
      postagger models
    """
    paths = {name: store.bundled_path(name) for name in store.BUNDLED}
    untrained = []
    for name in treebanks.cached_names():
        splits = [treebanks.Treebank(name, split) for split in treebanks.SPLITS]
        found = {
            str(split): str(model_file(split)) for split in splits if model_file(split).exists()
        }
        paths |= found
        if not found:
            untrained.append(f"{splits[0]} ({splits[0].licence()})")

    rows = [["name", "method", "tag set", "MB", "source", "licence"]]
    credits = {}
    for name, path in paths.items():
        try:
            model = store.load(path)
        except ModelError as error:
            click.echo(f"Left out {name}: {error}", err=True)
            continue
        tags = f"{tag_set(model.tags[1:])[0]} ({len(model.tags) - 1})"
        size = f"{os.path.getsize(path) / 1e6:.1f}"
        origin = model.origin
        rows.append([name, model.method, tags, size, origin.corpus or "", origin.licence or ""])
        if origin.credit:
            credits[origin.corpus] = origin.credit
    click.echo(aligned(rows, left=(0, 1, 2, 4, 5)))
    for corpus, credit in credits.items():
        click.echo(f"\nCredit for {corpus}:\n{credit}")
    if untrained:
        click.echo(f"\nFetched, with no model yet: {', '.join(untrained)}.")
    if untrained or len(paths) > len(store.BUNDLED):
        click.echo(f"\nThe cache is {treebanks.cache_folder()}. Any part of it can be deleted.")
