"""Tagging against the clock: beside the fastest peer, by interface and format, and from cold."""

import sys
from functools import cache
from pathlib import Path

import accuracy
import datasets
import inputs
import peers
from measure import best_of, job, own_time
from ours import BUNDLED, tag, trained
from pages import Rows

ROUNDS = 3


def rustling(corpus: Path, tokens: Path) -> list[object]:
    return job("peer", peers.RUSTLING, corpus, "tag", tokens)


@cache
def rustling_seconds(corpus: str, tokens: Path, rounds: int) -> float:
    command = rustling(datasets.training_file(corpus), tokens)
    return own_time(best_of(rounds, {"peer": command})["peer"])


def against_rustling() -> Rows:
    brown, (genres, prose) = inputs.brown("tokens"), inputs.many_genres()
    bundled = {
        "English, tokens": (brown, [brown]),
        "English, raw text": (brown, [inputs.brown("text"), "text"]),
        "Many genres, tokens": (genres, [genres]),
        "Many genres, raw text": (genres, [prose, "text"]),
    }
    rows = [["", "Tokens", "rustling `predict`", "`hmm`", "`crf`"]]
    for label, (tokens, arguments) in bundled.items():
        seconds = rustling_seconds("EWT XPOS", tokens, ROUNDS if tokens == brown else 1)
        rows.append(_row(label, tokens, seconds, _times([tag(m, *arguments) for m in BUNDLED])))
    rows += _small_files(brown)

    masc = datasets.write_tokens("masc.tokens", datasets.words(datasets.nltk("masc_tagged")))
    tested = datasets.write_tokens("test.tokens", datasets.words(datasets.split("Brown")[1][::5]))
    own = {
        "French, 17 tags": ("French", inputs.ten_times("French"), ROUNDS),
        "Turkish, 17 tags": ("Turkish", inputs.ten_times("Turkish"), ROUNDS),
        "Mostly unknown words": ("EWT XPOS", inputs.shuffled_letters(), ROUNDS),
        "MASC": ("EWT XPOS", masc, 1),
        "Sentences of 2 tokens": ("EWT XPOS", inputs.recut(2), 1),
        "Sentences of 5,000": ("EWT XPOS", inputs.recut(5000), 1),
        "Brown, 472 tags": ("Brown", tested, 1),
    }
    for label, (corpus, tokens, rounds) in own.items():
        models = [trained(datasets.training_file(corpus), method) for method in ("hmm", "crf")]
        seconds = rustling_seconds(corpus, tokens, rounds)
        rows.append(_row(label, tokens, seconds, _times([tag(model, tokens) for model in models])))
    return rows


def _small_files(tokens: Path) -> Rows:
    """Replacing a file costs the system more than making one, so each is timed."""
    folder = inputs.small_files()
    commands = {
        (model, turn): tag(model, folder, "tokens", "-o", datasets.SCRATCH / f"{model}-{turn}")
        for turn in range(2)
        for model in BUNDLED
    }
    rows = []
    for label in (f"{len(list(folder.iterdir())):,} small files", "The same, over older outputs"):
        found = best_of(1, commands)
        times = [min(found[model, turn].seconds for turn in range(2)) for model in BUNDLED]
        rows.append(_row(label, tokens, rustling_seconds("EWT XPOS", tokens, ROUNDS), times))
    return rows


def _times(commands: list[list[object]]) -> list[float]:
    return [usage.seconds for usage in best_of(ROUNDS, dict(enumerate(commands))).values()]


def _row(label: str, tokens: Path, peer: float, times: list[float]) -> list[str]:
    count = len(tokens.read_text(encoding="utf-8").split())
    return [label, f"{count:,}", f"{peer:.2f} s", *(f"{peer / time:.1f}x" for time in times)]


def interfaces() -> Rows:
    tokens, text = inputs.brown("tokens"), inputs.brown("text")
    labels = {
        "`tag --input-format tokens`": lambda model: tag(model, tokens),
        "The same, from a pipe": lambda model: tag(model, None),
        "`Tagger.tag`, a sentence a call": lambda model: job("api", model, "tag", tokens),
        "`Tagger.tag_sents`": lambda model: job("api", model, "tag_sents", tokens),
        "`Tagger.tag_text`": lambda model: job("api", model, "tag_text", text),
    }
    commands = {(label, model): make(model) for label, make in labels.items() for model in BUNDLED}
    found = best_of(ROUNDS, commands, stdin=tokens)
    peer = rustling_seconds("EWT XPOS", tokens, ROUNDS)
    rows = [["", *BUNDLED]]
    for label in labels:
        times = [own_time(found[label, model]) for model in BUNDLED]
        rows.append([label, *(f"{seconds:.2f} s, {peer / seconds:.1f}x" for seconds in times)])
    peaks = (found[next(iter(labels)), model].megabytes for model in BUNDLED)
    return [*rows, ["Peak memory of the first", *(f"{peak:.0f} MB" for peak in peaks)]]


