"""The puzzle dependency chart: which puzzle unlocks which, with walks and pick-ups folded away."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Literal, NamedTuple

from escape_author.engine.causes.comparisons import counters_behind
from escape_author.engine.causes.roots import Root, Unmet
from escape_author.engine.design.needs import (
    ClueSeen,
    CodeKnown,
    Need,
    Network,
    Way,
    network_of,
    parts_solved,
)
from escape_author.engine.design.puzzles import Part, Puzzle, stable_id
from escape_author.engine.design.rounds import Rounds
from escape_author.engine.format.room import Scene, Tool, Transition
from escape_author.engine.play.game import Game
from escape_author.engine.records import dataclass
from escape_author.engine.solver import reach
from escape_author.engine.walks import strong_components

_MOST_ALTERNATIVES = 3
_MOST_DOORS = 12


@dataclass(frozen=True, slots=True)
class Gap:
    """A need that nothing meets, with the root cause that it is."""

    need: Need
    root: Root | None


Entry = Puzzle | ClueSeen | Gap


class Dependency(NamedTuple):
    """An arrow: `source` meets a `need` of `target`. An `either` link is a second way to do so."""

    source: Entry
    target: Puzzle | ClueSeen
    need: Need
    kind: Literal["needs", "either", "circular"] = "needs"


@dataclass(frozen=True, eq=False)
class PuzzleChart:
    """A room's puzzles and their links. `round` has the entries that can be reached. `critical` is
    the longest chain that the main ending needs, and `needed` is all that any ending needs; both
    are empty without an ending.
    """

    network: Network
    entries: list[Entry]
    links: list[Dependency]
    round: dict[Entry, int]
    critical: list[Entry]
    needed: set[Entry]

    def clue_ids(self) -> dict[ClueSeen, str]:
        """Like a puzzle's id, a clue's is made of names and not of places."""
        taken: Counter[str] = Counter()
        ids = {}
        for clue in (each for each in self.entries if isinstance(each, ClueSeen)):
            name = stable_id("clue", clue.thing.name)
            taken[name] += 1
            ids[clue] = f"{name}-{taken[name]}"
        return ids


def chart_of(game: Game, route: Sequence[str] = ()) -> PuzzleChart:
    """The puzzles of a winning `route` count as needed, and its ending is the main one. Without
    it, the earliest ending is.
    """
    network = network_of(game)
    rounds = Rounds(network)
    reached: dict[Entry, int] = {
        need: number for need, number in rounds.round.items() if isinstance(need, Puzzle | ClueSeen)
    }
    on_route = list(filter(None, map(network.puzzles.get, _parts_on(game, route))))
    endings = [puzzle for puzzle in (*on_route, *rounds.puzzles()) if puzzle.wins]
    chain = rounds.chain_to(endings[0]) if endings else []
    behind = rounds.all_behind([*endings, *on_route])
    links = _LinkBuilder(network, rounds).links()
    graph: dict[Entry, list[Entry]] = {
        each: [] for each in (*rounds.puzzles(), *network.puzzles.values())
    }
    for link in (link for link in links if link.kind == "needs"):
        graph.setdefault(link.source, []).append(link.target)
        graph.setdefault(link.target, [])
    circle_of = {
        entry: number for number, circle in enumerate(strong_components(graph)) for entry in circle
    }
    return PuzzleChart(
        network=network,
        entries=list(graph),
        links=[
            link._replace(kind="circular")
            if circle_of[link.source] == circle_of[link.target]
            else link
            for link in links
        ],
        round=reached,
        critical=[need for need in chain if isinstance(need, Puzzle | ClueSeen)],
        needed={need for need in behind if isinstance(need, Puzzle | ClueSeen)},
    )


def _parts_on(game: Game, route: Sequence[str]) -> Iterator[Part]:
    for text in route:
        step = game.step(text, numbers=False)
        yield from (part for part, _ in parts_solved(game, step))
        game = step.game


class _LinkBuilder:
    """A walk from each need back to its sources: the nearest puzzles, clues and gaps."""

    def __init__(self, network: Network, rounds: Rounds) -> None:
        self.network = network
        self.rounds = rounds
        self.gaps: dict[Need, Gap] = {}
        self.bridges: dict[Entry, Way] = {}
        self.bridge_gaps()
        self.sources: dict[Need, dict[Entry, Need]] = {}
        self.direct: dict[Puzzle | ClueSeen, dict[Entry, Need]] = {}
        # Sets of entries as bits, which keeps the test for implied links quick in huge rooms.
        self.number: dict[Entry, int] = {}
        self.before: dict[Entry, int] = {}
        self.givers: dict[Need, dict[Puzzle, None]] = {}
        for way in network.ways:
            if way.needs and isinstance(puzzle := way.needs[0], Puzzle):
                for need in way.gives:
                    if isinstance(need, tuple):
                        self.givers.setdefault(need, {})[puzzle] = None

    def bridge_gaps(self) -> None:
        """Grant each root cause, so that what lies behind it can be charted too."""
        network, rounds, game = self.network, self.rounds, self.network.game
        lacking = [need for way in network.ways for need in way.needs if need not in rounds.round]
        if not lacking:
            return
        wanted = (
            game.rules.scene_numbers[need.name] if isinstance(need, Scene) else need
            for need in lacking
            if isinstance(need, Scene | tuple)
        )
        for root in Unmet(reach(game), wanted).roots():
            cause = root.condition
            need: Need = game.room.scenes[cause] if isinstance(cause, int) else cause
            ways = (way for way in network.ways if need in way.gives)
            self.bridge(Gap(need, root), next(ways, None) if root.ring else None)
        for code in (need for need in lacking if isinstance(need, CodeKnown)):
            rounds.grant(code)  # A code can be guessed, so it is never the cause.
        for way in network.after_the_end:
            for need in way.gives:
                self.bridge(Gap(need, None), way)

    def bridge(self, gap: Gap, way: Way | None) -> None:
        """`way` would meet the need, but comes too late: in a circle, or after the end."""
        if gap.need not in self.rounds.round:
            self.gaps[gap.need] = gap
            self.bridges.update({gap: way} if way else {})
            self.rounds.grant(gap.need)

    def links(self) -> list[Dependency]:
        for need in self.rounds.round:
            self.trace(need)
        links = [
            Dependency(source, target, need)
            for target, sources in self.direct.items()
            for source, need in self.close_circles(sources).items()
        ]
        used = {link.source for link in links}
        links = [link for link in links if isinstance(link.target, Puzzle) or link.target in used]
        links += self.contributions(links)
        return links + self.alternatives(links)

    def contributions(self, links: list[Dependency]) -> list[Dependency]:
        """Links from all else that counts towards a need. In the relaxation one gem could fill
        every socket, so only the first to be found has its link.
        """
        joined = {(link.source, link.target) for link in links}
        found = []
        for link in (*self.counted(links), *self.inserted()):
            source, target = link.source, link.target
            is_new = source is not target and (source, target) not in joined
            if is_new and source in self.before and not self.before[source] & self.bit(target):
                joined.add((source, target))
                found.append(link)
                self.precede(source, target)
        return found

    def counted(self, links: list[Dependency]) -> Iterator[Dependency]:
        """From every puzzle that changes a counter, to those that need a value of it."""
        rules = self.network.game.rules
        writers: dict[int | None, dict[Puzzle, None]] = {}
        for part, puzzle in self.network.puzzles.items() if rules.counters else ():
            for change in part.writes if isinstance(part, Transition) else ():
                writers.setdefault(rules.variable_of(change), {})[puzzle] = None
        for _, target, need, _ in links if writers else ():
            for counter in sorted(counters_behind(rules, need)) if isinstance(need, tuple) else ():
                yield from (Dependency(each, target, need) for each in writers.get(counter, ()))

    def inserted(self) -> Iterator[Dependency]:
        """From the source of every tool that a mechanism takes."""
        rules = self.network.game.rules
        for puzzle in (each for each in self.direct if isinstance(each, Puzzle)):
            for action in puzzle.actions if puzzle.is_mechanism else ():
                if action.verb == "apply" and (
                    tool := rules.room.find("tool", action.arguments[0])
                ):
                    sources = self.sources.get((rules.variable("collected", tool), 1), {})
                    yield from (Dependency(each, puzzle, via) for each, via in sources.items())

    def precede(self, source: Entry, target: Entry) -> None:
        """Record a new link in the transitive closure."""
        earlier, bit = self.before[source] | self.bit(source), self.bit(target)
        for entry, before in self.before.items():
            if entry is target or before & bit:
                self.before[entry] = before | earlier

    def trace(self, need: Need) -> None:
        way = self.rounds.met_by.get(need)
        if way is None:
            self.sources[need] = {self.gaps[need]: need} if need in self.gaps else {}
            return
        found: dict[Entry, Need] = {}
        for before in self.own_needs(way):
            for source, via in self.sources[before].items():
                if source not in found or self.is_access(found[source]):
                    found[source] = need if isinstance(before, Puzzle) else via
        implied = 0
        for source in found:
            implied |= 0 if isinstance(source, ClueSeen) else self.before.get(source, 0)
        kept = {
            source: via
            for source, via in found.items()
            if not (self.is_access(via) and implied & self.bit(source))
        }
        if not isinstance(need, Puzzle | ClueSeen):
            # Along a corridor of doors opened from elsewhere, the sources would pile up.
            if isinstance(need, Scene) and len(kept) > _MOST_DOORS:
                kept = {
                    source: kept[source] for source in sorted(kept, key=self.bit)[-_MOST_DOORS:]
                }
            self.sources[need] = kept
            return
        self.direct[need] = kept
        self.sources[need] = {need: need}
        self.number[need] = len(self.number)
        for source in kept:
            implied |= self.bit(source)
        self.before[need] = implied

    def own_needs(self, way: Way) -> tuple[Need, ...]:
        """What a puzzle gives comes from it alone, unless a later one of its ways gives that."""
        if way.needs and isinstance(puzzle := way.needs[0], Puzzle):
            since = self.rounds.round[puzzle]
            return tuple(need for need in way.needs if self.rounds.round[need] >= since)
        return way.needs

    def bit(self, entry: Entry) -> int:
        return 1 << self.number.setdefault(entry, len(self.number))

    def is_access(self, need: Need) -> bool:
        """A link that only gives access is left out where others imply it, or the front door would
        link to everything. One that brings a tool or a clue stays.
        """
        if isinstance(need, tuple):
            return not isinstance(self.network.game.rules.variables[need[0]].owner, Tool)
        return isinstance(need, Scene)

    def close_circles(self, sources: dict[Entry, Need]) -> dict[Entry, Need]:
        """Where a circle was cut, put the puzzles that give the need in place of its gap."""
        closed: dict[Entry, Need] = {}
        pending = list(sources.items())
        cut: set[Need] = set()
        for source, via in pending:
            way = self.bridges.get(source)
            if way is None:
                closed.setdefault(source, via)
            elif via not in cut:
                cut.add(via)
                for before in way.needs:
                    pending += [
                        (other, via if isinstance(before, Puzzle) else other_via)
                        for other, other_via in self.sources.get(before, {}).items()
                    ]
        return closed

    def alternatives(self, links: list[Dependency]) -> list[Dependency]:
        joined = {(link.source, link.target) for link in links}
        found = []
        for _, target, need, _ in links:
            for giver in islice(self.givers.get(need, ()), _MOST_ALTERNATIVES + 1):
                comes_later = giver is target or self.before.get(giver, 0) & self.bit(target)
                if not comes_later and (giver, target) not in joined:
                    joined.add((giver, target))
                    found.append(Dependency(giver, target, need, "either"))
        return found
