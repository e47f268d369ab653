"""Finding, opening and saving model files."""

from __future__ import annotations

import os

from postagger import bundled
from postagger.errors import ModelError
from postagger.model import file
from postagger.model.parameters import Model
from postagger.streams import FilePath, atomic_write

BUNDLED = ("en", "en-upos", "en-hmm")


def bundled_path(name: str) -> str:
    return os.path.join(bundled.__path__[0], f"{name}.model")


def locate(name: FilePath) -> str:
    """A user's own file comes before a bundled model of the same name."""
    path = os.fspath(name)
    return bundled_path(path) if path in BUNDLED and not os.path.isfile(path) else path


def load(name: FilePath) -> Model:
    path = locate(name)
    try:
        with open(path, "rb") as stream:
            start = stream.read(len(file.MAGIC))
            data = start + stream.read() if start == file.MAGIC else start
    except OSError as error:
        raise ModelError(
            f"cannot open the model {path} ({error.strerror}): give the path of a model, or one "
            f"of {', '.join(BUNDLED)}"
        ) from None
    return file.from_bytes(data, path)


def save(model: Model, path: FilePath) -> None:
    with atomic_write(path, durable=True) as stream:
        stream.write(file.to_bytes(model))
