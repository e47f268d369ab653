"""English lemmas and irregular forms, from the `dict` folder of WordNet 3.0."""

from collections.abc import Iterator
from pathlib import Path

from postagger.model.fields.learning import FieldLearner

CREDIT = "WordNet 3.0, copyright 2006 by Princeton University, under the WordNet 3.0 licence"

# The tag of each part of speech's base form, by the model's main column.
BASE_TAGS = {
    "xpos": {"noun": "NN", "verb": "VB", "adj": "JJ", "adv": "RB"},
    "upos": {"noun": "NOUN", "verb": "VERB", "adj": "ADJ", "adv": "ADV"},
}


def teach(learner: FieldLearner, folder: Path, column: str) -> None:
    learner.add_forms(forms(folder, column))
    learner.add_lemmas(lemmas(folder, column))


def lemmas(folder: Path, column: str) -> list[tuple[str, str]]:
    """Each single word with its tag, but for the names, of which a corpus knows more."""
    found = {}
    for kind, tag in BASE_TAGS[column].items():
        for fields in _lines(folder / f"data.{kind}"):
            # A synset has its number of words in hexadecimal, and then each with a number.
            for entry in fields[4 : 4 + 2 * int(fields[3], 16) : 2]:
                word = entry.partition("(")[0]  # An adjective may be marked, as "galore(ip)".
                if word.isalpha() and (word.islower() or kind == "adj"):
                    found[word, tag] = None
    return list(found)


def forms(folder: Path, column: str) -> Iterator[tuple[str, str, str]]:
    """The forms that WordNet's rules of detachment miss, each with a tag and its lemma."""
    for kind, base_tag in BASE_TAGS[column].items():
        words = {fields[0] for fields in _lines(folder / f"index.{kind}")}
        for form, *bases in _lines(folder / f"{kind}.exc"):
            lemma = next((base for base in bases if base in words), None)
            # A universal tag does not say whether "found" or "bit" is inflected at all.
            is_unclear = column == "upos" and form in words
            if lemma and form.isalpha() and form not in bases and not is_unclear:
                for tag in _penn_tags(form, kind) if column == "xpos" else [base_tag]:
                    yield form, tag, lemma


def _penn_tags(form: str, kind: str) -> list[str]:
    """The lists do not say which form a word is, but its ending nearly does."""
    if kind == "noun":
        return ["NNS"]
    if kind == "verb":
        return ["VBG"] if form.endswith("ing") else ["VBZ"] if form[-1] == "s" else ["VBD", "VBN"]
    return [BASE_TAGS["xpos"][kind] + ("S" if form.endswith("st") else "R")]


def _lines(path: Path) -> list[list[str]]:
    """Each line's fields. The lines of the licence start with spaces."""
    lines = path.read_text(encoding="latin-1").splitlines()
    return [line.split() for line in lines if line and not line.startswith(" ")]
