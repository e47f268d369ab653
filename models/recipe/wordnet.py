"""English lemmas and their inflected forms, from the `dict` folder of WordNet 3.0.

WordNet lists only irregular forms. A guesser that learnt from those alone would take "caves" for
the plural of "cafe", so the regular ones are made here by the rules of English spelling.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from postagger.model.fields.learning import FieldLearner

CREDIT = "WordNet 3.0, copyright 2006 by Princeton University, under the WordNet 3.0 licence"

# The tag of each part of speech's base form, by the model's main column.
BASE_TAGS = {
    "xpos": {"noun": "NN", "verb": "VB", "adj": "JJ", "adv": "RB"},
    "upos": {"noun": "NOUN", "verb": "VERB", "adj": "ADJ", "adv": "ADV"},
}
ENDINGS = {
    "noun": {"NNS": "s"},
    "verb": {"VBZ": "s", "VBG": "ing", "VBD": "ed", "VBN": "ed"},
    "adj": {"JJR": "er", "JJS": "est"},
    "adv": {},
}
SHORTEST_WORD = 3  # Most shorter nouns are letters and symbols.
LONGEST_GRADABLE = 6  # Longer adjectives take "more".


def teach(learner: FieldLearner, folder: Path, column: str) -> None:
    for kind, base_tag in BASE_TAGS[column].items():
        words = base_forms(folder, kind)
        learner.add_lemmas((word, base_tag) for word in words)
        forms = inflected_forms(folder, kind, words)
        if column == "xpos":
            learner.add_forms((form, tag, lemma) for (form, tag), lemma in forms.items())
        else:  # A universal tag does not say whether "found" or "bit" is inflected at all.
            lemmas = {form: lemma for (form, _), lemma in forms.items()} | {w: w for w in words}
            for word in words:  # Nor whether "years" is.
                if inflected(word, "s") in words:
                    lemmas.pop(inflected(word, "s"), None)
            learner.add_forms((form, base_tag, lemma) for form, lemma in lemmas.items())


def base_forms(folder: Path, kind: str) -> dict[str, int]:
    """Each single word with its number of senses, but for names, of which a corpus knows more."""
    senses: dict[str, int] = {}
    for fields in _lines(folder / f"data.{kind}"):
        # A synset has its number of words in hexadecimal, and then each with a number.
        for entry in fields[4 : 4 + 2 * int(fields[3], 16) : 2]:
            word = entry.partition("(")[0]  # An adjective may be marked, as "galore(ip)".
            if word.isalpha() and (word.islower() or kind == "adj"):
                senses[word] = senses.get(word, 0) + 1
    return senses


def inflected_forms(folder: Path, kind: str, words: dict[str, int]) -> dict[tuple[str, str], str]:
    """The lemma of each form and Penn tag. Of two lemmas, the one with more senses wins."""
    irregular = list(_irregular_forms(folder, kind, words))
    filled = {(tag, lemma) for _, tag, lemma in irregular}
    regular = [
        (form, tag, word)
        for word in words
        if len(word) >= SHORTEST_WORD and (kind != "adj" or len(word) <= LONGEST_GRADABLE)
        for tag, ending in ENDINGS[kind].items()
        # "Physics" is a word of its own, and no plural of "physic".
        if (tag, word) not in filled and (form := inflected(word, ending)) not in words
    ]
    by_senses = sorted(regular + irregular, key=lambda found: words[found[2]])
    return {(form, tag): lemma for form, tag, lemma in by_senses}


def inflected(word: str, ending: str) -> str:
    """`inflected("bake", "ing") == "baking"`. WordNet lists the longer words that double."""
    if re.search("[^aeiou]y$", word) and ending != "ing":
        return word[:-1] + ("ies" if ending == "s" else "i" + ending)
    if ending == "s":
        return word + ("es" if re.search("([sxz]|[cs]h)$", word) else "s")
    if re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", word):
        return word + word[-1] + ending
    keeps_e = ending == "ing" and re.search("[eoy]e$", word)
    return (word if keeps_e else word.removesuffix("e")) + ending


def _irregular_forms(folder: Path, kind: str, words: dict[str, int]) -> Iterator[tuple[str, ...]]:
    for form, *bases in _lines(folder / f"{kind}.exc"):
        lemma = next((base for base in bases if base in words), None)
        if lemma and form.isalpha() and form not in bases:
            yield from ((form, tag, lemma) for tag in _penn_tags(form, kind))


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
