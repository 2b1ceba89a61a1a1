"""What lies off the winning path of a state graph, summed up as a few branches."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

import networkx

from escape_author.engine.play.actions import Action
from escape_author.engine.solver import Deed
from escape_author.engine.walks import breadth_first, path_to


@dataclass
class SidePath:
    """A way off the path: at the state `leaves`, by `deeds`. It stands for `count` like it.

    A `dead` branch ends in its point of no return, and counts the states in which that action is
    fatal. The others count states; an `other` branch joins the path again at `rejoins`.
    """

    kind: Literal["dead", "other", "unknown"]
    leaves: int
    deeds: list[Deed] = field(default_factory=list)
    count: int = 1
    rejoins: int | None = None


def winning_path(graph: "networkx.DiGraph[int]") -> list[int]:
    """The states from the start to the win; just the start if there is no win."""
    onward = {here: there for here, there, about in graph.edges(data=True) if about["winning"]}
    path = [0]
    while path[-1] in onward:
        path.append(onward[path[-1]])
    return path


def deeds_along(graph: "networkx.DiGraph[int]", states: list[int]) -> list[Deed]:
    return [deed for edge in pairwise(states) for deed in graph.edges[edge]["deeds"]]


def branches(graph: "networkx.DiGraph[int]", path: list[int]) -> list[SidePath]:
    """Dead ends first, one for each fatal action, nearest to the path first."""
    status = {state: about["status"] for state, about in graph.nodes(data=True)}
    came_from = breadth_first(path, lambda state: graph[state] if status[state] != "dead" else ())
    fatal: dict[Action, SidePath] = {}
    for state in (state for state in came_from if status[state] != "dead"):
        for after in (after for after in graph[state] if status[after] == "dead"):
            # What follows the first action of a run is forced, and can do no harm.
            deed = graph.edges[state, after]["deeds"][0]
            if deed.action in fatal:
                fatal[deed.action].count += 1
            else:
                route = path_to(state, came_from)
                fatal[deed.action] = SidePath("dead", route[0], [*deeds_along(graph, route), deed])
    found = [*fatal.values(), *_other_ways(graph, path)]
    if unknown := [s for s in came_from if status[s] == "unknown" and s not in path]:
        route = path_to(unknown[0], came_from)
        found.append(SidePath("unknown", route[0], deeds_along(graph, route), len(unknown)))
    return found


def _other_ways(graph: "networkx.DiGraph[int]", path: list[int]) -> list[SidePath]:
    """Live states off the path. Stretches that overlap along the path make one branch."""
    place = {state: index for index, state in enumerate(path)}
    aside = [state for state in graph if graph.nodes[state]["status"] in ("live", "won")]
    stretches = []
    for part in networkx.weakly_connected_components(graph.subgraph(set(aside) - set(path))):
        entries = [(place[s], t) for t in part for s in graph.pred[t] if s in place]
        exits = [place[t] for s in part for t in graph[s] if t in place]
        if entries:
            first, entry = min(entries)
            stretches.append((first, max(exits, default=len(path) - 1), entry, len(part)))
    merged: list[SidePath] = []
    reach = 0
    for first, last, entry, count in sorted(stretches):
        if merged and first < reach:
            merged[-1].count += count
        else:
            deeds = deeds_along(graph, [path[first], entry])
            merged.append(SidePath("other", path[first], deeds, count, path[last]))
        if last > max(reach, first):
            reach, merged[-1].rejoins = last, path[last]
    return merged
