"""How the `v1-edges-*` files were made, by commit 3565958. Never rerun it.

The text stands on both sides of each threshold, and has each character that is spelt plainly.
"""

import json
import math
import random
from itertools import combinations_with_replacement

from record_v1 import FOLDER, invented_corpus

from postagger import Tagger

MARKS = [*"()[]{}'`-.!?:", "--", "``", "''", "*", "$", "&", ":)"]
TYPESET = [
    *"‘’‚‛´ʼ‹›“”„‟«»‐‑‒–−—―\"'`.!?:(",
    *("-LRB-", "-RRB-", "-LSB-", "-RSB-", "-LCB-", "-RCB-", "•", "€", "&amp;", "👍"),
]
CASINGS = ["Boat", "BOAT", "A", "OK", "boat", "boats", "7", "OKs"]
WORDS = [
    *(
        f"bo{mark}at"
        for mark in "\u00ad\u200b\u200e\u200f\u202a\u202b\u202c\u2060\ufeff\u2066\ufe0f"
    ),
    *("\u00adBoat", "6\n000", "kız", "KIZ", "a@b", "a://b", "www.b", "B7", "BB7", "bB", "Bb", "B"),
    *("x" * length + "@b" for length in (62, 63, 64)),
    *("boat" + "x" * length + "keeper" for length in (29, 30, 31)),
    *("x" + word for word in ("boat", "boats", "keeper", "keepers", "sixteen", "seventeen")),
    *("sixteen", "seventeen", "mostly", "sure"),
    *(f"bo{mark}at" for mark in "‘„«»"),
]
# Each has a tag within a tenth of the CRF's limit for pruning.
NEAR_PRUNING = ["LIUEED", "lotoed-like", "lotos-like", "rotos-like", "ruiefulness2", "mteuisation"]
PROSE = "so ‘boat’ keeper 'boat' so „boat“ so «boat» so \"boat\" so ’boat so"


def corpus():
    yield from list(invented_corpus(random.Random(0)))[:120]
    for number, mark in enumerate(MARKS):
        yield from [[("so", "T0"), (mark, f"M{number}"), ("Boat", "T1"), ("boat", "T2")]] * 2
    for word, tags in {
        "6 000": "3", "kiz": "44", "boats": "55", "keeper": "66", "keepers": "7", "A": "8",
        "sixteen": "1" * 16, "seventeen": "1" * 40, "mostly": "1" * 200 + "2", "sure": "3" * 60,
    }.items():  # fmt: skip
        yield from ([("so", "T0"), (word, f"T{tag}")] for tag in tags)


# So lopsided that the bonuses after these two words are cut off at their least and their most.
LOPSIDED = [[("very", "R"), ("sure", "T3")]] * 25_000 + [[("odd", "R"), ("zorb", "T9")]]


def summary(tagger, words):
    """The tags, how many candidates there were, and the sum of their log probabilities."""
    tokens = tagger.probabilities(words, alternatives=1e-12)
    chances = [p for t in tokens for p in (t.probability, *(p for _, p in t.alternatives))]
    return [" ".join(t.tag for t in tokens), len(chances), round(sum(map(math.log, chances)), 6)]


if __name__ == "__main__":
    training = list(corpus())
    invented = [[word for word, _ in s] for s in invented_corpus(random.Random(1))][:50]
    typeset = [["so", mark, "Boat", "boats"] for mark in TYPESET]
    words = [["boats", word, "Zorb", word] for word in WORDS] + [["\u00adBoat", "boats"]]
    casings = [
        list(mix) for size in (1, 2, 3) for mix in combinations_with_replacement(CASINGS, size)
    ]
    casings += [["Boat"] * titles + ["so"] * small for titles in (3, 4, 5) for small in (1, 2)]
    casings += [["Boat"] * 3 + [word] for word in ("boat", "boats")]
    casings += [["Boat", "Boat", "so", "OK"], ["BOAT", "BOAT", "BOAT", "so", "so"]]
    texts = {
        "hmm": invented
        + typeset
        + words
        + casings
        + [["very", "glorb"], ["very", "6\n000"], ["odd", "glorb"]],
        "crf": invented + typeset + words + [["so", word] for word in NEAR_PRUNING],
        "plain-hmm": words[-8:],
        "unsmoothed": [["so", "mostly"]],
    }
    golden = {}
    for name, text in texts.items():
        method = "plain-hmm" if name == "unsmoothed" else name
        part = {"hmm": training + LOPSIDED, "crf": training}.get(name, training[-400:])
        tagger = Tagger.train(part, method, smoothed=name != "unsmoothed")
        tagger.save(FOLDER / f"v1-edges-{name}.model")
        golden[name] = {"sentences": text, "answers": [summary(tagger, s) for s in text]}
        if method == "plain-hmm":
            golden[name]["likelihoods"] = [tagger.log_likelihood(s) for s in text]
        else:
            golden[name] |= {"prose": PROSE, "tagged": tagger.tag_text(PROSE)}
    (FOLDER / "v1-edges.json").write_text(json.dumps(golden, ensure_ascii=False) + "\n", "utf-8")
