"""Time and memory as the input grows, and with a second core."""

import random
from collections.abc import Iterator
from pathlib import Path

import datasets
from measure import POSTAGGER, best_of, run
from speed import MODELS, Rows, tag


def varied(tokens: int) -> Iterator[list[list[tuple[str, str]]]]:
    """Brown and MASC over and over, with one word in 50 made new, so that caches must turn over."""
    chance = random.Random(0)
    sentences = datasets.nltk("brown") + datasets.nltk("masc_tagged")
    while tokens > 0:
        group = []
        for sentence in chance.sample(sentences, 1000):
            group.append(
                [
                    (f"{chance.getrandbits(24):x}{word}" if chance.random() < 0.02 else word, tag)
                    for word, tag in sentence
                ]
            )
        tokens -= sum(map(len, group))
        yield group


def scale(scratch: Path) -> Rows:
    texts = {millions: scratch / f"{millions}.txt" for millions in (1, 10, 100)}
    for millions in (1, 10):
        paragraphs = (
            datasets.as_prose(datasets.words(group)) for group in varied(millions * 10**6)
        )
        texts[millions].write_text("\n".join(paragraphs), encoding="utf-8")
    texts[100].write_bytes(texts[10].read_bytes() * 10)  # No cache remembers that far back.

    rows = [["", *MODELS]]
    for millions, path in texts.items():
        alone = best_of(1 if millions == 100 else 3, {m: tag(m, path, "text") for m in MODELS})
        cells = (f"{usage.seconds:.1f} s, {usage.megabytes:.0f} MB" for usage in alone.values())
        rows.append([f"`tag`, {millions}M tokens of raw text", *cells])
    paired = best_of(1, {m: tag(m, path, "text", "--jobs", 2) for m in MODELS}, cores=2)
    cells = [
        f"{alone[m].seconds / u.seconds:.2f}x, {u.megabytes:.0f} MB each" for m, u in paired.items()
    ]
    rows.append(["The last, with `--jobs 2`", *cells])

    cells = []
    for method in ("hmm", "crf"):
        command = [POSTAGGER, "evaluate", "nltk:brown" if method == "hmm" else "nltk:treebank"]
        jobs = {n: [*command, "--folds", 10, "--method", method, "--jobs", n] for n in (1, 2)}
        found = best_of(2, jobs, cores=2)
        cells.append(f"{found[1].seconds / found[2].seconds:.2f}x")
    rows.append(["10 folds with `--jobs 2`: hmm on Brown, crf on the Penn sample", *cells])

    corpus = scratch / "large.tsv"
    brown = "".join("".join(f"{w}\t{t}\n" for w, t in s) + "\n" for s in datasets.nltk("brown"))
    for copies in (1, 9):
        corpus.write_text(brown * copies, encoding="utf-8")
        usage = run(POSTAGGER, "train", corpus, "-o", scratch / "m")
        label = f"`train` hmm, {copies * 1.161:.1f}M tokens: Brown × {copies}"
        rows.append([label, f"{usage.seconds:.1f} s, {usage.megabytes:.0f} MB", ""])
    return rows
