"""Making a large picture fit a page."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from escape_author.author.draw.picture import BoxLine, Node, Picture
from escape_author.engine.display import counted
from escape_author.engine.walks import breadth_first

MOST_NODES, MOST_EDGES = 150, 400

_CROWDED = 30
_SMALLEST_BUNDLE = 3
_MOST_LISTED = 10


def fitted(picture: Picture) -> Picture:
    if len(picture.nodes) > _CROWDED:
        picture = _bundled(picture)
    if len(picture.nodes) > MOST_NODES or len(picture.edges) > MOST_EDGES:
        picture = _trimmed(picture)
    return picture


def _bundled(picture: Picture) -> Picture:
    """Optional nodes that lead nowhere and hang from the same nodes share one box."""
    leading = {edge.source for edge in picture.edges}
    parents: dict[str, set[str]] = {
        key: set()
        for key, node in picture.nodes.items()
        if node.kind == "optional" and key not in leading and not _has_notes(node)
    }
    for edge in picture.edges:
        if edge.target in parents:
            parents[edge.target].add(edge.source)
    bundles: dict[frozenset[str], list[str]] = {}
    for key, sources in parents.items():
        bundles.setdefault(frozenset(sources), []).append(key)
    nodes = dict(picture.nodes)
    for keys in bundles.values():
        if len(keys) >= _SMALLEST_BUNDLE:
            nodes[keys[0]] = _bundle([nodes.pop(key) for key in keys])
    return _with_only(picture, nodes)


def _has_notes(node: Node) -> bool:
    return any(row.kind == "note" for row in node.rows)


def _bundle(members: list[Node]) -> Node:
    rows = [
        BoxLine(f"• {n.title}: {n.rows[0].text}", "entry", n.line) for n in members[:_MOST_LISTED]
    ]
    if len(members) > _MOST_LISTED:
        rows.append(BoxLine(f"and {len(members) - _MOST_LISTED:,} more", "aside"))
    return Node("optional", counted(len(members), "side puzzle"), tuple(rows), members[0].line)


def _trimmed(picture: Picture) -> Picture:
    """The part nearest to the picture's focus, with a note that says so."""
    neighbours: dict[str, Counter[str]] = {key: Counter() for key in picture.nodes}
    for edge in picture.edges:
        neighbours[edge.source][edge.target] += 1
        neighbours[edge.target][edge.source] += 1
    kept = _nearest(picture.focus or list(picture.nodes)[:1], neighbours)
    nodes = {}
    for key, node in picture.nodes.items():
        if key in kept:
            beyond = len(neighbours[key].keys() - kept)
            more = (BoxLine(f"+{beyond:,} not shown", "aside"),) if beyond else ()
            nodes[key] = replace(node, rows=node.rows + more)
    note = (
        f"Too large for a page: {len(kept):,} of {len(picture.nodes):,} boxes are shown. "
        "The json and graphml formats hold them all."
    )
    return replace(_with_only(picture, nodes), notes=[*picture.notes, BoxLine(note)])


def _nearest(focus: list[str], neighbours: dict[str, Counter[str]]) -> set[str]:
    """A picture that cannot be whole might as well be easy to read, so half the limit is kept."""
    kept: set[str] = set()
    edges = 0

    def admit(key: str) -> Iterable[str]:
        nonlocal edges
        added = sum(n for other, n in neighbours[key].items() if other in kept or other == key)
        if len(kept) == MOST_NODES // 2 or edges + added > MOST_EDGES // 2:
            return ()
        kept.add(key)
        edges += added
        return neighbours[key]

    breadth_first(focus, admit)
    return kept


def _with_only(picture: Picture, nodes: dict[str, Node]) -> Picture:
    levels = {key: level for key, level in picture.levels.items() if key in nodes}
    closed_up = {level: index for index, level in enumerate(sorted(set(levels.values())))}
    return replace(
        picture,
        nodes=nodes,
        edges=[edge for edge in picture.edges if edge.source in nodes and edge.target in nodes],
        levels={key: closed_up[level] for key, level in levels.items()},
        bands=[[key for key in band if key in nodes] for band in picture.bands],
    )
