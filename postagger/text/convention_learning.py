# cython: boundscheck=True, wraparound=True
"""Learning a corpus's conventions from its words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping

from postagger.text.conventions import Conventions, Frequency
from postagger.text.spelling import fold, normalise

# The Penn Treebank cuts these in two, but its files do not show that they were one.
PENN_SPLITS = {"cannot": [3], "gonna": [3], "gotta": [3], "wanna": [3]}
# A corpus that cuts off "n't" would cut these off too, even if it is too small to have them.
PENN_CLITICS = ("'d", "'ll", "'m", "'re", "'s", "'ve")


def learn_conventions(
    words: Iterable[str],
    frequency: Frequency,
    first_words: Mapping[str, int],
    has_multiwords: bool,
    abbreviations: Iterable[str] = (),
) -> Conventions:
    """Each convention is the way that the corpus went more often."""
    marked = {word: frequency(word) for word in words if not word.isalpha()}
    apostrophes = {word: count for word, count in marked.items() if "'" in word}
    hyphens = {word: count for word, count in marked.items() if "-" in word}
    compounds = {w: n for w, n in hyphens.items() if all(map(str.isalpha, w.split("-")))}
    slashed = sum(n for word, n in marked.items() if "/" in word[1:] and word[0].isalpha())
    prices = sum(n for word, n in marked.items() if word[0] in "$£€" and word[-1].isdigit())
    dotted = {word: count for word, count in marked.items() if word[-1] == "."}
    ordinals = sum(count for word, count in dotted.items() if word[:-1].isdigit())
    numbers = sum(count for word, count in marked.items() if word.isdigit())

    clitics = _clitics({**apostrophes, **hyphens})
    splits = {}
    if "n't" in clitics and not has_multiwords:
        splits = {word: cuts for word, cuts in PENN_SPLITS.items() if not frequency(word)}
    learnt = [
        word
        for word, count in dotted.items()
        if word[0].isalpha() and 3 * count > frequency(word[:-1])
        if count > 1 or not word.islower()
    ]
    cuts_hyphens = frequency("-") > 2 * sum(compounds.values())
    return Conventions(
        abbreviations=sorted({*learnt, *map(normalise, abbreviations)}),
        clitics=clitics,
        elisions=_elisions(apostrophes),
        prefixes=_prefixes(compounds, frequency) if cuts_hyphens else [],
        number_endings=_number_endings(marked),
        starters=_starters(first_words, frequency),
        splits=splits,
        stand_ins={},
        cuts_hyphens=cuts_hyphens,
        cuts_slashes=frequency("/") > slashed,
        cuts_currency=sum(map(frequency, "$£€")) >= prices,
        dotted_ordinals=ordinals > numbers / 10,
        paired_quotes=frequency("``") > frequency('"'),
    )


def _clitics(words: Mapping[str, float]) -> list[str]:
    """Endings that stand alone more often than they end a longer word. Longest first."""
    alone: dict[str, float] = {}
    attached: dict[str, float] = {}
    for word, count in words.items():
        word = fold(word)
        if word == "n't" or (word[0] in "'-" and word[1:2].isalpha() and word[-1].isalpha()):
            alone[word] = alone.get(word, 0) + count
        else:
            ending = "n't" if word.endswith("n't") else word[max(map(word.rfind, "'-")) :]
            attached[ending] = attached.get(ending, 0) + count
    found = [word for word, count in alone.items() if count > attached.get(word, 0) + 1]
    if "n't" in found:
        found += [clitic for clitic in PENN_CLITICS if clitic not in attached]
    return sorted(set(found), key=lambda word: (-len(word), word))


def _elisions(words: Mapping[str, float]) -> list[str]:
    """Beginnings that stand alone more often than they begin a longer word."""
    balance: dict[str, float] = {}
    for word, count in words.items():
        head, _, tail = fold(word).partition("'")
        if head.isalpha():
            balance[head + "'"] = balance.get(head + "'", 0) + (-count if tail else count)
    return sorted(word for word, lead in balance.items() if lead > 1)


def _prefixes(compounds: Mapping[str, float], frequency: Frequency) -> list[str]:
    """First parts that are seen more in compounds than on their own."""
    heads: dict[str, float] = {}
    for word, count in compounds.items():
        head = fold(word.partition("-")[0])
        heads[head] = heads.get(head, 0) + count
    return sorted(head for head, count in heads.items() if 2 * count > frequency(head))


def _number_endings(words: Iterable[str]) -> list[str]:
    endings = Counter(word.lstrip("0123456789") for word in words if word[0].isdigit())
    return sorted(ending for ending, types in endings.items() if ending.isalpha() and types > 1)


def _starters(first_words: Mapping[str, int], frequency: Frequency) -> list[str]:
    """Words that mostly owe their capital to coming first, and are mostly seen without one."""
    return sorted(
        word
        for word, count in first_words.items()
        if count >= 3 and word[0].isupper() and count > 0.6 * frequency(word)
        if frequency(word.lower()) > count / 4
    )
