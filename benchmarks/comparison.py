"""The English taggers that people choose between: the README's table, and its chart."""

import accuracy
import datasets
import inputs
import pages
import peers
from measure import best_of, job, own_time
from pages import Rows

OURS = {"postagger `en`": "en", "postagger `en-hmm`": "en-hmm"}
HEADLINE = (*OURS, peers.SPACY, peers.UDPIPE, "NLTK perceptron", peers.RUSTLING)
HEADS = ["", "Tags, web text", "Tags, news", "Lemmas", "Words a second", "With lemmas"]


def comparison() -> Rows:
    tokens, brown = inputs.brown("tokens"), datasets.words(datasets.nltk("brown"))
    rows = []
    for label in [*OURS, *peers.KINDS]:
        name = OURS.get(label, label)
        scores = accuracy.on_ewt(name)
        if label in OURS:
            sample = None
            jobs = [job("api", name, call, tokens) for call in ("tag_sents", "annotate_sents")]
        else:
            sample = peers.KINDS[name].sample
            calls = ["tag", "annotate"] if "lemma" in scores else ["tag"]
            jobs = [job("peer", name, accuracy.english_corpus(name), c, tokens) for c in calls]
        found = best_of(1 if sample else 5, dict(enumerate(jobs)))
        rates = [sum(map(len, brown[:sample])) / own_time(usage) for usage in found.values()]
        speeds = [f"{float(f'{rate:.2g}'):,.0f}" for rate in rates] + [""]
        news = accuracy.on_news(name) if label in HEADLINE else ""
        rows.append([label, scores["xpos"], news, scores.get("lemma", ""), *speeds[:2]])
    return [HEADS, *rows]


def publish(rows: Rows) -> None:
    shown = [row for row in rows[1:] if row[0] in HEADLINE]
    draw_chart(shown)
    pages.write_table(pages.README, "comparison", [HEADS, *shown])


def draw_chart(rows: Rows) -> None:
    import matplotlib.pyplot as plt

    plt.rcParams.update({"svg.hashsalt": "postagger", "svg.fonttype": "none"})
    figure, axes = plt.subplots(figsize=(7.5, 4), layout="constrained")
    points = {row[0]: (float(row[4].replace(",", "")), float(row[1])) for row in rows}
    height = 100.0
    for label, (speed, score) in sorted(points.items(), key=lambda item: -item[1][1]):
        colour = "#1d5fb8" if label in OURS else "#566173"
        axes.scatter(speed, score, color=colour, zorder=2)
        # Each name has a line of its own, to the right of all the points near its own.
        height = min(score, height - 0.6)
        edge = max(x for x, y in points.values() if abs(y - height) < 1 or y == score)
        line = {"arrowstyle": "-", "color": colour, "linewidth": 0.5, "relpos": (0, 0.5)}
        place = {"xytext": (1.4 * edge, height), "va": "center", "arrowprops": line}
        axes.annotate(label.replace("`", ""), (speed, score), color=colour, **place)
    axes.set(xscale="log", xlabel="words a second, on one core, from Python")
    axes.set(ylabel="tags right on web text (%)")
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.margins(0.05, 0.08)
    axes.set_xlim(right=12 * max(speed for speed, _ in points.values()))
    axes.grid(color="#e3e7ee")
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(pages.destination(pages.CHART), metadata={"Date": None, "Creator": None})
