"""`tag` as a process: pipes, signals, files, jobs and memory."""

import gzip
import os
import pty
import random
import re
import select
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from subprocess import PIPE

import pytest
from helpers import POSTAGGER, SAMPLE, STORY, conllu, refusal, run, tag, write

from postagger import DataError, Tagger, read_corpus, tag_files
from postagger.cli.tag import command as tag_command
from postagger.cli.tagging import PLAIN_OPTIONS, plain_options
from postagger.formats import OUTPUT_FORMATS
from postagger.system.parallel import DIED, UNGUARDED


def start(*options):
    return subprocess.Popen(
        [*POSTAGGER, "tag", *options], stdin=PIPE, stdout=PIPE, stderr=PIPE, bufsize=0
    )


def shell(arguments):
    return subprocess.run(f"{' '.join(POSTAGGER)} {arguments}", shell=True, stderr=PIPE, timeout=60)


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
        ("jsonl", ['{"text": "It runs"}\n', '{"text": null}\n']),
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


def start_writing(process):
    """Wait until the process has opened its output."""
    process.stdin.write(b"Hello.\n")
    deadline = time.monotonic() + 30
    while not os.listdir():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def descendants(pid):
    children = [int(n) for n in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]
    return children + [found for child in children for found in descendants(child)]


@pytest.mark.skipif(sys.platform != "linux", reason="finds the workers through /proc")
def test_a_dead_worker_is_one_line_and_no_output():
    with start("--jobs", "2", "-o", "out") as process:
        start_writing(process)
        for worker in descendants(process.pid):
            os.kill(worker, signal.SIGKILL)
        _, message = process.communicate(b"Again.\n", timeout=30)
    assert process.returncode == 1
    assert re.fullmatch(f"Error: {DIED}.*\n", message.decode())
    assert os.listdir() == []


@pytest.mark.parametrize("method", ["spawn", "forkserver"])
def test_workers_that_are_not_forked_need_a_guard_and_say_so(method):
    script = f"""import multiprocessing
from postagger import Tagger, tag_files
multiprocessing.set_start_method({method!r}, force=True)
if GUARD:
    tag_files(Tagger.load("en-hmm"), ["a.txt"], jobs=2)
"""
    write("a.txt", "It runs.")
    guarded, unguarded = (
        subprocess.run(
            [sys.executable, write("script.py", script.replace("GUARD", guard))],
            capture_output=True,
            text=True,
            timeout=60,
        )
        for guard in ("__name__ == '__main__'", "True")
    )
    assert guarded.stdout == "It/PRP runs/VBZ ./.\n"
    assert f"ChildProcessError: {DIED}{UNGUARDED}" in unguarded.stderr


@pytest.mark.parametrize(("number", "jobs"), [(signal.SIGTERM, "2"), (signal.SIGHUP, "1")])
def test_termination_leaves_no_temporary_file(number, jobs):
    with start("--jobs", jobs, "-o", "out") as process:
        start_writing(process)
        process.send_signal(number)
        assert (process.stderr.read(), process.wait()) == (b"", -number)
    assert os.listdir() == []


def test_gzip(en):
    packed = gzip.compress(b"It\nruns\n\n")
    tag_files(en, [write("A.VRT.GZ", packed)], "OUT.TSV.GZ")
    assert gzip.decompress(Path("OUT.TSV.GZ").read_bytes()) == b"It\tPRP\nruns\tVBZ\n\n"
    assert "<stdin> is compressed with gzip" in refusal("tag", stdin=packed)
    with pytest.raises(DataError, match=r"cut\.gz cannot be read"):
        tag_files(en, [write("cut.gz", packed[:-9])], "out")


@pytest.mark.parametrize("name", ["conllu", "tsv", "jsonl", "csv", "vertical"])
def test_the_suffix_chooses_the_format_unless_an_option_does(en, name):
    tag_files(en, [STORY], "expected", output_format=name)
    tag_files(en, [STORY], f"x.{name}")
    assert Path(f"x.{name}").read_bytes() == Path("expected").read_bytes()
    tag_files(en, [write("a.txt", "It runs.")], f"x.{name}", output_format="slash")
    assert Path(f"x.{name}").read_text() == "It/PRP runs/VBZ ./.\n"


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
    assert "input" in refusal(*arguments.split(), status=2)
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


@pytest.mark.parametrize("redirection", ["-o a.txt < a.txt", "a.txt >> a.txt"])
def test_nor_through_the_shell(redirection):
    write("a.txt", "Hello.\n")
    done = shell(f"tag {redirection}")
    assert (done.returncode, Path("a.txt").read_text()) == (2, "Hello.\n")
    assert b"would overwrite" in done.stderr


@pytest.mark.parametrize("redirection", ["<&-", "< /dev/null >&-"])
def test_a_closed_stream_is_named(redirection):
    done = shell(f"tag {redirection}")
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)
    assert b"is closed" in done.stderr


