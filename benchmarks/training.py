"""Training and evaluating against the clock."""

import datasets
import inputs
import peers
from measure import POSTAGGER, best_of, job, own_time
from ours import train
from pages import Rows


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
