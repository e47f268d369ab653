"""Time and memory as the input grows, in many short texts, and with a second core."""

import datasets
import inputs
from measure import best_of, job, own_time
from ours import BUNDLED, tag
from pages import Rows


def scale() -> Rows:
    whole = datasets.write("whole.text", (text + "\n\n" for text in datasets.paragraphs()))
    rows = [["", *BUNDLED]]
    for path in (inputs.brown("text"), inputs.many_genres()[1], whole):
        alone = best_of(3, {model: tag(model, path, "text") for model in BUNDLED})
        cells = (f"{usage.seconds:.1f} s, {usage.megabytes:.0f} MB" for usage in alone.values())
        rows.append([f"{path.stat().st_size / 1e6:.0f} MB of raw text", *cells])
    paired = best_of(3, {m: tag(m, whole, "text", "--jobs", 2) for m in BUNDLED}, cores=2)
    cells = (
        f"{alone[model].seconds / usage.seconds:.2f}x, {usage.megabytes:.0f} MB each"
        for model, usage in paired.items()
    )
    return [*rows, ["The last, with `--jobs 2`", *cells]]


def short_texts() -> Rows:
    table, prose = inputs.short_texts()
    output = ("--output-format", "csv")
    interfaces = {
        "`tag`, `csv` to `csv`": lambda path, jobs: tag(
            "en", path, path.suffix[1:], *output, "--jobs", jobs
        ),
        "`annotate_all`": lambda path, jobs: job("annotate_all", "en", path, jobs),
    }
    rows = [["", "Seconds", "Peak MB", "Speed against long texts", "Gain from 2 jobs"]]
    for label, command in interfaces.items():
        long, short = best_of(3, {path: command(path, 1) for path in (prose, table)}).values()
        (paired,) = best_of(3, {table: command(table, 2)}, cores=2).values()
        seconds = own_time(short)
        ratios = f"{own_time(long) / seconds:.0%}", f"{seconds / own_time(paired):.2f}x"
        rows.append([label, f"{seconds:.1f}", f"{short.megabytes:.0f}", *ratios])
    return rows
