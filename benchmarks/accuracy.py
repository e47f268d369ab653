"""How often the tags and the other fields are right, from gold tokens."""

from collections.abc import Iterable
from functools import cache
from itertools import chain, product

import datasets
import peers
from ours import BUNDLED, in_parallel, trained
from pages import Rows, points

from postagger import Tagger, evaluate
from postagger.core.options import DECODER_NAMES
from postagger.core.sentence import Sentence
from postagger.evaluation.agreement import agree
from postagger.evaluation.gold import values_of
from postagger.evaluation.score import Score

METHODS = ("crf", "hmm", "plain-hmm")
LANGUAGES = ("English", "French", "Hungarian", "Turkish")
FIELDS = {"lemma": "Lemma", "feats": "Features", "upos": "UPOS", "xpos": "XPOS"}
# EWT and the Penn sample differ in principle over these: "to", hyphens, symbols and quotes.
UNSHARED_TAGS = {"TO", "#", "SYM", ":"}


def share_right(field: str, gold: list[Sentence], found: Iterable[list[str]]) -> str:
    return points(agree(field, values_of(gold, field), list(chain(*found))).mean())


def _share_among(score: Score, counted: list[bool]) -> str:
    return points(agree("tag", score.gold_values, score.predicted)[counted].mean())


def tags() -> Rows:
    for corpus in datasets.NAMES:
        datasets.training_file(corpus)
    slowest_first = ("Brown", "EWT XPOS", "Penn sample", "EWT UPOS", *datasets.NAMES)
    cases = product([*METHODS, *peers.TRAINED_ON_TAGS], dict.fromkeys(slowest_first))
    cells = in_parallel(_tag_cell, list(cases))
    rows = [["", *datasets.NAMES]]
    for name in [*METHODS, *peers.TRAINED_ON_TAGS]:
        label = f"postagger `{name}`" if name in METHODS else name
        rows.append([label, *(cells[name, corpus][0] for corpus in datasets.NAMES)])
    return [*rows, ["most frequent tag", *(cells["hmm", corpus][1] for corpus in datasets.NAMES)]]


def _tag_cell(name: str, corpus: str) -> tuple[str, str]:
    """A tagger's accuracy, and the baseline's if it is one of ours."""
    train, test = datasets.training_file(corpus), datasets.split(corpus)[1]
    if name in METHODS:
        score = evaluate(test, Tagger.load(trained(train, name))).scores[0]
        cell = f"{points(score.accuracy)} ({100 * score.unknown_accuracy:.1f})"
        return cell, points(score.baseline_accuracy)
    if corpus == "Brown" and name != peers.RUSTLING:  # The others would take hours.
        return "", ""
    return share_right("tag", test, peers.KINDS[name](train).tags(datasets.words(test))), ""


def fields() -> Rows:
    for language, part in product(LANGUAGES, ("train", "dev", "test")):
        datasets.ud_path(language, part)
    cells = in_parallel(_field_cells, list(product(LANGUAGES, ["crf", "hmm", peers.UDPIPE])))
    rows = [["Treebank", "Tagger", *list(FIELDS.values())[:3]]]
    for (language, name), figures in cells.items():
        rows.append([language, f"postagger `{name}`" if name in METHODS else name, *figures])
    return rows


def _field_cells(language: str, name: str) -> list[str]:
    train, test = datasets.ud_path(language, "train"), datasets.ud(language, "test")
    tagger = Tagger.load(trained(train, name)) if name in METHODS else peers.Udpipe(train)
    found = columns_of(tagger, test)
    return [share_right(field, test, found[field]) for field in list(FIELDS)[:3]]


def columns_of(tagger: Tagger | peers.Peer, gold: list[Sentence]) -> dict[str, list[list[str]]]:
    """For each field that a tagger has, its values sentence by sentence."""
    words = datasets.words(gold)
    if isinstance(tagger, Tagger):
        found = [sentence for (sentence,) in tagger.annotate_all(words)]
        known = [field for field in FIELDS if field in tagger.fields]
        return {f: [[getattr(word, f) for word in sentence] for sentence in found] for f in known}
    if not isinstance(tagger, peers.Lemmatising):
        return {"xpos": tagger.tags(words)}
    columns = tagger.columns(words)
    return {field: [sentence[field] for sentence in columns] for field in columns[0]}


@cache
def english_tagger(name: str) -> Tagger | peers.Peer:
    if name.startswith("en"):
        return Tagger.load(name)
    return peers.KINDS[name](english_corpus(name))


def english_corpus(peer: str) -> object:
    if peer in peers.TRAINED_ON_TAGS:
        return datasets.training_file("EWT XPOS")
    datasets.ud_path("English", "dev")  # UDPipe looks for it beside the training split.
    return datasets.ud_path("English", "train")