@pytest.mark.parametrize("output", ["/dev/stdout", "/dev/fd/1", "link"])
def test_a_descriptor_is_written_to_and_not_replaced(output):
    write("log", "Earlier.\n")
    Path("link").symlink_to("/dev/stdout")
    shell(f"tag {write('a.txt', 'It runs.')} -o {output} >> log")
    assert Path("log").read_text() == "Earlier.\nIt/PRP runs/VBZ ./.\n"


def test_a_fifo_is_written_to():
    os.mkfifo("fifo")
    with start(write("a.txt", "It runs."), "-o", "fifo"):
        assert Path("fifo").read_text() == "It/PRP runs/VBZ ./.\n"
    assert Path("fifo").is_fifo()


def test_a_fifo_in_a_folder_is_read_once():
    write("in/a.txt", "It runs.")
    os.mkfifo("in/b.txt")
    with start("in") as process:
        Path("in/b.txt").write_text(" " * 50_000 + "It runs.")
        assert process.communicate(timeout=30)[0] == b"It/PRP runs/VBZ ./.\n" * 2


@pytest.mark.parametrize("arguments", ["tag big.txt", "inspect m --sample 8000"])
def test_a_short_write_loses_nothing(arguments):
    """A write to a full pipe comes back short when the process is stopped and continued."""
    write("big.txt", "The dog barks.\n" * 30_000)
    Tagger.train(read_corpus(SAMPLE), "plain-hmm").save("m")
    command = [*POSTAGGER, *arguments.split()]
    environment = os.environ | {"PYTHONUNBUFFERED": "1"}
    found = b""
    with subprocess.Popen(command, stdout=PIPE, bufsize=0, env=environment) as process:
        while data := process.stdout.read(20_000):
            found += data
            process.send_signal(signal.SIGSTOP)
            time.sleep(0.005)
            process.send_signal(signal.SIGCONT)
    assert len(found) > 200_000
    assert found.decode() == run(*arguments.split()).stdout


def test_a_closed_pipe_skips_no_other_work():
    reader, writer = os.pipe()
    os.close(reader)
    for arguments, status in [
        (["train", SAMPLE, "-o", "m"], 0),
        (["evaluate", SAMPLE, "--min-accuracy", "0.9999", "--report", "r.html"], 1),
    ]:
        done = subprocess.run([*POSTAGGER, *arguments], stdout=writer, stderr=writer)
        assert done.returncode == status
    os.close(writer)
    assert sorted(os.listdir()) == ["m", "r.html"]


def test_a_failed_run_leaves_the_old_output():
    write("out", "old")
    write("bad.txt", b"Fine.\n" * 400_000 + b"\xff")
    message = refusal("tag", STORY, "bad.txt", "-o", "out")
    assert "bad.txt:400001" in message
    assert message.endswith("(out is unchanged)\n")
    assert "bad.txt:400001" in refusal("tag", "bad.txt", "-o", "out")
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
        "t.conllu": tag(conllu("1 It _ _", ""), "--input-format", "conllu"),
    }
    assert "both be tagged" in refusal(
        "tag", "in/a.txt", "in/deep/a.txt.gz", "-o", "flat/", status=2
    )
    run("tag", "in/a.txt", "in/deep/a.txt.gz", "-o", "both.gz")
    assert gzip.decompress(Path("both.gz").read_bytes()).decode() == line * 2


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_bad_file_does_not_stop_the_others(jobs):
    write("in/a.txt", "It runs.")
    write("in/b.txt", b"caf\xe9")
    write("in/c.txt", "It runs.")
    write("in/d.conllu", "oops\n")
    Path("in/e.txt").symlink_to("nowhere")
    write("in/f.txt", "It runs.")
    line = "It/PRP runs/VBZ ./.\n"
    for output in ("out/", "all.slash", "-"):
        done = run("tag", "in", "-o", output, "--jobs", jobs, status=1)
        places = [message.split()[1] for message in done.stderr.splitlines()]
        assert places == ["in/b.txt:1:", "in/d.conllu:1:", "in/e.txt:"]
    assert done.stdout == Path("all.slash").read_text() == line * 3
    found = {path.name: path.read_text() for path in Path("out").iterdir()}
    assert found == {f"{name}.txt.slash": line for name in "acf"}


def test_a_fault_among_small_files_is_put_down_to_its_own(en):
    for name, text in [("a", "It runs\n"), ("b", "It\nruns/VERB\n"), ("c", "It runs\n")]:
        write(f"in/{name}", text)
    with pytest.raises(DataError, match=r"^in/b:2: the model has no tag"):
        tag_files(en, ["in"], "out", input_format="tokens", keep_tags=True)
    assert sorted(os.listdir("out")) == ["a.slash", "c.slash"]


