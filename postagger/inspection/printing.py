"""A model's workings as text for the terminal."""

from __future__ import annotations

import math
import textwrap
from collections.abc import Iterator
from itertools import pairwise

from postagger.formats.escapes import escape_csv
from postagger.inspection import contents
from postagger.inspection.explanation import FAINT, Candidate, Explanation
from postagger.inspection.probabilities import END, START, Cell, transitions
from postagger.model.hmm.inventory import unknown_share
from postagger.model.methods import METHODS
from postagger.model.parameters import Model
from postagger.system.presentation import aligned, counted, percent, probability, rounded

TRELLIS_HEADS = ["word", "", "tag", "emission", "from", "transition", "best path", "posterior", ""]
WIDEST_GRID = 20  # Tags. A table of more is printed as a list.
FACT_WIDTH = 78


def trellis(explanation: Explanation, faint: bool) -> str:
    """A row for each candidate, with its scores as logarithms."""
    rows = [TRELLIS_HEADS]
    hidden = 0
    for step, candidates in zip(explanation.steps, explanation.shown(faint), strict=True):
        word, note = step.word, f"unknown; {step.guess}" if step.guess else ""
        hidden += len(step.candidates) - len(candidates)
        for c in candidates:
            emission, transition, best = (f"{s:.2f}" for s in (c.emission, c.transition, c.best))
            scores = [emission, c.backpointer or START, transition, best, percent(c.posterior)]
            rows.append([word, "*" * c.chosen, c.label, *scores, note])
            word = note = ""
    end = [f"{explanation.end_transition:.2f}", f"{explanation.score:.2f}"]
    rows.append([END, "*", "", "", explanation.steps[-1].chosen.tag, *end, "", ""])
    notes = list(_outcome(explanation))
    if hidden:
        notes.append(f"--all adds {counted(hidden, 'candidate')} under {FAINT:.0%}.")
    return aligned(rows, left=(0, 1, 2, 4, 8)) + "\n\n" + "\n".join(notes)


def textbook(explanation: Explanation, model: Model) -> str:
    """A generative model's three tables for one sentence, as probabilities."""
    words = [step.word for step in explanation.steps]
    columns = [{c.tag: c for c in step.candidates} for step in explanation.steps]
    tags = model.tags[1:]
    if len(tags) > WIDEST_GRID:  # The other rows would be all zeros.
        tags = [tag for tag in tags if any(tag in column for column in columns)]
    steps = {(cell.given, cell.outcome): cell.probability for cell in transitions(model)}

    emitting = [["P(word | tag)", *words]]
    best = [["Viterbi", *words, END]]
    for tag in tags:
        cells = [column.get(tag) for column in columns]
        emitting.append([tag, *(probability(c.emission) if c else "0" for c in cells)])
        best.append([tag, *map(_viterbi_cell, cells), ""])
    last = f"{probability(explanation.score)} from {explanation.steps[-1].chosen.tag} *"
    best.append([END, *[""] * len(words), last])
    moving = _grid("P(tag | previous)", [START, *tags], [*tags, END], steps)

    path = [step.chosen for step in explanation.steps]
    pairs = pairwise([START, *(candidate.tag for candidate in path), END])
    emitted = [f" × {probability(candidate.emission)}" for candidate in path] + [""]
    factors = [
        f"{rounded(steps[pair])}{emission}" for pair, emission in zip(pairs, emitted, strict=True)
    ]
    notes = [
        *_outcome(explanation),
        f"P(words, tags) = {' × '.join(factors)} = {probability(explanation.score)}",
        f"P(words) = {probability(explanation.score - explanation.log_probability)}",
    ]
    if model.smoothed:
        notes.append("These are smoothed: train with --no-smoothing to get ratios of plain counts.")
    viterbi = aligned(best, left=range(len(words) + 2))
    return "\n\n".join([aligned(emitting), moving, viterbi, "\n".join(notes)])


def transition_table(cells: list[Cell], model: Model) -> str:
    tags = model.tags[1:]
    if len(tags) > WIDEST_GRID:
        return _listed(["previous", "tag", "seen", "P(tag | previous)"], cells)
    values = {(cell.given, cell.outcome): cell.probability for cell in cells}
    return _grid("P(tag | previous)", [START, *tags], [*tags, END], values)


