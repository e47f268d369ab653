import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SAMPLE = ROOT / "corpora/sample.txt"
STORY = ROOT / "corpora/story.txt"
POSTAGGER = [sys.executable, "-m", "postagger"]


def missing(reason):
    (pytest.fail if os.environ.get("POSTAGGER_NO_SKIPS") else pytest.skip)(reason)


def run(*arguments, stdin="", status=0, **options):
    """Run the command line, check its exit status, and return it with its output as text."""
    data = stdin.encode() if isinstance(stdin, str) else stdin
    command = [*POSTAGGER, *map(str, arguments)]
    done = subprocess.run(command, input=data, capture_output=True, timeout=300, **options)
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert done.returncode == status, done.stderr
    assert "Traceback" not in done.stderr
    return done


def tag(text, *options):
    return run("tag", *options, stdin=text).stdout


def refusal(*arguments, status=1, **options):
    """The message of a command that must fail with a one-line error."""
    message = run(*arguments, status=status, **options).stderr
    assert message.count("\n") == 1, message
    return message


def write(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def tagged(*lines):
    """Sentences from `word/TAG` lines."""
    return [[tuple(token.rsplit("/", 1)) for token in line.split()] for line in lines]


def words_of(sentence):
    return [word for word, _ in sentence]


def tags_of(sentence):
    return [tag for _, tag in sentence]


def ud(corpora, name, part):
    return corpora / "ud" / f"{name}-ud-{part}.conllu"


def conllu(*rows):
    """CoNLL-U from rows of `id form upos xpos`. Comments and blank lines stay as they are."""
    lines = []
    for row in rows:
        if row[:1].isdigit():
            number, form, upos, xpos = row.split()
            row = "\t".join([number, form.replace("~", " "), "lemma", upos, xpos, *"_0___"])
        lines.append(row + "\n")
    return "".join(lines)
