"""Run the manual: `console` blocks must print what they show, and `python` blocks are doctests."""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import ROOT, run

from postagger.cli import COMMANDS

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(console|python)\n(.*?)^```", re.MULTILINE | re.DOTALL)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def run_console(block, request):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        command, _, shown = example.partition("\n")
        if re.search(r"nltk:|universal", command):
            request.getfixturevalue("corpora")
        command = ["bash", "-o", "pipefail", "-c", command]
        done = subprocess.run(
            command, capture_output=True, text=True, env=os.environ | {"PATH": path}
        )
        assert done.returncode == 0, (command, done.stderr)
        if shown:
            assert doctest.OutputChecker().check_output(shown, done.stdout, FLAGS), done.stdout


@pytest.mark.parametrize(
    "page", [p for p in PAGES if BLOCK.search(p.read_text())], ids=lambda p: p.name
)
def test_examples(page, request):
    shutil.copytree(ROOT / "corpora", "corpora")
    names = {}
    for language, block in BLOCK.findall(page.read_text()):
        if language == "console":
            run_console(block, request)
        elif block.startswith(">>>"):
            test = doctest.DocTestParser().get_doctest(block, names, page.name, str(page), 0)
            assert doctest.DocTestRunner(optionflags=FLAGS).run(test, clear_globs=False).failed == 0
            names = test.globs
        else:  # A whole script: the one that starts a Dask cluster.
            Path("script.py").write_text(block)
            shutil.copytree(ROOT / "corpora", "texts")
            subprocess.run([sys.executable, "script.py"], check=True, timeout=300)
            assert (
                Path("tagged/story.txt.slash").read_text() == run("tag", "texts/story.txt").stdout
            )


@pytest.mark.parametrize("command", COMMANDS)
def test_every_option_is_in_the_manual(command):
    shown = run(command, "--help").stdout
    assert "Example" in shown
    manual = "".join(page.read_text() for page in PAGES)
    options = re.findall(r"^  (?:-\w, )?(--[a-z-]+)", shown, re.MULTILINE)
    assert [option for option in options if option not in manual] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
