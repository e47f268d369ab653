"""The speed, memory and start-up tables. Each function returns one, as rows of cells."""

import random
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import datasets
import peers
from measure import POSTAGGER, best_of, job, own_time, run

from postagger import Tagger, tag_files

Rows = list[list[str]]
MODELS = ("en-hmm", "en")
ROUNDS = 5


def write_tokens(path: Path, sentences: Iterable[list[str]]) -> Path:
    with path.open("w", encoding="utf-8") as stream:
        stream.writelines(" ".join(words) + "\n" for words in sentences)
    return path


def write_tsv(path: Path, sentences: list) -> Path:
    blocks = ("".join(f"{word}\t{tag}\n" for word, tag in s) + "\n" for s in sentences)
    path.write_text("".join(blocks), encoding="utf-8")
    return path


@cache
def inputs(scratch: Path) -> dict[str, Path]:
    """The words of Brown in each input format, and EWT's training part."""
    brown = datasets.words(datasets.nltk("brown"))
    files = {name: scratch / f"brown.{name}" for name in ("text", "lines", "vertical", "conllu")}
    files["tokens"] = write_tokens(scratch / "brown.tokens", brown)
    files["text"].write_text(datasets.as_prose(brown), encoding="utf-8")
    files["lines"].write_text("".join(datasets.as_prose([s]) for s in brown), encoding="utf-8")
    files["vertical"].write_text("".join("\n".join(s) + "\n\n" for s in brown), encoding="utf-8")
    tag_files(
        Tagger.load("en-hmm"),
        [files["tokens"]],
        files["conllu"],
        input_format="tokens",
        output_format="conllu",
    )
    files["ewt"] = write_tsv(scratch / "ewt.tsv", datasets.ud("EWT XPOS", "train"))
    return files


def tag(model: object, path: Path | None, format: str = "tokens", *more: object) -> list[object]:
    return [POSTAGGER, "tag", "-m", model, "--input-format", format, *more, path or "-"]


def rustling(corpus: Path, tokens: Path) -> list[object]:
    return job("peer", "rustling HMM", corpus, tokens)


def interfaces(scratch: Path) -> Rows:
    files = inputs(scratch)
    commands = {"rustling": rustling(files["ewt"], files["tokens"])}
    labels = {
        "`tag --input-format tokens`": lambda model: tag(model, files["tokens"]),
        "the same, from a pipe": lambda model: tag(model, None),
        "`tag` on raw text": lambda model: tag(model, files["text"], "text"),
        "`Tagger.tag`, a sentence a call": lambda m: job("api", m, "tag", files["tokens"]),
        "`Tagger.tag_sents`": lambda m: job("api", m, "tag_sents", files["tokens"]),
        "`Tagger.tag_text`": lambda m: job("api", m, "tag_text", files["text"]),
    }
    commands |= {(label, model): make(model) for label, make in labels.items() for model in MODELS}
    found = best_of(ROUNDS, commands, stdin=files["tokens"])
    peer = own_time(found["rustling"])
    rows = [["", *MODELS], ["rustling `predict`", *[f"{peer:.2f} s"] * 2]]
    for label in labels:
        times = [own_time(found[label, model]) for model in MODELS]
        rows.append([label, *(f"{seconds:.2f} s, **{peer / seconds:.1f}x**" for seconds in times)])
    peaks = (found[next(iter(labels)), model].megabytes for model in MODELS)
    return [*rows, ["Peak memory of the first", *(f"{peak:.0f} MB" for peak in peaks)]]


def peer_speeds(scratch: Path) -> Rows:
    files = inputs(scratch)
    brown = datasets.words(datasets.nltk("brown"))
    rows = [["", "Tagging, tokens/s", "Training, s", "Training process, s", "Its peak, MB"]]
    for name in peers.NAMES:
        sample = peers.make(name, str(scratch)).sample
        rounds = 1 if sample else 3
        tagging = best_of(rounds, {name: job("peer", name, files["ewt"], files["tokens"])})[name]
        training = best_of(rounds, {name: job("peer", name, files["ewt"])})[name]
        rate = sum(map(len, brown[:sample])) / own_time(tagging)
        figures = (
            f"{own_time(training):.2f}",
            f"{training.seconds:.2f}",
            f"{training.megabytes:.0f}",
        )
        rows.append([name, f"{rate:,.0f}", *figures])
    return rows


def formats(scratch: Path) -> Rows:
    files = inputs(scratch)
    variants = {"`tokens` to `slash`": ("tokens",)}
    for name in ("text", "lines", "vertical"):
        variants[f"`{name}` to `slash`"] = (name,)
    variants["`vertical` to `tsv`"] = ("vertical", "--output-format", "tsv")
    variants["`conllu` to `conllu`"] = ("conllu",)
    for name in ("tsv", "conllu", "jsonl"):
        variants[f"`tokens` to `{name}`"] = ("tokens", "--output-format", name)
    variants["`--probabilities`"] = ("tokens", "--probabilities")
    variants["`--alternatives 0.1`"] = ("tokens", "--alternatives", "0.1")
    commands = {(v, m): tag(m, files[o[0]], *o) for v, o in variants.items() for m in MODELS}
    found = best_of(3, commands)
    plain = {model: found["`tokens` to `slash`", model].seconds for model in MODELS}
    rows = [[v, *(f"{found[v, m].seconds / plain[m]:.2f}" for m in MODELS)] for v in variants]
    return [["", *MODELS], *rows]


