"""What a Tagger works with: its engine, its tokenizer and their caches, used in turns."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from postagger.core.batch import Batch, batch_of
from postagger.core.limits import N_BEST_TAGS, WINDOW
from postagger.core.options import Options
from postagger.errors import DataError, quoted
from postagger.model.corrections import Corrections
from postagger.model.engine import Engine
from postagger.model.methods import METHODS
from postagger.model.parameters import Model
from postagger.model.storage import file
from postagger.system.streams import settle_newlines
from postagger.tagger.results import Pairs
from postagger.tagger.sharing import TURN

if TYPE_CHECKING:
    from postagger.inspection.explanation import Explanation
    from postagger.model.hmm.generative import Outcomes
    from postagger.tagger.outputs import PairMaker
    from postagger.text.tokenizer import Tokenizer


class Workspace:
    """It works on batches, and trusts what it is given. Each part is made when first needed."""

    def __init__(
        self, model: Model, corrections: Corrections, names: list[str], options: Options
    ) -> None:
        self.model = model
        self.corrections = corrections
        self.names = names
        self.options = options
        self._engine = Engine(model, corrections, names)
        self._spare: Batch | None = None
        self._tokenizer: Tokenizer | None = None
        self._pair_maker: PairMaker | None = None
        self._outcomes: Outcomes | None = None

    def tag(self, batch: Batch, options: Options) -> Batch:
        if options.n_best:
            _check_room(batch, options.n_best)
        with TURN:
            self._engine.fill(batch, options)
        return batch

    def tag_words(self, words: list[str], given: dict[int, str]) -> Pairs:
        sentences = [words]
        with TURN:
            spare, self._spare = self._spare, None  # In case this call is interrupted by another.
            batch = batch_of(sentences, spare)
            batch.given = given
            self._engine.fill(batch, self.options)
            (pairs,) = batch.pairs(sentences)
            self._spare = batch
        return pairs

    def split_with_offsets(self, text: str) -> list[tuple[int, Batch]]:
        """The batches of a text, cut as the command line would, each after its offset."""
        text = settle_newlines(text)
        with TURN:
            if self._tokenizer is None:
                self._tokenizer = self.new_tokenizer()
            if len(text) <= WINDOW:
                return [(0, self._tokenizer.split(text + "\n"))]

            from postagger.formats.blocks import Block, cut_document
            from postagger.formats.prose import TextReader

            reader = TextReader(self._tokenizer)
            blocks = cut_document([text], reader, Block("", "text"))
            return [(block.offset, reader.parse(block)) for block in blocks]

    def new_tokenizer(self) -> Tokenizer:
        from postagger.model.segmentation.tokenizers import tokenizer_for

        return tokenizer_for(self.model, self.corrections.tags)

    def pairs(self, batch: Batch) -> list[Pairs]:
        """Tag a batch of text, and give its sentences."""
        with TURN:
            if self._pair_maker is None:
                from postagger.tagger.outputs import PairMaker

                self._pair_maker = PairMaker()
            self._engine.fill(batch, self.options)
            return self._pair_maker.sentences(batch)

    def explain(self, batch: Batch) -> list[Explanation]:
        from postagger.inspection.explanation import explain

        with TURN:
            outcomes = self._generative() if METHODS[self.model.method].is_generative else None
            return list(explain(batch, self.model, self._engine, self.options, outcomes))

    def log_likelihoods(self, batch: Batch) -> list[float]:
        with TURN:
            outcomes = self._generative()
            return [outcomes.log_likelihood(batch, i) for i in range(batch.sentence_count())]

    def sample(self, count: int, seed: int) -> list[Pairs]:
        with TURN:
            return list(self._generative().sample(count, seed))

    def _generative(self) -> Outcomes:
        if self._outcomes is None:
            from postagger.model.hmm.generative import Outcomes

            self._outcomes = Outcomes(self.model)
        return self._outcomes

    def __reduce__(self) -> tuple[Callable[..., Workspace], tuple[object, ...]]:
        return _restore, (file.to_bytes(self.model), self.corrections, self.names, self.options)


def _check_room(batch: Batch, count: int) -> None:
    for sentence in range(batch.sentence_count()):
        length = batch.stop(sentence) - batch.first(sentence)
        if count * length > N_BEST_TAGS:
            raise DataError(
                f"the sentence {quoted(' '.join(batch.words(sentence)))} has {length:,} tokens, so "
                f"n-best can be at most {N_BEST_TAGS // length:,}: ask for fewer, or split it"
            )


def _restore(
    data: bytes, corrections: Corrections, names: list[str], options: Options
) -> Workspace:
    return Workspace(file.from_bytes(data, "the pickled tagger"), corrections, names, options)
