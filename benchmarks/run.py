"""Measure, and write the tables of docs/benchmarks.md: `python benchmarks/run.py [TABLE...]`."""

import platform
import re
import sys
import time
import traceback
from importlib.metadata import version
from pathlib import Path

import accuracy
import comparison
import datasets
import pages
import peers
import scale
import segmentation
import speed
import training

LIBRARIES = ("spacy", "ufal.udpipe", "nltk", "python-crfsuite", "rustling")


def machine() -> pages.Rows:
    processors = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    libraries = [f"{library} {version(library)}" for library in LIBRARIES]
    libraries.insert(
        1, f"en_core_web_sm {accuracy.english_tagger(peers.SPACY).nlp.meta['version']}"
    )
    system = f"{platform.system()} {platform.machine()}, Python {platform.python_version()}"
    return [
        ["Processor", "System", "Peers"],
        [f"{processors[0]}, {len(processors)} cores", system, ", ".join(libraries)],
    ]


# Those that train on both cores come first, and leave their models to the others.
TABLES = [
    *(machine, accuracy.tags, accuracy.fields, segmentation.raw_text, accuracy.english),
    *(comparison.comparison, speed.against_rustling, speed.field_costs, speed.start_up),
    *(training.training_from_memory, training.training, accuracy.adaptation, accuracy.casing),
    *(speed.interfaces, speed.options, speed.xml, speed.segmenting, scale.short_texts, scale.scale),
    *(training.treebank, training.folds, accuracy.decoders, accuracy.baum_welch),
]


def main(wanted: list[str]) -> None:
    tables = {table.__name__: table for table in TABLES}
    if unknown := set(wanted) - set(tables):
        sys.exit(f"There is no table {min(unknown)}: choose from {', '.join(tables)}.")
    if not (datasets.ROOT / "ud").is_dir():
        sys.exit("Set POSTAGGER_CORPORA to a folder of real corpora: see corpora/README.md.")
    failed = []
    for name in wanted or tables:
        started = time.perf_counter()
        try:
            rows = tables[name]()
            print(
                f"{name}, {time.perf_counter() - started:.0f} s\n{pages.markdown(rows)}", flush=True
            )
            pages.write_table(pages.BENCHMARKS, name, rows)
            if name == "comparison":
                comparison.publish(rows)
        except Exception:  # The other tables are still worth their time.
            traceback.print_exc()
            failed.append(name)
    if failed:
        sys.exit(f"These tables failed: {' '.join(failed)}")


if __name__ == "__main__":
    main(sys.argv[1:])
