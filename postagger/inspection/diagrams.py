"""Pictures of a model at work: a trellis as SVG, and the transitions as Graphviz DOT."""

from __future__ import annotations

from typing import NamedTuple

from postagger.inspection.contents import transition_shares
from postagger.inspection.explanation import Candidate, Explanation
from postagger.model.parameters import Model
from postagger.system.presentation import render

ROW = 48  # Pixels.
FAINTEST_EDGE = 0.1


class Node(NamedTuple):
    x: int
    y: int
    candidate: Candidate
    parent: Node | None


def trellis_svg(explanations: list[Explanation]) -> str:
    """Each sentence's candidates with their posteriors and backpointers. The path is blue."""
    tags = [c.tag for found in explanations for step in found.steps for c in step.candidates]
    box = max(68, 16 + 9 * max(map(len, tags)))
    pitch = box + 52
    nodes: list[Node] = []
    words = []
    top = 0
    for explanation in explanations:
        previous: dict[str | None, Node] = {}
        for position, step in enumerate(explanation.steps):
            x = pitch * position + pitch // 2
            words.append((x, top + 28, step))
            column = [
                Node(x, top + 64 + ROW * row, candidate, previous.get(candidate.backpointer))
                for row, candidate in enumerate(step.candidates)
            ]
            previous = {node.candidate.tag: node for node in column}
            nodes += column
        top += 56 + ROW * max(len(step.candidates) for step in explanation.steps)
    width = pitch * max(len(explanation.steps) for explanation in explanations)
    return render("trellis.svg", nodes=nodes, words=words, box=box, width=width, height=top)


def transitions_dot(model: Model) -> str:
    """Each tag's likeliest successor in the corpus, and any that takes a tenth of its steps."""
    shares = transition_shares(model)
    likeliest: dict[str, float] = {}
    for (previous, _), share in shares.items():
        likeliest[previous] = max(share, likeliest.get(previous, 0))
    lines = ["digraph transitions {", "  rankdir=LR;", "  node [shape=box, style=rounded];"]
    for (previous, tag), share in shares.items():
        if share >= min(FAINTEST_EDGE, likeliest[previous]):
            style = f'label="{share:.2f}", penwidth={0.5 + 3 * share:.1f}'
            lines.append(f"  {_dot_string(previous)} -> {_dot_string(tag)} [{style}];")
    return "\n".join([*lines, "}"])


def _dot_string(text: str) -> str:
    """Graphviz reads backslash escapes and HTML entities even in a quoted name."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") + '"'