@pytest.mark.parametrize("target", OUTPUT_FORMATS)
@pytest.mark.parametrize("source", ["text", "lines", "tokens"])
def test_small_files_are_tagged_as_each_would_be_alone(en, source, target):
    chance = random.Random(0)
    parts = [*STORY.read_text().splitlines(), "", "\n", "Dr.", "a line that was wrapped at " * 2]
    paths = [write(f"in/{n}", "\n".join(chance.choices(parts, k=n % 4))) for n in range(16)]
    formats = {"input_format": source, "output_format": target}
    for _ in range(2):  # Into new files, and over old ones.
        tag_files(en, ["in"], "out/", **formats)
        for path in paths:
            tag_files(en, [path], "alone", **formats)
            assert Path(f"out/{path.name}.{target}").read_bytes() == Path("alone").read_bytes()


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
    assert "\x1b" not in on_terminal("stdout", "tag", STORY, "--output-format", "csv")
    plain = on_terminal("stdout", "tag", STORY, NO_COLOR="1")
    assert plain.replace("\r", "") == run("tag", STORY).stdout


def test_progress_only_on_a_terminal():
    arguments = "train", write("c", SAMPLE.read_text() * 1500), "--method", "crf", "-o", "m"
    assert "%|" in on_terminal("stderr", *arguments)
    assert run(*arguments).stderr.startswith("Learnt")


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("tag --probabilities --output-format slash", "no room for probabilities: use tsv"),
        ("tag --n-best 2 -o x.conllu", "no room for n-best sequences: use slash"),
        ("tag --n-best 2 --decoder greedy", "which greedy does not"),
        ("tag --n-best 0", "n-best must be from 1"),
        ("tag --alternatives 2", "at most 1"),
        ("tag -m en -m en-hmm", "--model takes one value"),
        ("tag --keep-tags", "no tags to keep"),
        ("tag --text-column Review", "give --input-format csv or jsonl"),
        ("tag --fields word,stem", "no field 'stem': choose from word, tag"),
        ("train SAMPLE -o m --no-smoothing", "plain-hmm"),
        ("train SAMPLE -o m --method crf --unlabelled SAMPLE", "use an HMM"),
        ("train SAMPLE -o nowhere/m", "nowhere"),
        ("evaluate SAMPLE -m en --folds 5", "--folds"),
        ("evaluate SAMPLE --held-out 0.5 --folds 5", "folds"),
        ("evaluate SAMPLE --held-out 1", "held"),
        ("inspect en --sample 1", "plain-hmm"),
        ("inspect en --seed 1", "--seed"),
    ],
)
def test_options_that_cannot_be_honoured_are_refused(arguments, reason):
    words = [SAMPLE if word == "SAMPLE" else word for word in arguments.split()]
    assert reason in refusal(*words, status=2, stdin="Hello")
    assert os.listdir() == []


def test_a_short_run_imports_nothing_that_it_does_not_need():
    script = "import atexit, sys; atexit.register(lambda: print(*sys.modules)); "
    script += "from postagger.__main__ import run; run()"
    command = [sys.executable, "-c", script, "tag", "-m", "en", "--input-format", "tokens", STORY]
    modules = set(subprocess.check_output(command, text=True).splitlines()[-1].split())
    assert "postagger.formats.tokens" in modules
    heavy = "click numpy nltk tqdm jinja2 multiprocessing gzip csv pyexpat pooch regex"
    ours = "text.tokenizer formats.editors formats.rows formats.xml corpus.reading model.training"
    assert not modules & {*heavy.split(), *(f"postagger.{name}" for name in ours.split())}


def test_plain_options_mean_what_they_would_to_click():
    chance = random.Random(0)
    words = [*PLAIN_OPTIONS, "a.txt", "-", "", "tokens", "tsv", "--", "--jobs", "-men", "-h"]
    defaults = tag_command.make_context("tag", []).params
    plain = 0
    for _ in range(3000):
        arguments = chance.choices(words, k=chance.randrange(6))
        if (options := plain_options(arguments)) is not None:
            assert tag_command.make_context("tag", arguments).params == defaults | options
            plain += len(options) > 1
    assert plain > 100


def test_plain_options_have_the_same_defaults():
    assert run("tag", STORY).stdout == run("tag", "--", STORY).stdout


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


@pytest.mark.parametrize(
    ("name", "shape", "row"),
    [("in.csv", "id,text\n{}", '7,"Yes, it runs."\n'), ("in.xml", "<a>{}</a>", "<p>It runs.</p>")],
    ids=["csv", "xml"],
)
def test_many_short_documents_take_no_more_memory_than_a_few(name, shape, row):
    peaks = []
    for count in (50_000, 500_000):
        write(name, shape.format(row * count))
        peaks.append(peak_kilobytes("tag", "-m", "en-hmm", name, "-o", "o.vrt"))
    assert Path("o.vrt").read_bytes().count(b"<s>") == count
    assert peaks[1] < 1.2 * peaks[0]
