"""`tokens` input: a sentence a line, split at white space."""

from __future__ import annotations

from postagger.core.batch import Batch, split_at_spaces
from postagger.formats.blocks import Block, Reader
from postagger.formats.escapes import unescape_slash
from postagger.formats.registry import Settings


class TokensReader(Reader):
    """To keep tags, a token may be `word/TAG`, or `word/_` if it has a slash of its own."""

    def __init__(self, settings: Settings) -> None:
        self.keep_tags = settings.keep_tags

    def parse(self, block: Block) -> Batch:
        tokens = split_at_spaces(block.text)
        return _without_tags(tokens) if self.keep_tags else tokens


def _without_tags(tokens: Batch) -> Batch:
    text = tokens.text
    batch = Batch(text)
    for sentence in range(tokens.sentence_count()):
        for token in range(tokens.first(sentence), tokens.stop(sentence)):
            start, end = tokens.starts[token], tokens.ends[token]
            slash = text.rfind("/", start + 1, end - 1)
            if slash < 0:
                batch.add_token(start, end)
                continue
            if text.find("\\x", start, slash) < 0:
                batch.add_token(start, slash)
            else:
                batch.add_respelt(start, slash, unescape_slash(text[start:slash]))
            if text[slash + 1 : end] != "_":
                batch.given[token] = unescape_slash(text[slash + 1 : end])
        batch.end_sentence()
    return batch