def options() -> Rows:
    variants = {"`tokens` to `slash`": ["tokens"]}
    variants |= {f"`{name}` to `slash`": [name] for name in ("text", "lines", "vertical")}
    for source, target in (
        ("conllu", "conllu"),
        *(("tokens", t) for t in ("csv", "conllu", "jsonl")),
    ):
        options = ["--output-format", target, "--fields", "word,tag"]
        variants[f"`{source}` to `{target}`"] = [source, *options]
    variants["`--probabilities`"] = ["tokens", "--probabilities"]
    variants["`--alternatives 0.1`"] = ["tokens", "--alternatives", "0.1"]
    return _relative_times(variants)


def field_costs() -> Rows:
    fields = ("word,tag", "word,tag,lemma", "all")
    return _relative_times({f"`--fields {f}`": ["text", "--fields", f] for f in fields}, 5)


def xml() -> Rows:
    output = ["--output-format", "vertical"]
    return _relative_times({f"`{name}` to `vertical`": [name, *output] for name in ("text", "xml")})


def _relative_times(variants: dict[str, list[str]], rounds: int = ROUNDS) -> Rows:
    """Each variant is an input format and further options. The first is the unit."""
    commands = {
        (label, model): tag(model, inputs.brown(options[0]), *options)
        for label, options in variants.items()
        for model in BUNDLED
    }
    seconds = {key: usage.seconds for key, usage in best_of(rounds, commands).items()}
    first, *others = variants
    rows = [["", *BUNDLED], [first, *(f"{seconds[first, model]:.2f} s" for model in BUNDLED)]]
    for label in others:
        changes = (seconds[label, model] / seconds[first, model] - 1 for model in BUNDLED)
        rows.append([label, *(f"{change:+.0%}" for change in changes)])
    return rows


def segmenting() -> Rows:
    """What it costs to find words and sentences, and the rate for a script without spaces."""
    rows = [["", "Characters", "From raw text", "Characters a second", "From tokens"]]
    french = [s.text for part in ("train", "dev", "test") for s in datasets.ud("French", part)]
    paragraphs = (" ".join(group) + "\n\n" for group in datasets.groups(french * 10, 5))
    texts = {"French": datasets.write("french.text", paragraphs), "Chinese": inputs.chinese()}
    for language, text in texts.items():
        model = trained(datasets.ud_path(language, "train"), "crf")
        commands = {"text": tag(model, text, "text")}
        if language == "French":
            commands["tokens"] = tag(model, inputs.ten_times(language))
        raw, *cut = (usage.seconds for usage in best_of(2, commands).values())
        size = len(text.read_text(encoding="utf-8"))
        ready = f"{cut[0]:.2f} s" if cut else ""
        rows.append([language, f"{size:,}", f"{raw:.2f} s", f"{round(size / raw, -4):,.0f}", ready])
    return rows


def start_up() -> Rows:
    peer = peers.Rustling(datasets.training_file("EWT XPOS"))
    peer.model.save(saved := str(datasets.SCRATCH / "rustling.model"))
    sentence = datasets.write("sentence.txt", ["Time flies like an arrow.\n"])
    unit = '`python -c "import numpy, click"`'
    commands = {
        "`python -c pass`": [sys.executable, "-c", "pass"],
        unit: [sys.executable, "-c", "import numpy, click"],
        **{f"`postagger tag -m {model}`": tag(model, sentence, "text") for model in BUNDLED},
        "The last, with `--fields all`": tag("en", sentence, "text", "--fields", "all"),
        peers.RUSTLING: job("cold", peers.RUSTLING, saved, len(peer.names)),
    }
    for name in ("python-crfsuite", peers.UDPIPE):
        commands[name] = job("cold", name, accuracy.english_tagger(name).path)
    found = best_of(10, commands) | best_of(2, {peers.SPACY: job("cold", peers.SPACY)})
    rows = [["", "ms", "Against importing numpy and click"]]
    for name, usage in found.items():
        ratio = usage.seconds / found[unit].seconds
        rows.append([name, f"{1000 * usage.seconds:,.0f}", f"{ratio:.2f}"])
    return rows
