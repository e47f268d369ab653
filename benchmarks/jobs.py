"""Timings inside Python. Each runs in a fresh process, and prints its seconds."""

import os
import sys
import time

import peers


def timed(work, *arguments) -> None:
    started = time.perf_counter()
    result = work(*arguments)  # noqa: F841 - Freeing it is not part of the work.
    print(time.perf_counter() - started)


def read_tokens(path: str) -> list[list[str]]:
    with open(path, encoding="utf-8") as lines:
        return [line.split() for line in lines]


def read_tsv(path: str) -> list[list[tuple[str, str]]]:
    with open(path, encoding="utf-8") as stream:
        blocks = stream.read().strip("\n").split("\n\n")
    return [[tuple(line.split("\t")) for line in block.split("\n")] for block in blocks]


def peer(name: str, corpus: str, tokens: str = "") -> None:
    """Train and then, if there are tokens, tag them: or a slow peer's sample of them."""
    tagger = peers.make(name, os.path.dirname(corpus))
    timed(tagger.train, tagger.prepare(read_tsv(corpus)))
    if tokens:
        timed(tagger.tag, read_tokens(tokens)[: tagger.sample])


def api(model: str, call: str, path: str) -> None:
    from postagger import Tagger

    tagger = Tagger.load(model)
    if call == "tag_text":
        with open(path, encoding="utf-8") as stream:
            timed(tagger.tag_text, stream.read())
    elif call == "tag_sents":
        timed(tagger.tag_sents, read_tokens(path))
    else:
        timed(lambda sentences: sum(map(len, map(tagger.tag, sentences))), read_tokens(path))


def cold(name: str, model: str, states: str = "") -> None:
    """Open a peer's saved model, and tag one sentence."""
    tagger = peers.make(name, os.path.dirname(model))
    if name == "python-crfsuite":
        tagger.open()
    else:
        tagger.model = tagger.make(n_states=int(states))
        tagger.model.load(model)
    tagger.tag([["Time", "flies", "like", "an", "arrow", "."]])


if __name__ == "__main__":
    {"peer": peer, "api": api, "cold": cold}[sys.argv[1]](*sys.argv[2:])
