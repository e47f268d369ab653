"""Training and evaluating against the clock."""

import tarfile
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import datasets
import inputs
import peers
from measure import POSTAGGER, UNIQUE, best_of, job, own_time
from ours import tag, train
from pages import Rows

from postagger.corpus.treebanks import RELEASE


def training_from_memory() -> Rows:
    corpus = datasets.training_file("EWT XPOS")
    names = {peers.RUSTLING: peers.RUSTLING, "`hmm`": "hmm", "`plain-hmm`": "plain-hmm"}
    found = best_of(15, {label: job("train", name, corpus) for label, name in names.items()})
    seconds = {label: own_time(usage) for label, usage in found.items()}
    rows = [
        [name, f"{s:.3f}", f"{seconds[peers.RUSTLING] / s:.1f}x"] for name, s in seconds.items()
    ]
    return [["", "Seconds", "Speed against rustling"], *rows]


def training() -> Rows:
    ewt, crf = datasets.ud_path("English", "train"), ("--method", "crf")
    bundles, count = inputs.many_bundles()
    corrected = datasets.write_tsv("corrected.tsv", datasets.nltk("treebank")[:200])
    quick = {
        "EWT, `hmm`, tags alone": train(ewt, "--fields", "tag"),
        "EWT, `hmm`, all fields": train(ewt),
        "`nltk:brown`, `hmm`": train("nltk:brown"),
    }
    slow = {
        "EWT, `crf`, tags alone": train(ewt, *crf, "--fields", "tag"),
        "EWT, `crf`, all fields": train(ewt, *crf),
        f"EWT with {count:,} made-up bundles, `crf`": train(bundles, *crf),
        "200 sentences, `--from en`": train(corrected, "--from", "en"),
    }
    found = best_of(3, quick) | best_of(1, slow)
    rows = [[label, f"{u.seconds:.2f}", f"{u.megabytes:,.0f}"] for label, u in found.items()]
    return [["", "Seconds", "Peak MB"], *rows]


def treebank() -> Rows:
    """A mirror on this machine serves the French treebank, so no network's speed is in it."""
    mirror = datasets.SCRATCH / "mirror"
    path = mirror / "UD_French-Sequoia/archive/refs/tags" / f"r{RELEASE}.tar.gz"
    path.parent.mkdir(parents=True)
    with tarfile.open(path, "w:gz") as archive:
        for part in ("train", "dev", "test"):
            file = datasets.ud_path("French", part)
            archive.add(file, f"top/{file.name}")
    sentence = datasets.write("phrase.txt", ["Le temps passe vite.\n"])
    handler = partial(SimpleHTTPRequestHandler, directory=mirror)
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"POSTAGGER_UD_URL=http://127.0.0.1:{server.server_port}"
        command = tag("ud:French-Sequoia", sentence, "text")
        commands = {
            label: ["env", url, f"POSTAGGER_CACHE={mirror / cache}", *command]
            for label, cache in {"First use: fetch and train": UNIQUE, "Later": "kept"}.items()
        }
        found = best_of(3, commands)
        server.shutdown()
    return [["", "Seconds"], *([label, f"{usage.seconds:.2f}"] for label, usage in found.items())]


def folds() -> Rows:
    corpora = {
        "`hmm` on Brown": (datasets.write_tsv("brown.tsv", datasets.nltk("brown")), "hmm"),
        "`crf` on Hungarian": (datasets.training_file("Hungarian"), "crf"),
    }
    rows = [["", "Seconds", "Gain from 2 jobs"]]
    for label, (corpus, method) in corpora.items():
        command = [POSTAGGER, "evaluate", corpus, "--folds", 10, "--method", method]
        found = best_of(3, {jobs: [*command, "--jobs", jobs] for jobs in (1, 2)}, cores=2)
        rows.append(
            [label, f"{found[1].seconds:.1f}", f"{found[1].seconds / found[2].seconds:.2f}x"]
        )
    return rows
