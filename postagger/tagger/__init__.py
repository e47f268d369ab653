"""The Tagger: a model that is ready for use."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from postagger.core.batch import Batch, batch_of
from postagger.core.options import Options
from postagger.corpus import UD
from postagger.errors import DataError, OptionError, unknown_tag
from postagger.model.corrections import NO_CORRECTIONS, Corrections
from postagger.model.fields.filling import fields_of
from postagger.model.parameters import Model
from postagger.model.storage import store
from postagger.system.streams import FilePath
from postagger.tagger import inputs
from postagger.tagger.results import Pairs, Token, Word
from postagger.tagger.sharing import without_garbage_collection
from postagger.tagger.workspace import Workspace
from postagger.text.spelling import normalise

if TYPE_CHECKING:
    from postagger.core.sentence import TaggedSentence
    from postagger.inspection.explanation import Explanation
    from postagger.model.hmm.baum_welch import Rounds
    from postagger.text.tokenizer import Tokenizer

__all__ = ["Tagger", "Token", "Word"]

Given = Iterable[str | None] | None

MOST_SAMPLES = 1_000_000
MOST_JOBS = 256


class Tagger:
    """Make one with `load` or `train`. It can be shared by threads and sent to other processes."""

    def __init__(
        self,
        model: Model,
        corrections: Corrections = NO_CORRECTIONS,
        names: list[str] | None = None,
        decoder: str = "viterbi",
    ) -> None:
        if not isinstance(model, Model):
            raise TypeError("make a Tagger with Tagger.load or Tagger.train")
        options = Options(decoder).checked()
        self._workspace = Workspace(model, corrections, names or model.tags, options)

    @classmethod
    def load(cls, model: FilePath = "en") -> Tagger:
        """Open a model file, a bundled model (`en`, `en-upos`, `en-hmm`), or `ud:NAME`."""
        if os.fspath(model).startswith(UD):
            from postagger.corpus.treebank_models import trained

            model = trained(os.fspath(model))
        return cls(store.load(model))

    @classmethod
    def train(
        cls,
        sentences: Iterable[TaggedSentence],
        method: str | None = None,
        *,
        smoothed: bool = True,
        abbreviations: Iterable[str] = (),
        progress: bool = False,
        fields: Iterable[str] | None = None,
        start: Tagger | FilePath | None = None,
    ) -> Tagger:
        """Learn from sentences of (word, tag) by `hmm` (the default), `plain-hmm` or `crf`.

        With a `start`, go on from that model, by its method.
        """
        from postagger.model.training import train

        abbreviations = inputs.strings(abbreviations, "an abbreviation")
        fields = None if fields is None else inputs.strings(fields, "a field")
        method = None if method is None else inputs.string(method, "the method")
        if not (start is None or isinstance(start, Tagger)):
            start = cls.load(start)
        model = None if start is None else start.model
        return cls(train(sentences, method, bool(smoothed), abbreviations, progress, fields, model))

    def save(self, path: FilePath) -> None:
        """Write the model, without anything that `using` has added to it."""
        store.save(self.model, os.fsdecode(path))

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

            if isinstance(lexicon, Mapping):
                lexicon = {inputs.string(word, "a word"): tags for word, tags in lexicon.items()}
            corrections = read_corrections(lexicon, self.model.tags)
        if tag_map is not None:
            from postagger.corpus.tag_maps import TagMap

            names = ["", *TagMap(tag_map).names(self.model.tags[1:])]
        decoder = self.options.decoder if decoder is None else decoder
        return Tagger(self.model, corrections, names, decoder)

    def reestimated(
        self,
        labelled: Iterable[TaggedSentence],
        unlabelled: Iterable[Iterable[str] | Batch],
        progress: bool = False,
    ) -> tuple[Tagger, Rounds]:
        """This HMM after the rounds of Baum-Welch that help, and what happened in each.

        `labelled` is what it was trained on, and `unlabelled` has lists of words.
        """
        from postagger.model.hmm.baum_welch import improve

        text = [
            part if isinstance(part, Batch) else batch_of([inputs.sentence(part)])
            for part in unlabelled
        ]
        model, rounds = improve(self.model, [s for s in labelled if s], text, progress)
        names = self.names + model.tags[len(self.names) :]  # Old tags keep their numbers.
        return Tagger(model, self.corrections, names, self.options.decoder), rounds

    @property
    def tags(self) -> list[str]:
        return sorted(set(self.names[1:]))

    @property
    def fields(self) -> tuple[str, ...]:
        """What it can say of a word."""
        return fields_of(self.model)

    def knows(self, word: str) -> bool:
        """Whether the word, in this casing, was in the training corpus."""
        spelt = normalise(inputs.string(word, "a word"), self.model.settings.drops_format)
        return self.model.tables["forms"].frequency(spelt) > 0

    def tag(self, words: Iterable[str], given: Given = None) -> Pairs:
        """Tag one sentence. `given` has, for each word, the tag that it must take, or None."""
        sentence = inputs.sentence(words)
        tags = {} if given is None else self._given(sentence, given)
        return self._workspace.tag_words(sentence, tags)

    @without_garbage_collection()
    def tag_sents(self, sentences: Iterable[Iterable[str]]) -> list[Pairs]:
        tagged = []
        remaining = iter(sentences)
        while group := inputs.some_sentences(remaining):
            tagged += self.tag_batch(batch_of(group), self.options).pairs(group)
        return tagged

    def tag_text(self, text: str) -> list[Pairs]:
        """Cut running text into sentences and tokens, and tag them."""
        batches = self.split_with_offsets(text)
        if len(batches) == 1:
            return self._workspace.pairs(batches[0][1])
        with without_garbage_collection():
            return [pairs for _, batch in batches for pairs in self._workspace.pairs(batch)]

    def annotate(self, text: str | Iterable[str], given: Given = None) -> list[list[Word]]:
        """The sentences of a text, each word with all its fields. A list of words is one sentence.

        `given` is as for `tag`, and so needs a list of words.
        """
        from postagger.tagger.annotation import annotate_text, annotate_words

        if inputs.is_missing(text):
            return []
        checked = _text_or_words(text, given)
        if isinstance(checked, str):
            return annotate_text(self._workspace, checked)
        return annotate_words(self._workspace, self._batch(checked, given), checked)

    def annotate_all(self, texts: Iterable[Any], jobs: int = 1) -> Iterator[list[list[Word]]]:
        """What `annotate` gives for each text, lazily and in order. A missing one gives []."""
        from postagger.tagger.annotation import annotate_all

        if isinstance(texts, str | bytes | Mapping) or getattr(texts, "ndim", 1) != 1:
            raise TypeError(f"give a list or one column of texts, not a {type(texts).__name__}")
        return annotate_all(self._workspace, iter(texts), inputs.count(jobs, "jobs", 1, MOST_JOBS))

    def probabilities(
        self, words: Iterable[str], given: Given = None, *, alternatives: float = 0.01
    ) -> list[Token]:
        """Each word's tag with its posterior, and the other tags that reach `alternatives`."""
        from postagger.tagger import outputs

        sentence = inputs.sentence(words)
        options = self.options._replace(probabilities=True, alternatives=alternatives).checked()
        batch = self.tag_batch(self._batch(sentence, given), options)
        assert batch.confidence is not None
        return outputs.tokens(batch, batch.confidence, sentence)

    def n_best(
        self, words: Iterable[str], count: int, given: Given = None
    ) -> list[tuple[float, Pairs]]:
        """Up to `count` taggings of a sentence, best first, each after its probability."""
        from postagger.tagger import outputs

        sentence = inputs.sentence(words)
        options = self.check(self.options._replace(n_best=inputs.whole_number(count, "n-best")))
        batch = self.tag_batch(self._batch(sentence, given), options)
        (best,) = batch.pairs([sentence])
        return [(chance, outputs.rival(best, batch, tags)) for chance, tags in batch.sequences[0]]

    def explain(self, sentence: str | Iterable[str], given: Given = None) -> list[Explanation]:
        """The trellis of a list of words, or of each sentence of a text."""
        text = _text_or_words(sentence, given)
        batches = self.split(text) if isinstance(text, str) else [self._batch(text, given)]
        return [found for batch in batches for found in self._workspace.explain(batch)]

    def log_likelihood(self, words: Iterable[str]) -> float:
        """The natural logarithm of P(words), summed over all taggings. `plain-hmm` only."""
        return self.log_likelihoods(batch_of([inputs.sentence(words)]))[0]

    def perplexity(self, sentences: Iterable[Iterable[str]]) -> float | None:
        """Per word and sentence end; None if there are no sentences. `plain-hmm` only."""
        from postagger.model.hmm.generative import perplexity

        total, words, count = 0.0, 0, 0
        remaining = iter(sentences)
        while group := inputs.some_sentences(remaining):
            batch = batch_of(group)
            total += sum(self.log_likelihoods(batch))
            words += batch.size
            count += len(group)
        return perplexity(total, words, count) if count else None

    def sample(self, count: int = 1, seed: int = 0) -> list[Pairs]:
        """Tagged sentences drawn at random from the model. `plain-hmm` only."""
        count = inputs.count(count, "the number of sentences", 0, MOST_SAMPLES)
        return self._workspace.sample(count, inputs.whole_number(seed, "the seed"))

    # The members below are for the pipeline and the commands.

    @property
    def model(self) -> Model:
        return self._workspace.model

    @property
    def corrections(self) -> Corrections:
        return self._workspace.corrections

    @property
    def names(self) -> list[str]:
        """What each of the model's tags is shown as, after any tag map."""
        return self._workspace.names

    @property
    def options(self) -> Options:
        return self._workspace.options

    def tag_batch(self, batch: Batch, options: Options) -> Batch:
        """Fill in the batch's columns, and return it."""
        return self._workspace.tag(batch, options)

    def log_likelihoods(self, batch: Batch) -> list[float]:
        return self._workspace.log_likelihoods(batch)

    def check(self, options: Options) -> Options:
        if options.n_best is not None:
            options = options._replace(n_best=inputs.whole_number(options.n_best, "n-best"))
        if options.n_best and len(self.tags) < len(self.names) - 1:
            raise OptionError("n-best ranks the model's own tags, so a tag map cannot merge them")
        return options.checked()

    def conllu_column(self) -> str:
        """Where in CoNLL-U the tags belong: in the column that they were learnt from, if any."""
        from postagger.formats.conllu import COLUMNS, UPOS_TAGS

        learnt = self.model.origin.column
        # A tag map can make universal tags of a language's own, or the other way about.
        is_mapped = learnt in ("upos", "xpos") and self.names != self.model.tags
        if learnt in COLUMNS and not is_mapped:
            return learnt
        return "upos" if UPOS_TAGS.issuperset(self.tags) else "xpos"

    def split(self, text: str) -> Iterator[Batch]:
        """Tokenise text just as the command line would."""
        return (batch for _, batch in self.split_with_offsets(text))

    def split_with_offsets(self, text: str) -> list[tuple[int, Batch]]:
        """The same batches, each after its offset in the text."""
        return self._workspace.split_with_offsets(inputs.string(text, "the text"))

    def new_tokenizer(self) -> Tokenizer:
        return self._workspace.new_tokenizer()

    def _batch(self, words: list[str], given: Given) -> Batch:
        batch = batch_of([words])
        batch.given = self._given(words, given)
        return batch

    def _given(self, words: list[str], given: Given) -> dict[int, str]:
        tags = {} if given is None else inputs.given_tags(words, given)
        for tag in tags.values():
            if tag not in self.model.tags:
                raise DataError(unknown_tag(tag, self.model.tags))
        return tags

    def __repr__(self) -> str:
        return f"<Tagger: {self.model.method}, {len(self.tags)} tags>"


def _text_or_words(value: str | Iterable[str], given: Given) -> str | list[str]:
    if not isinstance(value, str | bytes):
        return inputs.sentence(value)
    if given is not None:
        raise OptionError("given has a tag for each word, so it needs a list of words")
    return inputs.string(value, "the text")
