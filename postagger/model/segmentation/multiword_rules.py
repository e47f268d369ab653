"""From a corpus's multiword tokens to the forms and the rules that a tokenizer tries."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Mapping

from postagger.core import hashing
from postagger.core.arrays import Ints
from postagger.model.segmentation.gold import Multiword
from postagger.text.chunks import ChunkCutter
from postagger.text.readings import STEM, Rule, rule_of
from postagger.text.vocabulary import Vocabulary, in_small_letters

# Of the different words that have a rule's affix, the share that it must explain to be tried, and
# to show that the corpus makes new multiword tokens by rule, if enough forms follow such rules.
LEAST_SHARE, SURE_SHARE = 0.01, 0.2
FEWEST_REGULAR = 10
MANY = 50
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
    after_words = [words[1:] for _, words in contractions if words[0][0].isalnum()]
    return sorted({word for words in after_words for word in words if word[-1].isalpha()})


def regular_rules(multiwords: Iterable[Multiword], whole_words: Iterable[str]) -> list[Rule]:
    """The rules that explain enough of the words with their affix to be tried on new ones."""
    explained = Counter(rule_of(form, words) for form, words in multiwords)
    forwards = sorted(set(map(in_small_letters, whole_words)))
    backwards = sorted(word[::-1] for word in forwards)
    shares = {}
    for (affix, words), count in explained.items():
        if affix.startswith(STEM):
            others = _count_starting(backwards, affix[:0:-1])
        elif affix.endswith(STEM):
            others = _count_starting(forwards, affix[:-1])
        else:
            continue
        shares[affix, words] = count / (count + others)
    # Most corpora have a closed list of forms, of which a few may chance to share an affix.
    sure = [explained[rule] for rule, share in shares.items() if share >= SURE_SHARE]
    if sum(count for count in sure if count >= LEAST_COUNT) < FEWEST_REGULAR:
        return []
    return sorted(rule for rule, share in shares.items() if share >= LEAST_SHARE)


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


def without_inflections(
    counts: Mapping[Multiword, int], words: Iterable[str], known: Vocabulary
) -> dict[Multiword, int]:
    """`worlds` is a plural, though a few writers meant `world's`: many nouns have that ending."""
    endings = tuple({parts[-1] for _, parts in counts})
    inflected = Counter(
        (known.word_class(hashing.word_key(word[: -len(ending)])), ending)
        for word in words
        if word.endswith(endings)
        for ending in endings
        if word.endswith(ending)
    )

    def is_inflection(form: str, host: str, ending: str) -> bool:
        host_class = known.word_class(hashing.word_key(host))
        return form == host + ending and host_class > 0 and inflected[host_class, ending] > MANY

    return {
        (form, parts): count
        for (form, parts), count in counts.items()
        if not is_inflection(form, parts[0], parts[-1])
    }


def _count_starting(words: list[str], start: str) -> int:
    return bisect_left(words, start + "\U0010ffff") - bisect_left(words, start)
