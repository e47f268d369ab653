"""How often words and sentences are found rightly in raw text."""

import zipfile
from pathlib import Path

import datasets
from accuracy import as_typed
from ours import in_parallel, trained
from pages import Rows, points

from postagger import Tagger, evaluate
from postagger.core.sentence import Sentence

COUNTED = ("words", "sentences", "tags")


def raw_text() -> Rows:
    for language in datasets.TREEBANKS:
        datasets.ud_path(language, "train")
    found = in_parallel(_treebank_cells, [(language,) for language in datasets.TREEBANKS])
    rows = [["Text", "Model", "Word F1", "Sentence F1", "Tag F1"]]
    english = _cells(datasets.ud("English", "test", "xpos"), Tagger.load("en"))
    rows.append(["English test", "`en`", *english])
    for (language,), cells in found.items():
        source = ", from dev" if language in datasets.WITHOUT_TRAINING else ""
        rows.append([f"{language} test", f"`crf`{source}", *cells])

    own = Tagger.load(trained(datasets.training_file("Penn sample"), "crf"))
    last_seen = datasets.split("Penn sample")[0][-1].source
    return [*rows, _news("`crf`", own, last_seen), _news("`en`", Tagger.load("en"), "")]


def _treebank_cells(language: str) -> list[str]:
    tagger = Tagger.load(trained(datasets.ud_path(language, "train"), "crf"))
    return _cells(datasets.ud(language, "test"), tagger)


def _cells(test: list[Sentence], tagger: Tagger) -> list[str]:
    found = evaluate(test, tagger, raw=True, fields=["tag"]).scores[0].raw
    return [points(found[name].f1) for name in COUNTED]


def _news(model: str, tagger: Tagger, after: str) -> list[str]:
    """A model that was not trained on the earlier articles has other tags, and cuts at hyphens."""
    articles = _penn_articles(after)
    gold, tagged = [], []
    for text, sentences in articles:
        gold += sentences
        for sentence in tagger.tag_text(text):
            typed = [(as_typed(word), tag) for word, tag in sentence]
            tagged.append(typed if after else _hyphens_joined(typed))
    found = evaluate(gold, tagged, raw=True).scores[0].raw
    words, sentences, tags = (points(found[name].f1) for name in COUNTED)
    return [f"Penn sample, {len(articles)} articles", model, words, sentences, tags * bool(after)]


def _penn_articles(after: str) -> list[tuple[str, list]]:
    """The articles whose gold tokens spell their raw text, once added full stops are dropped."""
    by_file: dict[str, list] = {}
    for sentence in datasets.nltk("treebank"):
        if sentence.source > after:
            gold = [(as_typed(word), tag) for word, tag in sentence]
            for index in range(len(gold) - 1, 0, -1):
                if gold[index][0] == "." and gold[index - 1][0].endswith("."):
                    del gold[index]
            by_file.setdefault(Path(sentence.source).stem, []).append(gold)
    articles = []
    with zipfile.ZipFile(datasets.ROOT / "nltk_data/corpora/treebank.zip") as archive:
        for name, gold in by_file.items():
            text = archive.read(f"treebank/raw/{name}").decode("latin-1").replace(".START", "")
            spelt = "".join(word for sentence in gold for word, _ in sentence)
            if "".join(map(as_typed, text.replace("`", "'").split())) == spelt:
                articles.append((text, gold))
    return articles


def _hyphens_joined(sentence: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """`en` cuts at hyphens as its corpus does. The Penn sample does not, and that is no error."""
    joined: list[tuple[str, str]] = []
    for word, tag in sentence:
        if joined and (word == "-" or (joined[-1][0][-1] == "-" and joined[-1][0] != "--")):
            word = joined.pop()[0] + word
        joined.append((word, tag))
    return joined
