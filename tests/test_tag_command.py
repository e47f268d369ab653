"""`tag` as a process: pipes, signals, files, jobs and memory."""

import gzip
import os
import pty
import random
import select
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from subprocess import PIPE

import pytest
from helpers import POSTAGGER, SAMPLE, STORY, conllu, refusal, run, tag, write


def start(*options):
    return subprocess.Popen(
        [*POSTAGGER, "tag", *options], stdin=PIPE, stdout=PIPE, stderr=PIPE, bufsize=0
    )


def ask(process, text):
    process.stdin.write(text.encode())
    assert select.select([process.stdout], [], [], 30)[0], "no answer while the pipe is open"
    return process.stdout.read(10_000).decode()


@pytest.mark.parametrize("jobs", ["1", "2"])
@pytest.mark.parametrize(
    ("source", "questions"),
    [
        (
            "text",
            [
                "It runs.\n",
                "no full stop\n",
                "The dog ran over the hill and far away from home.\r\n",
            ],
        ),
        ("lines", ["It runs\n", "\n", "a line that is long enough to have been wrapped at its\n"]),
        ("tokens", ["It runs\n", "\n"]),
        ("vertical", ["It\nruns\n\n", "<s>\nIt\n</s>\n"]),
        ("conllu", [conllu("1 It _ _", "")] * 2),
    ],
)
def test_each_answer_comes_before_the_next_question(source, questions, jobs):
    with start("--input-format", source, "--jobs", jobs) as process:
        for question in questions:
            assert ask(process, question) == tag(question, "--input-format", source)


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_head_and_ctrl_c_end_quietly(jobs):
    write("big.txt", "The dog barks.\n" * 300_000)
    with start("big.txt", "--jobs", jobs) as process:
        process.stdout.read(10)
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
    with start("--jobs", jobs) as process:
        ask(process, "Hello.\n")
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == (b"", 130)


def test_jobs_give_the_same_bytes():
    chance = random.Random(0)
    lines = STORY.read_text().splitlines(keepends=True)
    write("big.txt", "".join(chance.choices(lines, k=80_000)))
    options = "tag", "big.txt", STORY, "--output-format", "tsv"
    assert run(*options, "--jobs", 3).stdout == run(*options).stdout


def test_errors_in_workers_keep_their_place():
    text = conllu("1 a _ _", "") * 100_000 + "oops\n"
    assert "<stdin>:200001:" in refusal(
        "tag", "--input-format", "conllu", "--jobs", 2, "-o", "o", stdin=text
    )
    assert os.listdir() == []


def descendants(pid):
    children = [int(n) for n in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]
    return children + [found for child in children for found in descendants(child)]


@pytest.mark.skipif(sys.platform != "linux", reason="finds the workers through /proc")
def test_a_dead_worker_is_an_error():
    with start("--jobs", "2") as process:
        ask(process, "Hello.\n")
        for worker in descendants(process.pid):
            os.kill(worker, signal.SIGKILL)
        _, message = process.communicate(b"Again.\n", timeout=30)
        assert (process.returncode, b"a worker process died" in message) == (1, True)


def test_encodings():
    expected = tag("One.\nUn café.\n")
    ascii_locale = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert run("tag", stdin="One.\nUn café.\n", env=ascii_locale).stdout == expected
    for encoding, line in (("latin-1", 2), ("utf-16", 1)):
        write("in.txt", "One.\nUn café.\n".encode(encoding))
        assert (
            f"in.txt:{line}: this is not utf-8 text: name its encoding, as in --encoding"
            in refusal("tag", "in.txt")
        )
        assert run("tag", "in.txt", "--encoding", encoding).stdout == expected
    assert "--encoding" in refusal("tag", stdin="One.".encode("utf-16-le"))
    assert "no text encoding" in refusal("tag", "--encoding", "base64", status=2)


@pytest.mark.parametrize(
    "arguments",
    [
        "tag a.txt -o a.txt",
        "tag a.txt -o link.txt",
        "tag a.txt -m m -o m",
        "tag . -o .",
        "tag a.txt --lexicon words -o words",
        "train corpus -o ./corpus",
        "train . -o corpus",
        "evaluate corpus --report corpus",
    ],
)
def test_no_input_is_ever_overwritten(arguments):
    write("a.txt", "Hello.")
    write("words", "Hello\tUH\n")
    Path("link.txt").symlink_to("a.txt")
    run("train", write("corpus", "Hello/UH\n"), "-o", "m")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    refusal(*arguments.split(), status=2)
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