def emission_table(cells: list[Cell], model: Model) -> str:
    tags = model.tags[1:]
    if len(tags) > WIDEST_GRID:
        return _listed(["tag", "word", "seen", "P(word | tag)"], cells)
    values = {(cell.outcome, cell.given): cell.probability for cell in cells}
    return _grid("P(word | tag)", sorted({word for word, _ in values}), tags, values)


def as_csv(heads: list[str], cells: list[Cell]) -> str:
    """A row for each cell that is not zero, whatever the size of the table."""
    rows = (
        f"{escape_csv(c.given)},{escape_csv(c.outcome)},{c.seen:.8g},{c.probability:.8g}"
        for c in cells
    )
    return "\n".join([",".join([*heads, "count", "probability"]), *rows])


def overview(model: Model, fields: tuple[str, ...]) -> str:
    origin = model.origin
    is_generative = METHODS[model.method].is_generative
    facts = {
        "method": model.method + ("" if model.smoothed else ", unsmoothed"),
        "fields": ", ".join(fields),
        "trained on": origin.corpus,
        "column": origin.column,
        "size": f"{counted(origin.tokens, 'token')} in {counted(origin.sentences, 'sentence')}",
        "words": f"{len(model.words()):,}",
        "unknown words' share": percent(unknown_share(model)) if is_generative else None,
        "tag set": contents.tag_set(model.tags[1:])[0],
        "credit": origin.credit,
        "licence": origin.licence,
        "made by": f"postagger {origin.postagger}",
    }
    about = [
        ["" if number else label, line]
        for label, fact in facts.items()
        for number, line in enumerate(_lines(fact or ""))
    ]
    tags = [
        [entry.tag, f"{entry.tokens:,}", entry.gloss or "", "  ".join(entry.examples)]
        for entry in contents.tag_entries(model)
    ]
    heads = ["tag", "tokens", "meaning", "examples"]
    return aligned(about, left=(0, 1)) + "\n\n" + aligned([heads, *tags], left=(0, 2, 3))


def word(entry: contents.WordEntry) -> str:
    rows = [
        [tag, f"{entry.counts.get(tag, 0):,}", percent(entry.probabilities.get(tag, 0))]
        for tag in dict.fromkeys([*entry.probabilities, *entry.counts])
    ]
    seen = f"seen {counted(sum(entry.counts.values()), 'time')}" if entry.counts else "unknown"
    table = aligned([["tag", "seen", "P(tag | word)"], *rows])
    return f"{entry.word}: {seen}; {entry.guess}\n\n{table}"


def _outcome(explanation: Explanation) -> Iterator[str]:
    yield " ".join(f"{step.word}/{step.tag}" for step in explanation.steps)
    yield f"This path has probability {percent(math.exp(explanation.log_probability))}."
    if explanation.decoder != "viterbi":
        yield f"The {explanation.decoder} decoder chose it, so it need not follow the best paths."
    if explanation.caseless:
        yield "Capitals were ignored, since nearly all the words have them, or none has."


def _viterbi_cell(candidate: Candidate | None) -> str:
    if candidate is None or candidate.best == -math.inf:
        return "0"
    mark = " *" if candidate.chosen else ""
    return f"{probability(candidate.best)} from {candidate.backpointer or START}{mark}"


def _grid(
    title: str, rows: list[str], columns: list[str], values: dict[tuple[str, str], float]
) -> str:
    body = [[row, *(rounded(values.get((row, column), 0)) for column in columns)] for row in rows]
    return aligned([[title, *columns], *body])


def _listed(heads: list[str], cells: list[Cell]) -> str:
    rows = [[c.given, c.outcome, f"{c.seen:,.0f}", rounded(c.probability)] for c in cells]
    return aligned([heads, *rows], left=(0, 1))


def _lines(fact: str) -> list[str]:
    """A credit can name several sources, a line each."""
    return [
        part
        for line in fact.splitlines()
        for part in textwrap.wrap(line, FACT_WIDTH, break_long_words=False, break_on_hyphens=False)
    ]
