"""The accuracy tables. Each function returns one, as rows with the heads first."""

import zipfile
from pathlib import Path

import datasets
import peers

from postagger import Tagger, evaluate
from postagger.core.options import DECODER_NAMES
from postagger.core.sentence import Sentence
from postagger.evaluation.raw_text import count_agreement, matches

Rows = list[list[str]]
BUNDLED = ("en", "en-hmm")
# EWT and the Penn sample differ in principle over these: "to", hyphens, symbols and quotes.
UNSHARED_TAGS = {"TO", "#", "SYM", ":"}


def points(fraction: float) -> str:
    return f"{100 * fraction:.2f}"


def accuracy(scratch: Path) -> Rows:
    rows = {name: [name] for name in [*peers.NAMES, "most frequent tag"]}
    for corpus in datasets.NAMES:
        train, test = datasets.split(corpus)
        for name in peers.NAMES:
            peer = peers.make(name, str(scratch))
            if corpus == "Brown" and not peer.handles_brown:
                rows[name].append("")
                continue
            peer.train(peer.prepare(train))
            if isinstance(peer, peers.Postagger):
                peer.tagger.save(scratch / "saved.model")
                score = evaluate(test, Tagger.load(scratch / "saved.model")).scores[0]
                rows[name].append(f"{points(score.accuracy)} ({100 * score.unknown_accuracy:.1f})")
            else:
                tags = peer.tags(datasets.words(test))
                output = [s.with_tags(found) for s, found in zip(test, tags, strict=True)]
                rows[name].append(points(evaluate(test, output).accuracy))
        rows["most frequent tag"].append(points(score.baseline_accuracy))
    return [["", *datasets.NAMES], *rows.values()]


def casing(_: Path) -> Rows:
    dev = datasets.ud("EWT XPOS", "dev")
    taggers = {name: Tagger.load(name) for name in BUNDLED}
    casings = {
        "as written": str,
        "all lower case": str.lower,
        "ALL CAPITALS": str.upper,
        "Every Word Capitalised": lambda word: word[0].upper() + word[1:],
    }
    rows = [["", *BUNDLED]]
    for name, recase in casings.items():
        gold = [[(recase(word), tag) for word, tag in sentence] for sentence in dev]
        rows.append(
            [f"EWT dev, {name}", *(points(s.accuracy) for s in evaluate(gold, taggers).scores)]
        )

    news = datasets.nltk("treebank")
    shared = [
        tag not in UNSHARED_TAGS and not ("-" in word[1:-1] and tag[0] != "-")
        for sentence in news
        for word, tag in sentence
    ]
    scores = evaluate(news, taggers).scores
    return [
        *rows,
        ["News: Penn sample", *(points(s.right[shared].mean()) for s in scores)],
        _fiction(taggers),
    ]


def _fiction(taggers: dict[str, Tagger]) -> list[str]:
    """Brown's tags are its own, so both sides are mapped to the 12 universal ones."""
    from postagger import read_corpus

    brown = read_corpus("nltk:brown", tag_map="universal")
    fiction = [sentence for sentence in brown if sentence.source[-3] in "klmnp"]
    mapped = {name: tagger.using(tag_map="universal") for name, tagger in taggers.items()}
    shared = ["'" not in word[1:] or tag == "." for sentence in fiction for word, tag in sentence]
    scores = evaluate(fiction, mapped).scores
    return ["Fiction: Brown, universal tags", *(points(s.right[shared].mean()) for s in scores)]


