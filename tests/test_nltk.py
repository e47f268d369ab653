"""NLTK's corpora: real ones against NLTK's own readers, and downloads against a mock."""

import hashlib
import io
import urllib.error
import zipfile

import nltk
import pytest
from helpers import refusal, run, tag, tags_of
from nltk.corpus.util import LazyCorpusLoader

from postagger import DataError, Tagger, read_corpus


@pytest.mark.parametrize("name", ["treebank", "brown", "conll2000"])
def test_sentences_equal_nltks(corpora, name):
    expected = [
        [(w.replace("\\/", "/").replace("\\*", "*"), t) for w, t in sentence if t != "-NONE-"]
        for sentence in getattr(nltk.corpus, name).tagged_sents()
    ]
    assert list(read_corpus(f"nltk:{name}")) == expected


def test_the_penn_samples_own_files(corpora):
    zipfile.ZipFile(corpora / "nltk_data/corpora/treebank.zip").extractall()
    trees = list(read_corpus("treebank/combined"))
    assert sum(map(len, trees)) == 94_084
    assert len(list(read_corpus("treebank/tagged"))) == pytest.approx(len(trees), rel=0.02)
    found = Tagger.train(trees).tag_text('He (sadly) said "don\'t go" to a well-known man.')[0]
    assert [word for word, _ in found][6:8] == ["do", "n't"]
    assert [t for t in tags_of(found) if not t.isalpha()] == ["-LRB-", "-RRB-", "``", "''", "."]


def test_browns_own_folder(corpora):
    zipfile.ZipFile(corpora / "nltk_data/corpora/brown.zip").extractall()
    tagger = Tagger.train(read_corpus("brown"))
    assert len(tagger.tags) == 472
    assert tagger.tag_text("I don't know.")[0][1] == ("don't", "do*")


def test_masc_has_tokens_without_tags(corpora):
    message = refusal("train", "nltk:masc_tagged", "-o", "m")
    assert ".txt:" in message and "--skip-invalid" in message
    assert "Skipped" in run("train", "nltk:masc_tagged", "-o", "m", "--skip-invalid").stderr


def test_the_universal_map(corpora):
    expected = nltk.corpus.brown.tagged_sents("ca01", tagset="universal")
    assert next(iter(read_corpus("nltk:brown", tag_map="universal"))) == expected[0]
    assert tag("A well-fed dog", "--tag-map", "universal").startswith("A/DET well/ADV -/. ")


@pytest.fixture
def absent(monkeypatch, tmp_path):
    """A corpus that NLTK knows of but does not have. Tests give it a server of their own."""
    loader = LazyCorpusLoader("tiny", nltk.corpus.reader.TaggedCorpusReader, r".*\.pos")
    monkeypatch.setattr(nltk.corpus.reader, "tiny", loader, raising=False)
    monkeypatch.setattr("nltk.corpus.tiny", loader, raising=False)
    monkeypatch.setattr(nltk.data, "path", [str(tmp_path)])
    return lambda server: monkeypatch.setattr("nltk.downloader.urlopen", server)


def test_an_absent_corpus_is_downloaded_aloud(absent, caplog):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as package:
        package.writestr("tiny/a.pos", "Dogs/NNS bark/VBP\n")
    data = archive.getvalue()
    index = (
        '<nltk_data><packages><package id="tiny" url="https://example.invalid/tiny.zip" unzip="1" '
        f'subdir="corpora" size="{len(data)}" unzipped_size="18" '
        f'checksum="{hashlib.md5(data).hexdigest()}" '
        f'sha256_checksum="{hashlib.sha256(data).hexdigest()}"/>'
        "</packages><collections/></nltk_data>"
    )
    absent(lambda url, **_: io.BytesIO(data if url.endswith(".zip") else index.encode()))
    assert list(read_corpus("nltk:tiny")) == [[("Dogs", "NNS"), ("bark", "VBP")]]
    assert "Downloading NLTK's tiny" in caplog.text


@pytest.mark.parametrize("cause", [urllib.error.URLError("no route"), PermissionError("no route")])
def test_offline_gives_the_cause_and_the_way_out(absent, cause):
    def offline(*_, **__):
        raise cause

    absent(offline)
    with pytest.raises(DataError, match=r"no route.*NLTK_DATA"):
        list(read_corpus("nltk:tiny"))


def test_an_unknown_name():
    assert "no corpus 'treebnak'" in refusal("train", "nltk:treebnak", "-o", "m")
