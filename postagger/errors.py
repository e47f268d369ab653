"""The errors that postagger raises. Each message is one line that says what to do next."""


class PostaggerError(ValueError):
    """The base of every error that is the input's fault."""


class DataError(PostaggerError):
    """A text, corpus, lexicon or tag map cannot be used."""

    @classmethod
    def at(cls, source: str, line: int, problem: str) -> "DataError":
        return cls(f"{source}:{line}: {problem}")


class ModelError(PostaggerError):
    """A model is missing, damaged or too new."""


class OptionError(PostaggerError):
    """An option has a bad value, or cannot be honoured together with the others."""


def describe(error: Exception) -> str:
    """An error as one line, without an OSError's number."""
    if not isinstance(error, OSError):
        return str(error)
    place = f"{error.filename}: " if error.filename else ""
    return f"{place}{error.strerror or error}"


def quoted(text: str) -> str:
    """A piece of the user's data, cut short and escaped to fit in a one-line message."""
    return repr(text if len(text) <= 40 else text[:40] + "...")


def unknown_tag(tag: str, valid: list[str]) -> str:
    return f"the model has no tag {quoted(tag)}; its tags are {' '.join(sorted(valid)).strip()}"


def ruled_out(words: list[str]) -> DataError:
    return DataError(
        f"this unsmoothed model gives {quoted(' '.join(words))} no chance, as it has an unseen "
        "word or tag pair: train with smoothing"
    )


def require(condition: object, problem: str) -> None:
    """Check part of a model file before a compiled loop relies on it."""
    if not condition:
        raise ModelError(f"the model is damaged ({problem}): copy or train it again")
