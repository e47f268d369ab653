"""JSON Lines: a sentence a line, with each token's offsets into the input."""

from __future__ import annotations

import json

from postagger.core.batch import Batch
from postagger.formats.blocks import Block
from postagger.formats.builder import TextBuilder
from postagger.formats.writer import Writer


class JsonlWriter(Writer):
    def spell(self, name: str) -> str:
        return f'", "tag": {json.dumps(name, ensure_ascii=False)}, "start": '

    def write(self, batch: Batch, block: Block) -> str:
        finished = self.finished_sentences(batch, block)
        _write(self.out, batch, self.names, block.offset, self.resumes(block), finished)
        return self.out.take()


def _write(
    out: TextBuilder, batch: Batch, names: list[str], offset: int, resumes: bool, finished: int
) -> None:
    for sentence in range(batch.sentence_count()):
        is_open = resumes and sentence == 0
        if not is_open:
            out.add('{"tokens": [')
        for token in range(batch.first(sentence), batch.stop(sentence)):
            start = batch.starts[token]
            end = batch.ends[token]
            out.add(', {"text": "' if is_open else '{"text": "')
            _add_escaped(out, batch.text, start, end)
            out.add(names[batch.tags.values.items[token]])
            out.add_number(offset + start)
            out.add(', "end": ')
            out.add_number(offset + end)
            if batch.confidence is not None:
                _add_probabilities(out, batch, token)
            out.add_character("}")
            is_open = True
        if sentence < finished:
            out.add(f"], {_n_best(batch, sentence)}}}\n" if batch.sequences else "]}\n")


def _add_escaped(out: TextBuilder, text: str, start: int, end: int) -> None:
    for index in range(start, end):
        if text[index] < " " or text[index] in '"\\':
            escaped = json.dumps(text[start:end], ensure_ascii=False)
            out.add_span(escaped, 1, len(escaped) - 1)
            return
    out.add_span(text, start, end)


def _add_probabilities(out: TextBuilder, batch: Batch, token: int) -> None:
    out.add(', "probability": ')
    out.add_probability(batch.confidence.probabilities.items[token])
    if batch.confidence.has_alternatives:
        out.add(', "alternatives": [')
        separator = ""
        for name, probability in batch.confidence.alternatives(token):
            out.add(f'{separator}{{"tag": "')
            _add_escaped(out, name, 0, len(name))
            out.add('", "probability": ')
            out.add_probability(probability)
            out.add_character("}")
            separator = ", "
        out.add_character("]")


def _n_best(batch: Batch, sentence: int) -> str:
    sequences = [
        {"tags": [batch.tags.names[tag] for tag in tags], "probability": probability}
        for probability, tags in batch.sequences[sentence]
    ]
    return '"n_best": ' + json.dumps(sequences, ensure_ascii=False)
