"""`nlp.add_pipe("postagger")`: tags, lemmas and morphology on spaCy's own tokens.

spaCy imports this module at every start, through an entry point, so the rest is imported late.
"""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from spacy.language import Language
from spacy.parts_of_speech import IDS  # type: ignore[import-not-found]
from spacy.tokens import Doc

if TYPE_CHECKING:
    from postagger.core.batch import Batch
    from postagger.tagger import Tagger

MODEL_FILE = "postagger.model"
SPACE = {"TAG": "_SP", "POS": "SPACE", "MORPH": "_"}  # As spaCy's own models have white space.


@Language.factory(
    "postagger",
    default_config={"model": "en"},
    assigns=["token.tag", "token.pos", "token.lemma", "token.morph"],
)
def make_component(nlp: Language, name: str, model: str) -> Component:
    return Component(model)


class Component:
    """A saved pipeline holds its model, so the one that is named is opened only when needed."""

    def __init__(self, model: str) -> None:
        self.model = model
        self._tagger: Tagger | None = None

    @property
    def tagger(self) -> Tagger:
        from postagger.tagger import Tagger

        self._tagger = self._tagger or Tagger.load(self.model)
        return self._tagger

    def __call__(self, doc: Doc) -> Doc:
        if len(doc) == 0:
            return doc
        words = np.flatnonzero(doc.to_array("IS_SPACE") == 0)
        options = self.tagger.options._replace(fields=self.tagger.fields[2:])
        columns = self.tagger.tag_batch(self._batch(doc, words), options).columns
        sources = {
            "TAG": "xpos" if "xpos" in columns else "tag",
            "POS": "upos" if "upos" in columns or not IDS.keys() >= {*self.tagger.tags} else "tag",
            "LEMMA": "lemma",
            "MORPH": "feats",
        }
        attributes = [attribute for attribute, field in sources.items() if field in columns]
        table = np.empty((len(doc), len(attributes)), np.uint64)
        for index, attribute in enumerate(attributes):
            values = columns[sources[attribute]].listed()
            numbers = {value: _number(doc, attribute, value) for value in set(values)}
            if attribute in SPACE:
                table[:, index] = _number(doc, attribute, SPACE[attribute])
            else:
                table[:, index] = doc.to_array("ORTH")
            table[words, index] = np.fromiter(map(numbers.__getitem__, values), np.uint64)
        return doc.from_array(attributes, table)  # type: ignore[arg-type]

    def _batch(self, doc: Doc, words: np.ndarray) -> Batch:
        """The tokens that are not white space. Their spans show which way a quote faces."""
        from postagger.core.batch import Batch

        text = doc.text
        spans = doc.to_array(["IDX", "LENGTH"])[words].astype(np.int64)
        # Each token belongs to the last sentence that starts at it or before it.
        sentences = np.searchsorted(self._sentence_starts(doc, text), spans[:, 0], "right")
        batch = Batch(text)
        batch.raw = True
        current = 0
        for (start, length), sentence in zip(spans.tolist(), sentences.tolist(), strict=True):
            if sentence != current:
                batch.end_open_sentence()
                current = sentence
            batch.add_token(start, start + length)
        batch.end_open_sentence()
        return batch

    def _sentence_starts(self, doc: Doc, text: str) -> list[int]:
        """The pipeline's own sentences, or else the model's, which are not written to the Doc."""
        if doc.has_annotation("SENT_START"):
            return [sentence.start_char for sentence in doc.sents]
        return [
            offset + batch.starts[batch.first(sentence)]
            for offset, batch in self.tagger.split_with_offsets(text)
            for sentence in range(batch.sentence_count())
        ]

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        from postagger.model.storage import file

        return file.to_bytes(self.tagger.model)

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Component:
        from postagger.model.storage import file
        from postagger.tagger import Tagger

        self._tagger = Tagger(file.from_bytes(data, "the pipeline's model"))
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        Path(path).mkdir(exist_ok=True)
        self.tagger.save(Path(path, MODEL_FILE))

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Component:
        from postagger.tagger import Tagger

        self._tagger = Tagger.load(Path(path, MODEL_FILE))
        return self


def _number(doc: Doc, attribute: str, value: str) -> int:
    """What spaCy stores for a value. It has no place for a universal tag that UD lacks."""
    if attribute == "POS":
        return int(IDS.get(value, 0))
    if attribute == "MORPH":
        return int(doc.vocab.morphology.add(value))
    return doc.vocab.strings.add("" if (attribute, value) == ("TAG", "_") else value)
