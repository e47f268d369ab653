"""Finding, opening and saving model files."""

from __future__ import annotations

import mmap
import os
from io import BufferedReader

from postagger.core.arrays import fresh_memory
from postagger.errors import ModelError
from postagger.model.parameters import Model
from postagger.model.storage import file
from postagger.system.saving import atomic_write
from postagger.system.streams import FilePath

BUNDLED = ("en", "en-upos", "en-hmm")


def bundled_path(name: str) -> str:
    """`models/` is installed as the package's `bundled/`, but lies beside it in a checkout."""
    package = os.path.dirname(os.path.dirname(os.path.dirname(__file__)))
    folder = os.path.join(package, "bundled")
    if not os.path.isdir(folder):
        folder = os.path.join(os.path.dirname(package), "models")
    return os.path.join(folder, f"{name}.model")


def locate(name: FilePath) -> str:
    """A user's own file comes before a bundled model of the same name."""
    path = os.fspath(name)
    return bundled_path(path) if path in BUNDLED and not os.path.isfile(path) else path


def load(name: FilePath) -> Model:
    path = locate(name)
    try:
        with open(path, "rb") as stream:
            read = _read if path == os.fspath(name) else _map
            data = read(stream) if stream.peek().startswith(file.MAGIC) else b""
    except OSError as error:
        raise ModelError(
            f"cannot open the model {path} ({error.strerror}): give the path of a model, or one "
            f"of {', '.join(BUNDLED)}"
        ) from None
    return file.from_bytes(data, path)


def _map(stream: BufferedReader) -> bytes | memoryview:
    """A bundled model needs no copy: installers replace files, and never write into them."""
    return memoryview(mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_COPY))


def _read(stream: BufferedReader) -> bytes | memoryview:
    """A user's file is not mapped, since it could then change under the model."""
    size = os.fstat(stream.fileno()).st_size
    if size == 0:  # A pipe.
        return stream.read()
    memory = fresh_memory(size)
    return memoryview(memory)[: stream.readinto(memory)]


def save(model: Model, path: FilePath) -> None:
    with atomic_write(path, durable=True) as stream:
        stream.write(file.to_bytes(model))
