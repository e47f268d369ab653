import os
import shutil
from pathlib import Path

import pytest
from helpers import SAMPLE, missing

from postagger import Tagger, read_corpus

CORPORA = os.environ.get("POSTAGGER_CORPORA")
if CORPORA:
    CORPORA = Path(CORPORA).resolve()
    os.environ["NLTK_DATA"] = str(CORPORA / "nltk_data")


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # No test may touch the user's cache, or fetch a treebank from anywhere but its own server.
    monkeypatch.setenv("POSTAGGER_CACHE", str(tmp_path / ".cache"))
    monkeypatch.setenv("POSTAGGER_UD_URL", (tmp_path / "no-mirror").as_uri())


@pytest.fixture(scope="session")
def corpora():
    if not CORPORA:
        missing("set POSTAGGER_CORPORA to test on real corpora: see corpora/README.md")
    return CORPORA


@pytest.fixture(scope="session")
def program():
    return lambda name: shutil.which(name) or missing(f"{name} is not installed")


@pytest.fixture(scope="session")
def en():
    return Tagger.load("en")


@pytest.fixture(scope="session")
def sample():
    return list(read_corpus(SAMPLE))


@pytest.fixture(scope="session", params=["hmm", "plain-hmm", "crf"])
def trained(request, sample):
    return Tagger.train(sample, request.param)
