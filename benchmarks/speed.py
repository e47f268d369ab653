"""Tagging against the clock: beside the fastest peer, by interface and format, and from cold."""

import sys
from pathlib import Path

import accuracy
import datasets
import inputs
import peers
from measure import PIPED, UNIQUE, best_of, job, own_time, run
from ours import BUNDLED, tag, trained
from pages import Rows

ROUNDS = 3
ROUNDS_BESIDE_A_PEER = 7
METHODS = ("hmm", "crf")


def rustling(corpus: str, tokens: Path) -> list[object]:
    return job("peer", peers.RUSTLING, datasets.training_file(corpus), "tag", tokens)


def own_models(corpus: str) -> list[Path]:
    return [trained(datasets.training_file(corpus), method) for method in METHODS]


def against_rustling() -> Rows:
    brown, (genres, prose) = inputs.brown("tokens"), inputs.many_genres()
    folder = inputs.small_files()
    new, old = datasets.SCRATCH / UNIQUE, datasets.SCRATCH / "tagged"
    masc = datasets.write_tokens("masc.tokens", datasets.words(datasets.nltk("masc_tagged")))
    tested = datasets.write_tokens("test.tokens", datasets.words(datasets.split("Brown")[1][::5]))
    bundled = {
        "English, tokens": (brown, [brown]),
        "English, raw text": (brown, [inputs.brown("text"), "text"]),
        "Many genres, tokens": (genres, [genres]),
        "Many genres, raw text": (genres, [prose, "text"]),
        f"{len(list(folder.iterdir())):,} small files": (brown, [folder, "tokens", "-o", new]),
        "The same, over older outputs": (brown, [folder, "tokens", "-o", old]),
    }
    own = {
        "French, 17 tags": ("French", inputs.ten_times("French")),
        "Turkish, 17 tags": ("Turkish", inputs.ten_times("Turkish")),
        "Mostly unknown words": ("EWT XPOS", inputs.shuffled_letters()),
        "MASC": ("EWT XPOS", masc),
        "Sentences of 2 tokens": ("EWT XPOS", inputs.recut(2)),
        "Sentences of 5,000": ("EWT XPOS", inputs.recut(5000)),
        "Brown, 472 tags": ("Brown", tested),
    }
    run(*tag(BUNDLED[0], folder, "tokens", "-o", old))
    cases = {
        label: ("EWT XPOS", tokens, [tag(model, *arguments) for model in BUNDLED])
        for label, (tokens, arguments) in bundled.items()
    }
    for label, (corpus, tokens) in own.items():
        cases[label] = corpus, tokens, [tag(model, tokens) for model in own_models(corpus)]

    commands = {}
    for label, (corpus, tokens, ours) in cases.items():
        commands[corpus, tokens] = rustling(corpus, tokens)
        commands |= {
            (label, method): command for method, command in zip(METHODS, ours, strict=True)
        }
    found = best_of(ROUNDS_BESIDE_A_PEER, commands)
    rows = [["", "Tokens", "rustling `predict`", "`hmm`", "`crf`"]]
    for label, (corpus, tokens, _) in cases.items():
        count, peer = (
            len(tokens.read_text(encoding="utf-8").split()),
            own_time(found[corpus, tokens]),
        )
        ratios = (f"{peer / found[label, method].seconds:.1f}x" for method in METHODS)
        rows.append([label, f"{count:,}", f"{peer:.2f} s", *ratios])
    return rows


def interfaces() -> Rows:
    english, text = inputs.brown("tokens"), inputs.brown("text")
    turkish = inputs.ten_times("Turkish")
    columns = {f"`{model}`": (model, "EWT XPOS", english) for model in BUNDLED}
    for method, model in zip(METHODS, own_models("Turkish"), strict=True):
        columns[f"Turkish `{method}`"] = model, "Turkish", turkish
    labels = {
        "`tag`, from a pipe": lambda model, tokens: [*tag(model, None), PIPED, tokens],
        "`Tagger.tag`, a sentence a call": lambda model, tokens: job("api", model, "tag", tokens),
        "`Tagger.tag_sents`": lambda model, tokens: job("api", model, "tag_sents", tokens),
    }
    commands = {corpus: rustling(corpus, tokens) for _, corpus, tokens in columns.values()}
    for label, make in labels.items():
        commands |= {(label, model): make(model, tokens) for model, _, tokens in columns.values()}
    from_text = "`Tagger.tag_text`"
    commands |= {(from_text, model): job("api", model, "tag_text", text) for model in BUNDLED}
    found = best_of(ROUNDS_BESIDE_A_PEER, commands)

    def cell(label: str, model: object, corpus: str) -> str:
        if (label, model) not in found:
            return ""
        seconds = own_time(found[label, model])
        return f"{seconds:.2f} s, {own_time(found[corpus]) / seconds:.1f}x"

    rows = [
        [label, *(cell(label, model, corpus) for model, corpus, _ in columns.values())]
        for label in [*labels, from_text]
    ]
    peaks = (found[next(iter(labels)), model].megabytes for model, _, _ in columns.values())
    return [["", *columns], *rows, ["Peak memory of the first", *(f"{mb:.0f} MB" for mb in peaks)]]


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
    words = "Time flies like an arrow.\n"
    sentence = datasets.write("sentence.txt", [words])
    unit = '`python -c "import numpy, click"`'
    commands = {
        "`python -c pass`": [sys.executable, "-c", "pass"],
        unit: [sys.executable, "-c", "import numpy, click"],
        **{f"`postagger tag -m {model}`": tag(model, sentence, "text") for model in BUNDLED},
        "The last, with `--fields all`": tag("en", sentence, "text", "--fields", "all"),
        "`en`, from `csv`": tag("en", datasets.write("row.csv", ["text\n", words]), "csv"),
        "`en`, from `xml`": tag("en", datasets.write("p.xml", [f"<p>{words}</p>"]), "xml"),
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
