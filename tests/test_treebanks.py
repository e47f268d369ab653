"""`ud:NAME`, against a server of our own."""

import json
import random
import subprocess
import tarfile
from pathlib import Path

import pytest
from helpers import POSTAGGER, refusal, run, tagged, write
from treebank_server import Mirror, archive, serving

from postagger import DataError, Tagger, read_corpus
from postagger.corpus import download, treebank_models

README = "# Summary\n\nA toy.\n\nLicense: CC BY-SA 4.0\nContributors: the toy's makers\n"
WORDS = {
    "les": "le\tDET\t_\tNumber=Plur",
    "chats": "chat\tNOUN\t_\tNumber=Plur",
    "chiens": "chien\tNOUN\t_\tNumber=Plur",
    "dorment": "dormir\tVERB\t_\tNumber=Plur",
    ".": ".\tPUNCT\t_\t_",
    "_": "_\tX\t_\t_",
}


def treebank(*sentences):
    lines = []
    for sentence in sentences:
        rows = enumerate(sentence.split(), 1)
        lines += [f"{n}\t{word}\t{WORDS[word]}\t0\tdep\t_\t_\n" for n, word in rows] + ["\n"]
    return "".join(lines)


FILES = {
    "README.md": README,
    "xx_tiny-ud-train-a.conllu": treebank("les chats dorment .") * 3,
    "xx_tiny-ud-train-b.conllu": treebank("les chiens dorment .") * 3,
    "xx_tiny-ud-dev.conllu": treebank("les chats ."),
    "xx_tiny-ud-test.conllu": treebank("les chiens ."),
    "not-to-release/xx_tiny-ud-train-c.conllu": treebank("."),
}


