"""The files that are tagged, or trained on, against the clock."""

import csv
import io
import random
import re
import zlib
from functools import cache
from itertools import chain, cycle, islice
from pathlib import Path
from xml.sax.saxutils import escape

import datasets
from datasets import SCRATCH, scaled, write, write_tokens

from postagger import Tagger, tag_files


@cache
def brown(format: str) -> Path:
    """Brown's words in an input format."""
    name, sentences = f"brown.{format}", datasets.words(datasets.nltk("brown"))
    if format == "tokens":
        return write_tokens(name, sentences)
    if format == "text":
        return write(name, [datasets.as_prose(sentences)])
    if format == "lines":
        return write(name, (datasets.as_prose([words]) for words in sentences))
    if format == "vertical":
        return write(name, ("\n".join(words) + "\n\n" for words in sentences))
    if format == "xml":
        paragraphs = datasets.as_prose(sentences).split("\n\n")
        return write(name, ["<text>\n", *(f"<p>{escape(p)}</p>\n" for p in paragraphs), "</text>"])
    options = {"input_format": "tokens", "output_format": format, "fields": "word,tag"}
    tag_files(Tagger.load("en-hmm"), [brown("tokens")], SCRATCH / name, **options)
    return SCRATCH / name


@cache
def small_files() -> Path:
    sentences = datasets.words(datasets.nltk("brown"))
    for number, group in enumerate(datasets.groups(sentences, 12)):
        write_tokens(f"small/{number}.txt", group)
    return SCRATCH / "small"


def shuffled_letters() -> Path:
    chance = random.Random(0)
    sentences = datasets.words(datasets.nltk("brown")[:20_000])
    shuffled = (["".join(chance.sample(word, len(word))) for word in s] for s in sentences)
    return write_tokens("shuffled.tokens", shuffled)


def ten_times(language: str) -> Path:
    parts = (datasets.words(datasets.ud(language, part)) for part in ("train", "dev", "test"))
    sentences = [[word.replace(" ", "") for word in words] for words in chain(*parts)]
    return write_tokens(f"{language}.tokens", sentences * 10)


def recut(length: int) -> Path:
    words = brown("tokens").read_text(encoding="utf-8").split()
    return write_tokens(f"{length}.tokens", datasets.groups(words, length))


@cache
def many_genres() -> tuple[Path, Path]:
    """Five million tokens from all over the raw text, ready cut and as they were written."""
    tagger = Tagger.load("en-hmm")
    kept, sentences = [], []
    count = 0
    for paragraph in chain(datasets.paragraphs()[::4], datasets.paragraphs()[2::4]):
        if count >= scaled(5_000_000):
            break
        kept.append(paragraph + "\n\n")
        for sentence in datasets.words(tagger.tag_text(paragraph)):
            sentences.append(" ".join(sentence) + "\n")
            count += len(sentence)
    return write("genres.tokens", sentences), write("genres.text", kept)


def short_texts() -> tuple[Path, Path]:
    """A million short sentences as the rows of a table, and as paragraphs of a hundred."""
    sentences = chain.from_iterable(re.split(r"(?<=[a-z][.?!]) ", p) for p in datasets.paragraphs())
    texts = list(islice(cycle(s for s in sentences if len(s) <= 50), scaled(1_000_000)))
    table = io.StringIO()
    csv.writer(table).writerows([text] for text in ["text", *texts])
    paragraphs = (" ".join(group) + "\n\n" for group in datasets.groups(texts, 100))
    return write("short.csv", [table.getvalue()]), write("short.text", paragraphs)


def chinese() -> Path:
    """The treebank's text, a hundred times over, with its sentences in new orders."""
    sentences = [s.text for part in ("dev", "test") for s in datasets.ud("Chinese", part)]
    drawn = random.Random(0).choices(sentences, k=100 * len(sentences))
    return write("chinese.text", ("".join(group) + "\n\n" for group in datasets.groups(drawn, 5)))


def many_bundles() -> tuple[Path, int]:
    """EWT with a made-up case and gender, as rich as Czech's, and its number of bundles."""
    lines, bundles = [], set()
    for sentence in datasets.ud("English", "train"):
        previous = ""
        rows = zip(sentence, sentence.columns["lemma"], sentence.columns["feats"], strict=True)
        for number, ((word, tag), lemma, feats) in enumerate(rows, 1):
            case, gender = zlib.crc32(previous.encode()) % 8, zlib.crc32(word.encode()) % 4
            feats = f"{feats}|Role={case}|Sort={gender}".removeprefix("_|")
            lines.append("\t".join([str(number), word, lemma or "_", tag, "_", feats, *"____"]))
            bundles.add((tag, feats))
            previous = word
        lines.append("")
    return write("bundles.conllu", (line + "\n" for line in lines)), len(bundles)
