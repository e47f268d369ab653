"""Scoring the whole pipeline from raw text, as the CoNLL 2018 shared task defines it.

Words and sentences are compared as spans of the text without its spaces. The words of a
multiword token have no spans of their own, so they are matched by spelling, in order.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from postagger.core.batch import INVISIBLE
from postagger.core.sentence import Sentence, TaggedSentence
from postagger.errors import DataError
from postagger.evaluation.statistics import ratio
from postagger.tagger import Tagger

WITHOUT_INVISIBLE = str.maketrans("", "", INVISIBLE)


class Match(NamedTuple):
    precision: float | None
    recall: float | None
    f1: float | None


def match(right: int, predicted: int, gold: int) -> Match:
    return Match(ratio(right, predicted), ratio(right, gold), ratio(2 * right, predicted + gold))


def matches(counts: Counter[str]) -> dict[str, Match]:
    """The figures for `count_raw`'s counts, which add up across folds."""
    words = counts["predicted words"], counts["gold words"]
    sentences = counts["predicted sentences"], counts["gold sentences"]
    return {
        "words": match(counts["words"], *words),
        "sentences": match(counts["sentences"], *sentences),
        "tags": match(counts["tags"], *words),
    }


def count_raw(tagger: Tagger, gold: Sequence[Sentence]) -> Counter[str]:
    """Tag the sentences' own text, a paragraph at a time, and count what agrees."""
    counts: Counter[str] = Counter()
    for paragraph in paragraphs(gold):
        text = " ".join(sentence.text or "" for sentence in paragraph)
        counts += count_agreement(paragraph, tagger.tag_text(text))
    return counts


def paragraphs(gold: Sequence[Sentence]) -> list[list[Sentence]]:
    found: list[list[Sentence]] = []
    for sentence in gold:
        if getattr(sentence, "text", None) is None:
            raise DataError("scoring from raw text needs CoNLL-U with a '# text' for each sentence")
        if _bare(sentence.text or "") != "".join(_bare(form) for form, _ in _tokens(sentence)):
            problem = "the sentence's tokens do not spell its '# text'"
            raise DataError.at(sentence.source, sentence.lines[0], problem)
        if sentence.starts_paragraph or not found:
            found.append([])
        found[-1].append(sentence)
    return found


def count_agreement(gold: Sequence[Sentence], predicted: Sequence[TaggedSentence]) -> Counter[str]:
    """Both must spell the same text."""
    starting_at = {}
    sentence_spans = set()
    position = 0
    for tagged in predicted:
        start = position
        for word, tag in tagged:
            starting_at[position] = (_bare(word), tag)
            position += len(_bare(word))
        sentence_spans.add((start, position))

    counts = Counter({"predicted words": sum(map(len, predicted)), "gold sentences": len(gold)})
    counts.update({"gold words": sum(map(len, gold)), "predicted sentences": len(predicted)})
    position = 0
    for sentence in gold:
        start = position
        for form, words in _tokens(sentence):
            end = position + len(_bare(form))
            inside = [
                starting_at[at]
                for at in range(position, end)
                if at in starting_at and at + len(starting_at[at][0]) <= end
            ]
            for gold_tag, tag in _aligned_tags(words, inside):
                counts["words"] += 1
                counts["tags"] += gold_tag == tag
            position = end
        counts["sentences"] += (start, position) in sentence_spans
    return counts


def _tokens(sentence: Sentence) -> Iterator[tuple[str, TaggedSentence]]:
    """Each token as it is written, with its words."""
    multiwords = {first: (stop, form) for first, stop, form in sentence.multiwords}
    first = 0
    while first < len(sentence):
        stop, form = multiwords.get(first, (first + 1, sentence[first][0]))
        yield form, sentence[first:stop]
        first = stop


def _aligned_tags(gold: TaggedSentence, predicted: TaggedSentence) -> list[tuple[str, str]]:
    """The tags along the longest common subsequence of two short lists of words."""
    row: list[list[tuple[str, str]]] = [[] for _ in range(len(predicted) + 1)]
    for gold_word, gold_tag in gold:
        above = row
        row = [[]]
        for index, (word, tag) in enumerate(predicted):
            choices = [above[index + 1], row[index]]
            if _bare(gold_word).lower() == word.lower():
                choices.append([*above[index], (gold_tag, tag)])
            row.append(max(choices, key=len))
    return row[-1]


def _bare(text: str) -> str:
    return text if text.isalnum() else "".join(text.split()).translate(WITHOUT_INVISIBLE)
