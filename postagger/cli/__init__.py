"""The command line: one module a command."""

from __future__ import annotations

from postagger.corpus import UD

COMMANDS = ("tag", "train", "evaluate", "explain", "inspect", "models")


def model_path(name: str | None) -> str:
    """A treebank's model is trained first, if it is not in the cache."""
    from postagger.model.storage.store import bundled_path, locate

    if name is not None and name.startswith(UD):
        from postagger.corpus.treebank_models import trained

        return trained(name)
    return bundled_path("en") if name is None else locate(name)
