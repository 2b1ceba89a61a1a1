"""The puzzle dependency chart: which puzzle unlocks which, with walks and pick-ups folded away."""

from dataclasses import dataclass
from itertools import islice
from typing import Literal, NamedTuple

import networkx

from escape_author.engine.design.gaps import bridge_gaps
from escape_author.engine.design.needs import Need, Network, Puzzle, Sight, network_of
from escape_author.engine.design.rounds import Rounds
from escape_author.engine.format.room import Scene, Tool
from escape_author.engine.play.game import Game

_MOST_ALTERNATIVES = 3
_MOST_DOORS = 12


@dataclass(frozen=True, slots=True)
class Gap:
    """A goal that is needed, and that nothing gives."""

    goal: Need


Entry = Puzzle | Sight | Gap


class Link(NamedTuple):
    """`source` gives `goal`, which `target` needs. An `either` link is a second way to get it."""

    source: Entry
    target: Puzzle | Sight
    goal: Need
    kind: Literal["needs", "either", "circular"] = "needs"


@dataclass(frozen=True, eq=False)
class Chart:
    """`round` has the entries that can be reached. `critical` is the longest chain that the
    earliest ending needs, and `needed` is all that it needs; both are empty without an ending.
    """

    network: Network
    entries: list[Entry]
    links: list[Link]
    round: dict[Entry, int]
    critical: list[Entry]
    needed: set[Entry]


def chart_of(game: Game) -> Chart:
    network = network_of(game)
    rounds = Rounds(network)
    reached: dict[Entry, int] = {
        goal: number for goal, number in rounds.round.items() if isinstance(goal, Puzzle | Sight)
    }
    ending = rounds.ending()
    chain = rounds.chain_to(ending) if ending else []
    behind = rounds.all_behind(ending) if ending else set()
    links = _Tracer(network, rounds).links()
    graph: networkx.DiGraph[Entry] = networkx.DiGraph()
    graph.add_nodes_from(goal for goal in rounds.round if isinstance(goal, Puzzle))
    graph.add_nodes_from(network.puzzles.values())
    graph.add_edges_from((link.source, link.target) for link in links if link.kind == "needs")
    circle_of = {
        entry: number
        for number, circle in enumerate(networkx.strongly_connected_components(graph))
        for entry in circle
    }
    return Chart(
        network=network,
        entries=list(graph),
        links=[
            link._replace(kind="circular")
            if circle_of[link.source] == circle_of[link.target]
            else link
            for link in links
        ],
        round=reached,
        critical=[goal for goal in chain if isinstance(goal, Puzzle | Sight)],
        needed={goal for goal in behind if isinstance(goal, Puzzle | Sight)},
    )


class _Tracer:
    """Follows each need back to the nearest puzzles, clues and gaps: its sources."""

    def __init__(self, network: Network, rounds: Rounds) -> None:
        self.network = network
        self.rounds = rounds
        self.granted = bridge_gaps(network, rounds)
        self.sources: dict[Need, dict[Entry, Need]] = {}
        self.direct: dict[Puzzle | Sight, dict[Entry, Need]] = {}
        # Sets of entries as bits, which keeps the test for implied links quick in huge rooms.
        self.number: dict[Entry, int] = {}
        self.before: dict[Entry, int] = {}
        self.givers: dict[Need, dict[Puzzle, None]] = {}
        for way in network.ways:
            if len(way.needs) == 1 and isinstance(puzzle := way.needs[0], Puzzle):
                for goal in way.gives:
                    if isinstance(goal, tuple):
                        self.givers.setdefault(goal, {})[puzzle] = None

    def links(self) -> list[Link]:
        for goal in self.rounds.round:
            self.trace(goal)
        links = [
            Link(source, target, goal)
            for target, sources in self.direct.items()
            for source, goal in self.close_circles(sources).items()
        ]
        used = {link.source for link in links}
        links = [link for link in links if isinstance(link.target, Puzzle) or link.target in used]
        return links + self.alternatives(links)

    def trace(self, goal: Need) -> None:
        way = self.rounds.met_by.get(goal)
        if way is None:
            self.sources[goal] = {Gap(goal): goal} if goal in self.granted else {}
            return
        found: dict[Entry, Need] = {}
        for need in way.needs:
            for source, via in self.sources[need].items():
                if source not in found or self.is_access(found[source]):
                    found[source] = goal if isinstance(need, Puzzle) else via
        implied = 0
        for source in found:
            implied |= 0 if isinstance(source, Sight) else self.before.get(source, 0)
        kept = {
            source: via
            for source, via in found.items()
            if not (self.is_access(via) and implied & self.bit(source))
        }
        if not isinstance(goal, Puzzle | Sight):
            # Along a corridor of doors opened from elsewhere, the sources would pile up.
            if isinstance(goal, Scene) and len(kept) > _MOST_DOORS:
                kept = {
                    source: kept[source] for source in sorted(kept, key=self.bit)[-_MOST_DOORS:]
                }
            self.sources[goal] = kept
            return
        self.direct[goal] = kept
        self.sources[goal] = {goal: goal}
        self.number[goal] = len(self.number)
        for source in kept:
            implied |= self.bit(source)
        self.before[goal] = implied

    def bit(self, entry: Entry) -> int:
        return 1 << self.number.setdefault(entry, len(self.number))

    def is_access(self, goal: Need) -> bool:
        """A link that only gives access is left out where others imply it, or the front door would
        link to everything. One that brings a tool or a clue stays.
        """
        if isinstance(goal, tuple):
            return not isinstance(self.network.game.rules.variables[goal[0]].owner, Tool)
        return isinstance(goal, Scene)

    def close_circles(self, sources: dict[Entry, Need]) -> dict[Entry, Need]:
        """Where a circle was cut, put the puzzles that give the goal in place of its gap."""
        closed: dict[Entry, Need] = {}
        pending = list(sources.items())
        cut: set[Need] = set()
        for source, via in pending:
            way = self.granted[source.goal] if isinstance(source, Gap) else None
            if way is None:
                closed.setdefault(source, via)
            elif via not in cut:
                cut.add(via)
                for need in way.needs:
                    pending += [
                        (other, via if isinstance(need, Puzzle) else other_via)
                        for other, other_via in self.sources[need].items()
                    ]
        return closed

    def alternatives(self, links: list[Link]) -> list[Link]:
        joined = {(link.source, link.target) for link in links}
        found = []
        for _, target, goal, _ in links:
            for giver in islice(self.givers.get(goal, ()), _MOST_ALTERNATIVES + 1):
                comes_later = giver is target or self.before[giver] & self.bit(target)
                if not comes_later and (giver, target) not in joined:
                    joined.add((giver, target))
                    found.append(Link(giver, target, goal, "either"))
        return found
