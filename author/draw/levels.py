"""Rank assignment for a dependency chart. Left alone, dot puts twenty open puzzles side by side."""

import heapq
import math

import networkx

from escape_author.author.draw.picture import Picture

_NARROWEST, _WIDEST = 4, 9


def narrow_levels(picture: Picture) -> dict[str, int]:
    """A row for each node, below all that it needs, with only so many nodes in a row.

    This is list scheduling: of the nodes that are ready, those with the longest tail go first.
    """
    graph: networkx.DiGraph[str] = networkx.DiGraph()
    graph.add_nodes_from(picture.nodes)
    graph.add_edges_from((edge.source, edge.target) for edge in picture.edges)
    groups = networkx.condensation(graph)
    tail: dict[int, int] = {}
    for group in reversed(list(networkx.topological_sort(groups))):
        tail[group] = 1 + max((tail[later] for later in groups[group]), default=0)
    width = min(max(round(math.sqrt(len(groups)) * 0.62), _NARROWEST), _WIDEST)
    lacking = dict(groups.in_degree)
    ready = sorted((-tail[group], group) for group, count in lacking.items() if not count)
    rows: dict[int, int] = {}
    row = 0
    while ready:
        for _, group in [heapq.heappop(ready) for _ in range(min(width, len(ready)))]:
            rows[group] = row
            for later in groups[group]:
                lacking[later] -= 1
                if not lacking[later]:
                    heapq.heappush(ready, (-tail[later], later))
        row += 1
    for group in groups:  # What needs nothing can wait until just before it is used.
        if not groups.pred[group] and groups[group]:
            rows[group] = min(rows[later] for later in groups[group]) - 1
    return {key: rows[groups.graph["mapping"][key]] for key in picture.nodes}
