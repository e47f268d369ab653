"""Each way to install, used outside the checkout. These build the package, so they are slow."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import ROOT, SAMPLE, STORY, run

JOBS = [
    ["tag", STORY, "--alternatives", "0.01"],
    ["tag", STORY, "-m", "en-hmm", "--n-best", "3", "--output-format", "jsonl"],
    ["tag", "odd.txt", "-m", "en-upos", "--output-format", "conllu"],
    ["tag", "odd.txt", "--input-format", "vertical", "--output-format", "tsv"],
    [
        "evaluate",
        SAMPLE,
        "--method",
        "crf",
        "--method",
        "plain-hmm",
        "--json",
        "--report",
        "r.html",
    ],
    ["inspect", "en-upos"],
    ["tag", STORY, "--fields", "all", "--output-format", "csv"],
]


def shell(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def repository(program):
    """The working tree, less what was built in it, as a git repository."""
    built = shutil.ignore_patterns(".*", "build", "dist", "*.so", "*.egg-info", "__pycache__")
    source = Path(shutil.copytree(ROOT, "source", ignore=built)).resolve()
    git = [
        program("git"),
        "-C",
        source,
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.org",
    ]
    for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
        shell(*git, *arguments)
    return source


def check_install(requirement, loops, **variables):
    shell(sys.executable, "-m", "venv", "env")
    shell("env/bin/pip", "install", "--no-cache-dir", requirement, env=os.environ | variables)
    assert loops in shell("env/bin/postagger", "--version")
    Path("odd.txt").write_text("“Ça va?” 👍🏽 l’été\n<s>\nCLOSE THE DOOR\n", encoding="utf-8")
    for job in JOBS:
        assert shell("env/bin/postagger", *job) == run(*job).stdout
    for method in ("hmm", "crf"):
        shell("env/bin/postagger", "train", SAMPLE, "--method", method, "-o", "theirs")
        run("train", SAMPLE, "--method", method, "-o", "ours")
        assert Path("theirs").read_bytes() == Path("ours").read_bytes()


def test_a_wheel_built_from_the_sdist(repository):
    shell(sys.executable, "-m", "build", repository, "--outdir", "dist")
    wheel = next(Path("dist").glob("*.whl"))
    assert wheel.stat().st_size <= 30_000_000
    check_install(wheel, "(compiled)")


def test_from_git(repository):
    check_install(f"git+{repository.as_uri()}", "(compiled)")


def test_without_a_compiler(repository):
    check_install(repository, "pure Python", CC="no-such-compiler")
