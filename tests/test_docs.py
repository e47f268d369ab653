"""Run the manual: `console` blocks must print what they show, and `python` blocks are doctests.

In what is shown, `...` stands for part of one line or, alone on a line, for one or more lines.
Any other `python` block is a script, and a `text` block straight after it is what it prints.
"""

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
BLOCK = re.compile(r"^```(console|python)\n(.*?)^```(?:\n\n```text\n(.*?)^```)?", re.M | re.S)
# From Python 3.14 no system forks its workers by default, and each imports the script again.
WITHOUT_FORK = """\
import multiprocessing, runpy
multiprocessing.set_start_method("spawn")
runpy.run_path("script.py", run_name="__main__")
"""


def matches(shown, printed):
    """Spaces within a line may differ, and nothing else."""
    shown_lines, lines = (
        [" ".join(line.split()) for line in t.strip().split("\n")] for t in (shown, printed)
    )
    patterns = (
        r"(?:.*\n)+?" if line == "..." else ".+".join(map(re.escape, line.split("..."))) + "\n"
        for line in shown_lines
    )
    return re.fullmatch("".join(patterns), "\n".join(lines) + "\n") is not None


class Checker(doctest.OutputChecker):
    def check_output(self, want, got, optionflags):
        """A value that is too long for the page may be wrapped."""
        return matches(want, got) or matches(" ".join(want.split()), got)


@pytest.mark.parametrize(
    ("shown", "printed", "expected"),
    [
        ("a ... c", "a  b c", True),
        ("a ... c", "a b\nb c", False),
        ("a...", "a", False),
        ("a\n...\nd", "a\nb\nc\nd", True),
        ("a\n...\nd", "a\nd", False),
        ("a ...", "a b\nc", False),
        ("a b", "a\nb", False),
    ],
)
def test_what_dots_stand_for(shown, printed, expected):
    assert matches(shown, printed) == expected


def run_console(block, request):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        command, _, shown = example.partition("\n")
        assert not re.search(r"\bud:", command), "an example that runs cannot use the network"
        if "nltk:" in command:
            request.getfixturevalue("corpora")
        command = ["bash", "-o", "pipefail", "-c", command]
        done = subprocess.run(
            command, capture_output=True, text=True, env=os.environ | {"PATH": path}
        )
        assert done.returncode == 0, (command, done.stderr)
        assert not shown or matches(shown, done.stdout), (command, done.stdout)


def run_script(script, shown):
    Path("script.py").write_text(script)
    shutil.copytree(ROOT / "corpora", "texts", dirs_exist_ok=True)
    printed = subprocess.check_output([sys.executable, "-c", WITHOUT_FORK], text=True, timeout=300)
    assert matches(shown, printed), printed
    if "dask" in script:
        assert Path("tagged/story.txt.slash").read_text() == run("tag", "texts/story.txt").stdout


@pytest.mark.parametrize(
    "page", [p for p in PAGES if BLOCK.search(p.read_text())], ids=lambda p: p.name
)
def test_examples(page, request):
    shutil.copytree(ROOT / "corpora", "corpora")
    names = {}
    for language, block, shown in BLOCK.findall(page.read_text()):
        if "add_pipe" in block:
            import postagger.spacy_component  # noqa: F401  Only an installed package has entry points.
        if language == "console":
            run_console(block, request)
        elif block.startswith(">>>"):
            assert "jobs=" not in block, "workers need a script with a __main__ guard"
            test = doctest.DocTestParser().get_doctest(block, names, page.name, str(page), 0)
            assert doctest.DocTestRunner(Checker()).run(test, clear_globs=False).failed == 0
            names = test.globs
        else:
            run_script(block, shown)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_option_is_in_the_manual(command):
    shown = run(command, "--help").stdout
    assert "Example" in shown
    manual = "".join(page.read_text() for page in PAGES)
    options = re.findall(r"^  (?:-\w, )?(--[a-z-]+)", shown, re.MULTILINE)
    assert "--help" in options
    assert set(options) - set(re.findall(r"--[a-z-]+", manual)) == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]
