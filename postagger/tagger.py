"""The Tagger: a model that is ready for use."""

from __future__ import annotations

import gc
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from postagger.core.batch import Batch, batch_of
from postagger.core.options import Options
from postagger.errors import DataError, OptionError, quoted, unknown_tag
from postagger.model.corrections import NO_CORRECTIONS, Corrections
from postagger.model.engine import Engine
from postagger.model.fields.filling import fields_of
from postagger.model.methods import make_scorer
from postagger.model.parameters import Model
from postagger.model.storage import file, store
from postagger.system.streams import FilePath, settle_newlines
from postagger.text.spelling import normalise

if TYPE_CHECKING:
    from postagger.core.sentence import TaggedSentence
    from postagger.inspection.explanation import Explanation
    from postagger.model.hmm.baum_welch import Rounds
    from postagger.model.hmm.generative import Outcomes
    from postagger.text.tokenizer import Tokenizer

Pairs = list[tuple[str, str]]
Given = Sequence[str | None] | None

SENTENCES_AT_ONCE = 500


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """Searching a long result for cycles as it grows would double the time to make it."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class Token(NamedTuple):
    text: str
    tag: str
    probability: float
    alternatives: list[tuple[str, float]]  # Other tags with their probabilities, likeliest first.


class Tagger:
    """Make one with `load` or `train`. It can be shared by threads and sent to other processes."""

    def __init__(
        self,
        model: Model,
        corrections: Corrections = NO_CORRECTIONS,
        names: list[str] | None = None,
        decoder: str = "viterbi",
    ) -> None:
        self.model = model
        self.names = names or model.tags
        self.options = Options(decoder).checked()
        self.corrections = corrections
        self._engine = Engine(model, corrections, self.names)
        self._lock = threading.Lock()  # The engine and the tokenizer reuse caches and buffers.

    @classmethod
    def load(cls, model: FilePath = "en") -> Tagger:
        """Open a model file, or a bundled model: `en`, `en-upos` or `en-hmm`."""
        return cls(store.load(model))

    @classmethod
    def train(
        cls,
        sentences: Iterable[TaggedSentence],
        method: str = "hmm",
        *,
        smoothed: bool = True,
        abbreviations: Iterable[str] = (),
        progress: bool = False,
        fields: Iterable[str] | None = None,
    ) -> Tagger:
        """Learn from sentences of (word, tag) by `hmm`, `plain-hmm` or `crf`."""
        from postagger.model.training import train

        return cls(train(sentences, method, smoothed, abbreviations, progress, fields))

    def save(self, path: FilePath) -> None:
        """Write the model, without anything that `using` has added to it."""
        store.save(self.model, path)

    def using(
        self,
        *,
        decoder: str | None = None,
        lexicon: Mapping[str, Iterable[str]] | FilePath | None = None,
        tag_map: FilePath | None = None,
    ) -> Tagger:
        """This tagger with another decoder, with some words' tags limited, or with tags renamed."""
        if lexicon is None and tag_map is None and decoder in (None, self.options.decoder):
            return self
        corrections, names = self.corrections, self.names
        if lexicon is not None:
            from postagger.corpus.lexicons import read_corrections

            corrections = read_corrections(lexicon, self.model.tags)
        if tag_map is not None:
            from postagger.corpus.tag_maps import TagMap

            names = ["", *TagMap(tag_map).names(self.model.tags[1:])]
        return Tagger(self.model, corrections, names, decoder or self.options.decoder)

    def reestimated(
        self,
        labelled: Iterable[TaggedSentence],
        unlabelled: Iterable[Sequence[str] | Batch],
        progress: bool = False,
    ) -> tuple[Tagger, Rounds]:
        """This HMM after the rounds of Baum-Welch that help, and what happened in each.

        `labelled` is what it was trained on, and `unlabelled` has lists of words.
        """
        from postagger.model.hmm.baum_welch import improve

        text = [
            part if isinstance(part, Batch) else batch_of([_listed(part)]) for part in unlabelled
        ]
        model, rounds = improve(self.model, [s for s in labelled if s], text, progress)
        return Tagger(model), rounds

    @property
    def tags(self) -> list[str]:
        return sorted(set(self.names[1:]))

    @property
    def fields(self) -> tuple[str, ...]:
        """What it can say of a word."""
        return fields_of(self.model)

    def knows(self, word: str) -> bool:
        """Whether the word, in this casing, was in the training corpus."""
        return self.model.tables["forms"].frequency(normalise(word)) > 0

    def tag(self, words: Iterable[str], given: Given = None) -> Pairs:
        """Tag one sentence. `given` has, for each word, the tag that it must take, or None."""
        sentence = _listed(words)
        return self.tag_batch(self._batch(sentence, given), self.options).pairs([sentence])[0]

    @_without_garbage_collection()
    def tag_sents(self, sentences: Iterable[Iterable[str]]) -> list[Pairs]:
        tagged = []
        remaining = iter(sentences)
        while group := [_listed(words) for words in islice(remaining, SENTENCES_AT_ONCE)]:
            tagged += self.tag_batch(batch_of(group), self.options).pairs(group)
        return tagged

    @_without_garbage_collection()
    def tag_text(self, text: str) -> list[Pairs]:
        """Cut running text into sentences and tokens, and tag them."""
        tagged = []
        for batch in self.split(text):
            sentences = [batch.words(index) for index in range(batch.sentence_count())]
            tagged += self.tag_batch(batch, self.options).pairs(sentences)
        return tagged

    def probabilities(
        self, words: Iterable[str], given: Given = None, *, alternatives: float = 0.01
    ) -> list[Token]:
        """Each word's tag with its posterior, and the other tags that reach `alternatives`."""
        sentence = _listed(words)
        options = self.options._replace(alternatives=alternatives).checked()
        batch = self.tag_batch(self._batch(sentence, given), options)
        sure = batch.confidence
        assert sure is not None
        tokens = (
            (batch.tags.value(token), sure.probabilities.items[token], sure.alternatives(token))
            for token in range(batch.size)
        )
        return [Token(word, *(next(tokens) if word else ("", 1.0, []))) for word in sentence]

    def n_best(
        self, words: Iterable[str], count: int, given: Given = None
    ) -> list[tuple[float, Pairs]]:
        """Up to `count` taggings of a sentence, best first, each after its probability."""
        sentence = _listed(words)
        options = self.check(self.options._replace(n_best=count))
        found = []
        for probability, tags in self.tag_batch(self._batch(sentence, given), options).sequences[0]:
            names = (self.names[tag] for tag in tags)
            found.append((probability, [(word, next(names) if word else "") for word in sentence]))
        return found

    def explain(self, sentence: str | Iterable[str]) -> list[Explanation]:
        """The trellis of a list of words, or of each sentence of a text."""
        from postagger.inspection.explanation import explain

        batches = (
            self.split(sentence) if isinstance(sentence, str) else [batch_of([list(sentence)])]
        )
        scorer = make_scorer(self.model, self.corrections.tags)
        return [found for batch in batches for found in explain(self.model, scorer, batch)]

    def log_likelihood(self, words: Iterable[str]) -> float:
        """The natural logarithm of P(words), summed over all taggings. `plain-hmm` only."""
        return self.log_likelihoods(batch_of([_listed(words)]))[0]

    def perplexity(self, sentences: Iterable[Iterable[str]]) -> float | None:
        """Per word and sentence end; None if there are no sentences. `plain-hmm` only."""
        from postagger.model.hmm.generative import perplexity

        listed = [_listed(words) for words in sentences]
        total = sum(map(self.log_likelihood, listed))
        return perplexity(total, sum(map(len, listed)), len(listed)) if listed else None

    def sample(self, count: int = 1, seed: int = 0) -> list[Pairs]:
        """Tagged sentences drawn at random from the model. `plain-hmm` only."""
        with self._lock:
            return list(self._outcomes.sample(count, seed))

    # The methods below work on batches, for the pipeline and the commands.

    def tag_batch(self, batch: Batch, options: Options) -> Batch:
        """Fill in the batch's columns, and return it."""
        with self._lock:
            self._engine.fill(batch, options)
        return batch

    def log_likelihoods(self, batch: Batch) -> list[float]:
        with self._lock:
            return [self._outcomes.log_likelihood(batch, i) for i in range(batch.sentence_count())]

    def check(self, options: Options) -> Options:
        if options.n_best and len(self.tags) < len(self.names) - 1:
            raise OptionError("n-best ranks the model's own tags, so a tag map cannot merge them")
        return options.checked()

    def conllu_column(self) -> str:
        """Where in CoNLL-U the tags belong: `upos` or `xpos`."""
        from postagger.formats.conllu import COLUMNS, UPOS_TAGS

        learnt = self.model.origin.column
        if learnt in COLUMNS and self.names == self.model.tags:
            return learnt
        return "upos" if UPOS_TAGS.issuperset(self.tags) else "xpos"

    def split(self, text: str) -> Iterator[Batch]:
        """Tokenise text just as the command line would."""
        from postagger.core.limits import WINDOW
        from postagger.formats.blocks import cut_blocks
        from postagger.formats.prose import TextReader

        with self._lock:
            reader = TextReader(self._tokenizer)
            text = settle_newlines(text)
            if len(text) <= WINDOW:
                return iter([self._tokenizer.split(text + "\n")])
            blocks = [block for group in cut_blocks([text], reader, "text") for block in group]
            return iter([reader.parse(block) for block in blocks])

    def new_tokenizer(self) -> Tokenizer:
        from postagger.model.segmentation.tokenizers import tokenizer_for

        return tokenizer_for(self.model, self.corrections.tags)

    @cached_property
    def _tokenizer(self) -> Tokenizer:
        return self.new_tokenizer()

    @cached_property
    def _outcomes(self) -> Outcomes:
        from postagger.model.hmm.generative import Outcomes

        return Outcomes(self.model)

    def _batch(self, words: list[str], given: Given) -> Batch:
        batch = batch_of([words])
        if given is not None:
            if len(given) != len(words):
                raise DataError(f"there are {len(words)} words, but {len(given)} given tags")
            tags = [tag for word, tag in zip(words, given, strict=True) if word]
            batch.given = {token: tag for token, tag in enumerate(tags) if tag}
            for tag in batch.given.values():
                if tag not in self.model.tags:
                    raise DataError(unknown_tag(tag, self.model.tags))
        return batch

    def __reduce__(self) -> tuple[Callable[..., Tagger], tuple[object, ...]]:
        state = (file.to_bytes(self.model), self.corrections, self.names, self.options.decoder)
        return _restore, state

    def __repr__(self) -> str:
        return f"<Tagger: {self.model.method}, {len(self.tags)} tags>"


def _restore(data: bytes, corrections: Corrections, names: list[str], decoder: str) -> Tagger:
    return Tagger(file.from_bytes(data, "the pickled tagger"), corrections, names, decoder)


def _listed(words: Iterable[str]) -> list[str]:
    if isinstance(words, str):
        raise TypeError(f"{quoted(words)} is a string, not a list of words: use tag_text for text")
    return list(words)