@pytest.fixture(autouse=True)
def mirror(monkeypatch, tmp_path):
    with serving() as mirror:
        monkeypatch.setenv("POSTAGGER_UD_URL", mirror.url)
        monkeypatch.setenv("POSTAGGER_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        mirror.offer("Toy-Tiny", archive(FILES))
        yield mirror


def kept():
    """Every file in the scratch folder, but for locks."""
    return {path.name for path in Path().rglob("*") if not path.is_dir() and path.suffix != ".lock"}


def test_splits_are_fetched_once(mirror, caplog):
    assert [s[1][0] for s in read_corpus("ud:Toy-Tiny")] == ["chats"] * 3 + ["chiens"] * 3
    assert list(read_corpus("ud:Toy-Tiny:dev")) == tagged("les/DET chats/NOUN ./PUNCT")
    assert list(read_corpus("ud:UD_Toy-Tiny:test")) == tagged("les/DET chiens/NOUN ./PUNCT")
    assert len(mirror.requests) == 1
    assert caplog.text.count("CC BY-SA 4.0") == 1


def test_a_model_is_trained_once_and_then_needs_no_network(mirror):
    arguments = ("tag", "-m", "ud:Toy-Tiny", "--input-format", "tokens")
    first = run(*arguments, stdin="les chats dorment .\n")
    assert first.stdout == "les/DET chats/NOUN dorment/VERB ./PUNCT\n"
    assert "CC BY-SA 4.0" in first.stderr and "Training" in first.stderr
    mirror.answers.clear()
    second = run(*arguments, stdin="les chats dorment .\n")
    assert (second.stdout, second.stderr, len(mirror.requests)) == (first.stdout, "", 1)

    tagger = Tagger.load("ud:Toy-Tiny")
    assert tagger.model.method == "crf"
    assert [word.lemma for word in tagger.annotate(["les", "chiens"])[0]] == ["le", "chien"]


def test_another_version_trains_its_own_model(monkeypatch, mirror):
    before = treebank_models.trained("ud:Toy-Tiny")
    monkeypatch.setattr(treebank_models, "VERSION", "99.0")
    after = treebank_models.trained("ud:Toy-Tiny")
    assert before != after and Path(after).exists() and len(mirror.requests) == 1


def test_the_commands_take_a_treebank(mirror):
    assert "24 tokens in 6 sentences" in run("train", "ud:Toy-Tiny", "-o", "m").stderr
    assert Tagger.load("m").model.origin.licence == "CC BY-SA 4.0"
    assert "no model yet: ud:Toy-Tiny (CC BY-SA 4.0)" in run("models").stdout
    scores = json.loads(run("evaluate", "ud:Toy-Tiny", "--json").stdout)
    assert scores == scores | {"tokens": 3}
    assert "NOUN" in run("explain", "-m", "ud:Toy-Tiny", "les chats").stdout
    assert "UD Toy-Tiny 2.16 (train)" in run("inspect", "-m", "ud:Toy-Tiny").stdout
    assert "by crf" in run("train", "ud:Toy-Tiny:dev", "--from", "ud:Toy-Tiny", "-o", "m").stderr
    listed = [line.split() for line in run("models").stdout.splitlines()]
    assert ["ud:Toy-Tiny", "crf"] in [cells[:2] for cells in listed]
    path = treebank_models.trained("ud:Toy-Tiny")
    assert "overwrite" in refusal("train", "m", "--from", "ud:Toy-Tiny", "-o", path, status=2)


def test_a_model_has_the_licence_of_each_treebank(mirror):
    mirror.offer("Toy-Other", archive(FILES | {"README.md": "License: CC BY-NC 4.0\n"}))
    run("train", "ud:Toy-Other", "ud:Toy-Other:dev", "--from", "ud:Toy-Tiny", "-o", "m")
    origin = Tagger.load("m").model.origin
    assert (origin.licence, origin.credit) == ("CC BY-SA 4.0; CC BY-NC 4.0", "the toy's makers")
    assert origin.corpus.endswith("then UD Toy-Other 2.16 (train), UD Toy-Other 2.16 (dev)")


def test_a_damaged_model_is_named_and_the_others_are_listed():
    path = write(treebank_models.trained("ud:Toy-Tiny"), "cut off")
    done = run("models")
    assert str(path) in done.stderr and "en-hmm" in done.stdout


def test_processes_at_once_share_the_work(mirror):
    command = [*POSTAGGER, "tag", "-m", "ud:Toy-Tiny", write("text", "les chats .")]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    processes = [subprocess.Popen(command, **pipes) for _ in range(3)]
    outputs, messages = zip(*(p.communicate(timeout=200) for p in processes), strict=True)
    assert outputs == ("les/DET chats/NOUN ./PUNCT\n",) * 3
    assert ("".join(messages).count("Training"), len(mirror.requests)) == (1, 1)


def test_a_users_own_file_comes_first(mirror):
    write("ud:Toy-Tiny", "a/X")
    assert list(read_corpus("ud:Toy-Tiny")) == tagged("a/X")
    assert not mirror.requests


@pytest.mark.parametrize("name", ["ud:", "ud:../x", "ud:a/b", "ud:Toy-Tiny:all", "ud:a b"])
def test_a_malformed_name_is_never_asked_for(mirror, name):
    with pytest.raises(DataError, match="ud:French-GSD"):
        Tagger.load(name)
    assert not mirror.requests


WHOLE = archive(FILES | {"noise": random.Random(1).randbytes(200_000).hex()})
FAILURES = {
    "unknown": ({"body": b"", "status": 404}, "no treebank UD_Toy-Tiny in release 2.16"),
    "server error": ({"body": b"", "status": 503}, "status 503.*POSTAGGER_UD_URL"),
    "cut off": ({"body": WHOLE[:150_000], "length": len(WHOLE)}, "cut off"),
    "cut off early": ({"body": WHOLE[:99], "length": len(WHOLE)}, "cut off"),
    "cut off unannounced": ({"body": WHOLE[:150_000], "length": ""}, "cut off"),
    "without its checksum": ({"body": WHOLE[:-8]}, "cut off"),
    "a login page": ({"body": b"<html>Sign in</html>"}, "damaged"),
    "no treebank": ({"body": archive({"README.md": README})}, "no CoNLL-U files"),
}


@pytest.mark.parametrize("name", FAILURES)
def test_a_failed_download_leaves_nothing_and_can_be_tried_again(mirror, name):
    answer, message = FAILURES[name]
    mirror.offer("Toy-Tiny", **answer)
    with pytest.raises(DataError, match=message):
        Tagger.load("ud:Toy-Tiny")
    assert not kept()
    mirror.offer("Toy-Tiny", WHOLE)
    assert len(list(read_corpus("ud:Toy-Tiny"))) == 6


def test_no_network(monkeypatch):
    with Mirror() as closed:
        monkeypatch.setenv("POSTAGGER_UD_URL", closed.url.replace("//", "//me:secret@"))
    message = run("tag", "-m", "ud:Toy-Tiny", status=1).stderr
    assert "no connection to 127.0.0.1" in message and "secret" not in message
    monkeypatch.setenv("POSTAGGER_UD_URL", "/a/folder")
    with pytest.raises(DataError, match="POSTAGGER_UD_URL must be"):
        Tagger.load("ud:Toy-Tiny")


def test_a_cache_that_cannot_be_written(mirror):
    write("cache", "a file")
    with pytest.raises(DataError, match="set POSTAGGER_CACHE"):
        Tagger.load("ud:Toy-Tiny")
    assert not mirror.requests


def test_a_named_format_is_for_the_users_own_files():
    corpus = read_corpus("ud:Toy-Tiny:dev", write("mine", "a/b_DET"), format="underscore")
    assert list(corpus) == tagged("les/DET chats/NOUN ./PUNCT", "a/b/DET")


def test_a_treebank_without_a_training_split(mirror):
    mirror.offer("Toy-PUD", archive({"xx_pud-ud-test.conllu": treebank("les chats .")}))
    with pytest.raises(DataError, match="no training split: use ud:Toy-PUD:test"):
        Tagger.load("ud:Toy-PUD")
    assert Tagger.load("ud:Toy-PUD:test").tags == ["DET", "NOUN", "PUNCT"]


def test_a_treebank_without_words(mirror, caplog):
    files = {"xx-ud-train.conllu": treebank("_ _ _"), "LICENSE.txt": "\nOurs\x07 alone\n"}
    mirror.offer("Toy-Blank", archive(files))
    with pytest.raises(DataError, match="without its words"):
        Tagger.load("ud:Toy-Blank")
    assert "licence: Ours alone" in caplog.text


def test_nothing_is_written_outside_the_cache(mirror, tmp_path):
    link = tarfile.TarInfo()
    link.type, link.linkname = tarfile.SYMTYPE, str(tmp_path / "target")
    strays = {"../" * depth + "x-ud-train.conllu": "" for depth in range(2, 5)}
    mirror.offer(
        "Toy-Tiny", archive({"README.md": link} | strays | {"y-ud-dev.conllu": treebank(".")})
    )
    assert len(list(read_corpus("ud:Toy-Tiny:dev"))) == 1
    assert kept() == {"y-ud-dev.conllu"}


def test_an_archive_that_is_too_large(monkeypatch):
    monkeypatch.setattr(download, "UNPACKED_BYTES", 100)
    with pytest.raises(DataError, match="unpacks to over"):
        Tagger.load("ud:Toy-Tiny")
    assert not kept()


def test_what_a_killed_download_left_is_cleared():
    write("cache/ud-2.16/.UD_Toy-Tiny/unpacked/old-ud-train.conllu", treebank("."))
    assert len(list(read_corpus("ud:Toy-Tiny"))) == 6
    assert "old-ud-train.conllu" not in kept()