@cache
def on_ewt(name: str) -> dict[str, str]:
    """An English tagger's accuracy on the test split, in each field that it has."""
    test = datasets.ud("English", "test", "xpos")
    found = columns_of(english_tagger(name), test)
    return {field: share_right(field, test, values) for field, values in found.items()}


@cache
def on_news(name: str) -> str:
    news = datasets.nltk("treebank")
    tagger = english_tagger(name)
    shared = [
        tag not in UNSHARED_TAGS and not ("-" in word[1:-1] and tag[0] != "-")
        for word, tag in chain(*news)
    ]
    typed = [[as_typed(word) for word, _ in sentence] for sentence in news]
    if isinstance(tagger, Tagger):
        found = [tag for _, tag in chain(*tagger.tag_sents(typed))]
    else:
        found = list(chain(*tagger.tags(typed)))
    return points(agree("tag", values_of(news, "tag"), found)[shared].mean())


def as_typed(word: str) -> str:
    """A token of the Penn sample as it stood in the newspaper."""
    brackets = {"-LRB-": "(", "-RRB-": ")", "-LCB-": "{", "-RCB-": "}"}
    return '"' if word in ("``", "''") else brackets.get(word, word).replace("`", "'")


def english() -> Rows:
    rows = [["", *FIELDS.values()]]
    for name in ("en", "en-upos", "en-hmm", peers.SPACY, peers.UDPIPE):
        label = f"`{name}`" if name.startswith("en") else name
        rows.append([label, *(on_ewt(name).get(field, "") for field in FIELDS)])
    return rows


def casing() -> Rows:
    dev = datasets.ud("English", "dev", "xpos")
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
        scores = evaluate(gold, taggers).scores
        rows.append([f"EWT dev, {name}", *(points(score.accuracy) for score in scores)])
    return [*rows, _fiction(taggers)]


def _fiction(taggers: dict[str, Tagger]) -> list[str]:
    """Brown's tags are its own, so both sides are mapped to the 12 universal ones."""
    fiction = [s for s in datasets.nltk("brown", "universal") if s.source[-3] in "klmnp"]
    mapped = {name: tagger.using(tag_map="universal") for name, tagger in taggers.items()}
    shared = ["'" not in word[1:] or tag == "." for word, tag in chain(*fiction)]
    scores = evaluate(fiction, mapped).scores
    return ["Fiction: Brown, universal tags", *(_share_among(s, shared) for s in scores)]


def adaptation() -> Rows:
    train, test = datasets.split("Penn sample")
    dev = datasets.ud("English", "dev", "xpos")
    # Besides the tags that only one corpus has, they disagree on which "to" is.
    alike = {tag for _, tag in chain(*datasets.nltk("treebank"))} - UNSHARED_TAGS
    shared = [tag in alike and word.lower() != "to" for word, tag in chain(*dev)]
    rows = [["", "Penn sample, test", "Errors removed", "EWT dev, shared tags"]]
    for name in BUNDLED:
        taggers = {f"`{name}`": Tagger.load(name)}
        taggers[f"`--from {name}`"] = Tagger.train(train[:200], start=name)
        theirs, ours = (evaluate(gold, taggers).scores for gold in (test, dev))
        for new, old in zip(theirs, ours, strict=True):
            removed = 1 - new.error_count / theirs[0].error_count
            gain = f"{removed:.0%}" if new is not theirs[0] else ""
            rows.append([new.name, points(new.accuracy), gain, _share_among(old, shared)])
    return rows


def decoders() -> Rows:
    test = datasets.ud("English", "test", "xpos")
    rows = [["", *BUNDLED]]
    for decoder in DECODER_NAMES:
        taggers = {name: Tagger.load(name).using(decoder=decoder) for name in BUNDLED}
        scores = evaluate(test, taggers).scores
        rows.append([f"Accuracy, `{decoder}`", *(points(score.accuracy) for score in scores)])
    found = [s.calibration for s in evaluate(test, {n: Tagger.load(n) for n in BUNDLED}).scores]
    rows.append(["Expected calibration error", *(points(c.expected_error) for c in found)])
    least_sure = (points(c.errors_in_least_sure_tenth) for c in found)
    return [*rows, ["Errors in the least sure tenth", *least_sure]]


def baum_welch() -> Rows:
    from postagger.core.batch import batch_of
    from postagger.model.hmm.baum_welch import reestimate

    train, test = datasets.split("EWT XPOS")
    rows = [["Labelled", "Method", "Without", "Rounds kept", "With", "If 5 rounds are forced"]]
    for size in (10,) if datasets.IS_TRIAL else (100, 1000):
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
