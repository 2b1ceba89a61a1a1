"""Breadth-first walks, for code that should not wait for networkx to load."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import TypeVar

Node = TypeVar("Node", bound=Hashable)


def breadth_first(
    starts: Iterable[Node], onward: Callable[[Node], Iterable[Node]], goal: Node | None = None
) -> dict[Node, Node]:
    """Each node that is reached, nearest first, with the one before it. A start has itself.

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
    """The number of steps to each node of a walk."""
    found: dict[Node, int] = {}
    for node, before in came_from.items():
        found[node] = found.get(before, -1) + 1
    return found