@pytest.mark.parametrize("redirection", ["-o a.txt < a.txt", "a.txt >> a.txt"])
def test_nor_through_the_shell(redirection):
    write("a.txt", "Hello.\n")
    done = subprocess.run(f"{' '.join(POSTAGGER)} tag {redirection}", shell=True, timeout=30)
    assert (done.returncode, Path("a.txt").read_text()) == (2, "Hello.\n")


def test_a_failed_run_leaves_the_old_output():
    write("out", "old")
    write("bad.txt", b"Fine.\n" * 400_000 + b"\xff")
    assert "bad.txt:400001" in refusal("tag", STORY, "bad.txt", "-o", "out")
    assert "nowhere.txt: No such file" in refusal("tag", "nowhere.txt", "-o", "out")
    assert (sorted(os.listdir()), Path("out").read_text()) == (["bad.txt", "out"], "old")


def test_folders():
    write("in/a.txt", "It runs.")
    write("in/deep/a.txt.gz", gzip.compress(b"It runs."))
    write("in/empty.txt", "")
    write("in/t.conllu", conllu("1 It _ _", ""))
    for _ in range(2):  # The second run must not tag the first one's output.
        run("tag", "in", "-o", "in/out")
    found = {str(p.relative_to("in/out")): p.read_text() for p in Path("in/out").rglob("*.*")}
    line = "It/PRP runs/VBZ ./.\n"
    assert found == {
        "a.txt.slash": line,
        "deep/a.txt.slash": line,
        "empty.txt.slash": "",
        "t.conllu": conllu("1 It _ PRP", ""),
    }
    assert "both be tagged" in refusal(
        "tag", "in/a.txt", "in/deep/a.txt.gz", "-o", "flat/", status=2
    )
    run("tag", "in/a.txt", "in/deep/a.txt.gz", "-o", "both.gz")
    assert gzip.decompress(Path("both.gz").read_bytes()).decode() == line * 2


def on_terminal(stream, *arguments, **variables):
    ours, theirs = pty.openpty()
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": ""} | variables
    subprocess.run(["stty", "cols", "80", "rows", "24"], stdin=theirs, check=True)
    shown = b""
    with subprocess.Popen([*POSTAGGER, *arguments], env=environment, **{stream: theirs}):
        os.close(theirs)
        with suppress(OSError):
            while data := os.read(ours, 1000):
                shown += data
    os.close(ours)
    return shown.decode()


def test_colour_only_on_a_terminal():
    assert "The/\x1b[" in on_terminal("stdout", "tag", STORY)
    assert "The/DT" in on_terminal("stdout", "tag", STORY, NO_COLOR="1")


def test_progress_only_on_a_terminal():
    arguments = "train", write("c", SAMPLE.read_text() * 1500), "--method", "crf", "-o", "m"
    assert "%|" in on_terminal("stderr", *arguments)
    assert run(*arguments).stderr.startswith("Learnt")


@pytest.mark.parametrize(
    "arguments",
    [
        "tag --probabilities --output-format slash",
        "tag --n-best 2 --output-format conllu",
        "tag --n-best 2 --decoder greedy",
        "tag --n-best 0",
        "tag --alternatives 2",
        "tag --keep-tags",
        f"train {SAMPLE} -o m --no-smoothing",
        f"train {SAMPLE} -o m --method crf --unlabelled {STORY}",
        f"train {SAMPLE} -o nowhere/m",
        f"evaluate {SAMPLE} -m en --folds 5",
        f"evaluate {SAMPLE} --held-out 0.5 --folds 5",
        f"evaluate {SAMPLE} --held-out 1",
        "inspect en --sample 1",
        "inspect en --seed 1",
    ],
    ids=lambda arguments: arguments.replace(str(SAMPLE), "").replace(str(STORY), ""),
)
def test_options_that_cannot_be_honoured_are_refused(arguments):
    refusal(*arguments.split(), status=2, stdin="Hello")


def test_a_short_run_imports_nothing_heavy():
    imported = run("tag", stdin="Hello", env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "click" in imported
    assert not [name for name in ("numpy", "nltk", "tqdm", "jinja2") if name in imported]


def peak_kilobytes(*arguments):
    script = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True); "
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    return int(subprocess.check_output([sys.executable, "-c", script, *POSTAGGER, *arguments]))


@pytest.mark.parametrize("source", ["text", "tokens"])
def test_50_megabytes_on_one_line_take_no_more_memory_than_10(source):
    peaks = []
    for count in (500_000, 2_500_000):
        write("line", "".join(f"and then w{number:09} " for number in range(count)))
        peaks.append(
            peak_kilobytes("tag", "-m", "en-hmm", "line", "--input-format", source, "-o", "o")
        )
    assert Path("o").read_bytes().count(b"/") == 3 * count
    assert peaks[1] < 1.3 * peaks[0]
