"""Graph traversals, for code that should not wait for networkx to load."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import TypeVar

Node = TypeVar("Node", bound=Hashable)


def breadth_first(
    starts: Iterable[Node], onward: Callable[[Node], Iterable[Node]], goal: Node | None = None
) -> dict[Node, Node]:
    """Each node that is reached, nearest first, with its parent. A start is its own parent.

    The walk stops early once it has come to `goal`.
    """
    came_from = {start: start for start in starts}
    queue = list(came_from)
    for here in queue:
        if goal in came_from:
            break
        for there in onward(here):
            if there not in came_from:
                came_from[there] = here
                queue.append(there)
    return came_from


def path_to(node: Node, came_from: Mapping[Node, Node]) -> list[Node]:
    """From the start of a walk to a node that it reached, both included."""
    path = [node]
    while came_from[path[-1]] != path[-1]:
        path.append(came_from[path[-1]])
    return path[::-1]


def depths(came_from: Mapping[Node, Node]) -> dict[Node, int]:
    """The distance of each node of a breadth-first search from its start."""
    found: dict[Node, int] = {}
    for node, before in came_from.items():
        found[node] = found.get(before, -1) + 1
    return found


def strong_components(graph: Mapping[Node, Iterable[Node]]) -> list[list[Node]]:
    """The strongly connected components in topological order (Kosaraju's algorithm).

    Each keeps the graph's order. Edges to nodes that are not keys of the graph are ignored.
    """
    backwards: dict[Node, list[Node]] = {node: [] for node in graph}
    finished: list[Node] = []
    seen: set[Node] = set()
    for start in graph:
        stack = [] if start in seen else [(start, iter(graph[start]))]
        seen.add(start)
        while stack:
            here, onward = stack[-1]
            for there in filter(backwards.__contains__, onward):
                backwards[there].append(here)
                if there not in seen:
                    seen.add(there)
                    stack.append((there, iter(graph[there])))
                    break
            else:
                finished.append(stack.pop()[0])
    order = {node: index for index, node in enumerate(graph)}
    found = []
    for node in reversed(finished):
        if node in seen:
            component = breadth_first(
                [node], lambda here: filter(seen.__contains__, backwards[here])
            )
            seen.difference_update(component)
            found.append(sorted(component, key=order.__getitem__))
    return found
