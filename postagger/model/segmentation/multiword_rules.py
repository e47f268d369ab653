"""From a corpus's multiword tokens to the forms and the rules that a tokenizer tries."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Mapping

from postagger.core.arrays import Ints
from postagger.model.segmentation.gold import Multiword
from postagger.text.chunks import ChunkCutter
from postagger.text.readings import STEM, Rule, rule_of
from postagger.text.vocabulary import Vocabulary, in_small_letters

LEAST_SHARE = 0.1  # Of the different words that have a rule's affix, those that it must explain.
LEAST_COUNT = 3  # A rarer form that no rule explains may be a slip: "visitors" for "visitor's".


def contractions_among(multiwords: Iterable[Multiword], cutter: ChunkCutter) -> set[Multiword]:
    """Those that the conventions already cut into their words, as they do `don't`."""
    found = set()
    for form, words in multiwords:
        cuts = Ints()
        cutter.cut(form, 0, cuts)
        pieces = tuple(form[cuts.items[n - 1] : cuts.items[n]] for n in range(1, cuts.size))
        if pieces == words:
            found.add((form, words))
    return found


def clitics_of(contractions: Iterable[Multiword]) -> list[str]:
    """A lone apostrophe is left out: more often it closes a quotation."""
    return sorted({word for _, words in contractions for word in words[1:] if word[-1].isalpha()})


def regular_rules(multiwords: Iterable[Multiword], whole_words: Iterable[str]) -> list[Rule]:
    """The rules that explain enough of the words with their affix to be tried on new ones."""
    explained = Counter(rule_of(form, words) for form, words in multiwords)
    forwards = sorted(set(map(in_small_letters, whole_words)))
    backwards = sorted(word[::-1] for word in forwards)
    rules = []
    for (affix, words), count in explained.items():
        if affix.startswith(STEM):
            others = _count_starting(backwards, affix[:0:-1])
        elif affix.endswith(STEM):
            others = _count_starting(forwards, affix[:-1])
        else:
            continue
        if count >= LEAST_SHARE * (count + others) and (count > 1 or len(affix) > 3):
            rules.append((affix, words))
    # Most corpora have a closed list of forms, of which a few may chance to share an affix.
    is_productive = sum(explained[rule] for rule in rules if explained[rule] > 2) >= 10
    return sorted(rules) if is_productive else []


def trusted_forms(counts: Mapping[Multiword, int], rules: list[Rule]) -> dict[Multiword, int]:
    return {
        (form, words): count
        for (form, words), count in counts.items()
        if count >= LEAST_COUNT or rules or "".join(words) != form
    }


def without_apostrophes(
    contractions: Mapping[Multiword, int], others: Mapping[Multiword, int], known: Vocabulary
) -> dict[Multiword, int]:
    """If the corpus has `dont` and its like, then `theres` and `youre`, unless those are words."""
    bare = {
        (form.replace("'", ""), tuple(word.replace("'", "") for word in words)): count
        for (form, words), count in contractions.items()
        if "'" in form[1:-1] and count >= 2 * LEAST_COUNT
    }
    if sum(multiword in others for multiword in bare) < LEAST_COUNT:
        return {}
    return {
        (form, words): max(others.get((form, words), 0), LEAST_COUNT)
        for form, words in bare
        if all(words) and not known.knows(form.capitalize())
        if (form, words) in others or known.frequency(words[0]) > known.tokens / 2000
    }


def _count_starting(words: list[str], start: str) -> int:
    return bisect_left(words, start + "\U0010ffff") - bisect_left(words, start)
