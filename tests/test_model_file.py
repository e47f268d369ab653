import json
import os
import pickle
import random
import resource
import struct
import zlib
from collections import Counter
from pathlib import Path

import pytest
from helpers import ROOT, SAMPLE, refusal, run, words_of, write

from postagger import ModelError, PostaggerError, Tagger
from postagger.model.storage.file import PREAMBLE, from_bytes, to_bytes

FIXTURES = ROOT / "tests/models"


def resealed(data):
    return bytes(data[:-4]) + struct.pack("<I", zlib.crc32(data[:-4]))


def test_round_trip(trained, sample):
    trained.save("m")
    loaded = Tagger.load("m")
    assert to_bytes(loaded.model) == Path("m").read_bytes()
    for sentence in sample:
        words = [*words_of(sentence), "zorbing"]
        assert loaded.probabilities(words) == trained.probabilities(words)


@pytest.mark.parametrize("method", ["hmm", "plain-hmm", "crf"])
def test_training_gives_the_same_bytes(method):
    for seed in "12":
        run(
            "train",
            SAMPLE,
            "--method",
            method,
            "-o",
            seed,
            env=os.environ | {"PYTHONHASHSEED": seed},
        )
    assert Path("1").read_bytes() == Path("2").read_bytes()


class Trap:
    def __reduce__(self):
        return os.mkdir, ("executed",)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda data: b"", "not a postagger model"),
        (lambda data: b"The/DT dog/NN\n", "not a postagger model"),
        (lambda data: pickle.dumps(Trap()), "not a postagger model"),
        (lambda data: data[:18], "damaged"),
        (lambda data: data[:-100], "damaged"),
        (lambda data: data + b"x", "damaged"),
        (lambda data: data[:3000] + bytes([data[3000] ^ 1]) + data[3001:], "damaged"),
        (lambda data: resealed(data[:16] + b"\3" + data[17:]), "upgrade postagger"),
    ],
)
def test_bad_files_get_one_line(change, message):
    write("bad.model", change((FIXTURES / "v1-hmm.model").read_bytes()))
    assert message in refusal("tag", "-m", "bad.model", stdin="Hello")
    assert not Path("executed").exists()


def works_or_is_refused(data):
    try:
        tagger = Tagger(from_bytes(resealed(data), "m"))
        (sentence, *_) = tagger.annotate("The keeper didn't zorb “7” Boats. THE END")
        words = [word.text for word in sentence]
        assert len(tagger.probabilities(words)) == len(words)
    except PostaggerError:
        return "refused"
    return "works"


def test_a_right_checksum_is_not_trusted(trained):
    """Whatever is altered, the model is refused or is safe for the compiled loops."""
    data = to_bytes(trained.model)
    chance = random.Random(0)
    outcomes = Counter()
    for _ in range(400):
        altered = bytearray(data)
        end = chance.choice([2000, 20_000, len(data)])
        for _ in range(3):
            altered[chance.randrange(20, min(end, len(data)))] = chance.choice(
                [0, 48, 57, 127, 255]
            )
        outcomes[works_or_is_refused(altered)] += 1
    assert outcomes["refused"] > 50 and outcomes["works"] > 10


ODD_VALUES = [
    None,
    True,
    -1,
    0,
    10**30,
    1e308,
    float("nan"),
    "",
    "x",
    [],
    [None],
    [[]],
    {},
    {"a": 1},
]


def slots_of(value):
    """Every (container, key) in a JSON value. A long list gives only its first few."""
    keys = value if isinstance(value, dict) else range(min(len(value), 4))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots_of(value[key])


def test_no_value_in_the_header_is_trusted(trained):
    data = to_bytes(trained.model)
    magic, version, length = PREAMBLE.unpack_from(data)
    end = PREAMBLE.size + length
    header, body = json.loads(data[PREAMBLE.size : end]), data[end + -end % 8 :]
    chance = random.Random(0)
    outcomes = Counter()
    for container, key in list(slots_of(header)):
        right = container[key]
        for container[key] in chance.sample(ODD_VALUES, 5):
            encoded = json.dumps(header).encode()
            encoded += b" " * (-len(encoded) % 8)
            altered = PREAMBLE.pack(magic, version, len(encoded)) + encoded + body
            outcomes[works_or_is_refused(altered)] += 1
        container[key] = right
    assert outcomes["refused"] > outcomes["works"] > 10


def test_a_full_disk_leaves_the_old_model_whole():
    write("m", "the old model")
    limit = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))  # noqa: E731
    assert "m: File too large" in refusal("train", SAMPLE, "-o", "m", preexec_fn=limit)
    assert os.listdir() == ["m"]
    assert Path("m").read_text() == "the old model"


def test_the_old_model_stays_until_the_new_one_is_on_disk(trained, monkeypatch):
    write("m", "the old model").chmod(0o600)
    seen = []
    monkeypatch.setattr(os, "fsync", lambda _: seen.append(Path("m").read_text()))
    trained.save("m")
    assert seen == ["the old model"]
    assert Path("m").stat().st_mode & 0o777 == 0o600


def test_a_missing_model_names_the_bundled_ones():
    with pytest.raises(ModelError, match="en, en-upos, en-hmm"):
        Tagger.load("english")


def test_a_users_file_comes_before_a_bundled_name_but_not_the_default():
    run("train", "-", "-o", "en", stdin="a/X b/X")
    assert run("tag", "-m", "en", stdin="the").stdout == "the/X\n"
    assert run("tag", stdin="the").stdout == "the/DT\n"
