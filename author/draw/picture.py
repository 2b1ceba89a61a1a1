"""The content of a picture, independent of colours and of Graphviz."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

NodeKind = Literal[
    "start",
    "plain",
    "path",  # on the winning or critical path
    "ending",
    "optional",
    "locked",
    "clue",
    "state",
    "blocked",  # never reached, because of a fault elsewhere
    "fault",
    "missing",
    "unknown",
]
EdgeKind = Literal[
    "plain",
    "path",
    "clue",
    "path-clue",
    "either",
    "two-way",
    "locked",
    "one-way",
    "locked-both",
    "locked-one-way",
    "blocked",
    "fault",
    "spoils",
    "missing",
]
RowKind = Literal["text", "entry", "heading", "aside", "guess", "fault", "fatal", "note"]


class BoxLine(NamedTuple):
    text: str
    kind: RowKind = "text"
    line: int | None = None

    @property
    def text_with_line(self) -> str:
        return f"{self.text} (line {self.line})" if self.line else self.text


class Referent(NamedTuple):
    """The puzzle, scene or clue that a box stands for. `id` stays the same across edits."""

    id: str = ""
    end_line: int | None = None
    scene: str | None = None
    actions: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Node:
    """A box. `line` is its place in the room's file, and `detail` is added to its tooltip.

    `heat`, from 0 to 1, tints the rows that are notes.
    """

    kind: NodeKind
    title: str
    rows: tuple[BoxLine, ...] = ()
    line: int | None = None
    detail: str = ""
    referent: Referent = Referent()  # noqa: RUF009 (a tuple)
    heat: float = 0


@dataclass(frozen=True, slots=True)
class Edge:
    source: str
    target: str
    kind: EdgeKind = "plain"
    label: str = ""
    line: int | None = None
    detail: str = ""


@dataclass
class Picture:
    """Boxes and arrows. Nodes are keyed by ids of our own making, so no room text is ever an id.

    The legends say what each kind means in this view; only kinds that occur are shown.
    `levels` gives nodes their rows, and `bands` are rows
    in a fixed order from left to right. `focus` holds the nodes to keep when not all fit. Text in
    a box is wrapped at about `columns`.
    """

    view: str
    title: str
    path: str
    notes: list[BoxLine] = field(default_factory=list)
    nodes: dict[str, Node] = field(default_factory=dict)
    edges: list[Edge] = field(default_factory=list)
    node_legend: dict[NodeKind, str] = field(default_factory=dict)
    edge_legend: dict[EdgeKind, str] = field(default_factory=dict)
    levels: dict[str, int] = field(default_factory=dict)
    bands: list[list[str]] = field(default_factory=list)
    focus: list[str] = field(default_factory=list)
    sideways: bool = False
    columns: int = 24

    def add(self, node: Node) -> str:
        key = f"n{len(self.nodes)}"
        self.nodes[key] = node
        return key

    def id_of(self, key: str) -> str:
        """The id of a node's element in SVG."""
        return self.nodes[key].referent.id or key

    def legend(self) -> list[tuple[Literal["node", "edge"], str, str]]:
        """What is drawn, its kind and its meaning, for each kind that occurs."""
        nodes, edges = {n.kind for n in self.nodes.values()}, {e.kind for e in self.edges}
        return [
            *(("node", kind, text) for kind, text in self.node_legend.items() if kind in nodes),
            *(("edge", kind, text) for kind, text in self.edge_legend.items() if kind in edges),
        ]

    def faulty(self) -> list[str]:
        return [key for key, node in self.nodes.items() if node.kind in ("fault", "missing")]

    def widest_level(self) -> int:
        return max(Counter(self.levels.values()).values(), default=0)
