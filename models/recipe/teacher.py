"""The teacher: a pretrained encoder with a linear head for each field, on each word's first piece.

It is a thousand times slower than our models and makes half their errors, so it only labels text.
"""

from __future__ import annotations

import os
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import torch
from tqdm import tqdm
from transformers import AutoModel, AutoTokenizer

from postagger.text.spelling import normalise, plain_symbol

ENCODER_RATE, HEAD_RATE = 6e-5, 2e-3
WARM_UP = 0.06
TRAINING_PIECES, LABELLING_PIECES = 700, 1500  # In a batch.
LONGEST_WORD = 6  # Pieces. The rest of a URL says nothing new.
MOST_PIECES = 500
TAG_FIELDS = ("upos", "xpos", "feats")
IGNORED = -100  # What torch's losses take for "no answer".


class Row(NamedTuple):
    word: str
    lemma: str
    upos: str
    xpos: str
    feats: str


class Edit(NamedTuple):
    """From a word to its lemma: lower-case it or not, drop an ending, and add another."""

    lower: bool
    drop: str
    add: str

    @classmethod
    def between(cls, word: str, lemma: str) -> Edit:
        """`Edit.between("Tries", "try") == Edit(True, "ies", "y")`."""
        lower = lemma == lemma.lower()
        base = word.lower() if lower else word
        kept = len(os.path.commonprefix([base, lemma]))  # noqa: RUF071
        return cls(lower, base[kept:].lower(), lemma[kept:])

    def apply(self, word: str) -> str | None:
        base = word.lower() if self.lower else word
        if not base.lower().endswith(self.drop):
            return None
        return base[: len(base) - len(self.drop)] + self.add or None


class Teacher(torch.nn.Module):
    def __init__(self, encoder: str, labels: dict[str, list[Any]]) -> None:
        super().__init__()
        self.encoder_name = encoder
        self.labels = labels
        self.tokenizer = AutoTokenizer.from_pretrained(encoder, add_prefix_space=True)
        self.encoder = AutoModel.from_pretrained(encoder, add_pooling_layer=False)
        width = self.encoder.config.hidden_size
        fields = ("upos", "xpos", "feats", "edit")
        self.heads = torch.nn.ModuleDict(
            {field: torch.nn.Linear(width, len(labels[field])) for field in fields}
        )
        self.pieces: dict[str, list[int]] = {}
        self.eval()  # Dropout would double the time to train, for no gain in so few epochs.

    @classmethod
    def load(cls, path: Path) -> Teacher:
        saved = torch.load(path)
        teacher = cls(saved["encoder"], saved["labels"])
        teacher.load_state_dict(saved["weights"])
        return teacher

    def save(self, stream: BinaryIO) -> None:
        saved = {"encoder": self.encoder_name, "labels": self.labels, "weights": self.state_dict()}
        torch.save(saved, stream)

    def forward(self, sentences: Sequence[Sequence[str]]) -> dict[str, torch.Tensor]:
        """For each field, the log-probabilities of its labels, a row for each word."""
        rows, firsts = [], []
        for number, words in enumerate(sentences):
            row = [self.tokenizer.cls_token_id]
            for word in words:
                firsts.append((number, len(row)))
                row += self.pieces_of(word)
            rows.append(torch.tensor([*row, self.tokenizer.sep_token_id]))
        padding = self.tokenizer.pad_token_id
        pieces = torch.nn.utils.rnn.pad_sequence(rows, batch_first=True, padding_value=padding)
        states = self.encoder(pieces, attention_mask=pieces != padding).last_hidden_state
        states = states[torch.tensor(firsts).unbind(1)]
        return {field: head(states).float().log_softmax(1) for field, head in self.heads.items()}

    def pieces_of(self, word: str) -> list[int]:
        if word not in self.pieces:
            plain = plain_symbol(normalise(word))  # The treebank has few curly quotes or emoji.
            found = self.tokenizer.encode(
                plain, add_special_tokens=False, split_special_tokens=True
            )
            self.pieces[word] = found[:LONGEST_WORD] or [self.tokenizer.unk_token_id]
        return self.pieces[word]

    def batches(self, sentences: Sequence[Sequence[str]], pieces: int) -> Iterator[list[int]]:
        """The sentences' numbers, grouped by length. Those too long to encode are left out."""
        lengths = [2 + sum(len(self.pieces_of(word)) for word in words) for words in sentences]
        batch: list[int] = []
        for number in sorted(range(len(sentences)), key=lengths.__getitem__):
            if lengths[number] > MOST_PIECES:
                break
            if batch and (len(batch) + 1) * lengths[number] > pieces:
                yield batch
                batch = []
            batch.append(number)
        if batch:
            yield batch

    @torch.inference_mode()
    def label(self, sentences: Sequence[Sequence[str]]) -> list[list[Row]]:
        """A word's tags are a combination that the treebank has, so they agree with each other."""
        labelled: list[list[Row]] = [[] for _ in sentences]
        bundles = torch.tensor(self.labels["bundle"])
        for batch in self.batches(sentences, LABELLING_PIECES):
            scores = self([sentences[number] for number in batch])
            joint = sum(scores[field][:, bundles[:, at]] for at, field in enumerate(TAG_FIELDS))
            edits = scores["edit"].topk(min(5, len(self.labels["edit"]))).indices
            choices = zip(bundles[joint.argmax(1)].tolist(), edits.tolist(), strict=True)
            for number in batch:
                labelled[number] = [self._row(word, *next(choices)) for word in sentences[number]]
        return labelled

    def _row(self, word: str, bundle: list[int], edits: list[int]) -> Row:
        lemmas = (Edit(*self.labels["edit"][edit]).apply(normalise(word)) for edit in edits)
        tags = (self.labels[field][tag] for field, tag in zip(TAG_FIELDS, bundle, strict=True))
        return Row(word, next(filter(None, lemmas), word), *tags)


