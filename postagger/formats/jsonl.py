"""JSON Lines: a sentence a line, with each token's offsets into the input."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator

from postagger.formats.blocks import Block
from postagger.formats.builder import TextBuilder
from postagger.formats.writer import Writer
from postagger.sentence import Sentence
from postagger.tagging import Tagging

NOT_A_SENTENCE = 'this is not {"tokens": [{"text": ..., "tag": ...}, ...]}'


class JsonlWriter(Writer):
    def spell(self, name: str) -> str:
        return f'", "tag": {json.dumps(name, ensure_ascii=False)}, "start": '

    def write(self, tagging: Tagging, block: Block) -> str:
        finished = self.finished_sentences(tagging, block)
        _write(self.out, tagging, self.names, block.offset, self.resumes(block), finished)
        return self.out.take()


def _write(
    out: TextBuilder, tagging: Tagging, names: list[str], offset: int, resumes: bool, finished: int
) -> None:
    batch = tagging.batch
    for sentence in range(batch.sentence_count()):
        is_open = resumes and sentence == 0
        if not is_open:
            out.add('{"tokens": [')
        for token in range(batch.first(sentence), batch.stop(sentence)):
            start = batch.starts[token]
            end = batch.ends[token]
            out.add(', {"text": "' if is_open else '{"text": "')
            _add_escaped(out, batch.text, start, end)
            out.add(names[tagging.tags.items[token]])
            out.add_number(offset + start)
            out.add(', "end": ')
            out.add_number(offset + end)
            if tagging.has_probabilities:
                _add_probabilities(out, tagging, token)
            out.add_character("}")
            is_open = True
        if sentence < finished:
            out.add(f"], {_n_best(tagging, sentence)}}}\n" if tagging.sequences else "]}\n")


def _add_escaped(out: TextBuilder, text: str, start: int, end: int) -> None:
    for index in range(start, end):
        if text[index] < " " or text[index] in '"\\':
            escaped = json.dumps(text[start:end], ensure_ascii=False)
            out.add_span(escaped, 1, len(escaped) - 1)
            return
    out.add_span(text, start, end)


def _add_probabilities(out: TextBuilder, tagging: Tagging, token: int) -> None:
    out.add(', "probability": ')
    out.add_probability(tagging.probabilities.items[token])
    if tagging.has_alternatives:
        out.add(', "alternatives": [')
        separator = ""
        for name, probability in tagging.alternatives(token):
            out.add(f'{separator}{{"tag": "')
            _add_escaped(out, name, 0, len(name))
            out.add('", "probability": ')
            out.add_probability(probability)
            out.add_character("}")
            separator = ", "
        out.add_character("]")


def _n_best(tagging: Tagging, sentence: int) -> str:
    sequences = [
        {"tags": [tagging.names[tag] for tag in tags], "probability": probability}
        for probability, tags in tagging.sequences[sentence]
    ]
    return '"n_best": ' + json.dumps(sequences, ensure_ascii=False)


def read_sentences(lines: Iterable[tuple[int, str]]) -> Iterator[Sentence]:
    for number, line in lines:
        sentence = Sentence()
        try:
            for token in json.loads(line)["tokens"] if line.strip() else ():
                # str.strip, unlike token["text"].strip, is a TypeError for all but strings.
                sentence.add(str.strip(token["text"]), str.strip(token["tag"]), number)
        except (ValueError, LookupError, TypeError, RecursionError):
            sentence.reject(number, NOT_A_SENTENCE)
        yield sentence
