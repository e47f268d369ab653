"""Measure, and write the tables of docs/benchmarks.md: `python benchmarks/run.py [TABLE...]`."""

import platform
import re
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

import accuracy
import datasets
import scale
import speed

DOCS = Path(__file__).parent.parent / "docs"
PAGE = DOCS / "benchmarks.md"


def machine(_: Path) -> list[list[str]]:
    processors = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    peers = ", ".join(f"{p} {version(p)}" for p in ("rustling", "python-crfsuite", "nltk"))
    system = f"{platform.system()} {platform.machine()}, Python {platform.python_version()}"
    return [
        ["Processor", "System", "Peers"],
        [f"{processors[0]}, {len(processors)} cores", system, peers],
    ]


TABLES = [
    machine,
    *(
        accuracy.accuracy,
        accuracy.casing,
        accuracy.raw_text,
        accuracy.decoders,
        accuracy.baum_welch,
    ),
    *(speed.interfaces, speed.peer_speeds, speed.formats, speed.other_inputs),
    *(speed.start_up, speed.commands, scale.scale),
]


def section(name: str) -> re.Pattern[str]:
    return re.compile(rf"(?<=<!-- {name} -->\n)(?:\|.*\n)*")


def write_table(name: str, rows: list[list[str]]) -> None:
    rows = [rows[0], ["---"] * len(rows[0]), *rows[1:]]
    text = "".join(f"| {' | '.join(row)} |\n" for row in rows)
    print(f"{name}\n{text}", flush=True)
    page = section(name).sub(lambda _: text, PAGE.read_text(encoding="utf-8"))
    PAGE.write_text(page, encoding="utf-8")


def read_column(name: str, head: str) -> dict[str, float]:
    lines = section(name).search(PAGE.read_text(encoding="utf-8"))[0].splitlines()
    heads, _, *rows = ([cell.strip() for cell in line.split("|")[1:]] for line in lines)
    return {row[0]: float(row[heads.index(head)].split()[0].replace(",", "")) for row in rows}


def draw_chart() -> None:
    import matplotlib.pyplot as plt

    scores = read_column("accuracy", "EWT XPOS")
    plt.rcParams.update({"svg.hashsalt": "postagger", "svg.fonttype": "none"})
    figure, axes = plt.subplots(figsize=(7.5, 4), layout="constrained")
    for name, rate in read_column("peer_speeds", "Tagging, tokens/s").items():
        colour = "#1d5fb8" if name.startswith("postagger") else "#566173"
        axes.scatter(rate, scores[name], color=colour, zorder=2)
        below = name in ("NLTK TnT", "postagger plain-hmm")
        place = {"xytext": (0, -15 if below else 7), "textcoords": "offset points", "ha": "center"}
        axes.annotate(name, (rate, scores[name]), color=colour, **place)
    axes.set(xscale="log", xlabel="tokens a second, one core, from Python")
    axes.set(ylabel="accuracy on EWT, Penn-style tags (%)")
    axes.margins(0.2, 0.12)
    axes.grid(color="#e3e7ee")
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(DOCS / "accuracy-speed.svg", metadata={"Date": None, "Creator": None})


def main(wanted: list[str]) -> None:
    if not (datasets.ROOT / "ud").is_dir():
        sys.exit("Set POSTAGGER_CORPORA to a folder of real corpora: see corpora/README.md.")
    tables = {table.__name__: table for table in TABLES}
    with tempfile.TemporaryDirectory() as scratch:
        for name in wanted or tables:
            write_table(name, tables[name](Path(scratch)))
    if not wanted or {"accuracy", "peer_speeds"} & set(wanted):
        draw_chart()


if __name__ == "__main__":
    main(sys.argv[1:])