def fine_tune(encoder: str, treebank: list[list[Row]], epochs: int) -> Teacher:
    torch.manual_seed(0)
    teacher = Teacher(encoder, _labels([row for sentence in treebank for row in sentence]))
    numbers = {f: {label: n for n, label in enumerate(teacher.labels[f])} for f in teacher.heads}
    teacher.encoder.embeddings.requires_grad_(False)
    groups = [
        {"params": teacher.encoder.encoder.parameters(), "lr": ENCODER_RATE},
        {"params": teacher.heads.parameters(), "lr": HEAD_RATE},
    ]
    optimiser = torch.optim.AdamW(groups, fused=True)

    chance = random.Random(0)
    batches = []
    for _ in range(epochs):
        shuffled = chance.sample(treebank, len(treebank))
        words = [[row.word for row in sentence] for sentence in shuffled]
        epoch = [[shuffled[n] for n in batch] for batch in teacher.batches(words, TRAINING_PIECES)]
        batches += chance.sample(epoch, len(epoch))
    steps = len(batches)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (WARM_UP * steps), 1 - step / steps)
    )
    for batch in tqdm(batches, "Fine-tuning", mininterval=10):
        with torch.autocast("cpu", torch.bfloat16):
            scores = teacher([[row.word for row in sentence] for sentence in batch])
        answers = [_answers(row) for sentence in batch for row in sentence]
        losses = []
        for field, found in scores.items():
            right = torch.tensor([numbers[field].get(a[field], IGNORED) for a in answers])
            losses.append(torch.nn.functional.nll_loss(found, right, reduction="sum"))
        (torch.stack(losses).sum() / TRAINING_PIECES).backward()
        torch.nn.utils.clip_grad_norm_(teacher.parameters(), 1.0, foreach=True)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
    return teacher


def _answers(row: Row) -> dict[str, Any]:
    """A slip's lemma is that of the word that was meant, which no edit should learn."""
    is_slip = "Typo=Yes" in row.feats or row.lemma == "_" != row.word
    edit = None if is_slip else tuple(Edit.between(normalise(row.word), row.lemma))
    return {"upos": row.upos, "xpos": row.xpos, "feats": row.feats, "edit": edit}


def _labels(rows: list[Row]) -> dict[str, list[Any]]:
    labels: dict[str, list[Any]] = {f: sorted({getattr(r, f) for r in rows}) for f in TAG_FIELDS}
    edits = Counter(_answers(row)["edit"] for row in rows)
    labels["edit"] = sorted(edit for edit, count in edits.items() if edit and count > 1)
    bundles = sorted({(row.upos, row.xpos, row.feats) for row in rows})
    labels["bundle"] = [
        [labels[field].index(tag) for field, tag in zip(TAG_FIELDS, bundle, strict=True)]
        for bundle in bundles
    ]
    return labels