def other_inputs(scratch: Path) -> Rows:
    """Inputs that nothing was tuned on."""
    files = inputs(scratch)
    brown = datasets.words(datasets.nltk("brown"))
    flat = [word for words in brown for word in words]
    chance = random.Random(0)
    shuffled = [["".join(chance.sample(w, len(w))) for w in words] for words in brown[:20_000]]
    cases = {
        "MASC, varied genres": (files["ewt"], datasets.words(datasets.nltk("masc_tagged"))),
        "Letters shuffled: mostly unknown words": (files["ewt"], shuffled),
        "Sentences of 2 tokens": (files["ewt"], [flat[i : i + 2] for i in range(0, len(flat), 2)]),
        "Sentences of 5,000": (
            files["ewt"],
            [flat[i : i + 5000] for i in range(0, len(flat), 5000)],
        ),
    }
    for name in ("French", "Turkish"):
        corpus = write_tsv(scratch / f"{name}.tsv", datasets.ud(name, "train"))
        parts = [
            s for part in ("train", "dev", "test") for s in datasets.words(datasets.ud(name, part))
        ]
        cases[f"{name}, its treebank 10 times over"] = (
            corpus,
            [[w.replace(" ", "") for w in s] for s in parts] * 10,
        )
    train, test = datasets.split("Brown")
    cases["Brown test, 472 tags"] = (write_tsv(scratch / "brown.tsv", train), datasets.words(test))

    rows = [["", "Tokens", "rustling `predict`", "hmm", "crf"]]
    for label, (corpus, sentences) in cases.items():
        tokens = write_tokens(scratch / "case.tokens", sentences)
        commands = {method: tag(trained(corpus, method), tokens) for method in ("hmm", "crf")}
        found = best_of(2, {"peer": rustling(corpus, tokens), **commands})
        peer = own_time(found["peer"])
        ratios = [f"{peer / found[method].seconds:.1f}x" for method in commands]
        rows.append([label, f"{sum(map(len, sentences)):,}", f"{peer:.2f} s", *ratios])

    folder = scratch / "small"
    folder.mkdir()
    for number, first in enumerate(range(0, len(brown), 12)):
        write_tokens(folder / f"{number}.txt", brown[first : first + 12])
    commands = {model: tag(model, folder, "tokens", "-o", scratch / "tagged") for model in MODELS}
    found = best_of(2, {"peer": rustling(files["ewt"], files["tokens"]), **commands})
    peer = own_time(found["peer"])
    ratios = [f"{peer / found[model].seconds:.1f}x" for model in MODELS]
    return [
        *rows,
        [f"{number + 1:,} files into a folder", f"{len(flat):,}", f"{peer:.2f} s", *ratios],
    ]


@cache
def trained(corpus: Path, method: str) -> Path:
    model = corpus.with_suffix(f".{method}")
    run(POSTAGGER, "train", corpus, "--method", method, "-o", model)
    return model


def start_up(scratch: Path) -> Rows:
    corpus = datasets.ud("EWT XPOS", "train")
    peer = peers.Rustling()
    peer.train(peer.prepare(corpus))
    peer.model.save(str(scratch / "rustling.model"))
    if not (scratch / "crfsuite.model").exists():
        peers.make("python-crfsuite", str(scratch)).train(corpus)
    sentence = scratch / "sentence.txt"
    sentence.write_text("Time flies like an arrow.\n")
    commands = {
        "`python -c pass`": [sys.executable, "-c", "pass"],
        '`python -c "import click"`': [sys.executable, "-c", "import click"],
        '`python -c "import numpy, click"`': [sys.executable, "-c", "import numpy, click"],
        **{f"`postagger tag -m {model}`": tag(model, sentence, "text") for model in MODELS},
        "python-crfsuite": job("cold", "python-crfsuite", scratch / "crfsuite.model"),
        "rustling HMM": job("cold", "rustling HMM", scratch / "rustling.model", len(peer.names)),
    }
    found = best_of(20, commands)
    unit = found['`python -c "import numpy, click"`'].seconds
    rows = [
        [name, f"{1000 * u.seconds:.0f}", f"{u.seconds / unit:.2f}"] for name, u in found.items()
    ]
    return [["", "ms", "Against importing numpy and click"], *rows]


def commands(scratch: Path) -> Rows:
    ewt = [datasets.ud_path("EWT XPOS", "train"), "--column", "xpos", "-o", scratch / "m"]
    train, test = datasets.split("Penn sample")
    one_fold = (
        write_tsv(scratch / "penn.tsv", train),
        write_tokens(scratch / "penn", datasets.words(test)),
    )
    evaluation = [POSTAGGER, "evaluate", "nltk:treebank", "--folds", 10]
    found = best_of(
        2,
        {
            "`train` on EWT XPOS, hmm": [POSTAGGER, "train", *ewt],
            "`train` on EWT XPOS, crf": [POSTAGGER, "train", *ewt, "--method", "crf"],
            "`train nltk:brown`, crf": [
                POSTAGGER,
                "train",
                "nltk:brown",
                *ewt[3:],
                "--method",
                "crf",
            ],
            "`evaluate nltk:treebank --folds 10`": evaluation,
            "NLTK's HMM on one such fold, from ready files": job("peer", "NLTK HMM", *one_fold),
        },
    )
    rows = [[name, f"{u.seconds:.2f}", f"{u.megabytes:.0f}"] for name, u in found.items()]
    return [["Whole process", "Seconds", "Peak MB"], *rows]
