"""The model that `ud:NAME` stands for: trained the first time, and then kept with its treebank."""

from __future__ import annotations

import re
from pathlib import Path

from postagger.corpus.sources import is_treebank
from postagger.corpus.treebanks import RELEASE, Treebank, locked, log, split_files
from postagger.model.parameters import Model
from postagger.model.storage import store
from postagger.model.storage.file import FORMAT_VERSION
from postagger.version import VERSION

METHOD = "crf"


def model_file(treebank: Treebank) -> Path:
    """Each version of postagger trains its own, which may be better."""
    return treebank.folder / f"{treebank.split}-{VERSION}-format{FORMAT_VERSION}.model"


def trained(name: str) -> str:
    """The path of the model for `ud:NAME`."""
    if not is_treebank(name):
        return name
    treebank = Treebank.named(name)
    path = model_file(treebank)
    if not path.exists():
        split_files(name)  # Fetch it, or say why it cannot be learnt.
        with locked(path):
            if not path.exists():  # Or another process has just trained it.
                store.save(_train(name), path)
    return str(path)


def credited(model: Model, name: str) -> Model:
    """A model gains the credit and the licence of each treebank that it learns from."""
    treebank, origin = Treebank.named(name), model.origin
    title = f"UD {treebank.name} {RELEASE} ({treebank.split})"
    origin = origin._replace(
        corpus=re.sub(rf"{re.escape(name)}(?=,|$)", title, origin.corpus or name),
        credit=_with(origin.credit, treebank.credit()),
        licence=_with(origin.licence, treebank.licence()),
    )
    return model._replace(origin=origin)


def _with(old: str | None, new: str | None) -> str | None:
    if not old or not new or new in old:
        return old or new
    return f"{old}; {new}"


def _train(name: str) -> Model:
    from postagger.corpus.reading import Corpus
    from postagger.model.training import train

    log.warning("Training a model for %s, this once...", name)
    return credited(train(Corpus(name), METHOD, progress=True), name)
