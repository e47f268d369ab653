"""Timings inside Python. Each runs in a fresh process, and prints its seconds."""

import csv
import sys
import time
from collections import deque
from pathlib import Path

import peers

SENTENCE = ["Time", "flies", "like", "an", "arrow", "."]


def timed(work, *arguments) -> None:
    started = time.perf_counter()
    result = work(*arguments)  # noqa: F841 - Freeing it is not part of the work.
    print(time.perf_counter() - started)


def read_tokens(path: str) -> list[list[str]]:
    with open(path, encoding="utf-8") as lines:
        return [line.split() for line in lines]


def peer(name: str, corpus: str, call: str, tokens: str) -> None:
    """A slow peer gets only its sample of the tokens."""
    tagger = peers.KINDS[name](Path(corpus))
    timed(getattr(tagger, call), read_tokens(tokens)[: tagger.sample])


def train(method: str, corpus: str) -> None:
    """From sentences in memory, in the form that each library wants."""
    if method == peers.RUSTLING:
        timed(peers.Rustling(Path(corpus), trained=False).train)
    else:
        from postagger import Tagger

        # Our imports are late, and rustling's is not timed either.
        Tagger.train([[("a", "A")]], method)
        timed(Tagger.train, peers.read_tsv(Path(corpus)), method)


def api(model: str, call: str, path: str) -> None:
    from postagger import Tagger

    tagger = Tagger.load(model)
    if call == "tag_text":
        timed(tagger.tag_text, Path(path).read_text(encoding="utf-8"))
    elif call == "tag_sents":
        timed(tagger.tag_sents, read_tokens(path))
    elif call == "annotate_sents":
        timed(deque, tagger.annotate_all(read_tokens(path)), 0)
    else:
        timed(deque, map(tagger.tag, read_tokens(path)), 0)


def annotate_all(model: str, path: str, jobs: str) -> None:
    """The texts are a table's rows or a file's paragraphs, and are read as they are needed."""
    from postagger import Tagger

    with open(path, encoding="utf-8", newline="") as lines:
        is_table = path.endswith(".csv")
        texts = (text for (text,) in csv.reader(lines)) if is_table else filter(str.strip, lines)
        timed(deque, Tagger.load(model).annotate_all(texts, int(jobs)), 0)


def cold(name: str, model: str = "", states: str = "") -> None:
    """Open a peer's saved model, and tag one sentence."""
    if name == peers.RUSTLING:
        from rustling.hmm import HiddenMarkovModel

        tagger = HiddenMarkovModel(n_states=int(states))
        tagger.load(model)
        tagger.predict([SENTENCE])
    elif name == peers.UDPIPE:
        from ufal import udpipe

        tagger = udpipe.Model.load(model)
        udpipe.Pipeline(tagger, "horizontal", "", "none", "conllu").process(" ".join(SENTENCE))
    elif name == peers.SPACY:
        peers.Spacy(Path()).tag([SENTENCE])
    else:
        import pycrfsuite

        tagger = pycrfsuite.Tagger()
        tagger.open(model)
        tagger.tag(peers.crf_features(SENTENCE))


if __name__ == "__main__":
    jobs = {job.__name__: job for job in (peer, train, api, annotate_all, cold)}
    jobs[sys.argv[1]](*sys.argv[2:])