def raw_text(_: Path) -> Rows:
    rows = [["Text", "Model", "Word F1", "Sentence F1", "Tag F1"]]
    french = Tagger.train(datasets.ud("French", "train"), "crf")
    for text, model, tagger in (("EWT XPOS", "en", Tagger.load("en")), ("French", "crf", french)):
        found = evaluate(datasets.ud(text, "test"), tagger, raw=True).scores[0].raw
        rows.append([f"{text} test", model, *(points(match.f1) for match in found.values())])

    train, _ = datasets.split("Penn sample")
    own = Tagger.train(train, "crf")
    for model, tagger in (("crf", own), ("en", Tagger.load("en"))):
        articles = _penn_articles(after=train[-1].source if tagger is own else "")
        counts = None
        for text, gold in articles:
            tagged = [[(_as_typed(word), tag) for word, tag in s] for s in tagger.tag_text(text)]
            if tagger is not own:
                tagged = [_hyphens_joined(sentence) for sentence in tagged]
            found = count_agreement(gold, tagged)
            counts = found if counts is None else counts + found
        words, sentences, tags = (points(match.f1) for match in matches(counts).values())
        label = f"Penn sample, {len(articles)} articles"
        rows.append([label, model, words, sentences, tags if tagger is own else ""])
    return rows


def _penn_articles(after: str) -> list[tuple[str, list[Sentence]]]:
    """The articles whose gold tokens spell their raw text, once added full stops are dropped."""
    by_file: dict[str, list[Sentence]] = {}
    for sentence in datasets.nltk("treebank"):
        if sentence.source > after:
            gold = Sentence()
            gold.extend((_as_typed(word), tag) for word, tag in sentence)
            for index in range(len(gold) - 1, 0, -1):
                if gold[index][0] == "." and gold[index - 1][0].endswith("."):
                    del gold[index]
            by_file.setdefault(Path(sentence.source).stem, []).append(gold)
    articles = []
    with zipfile.ZipFile(datasets.ROOT / "nltk_data/corpora/treebank.zip") as archive:
        for name, gold in by_file.items():
            text = archive.read(f"treebank/raw/{name}").decode("latin-1").replace(".START", "")
            spelt = "".join(word for sentence in gold for word, _ in sentence)
            if "".join(map(_as_typed, text.replace("`", "'").split())) == spelt:
                articles.append((text, gold))
    return articles


def _as_typed(word: str) -> str:
    brackets = {"-LRB-": "(", "-RRB-": ")", "-LCB-": "{", "-RCB-": "}"}
    return '"' if word in ("``", "''") else brackets.get(word, word).replace("`", "'")


def _hyphens_joined(sentence: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """`en` cuts at hyphens as its corpus does. The Penn sample does not, and that is no error."""
    joined: list[tuple[str, str]] = []
    for word, tag in sentence:
        if joined and (word == "-" or (joined[-1][0][-1] == "-" and joined[-1][0] != "--")):
            word = joined.pop()[0] + word
        joined.append((word, tag))
    return joined


def decoders(_: Path) -> Rows:
    test = datasets.ud("EWT XPOS", "test")
    rows = [["", *BUNDLED]]
    for decoder in DECODER_NAMES:
        taggers = {name: Tagger.load(name).using(decoder=decoder) for name in BUNDLED}
        scores = evaluate(test, taggers).scores
        rows.append([f"Accuracy, `{decoder}`", *(points(score.accuracy) for score in scores)])
    found = [s.calibration for s in evaluate(test, {n: Tagger.load(n) for n in BUNDLED}).scores]
    rows.append(["Expected calibration error", *(points(c.expected_error) for c in found)])
    least_sure = (points(c.errors_in_least_sure_tenth) for c in found)
    return [*rows, ["Errors in the least sure tenth", *least_sure]]


def baum_welch(_: Path) -> Rows:
    from postagger.core.batch import batch_of
    from postagger.model.hmm.baum_welch import reestimate

    train, test = datasets.split("EWT XPOS")
    rows = [["Labelled", "Method", "Without", "Rounds kept", "With", "If 5 rounds are forced"]]
    for size in (100, 1000):
        labelled, text = train[:size], datasets.words(train[size:])
        for method in ("plain-hmm", "hmm"):
            tagger = Tagger.train(labelled, method)
            improved, rounds = tagger.reestimated(labelled, text)
            forced = tagger.model
            for _ in range(5):
                forced = reestimate(forced, labelled, [batch_of(text)])
            before, after, worst = (
                points(evaluate(test, each).accuracy) for each in (tagger, improved, Tagger(forced))
            )
            rows.append([f"{size:,}", method, before, str(rounds.kept), after, worst])
    return rows
