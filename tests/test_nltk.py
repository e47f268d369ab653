"""NLTK's corpora: real ones against NLTK's own readers, and downloads against a mock."""

import hashlib
import io
import os
import subprocess
import sys
import urllib.error
import zipfile

import nltk
import pytest
from helpers import refusal, run, tag, tagged, tags_of, write
from nltk.corpus.util import LazyCorpusLoader

from postagger import DataError, Tagger, read_corpus
from postagger.corpus.tag_sets import universal_maps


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


def test_the_universal_maps_are_nltks(corpora):
    expected = nltk.corpus.brown.tagged_sents("ca01", tagset="universal")
    assert next(iter(read_corpus("nltk:brown", tag_map="universal"))) == expected[0]
    for name in ("en-ptb", "de-tiger", "ru-rnc", "zh-sinica"):
        assert nltk.tag.tagset_mapping(name, "universal").items() <= universal_maps()[name].items()


def test_the_universal_map_and_installed_corpora_need_no_nltk():
    write("data/corpora/brown/ca01", "\n\tThe/at dog/nn barks/vbz\n")
    write("data/corpora/brown/cats.txt", "ca01 news\n")
    script = (
        "import sys, postagger; corpus = postagger.read_corpus('nltk:brown', tag_map='universal');"
        "print(*corpus, 'nltk' in sys.modules)"
    )
    environment = os.environ | {"NLTK_DATA": "data"}
    printed = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert printed == "[('The', 'DET'), ('dog', 'NOUN'), ('barks', 'VERB')] False\n"
    assert tag("A well-fed dog", "--tag-map", "universal").startswith("A/DET well/ADV -/. ")


TREE = "(S (NP (NNS Dogs)) (VP (VBP bark)) (. .))\n"
ROWS = "Dogs NNS O\nbark VBP O\n. . O\n\n"
CONLL = "".join(
    f"{n}\t{word}\t_\tX\t{tag}\t_\t0\t_\t_\t_\n"
    for n, (word, tag) in enumerate(tagged("Dogs/NNS bark/VBP ./.")[0], 1)
)
# A corpus for each kind of reader that NLTK has, as its file and its text.
KINDS = {
    "alpino": (
        "alpino/alpino.xml",
        '<?xml version="1.0"?>\n\n<alpino_ds version="1.2" id="1">\n'
        '  <node begin="0" cat="top" end="3">\n'
        '    <node begin="0" end="1" pos="NNS" word="Dogs"/>\n'
        '    <node begin="1" end="2" pos="VBP" word="bark"/>\n'
        '    <node begin="2" end="3" pos="PUNCT" word="."/>\n'
        "  </node>\n  <sentence>Dogs bark .</sentence>\n</alpino_ds>\n",
    ),
    "cess_esp": ("cess_esp/a.tbf", "(\n (S (sn (NNS Dogs dog)) (VBP bark bark) (. . .)))\n"),
    "conll2002": ("conll2002/ned.train", "-DOCSTART- -DOCSTART- O\n" + ROWS),
    "conll2007": ("conll2007/esp.train", CONLL),
    "dependency_treebank": ("dependency_treebank/a.dp", "Dogs\tNNS\t2\nbark\tVBP\t0\n.\t.\t2\n"),
    "floresta": ("floresta/a.ptb", "# A sentence\n" + TREE),
    "indian": ("indian/a.pos", "<Sentence id=1>\nDogs_NNS bark_VBP ._. \n</Sentence>\n"),
    "jeita": (
        "jeita/a.chasen",
        "Dogs\tdogz\tdog\tNNS\t\t\nbark\tbahk\tbark\tVBP\tx\ty\n.\t.\t.\t.\t\t\nEOS\n",
    ),
    "knbc": (
        "knbc/corpus1/KN001_a_1/KN001_a_1-1-1-01",
        "# S-ID:1\n* 1D\n+ 1D\nDogs dogz dog NNS 6 * 0\nbark bahk bark VBP 2 * 0\n. . . . 1\nEOS\n",
    ),
    "mac_morpho": ("mac_morpho/a.txt", "Dogs_NNS\nbark_VBP\n._.\n"),
    "multext_east": (
        "mte_teip5/oana-en.xml",
        '<TEI xmlns="https://www.tei-c.org/ns/1.0"><text><body><div><div><p><s>'
        '<w ana="NNS">Dogs</w><w ana="VBP">bark</w><c>.</c>'
        "</s></p></div></div></body></text></TEI>",
    ),
    "nps_chat": (
        "nps_chat/a.xml",
        '<Session><Posts><Post>Dogs bark.<terminals><t pos="NNS" word="Dogs"/>'
        '<t pos="VBP" word="bark"/><t pos="." word="."/></terminals></Post></Posts></Session>',
    ),
    "ptb": ("ptb/WSJ/00/WSJ_0001.MRG", TREE.replace("(VP", "(-NONE- *) (VP")),
    "semcor": (
        "semcor/brown1/tagfiles/br-a01.xml",
        '<contextfile><context><p><s snum="1"><wf pos="NNS" lemma="dog" wnsn="1" lexsn="1:05:00::">'
        'Dogs</wf><wf pos="VBP">bark</wf><punc>.</punc></s></p></context></contextfile>',
    ),
    "sinica_treebank": (
        "sinica_treebank/parsed",
        "#1:1.[1] S(agent:NNS:Dogs|Head:VBP:bark)#.(END)\n",
    ),
    "switchboard": ("switchboard/tagged", "A.1: Dogs/NNS bark/VBP ./.\n"),
    "timit_tagged": ("timit/a.tags", "1 Dogs/NNS bark/VBP ./.\n"),
    "treebank_chunk": ("treebank/tagged/wsj_0001.pos", "=======\n\n[ Dogs/NNS ]\nbark/VBP ./.\n"),
    "universal_treebanks": ("universal_treebanks_v20/a.conll", CONLL),
}


@pytest.fixture
def install(monkeypatch, tmp_path):
    """Put a file where NLTK looks, and nowhere else, and have NLTK forget it afterwards."""
    monkeypatch.setattr(nltk.data, "path", [str(tmp_path)])
    monkeypatch.setattr("nltk.downloader.urlopen", lambda *_, **__: pytest.fail("a download"))
    yield lambda file, text: write(f"corpora/{file}", text)
    for name in KINDS:
        if not isinstance(getattr(nltk.corpus, name), LazyCorpusLoader):
            getattr(nltk.corpus, name)._unload()


@pytest.mark.parametrize("name", KINDS)
def test_each_kind_of_reader(install, name):
    install(*KINDS[name])
    # Two of NLTK's readers drop the last mark, and one gives it no tag.
    stops = {
        "mac_morpho": "",
        "sinica_treebank": "",
        "alpino": " ./PUNCT",
        "multext_east": " ./PUNCT",
    }
    stop = stops.get(name, " ./.")
    assert list(read_corpus(f"nltk:{name}")) == tagged("Dogs/NNS bark/VBP" + stop)


def test_a_damaged_corpus(install):
    install("nps_chat/a.xml", "<Session><Posts><Post><terminals><t/></terminals></Post>")
    with pytest.raises(DataError, match="NLTK cannot read 'nps_chat'"):
        list(read_corpus("nltk:nps_chat"))
    install("brown.zip", "cut off")
    with pytest.raises(DataError, match=r"brown\.zip is damaged"):
        list(read_corpus("nltk:brown"))


def test_a_corpus_without_tags_is_not_downloaded(install):
    with pytest.raises(DataError, match="has no tagged sentences"):
        list(read_corpus("nltk:gutenberg"))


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
