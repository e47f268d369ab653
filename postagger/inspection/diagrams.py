"""Pictures of a model at work: a trellis as SVG, and the transitions as Graphviz DOT."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from postagger.inspection.explanation import FAINT, Explanation
from postagger.inspection.probabilities import END, START, transition_shares
from postagger.model.parameters import Model
from postagger.system.presentation import counted, percent, probability, render

# In pixels.
ROW, GAP, LEGEND_WIDTH, LEGEND_HEIGHT = 72, 84, 700, 100
FAINTEST_EDGE = 0.1


class Node(NamedTuple):
    """`x` and `y` are its centre. The start and the end have no posterior."""

    x: int
    y: int
    label: str
    posterior: str
    scores: list[tuple[str, str]]
    chosen: bool


class Edge(NamedTuple):
    start: Node
    end: Node
    score: str
    chosen: bool


class Caption(NamedTuple):
    """Above a column, a word. Below it, what was folded away."""

    x: int
    y: int
    text: str
    title: str
    kind: str


def trellis_svg(explanations: list[Explanation], faint: bool, logarithms: bool) -> str:
    """Each sentence's candidates with their scores and backpointers. The chosen path is blue."""
    number = "{:.2f}".format if logarithms else probability
    labels = [c.label for found in explanations for step in found.steps for c in step.candidates]
    box = max(124 if logarithms else 144, 66 + 9 * max(map(len, labels)))
    picture = Picture(box, number)
    for explanation in explanations:
        picture.add(explanation, faint)
    width = max(LEGEND_WIDTH, max(node.x for node in picture.nodes) + box // 2 + 16)
    return render("trellis.svg", picture=picture, width=width, logarithms=logarithms)


class Picture:
    """Where everything goes. Each sentence is added below the last."""

    def __init__(self, box: int, number: Callable[[float], str]) -> None:
        self.box = box
        self.number = number
        self.nodes: list[Node] = []
        self.edges: list[Edge] = []
        self.captions: list[Caption] = []
        self.height = LEGEND_HEIGHT

    def add(self, explanation: Explanation, faint: bool) -> None:
        top = self.height + 76
        path = [Node(self._x(0), top, "start", "", [], True)]
        self.nodes += path
        previous: dict[str | None, Node] = {None: path[0]}
        columns = explanation.shown(faint)
        for column, (step, shown) in enumerate(zip(explanation.steps, columns, strict=True), 1):
            x = self._x(column)
            title = f"{step.word}: {step.guess or 'seen ' + counted(step.seen, 'time')}"
            kind = "unknown" if step.guess else "word"
            self.captions.append(Caption(x, top - 42, step.word, title, kind))
            nodes: dict[str | None, Node] = {}
            for row, c in enumerate(shown):
                scores = [("emission", self.number(c.emission)), ("best path", self.number(c.best))]
                node = Node(x, top + ROW * row, c.label, percent(c.posterior), scores, c.chosen)
                nodes[c.tag] = node
                self.edges.append(
                    Edge(previous[c.backpointer], node, self.number(c.transition), False)
                )
            if folded := [c.label for c in step.candidates if c.tag not in nodes]:
                text = f"+{len(folded)} under {FAINT:.0%}"
                y = top + ROW * len(shown) - 26
                self.captions.append(Caption(x, y, text, " ".join(folded), "folded"))
            self.nodes += nodes.values()
            path.append(nodes[step.chosen.tag])
            previous = nodes

        total = [("path", self.number(explanation.score))]
        end = Node(self._x(len(path)), top, "end", "", total, True)
        self.nodes.append(end)
        self.edges.append(Edge(path[-1], end, self.number(explanation.end_transition), False))
        self.edges += (Edge(*step, "", True) for step in pairwise([*path, end]))
        self.height = top + ROW * max(map(len, columns)) - 12

    def _x(self, column: int) -> int:
        return 16 + self.box // 2 + (self.box + GAP) * column


def transitions_dot(model: Model) -> str:
    """Each tag's likeliest successor in the corpus, and any that takes a tenth of its steps."""
    head = ["digraph transitions {", "  rankdir=LR;", "  node [shape=box, style=rounded];"]
    return "\n".join([*head, *_dot_statements(model), "}"])


def _dot_statements(model: Model) -> Iterator[str]:
    """Nodes are numbered, since Graphviz gives some names, such as `%`, a meaning of its own."""
    names = dict.fromkeys([START, *model.tags[1:], END])
    numbers = {name: number for number, name in enumerate(names)}
    for name, number in numbers.items():
        yield f"  {number} [label={_dot_string(name)}];"
    cells = transition_shares(model)
    likeliest: dict[str, float] = {}
    for cell in cells:
        likeliest[cell.given] = max(cell.probability, likeliest.get(cell.given, 0))
    for previous, tag, _, share in cells:
        if share >= min(FAINTEST_EDGE, likeliest[previous]):
            style = f'label="{share:.2f}", penwidth={0.5 + 3 * share:.1f}'
            yield f"  {numbers[previous]} -> {numbers[tag]} [{style}];"


def _dot_string(text: str) -> str:
    """Graphviz reads backslash escapes and HTML entities even in a quoted label."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") + '"'
