"""Scoring the whole pipeline from raw text: its words, its sentences and then their fields."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from postagger.core.batch import Batch
from postagger.core.options import FIELDS
from postagger.core.sentence import Sentence
from postagger.errors import DataError
from postagger.evaluation.agreement import agree
from postagger.evaluation.alignment import align, bare, written_tokens
from postagger.evaluation.gold import values_of
from postagger.evaluation.statistics import FScore, f_score
from postagger.tagger import Tagger

# Chinese and Japanese put no space between sentences.
UNSPACED = r"[\p{Script_Extensions=Han}\p{Hiragana}\p{Katakana}！？]"
SPACED = r"\p{Hangul}"  # Korean has spaces, though it shares some of their signs.


class RawCounts(NamedTuple):
    """By what is counted: "words", "sentences", "tags" or a field. They add up across folds."""

    right: Counter[str]
    predicted: Counter[str]
    gold: Counter[str]

    def f_scores(self) -> dict[str, FScore]:
        return {n: f_score(self.right[n], self.predicted[n], self.gold[n]) for n in self.gold}


def count_raw(
    gold: Sequence[Sentence], predicted: Sequence[Sentence], fields: Sequence[str]
) -> tuple[RawCounts, list[tuple[int, int]]]:
    """The counts, and the numbers of the gold and predicted words that match."""
    words, sentences = align(gold, predicted)
    right = Counter(words=len(words), sentences=sentences)
    for field in ["tag", *fields]:
        ours, theirs = values_of(gold, field), values_of(predicted, field)
        agreed = agree(field, [ours[g] for g, _ in words], [theirs[p] for _, p in words])
        right["tags" if field == "tag" else field] = int(agreed.sum())
    totals = (
        Counter(dict.fromkeys(right, sum(map(len, side))) | {"sentences": len(side)})
        for side in (predicted, gold)
    )
    return RawCounts(right, *totals), words


def tag_raw(tagger: Tagger, gold: Sequence[Sentence], sources: dict[str, str]) -> list[Sentence]:
    """Tag the sentences' own text, a paragraph at a time, with each field from its source."""
    options = tagger.options._replace(fields=columns_for(sources))
    batches = (batch for text in paragraphs(gold) for batch in tagger.split(text))
    return [s for batch in batches for s in _sentences(tagger.tag_batch(batch, options), sources)]


def columns_for(sources: dict[str, str]) -> tuple[str, ...]:
    return tuple(field for field in FIELDS[2:] if field in sources.values())


def paragraphs(gold: Sequence[Sentence]) -> list[str]:
    found: list[list[str]] = []
    space = ""
    for sentence in gold:
        if sentence.text is None:
            raise DataError("scoring from raw text needs CoNLL-U with a '# text' for each sentence")
        if bare(sentence.text) != "".join(bare(form) for form, _, _ in written_tokens(sentence)):
            problem = "the sentence's tokens do not spell its '# text'"
            raise DataError.at(sentence.source, sentence.lines[0], problem)
        if sentence.starts_paragraph or not found:
            found.append([sentence.text])
        else:
            found[-1] += space, sentence.text
        space = " " if sentence.space_after and _is_spaced(sentence.text) else ""
    return ["".join(parts) for parts in found]


def _is_spaced(text: str) -> bool:
    """By its script, for a treebank that does not say."""
    if text.isascii():
        return True
    import regex

    return 2 * len(regex.findall(UNSPACED, text)) <= len(text) or bool(regex.search(SPACED, text))


def _sentences(batch: Batch, sources: dict[str, str]) -> Iterator[Sentence]:
    columns = {field: batch.columns[source].listed() for field, source in sources.items()}
    tags = columns.pop("tag")
    for number in range(batch.sentence_count()):
        first, stop = batch.first(number), batch.stop(number)
        sentence = Sentence()
        sentence.source = "the tagger's sentence"
        sentence.extend(zip(batch.words(number), tags[first:stop], strict=True))
        sentence.lines = [number + 1] * len(sentence)
        sentence.columns = {field: list(values[first:stop]) for field, values in columns.items()}
        for token in range(first, stop):
            if end := batch.multiwords.get(token):
                form = batch.text[batch.starts[token] : batch.ends[end - 1]]
                sentence.multiwords.append((token - first, end - first, form))
        yield sentence
