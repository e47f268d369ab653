"""A fast, accurate part-of-speech tagger.

>>> from postagger import Tagger
>>> Tagger.load("en").tag(["Dogs", "bark"])[0]
('Dogs', 'NNS')
"""

from importlib import import_module
from typing import TYPE_CHECKING

from postagger.errors import DataError, ModelError, OptionError, PostaggerError
from postagger.version import VERSION as __version__

if TYPE_CHECKING:
    from postagger.corpus.reading import Corpus, read_corpus
    from postagger.evaluation.runs import evaluate, evaluate_methods
    from postagger.files.pipeline import tag_files
    from postagger.tagger import Tagger, Token, Word

# Imported on first use, so that each command pays only for what it needs.
_HOMES = {
    "Corpus": "corpus.reading",
    "read_corpus": "corpus.reading",
    "evaluate": "evaluation.runs",
    "evaluate_methods": "evaluation.runs",
    "tag_files": "files.pipeline",
    "Tagger": "tagger",
    "Token": "tagger",
    "Word": "tagger",
}

__all__ = [
    "Corpus",
    "DataError",
    "ModelError",
    "OptionError",
    "PostaggerError",
    "Tagger",
    "Token",
    "Word",
    "__version__",
    "evaluate",
    "evaluate_methods",
    "read_corpus",
    "tag_files",
]


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'postagger' has no attribute {name!r}")
    return getattr(import_module(f"postagger.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
