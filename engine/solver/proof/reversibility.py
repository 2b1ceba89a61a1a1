"""What can stop a player from walking back: one-way exits, gates, hidden scenes and being moved."""

from collections import defaultdict
from collections.abc import Iterator

from escape_author.engine.budget import Deadline
from escape_author.engine.solver.index import OperatorIndex
from escape_author.engine.solver.problem import Edge, destinations
from escape_author.engine.solver.proof.search_state import SearchState
from escape_author.engine.walks import breadth_first


class Reversibility:
    """The operators that hide a scene, close a gate or move the player, sorted into two kinds.

    A *local* one shuts off a known part of the map and leaves the ways in the rest as they were.
    Either what it closes is the only way into that part, or it is a close-up that hides itself
    when nothing is left to do in it, so that standing there equals standing next door.
    Any other is a danger to every walk.
    """

    def __init__(self, index: OperatorIndex, deadline: Deadline) -> None:
        self.index = index
        self.problem = problem = index.problem
        self.shuts_off: dict[int, set[int] | None] = {}
        self.shut_off_by: dict[int, list[int]] = defaultdict(list)
        self.movers: list[int] = []
        self.movers_to: dict[int, list[int]] = defaultdict(list)
        self._closers: dict[int, list[Edge]] = {}
        self._hiders: set[int] = set()
        self._sides: dict[Edge, set[int] | None] = {}
        # A walk that does nothing else is not idle if a timer minds where the player is.
        is_watched = any(
            t.guard.scenes is not None or destinations(op) for op, t in problem.firings.items()
        )
        for number, operator in enumerate(index.operators):
            if not problem.alters_walks(operator):
                continue
            deadline.check()
            hidden, closed = problem.hidden_by(operator), problem.closed_by(operator)
            for scene in destinations(operator):
                self.movers.append(number)
                self.movers_to[scene].append(number)
            if closed:
                self._closers[number] = closed
            if hidden or destinations(operator):
                self._hiders.add(number)
            if operator.scene is None or destinations(operator) or is_watched:
                self.shuts_off[number] = None
                continue
            parts = [self._part_behind(operator.scene, scene) for scene in hidden]
            for edge in closed:  # To close the way out of a part is to set a trap.
                part = self._far_side(operator.scene, edge)
                parts.append(part if part and edge[1] in part else None)
            shut = {scene for part in parts for scene in part or ()}
            self.shuts_off[number] = None if None in parts else shut
            for scene in shut:
                self.shut_off_by[scene].append(number)

    def is_local(self, now: SearchState, number: int) -> bool:
        shut = self.shuts_off[number]
        scene = self.index.operators[number].scene
        if shut is None or scene is None:
            return False
        return scene not in shut or self._closes_for_good(now, number, scene)

    def dangers(self, now: SearchState) -> tuple[list[tuple[int, int]], list[int]]:
        """The exits and operators through which a player could first lose the way back.

        Those that lie beyond a dangerous exit are left out: that exit would come first. No exit
        counts as reversible by a gate that can close, so closing one matters only in the region.
        """
        if now.dangers is None or any(self._is_reversible(now, *way) for way in now.dangers[0]):
            now.dangers = self._find_dangers(now)
        exits, hiders = now.dangers
        hiders = [n for n in hiders if now.alive[n] and not self.is_local(now, n)]
        now.dangers = (exits, hiders)
        closers = [
            number
            for number, edges in self._closers.items()
            if now.alive[number]
            and any(now.region.issuperset(edge) and now.is_open(*edge) for edge in edges)
            and not self.is_local(now, number)
        ]
        return exits, hiders + closers

    def _find_dangers(self, now: SearchState) -> tuple[list[tuple[int, int]], list[int]]:
        exits = []

        def reversible_exits(here: int) -> Iterator[int]:
            for there in self.problem.exits[here]:
                if self._is_reversible(now, here, there):
                    yield there
                else:
                    exits.append((here, there))

        near = breadth_first([now.position], reversible_exits)
        located = (number for here in (*near, None) for number in self.index.located[here])
        return exits, [number for number in located if number in self._hiders]

    def _is_reversible(self, now: SearchState, here: int, there: int) -> bool:
        """Whether a player who takes this exit, now or later, is sure of a way back."""
        if here == now.position and not now.is_visible(here):
            return False
        if there in now.region and not self.shuts_off:  # No way ever closes.
            return True
        if here in self.problem.exits[there] and (
            self._stays_open(now, (there, here), (here, there))
            or self._is_retreat(now, here, there)
        ):
            return True
        if self._can_be_hidden(now, here) or self._can_be_hidden(now, there):
            return False

        def lasting_exits(scene: int) -> Iterator[int]:
            for onward in self.problem.exits[scene]:
                is_lasting = now.is_visible(onward) and not self._can_be_hidden(now, onward)
                if (onward == here or is_lasting) and self._stays_open(now, (scene, onward)):
                    yield onward

        return here in breadth_first([there], lasting_exits, here)

    def _stays_open(self, now: SearchState, edge: Edge, passed: Edge | None = None) -> bool:
        """Whether a gate is open for good, once the player has `passed` some other."""
        gates = self.problem.gates
        given = gates.get(passed, ()) if passed else ()
        return all(
            (now.values[fact[0]] == fact[1] or fact in given) and now.is_lasting(fact)
            for fact in gates.get(edge, ())
        )

    def _is_retreat(self, now: SearchState, here: int, there: int) -> bool:
        """Whether an exit leads into the region, or to where a player from it has been before."""
        if there in now.region:
            return True
        beyond = self._far_side(now.position, (here, there))
        return beyond is not None and here in beyond

    def _far_side(self, standing: int, edge: Edge) -> set[int] | None:
        """The scenes that lie across an exit, or None if it is no bridge of the map."""
        if edge not in self._sides:
            one, other = edge
            neighbours = self.problem.neighbours

            def onward(scene: int) -> set[int]:
                return neighbours[scene] - {other} if scene == one else neighbours[scene]

            near = set(breadth_first([one], onward))
            self._sides[edge] = None if other in near else near
        side = self._sides[edge]
        if side is None or standing not in side:
            return side
        return set(range(len(self.problem.exits))) - side

    def _can_be_hidden(self, now: SearchState, scene: int) -> bool:
        return now.can_arise((self.problem.visible[scene], 0))

    def _part_behind(self, standing: int, hidden: int) -> set[int] | None:
        """The scenes that hiding one cuts off, or None if it may lie on a way to others."""
        neighbours = self.problem.neighbours
        if standing == hidden:
            is_close_up = len(neighbours[hidden]) == 1 and self.problem.exits[hidden]
            return {hidden} if is_close_up else None
        front = self._flood(standing, walls={hidden})
        if len(front & neighbours[hidden]) > 1:
            return None
        return self._flood(hidden, walls=front)

    def _flood(self, start: int, walls: set[int]) -> set[int]:
        return set(breadth_first([start], lambda scene: self.problem.neighbours[scene] - walls))

    def _closes_for_good(self, now: SearchState, number: int, scene: int) -> bool:
        (outside,) = self.problem.exits[scene]
        if self._can_be_hidden(now, outside) or (scene, outside) in self.problem.gates:
            return False
        if scene == now.position and not now.is_visible(outside):
            return False
        effects = self.index.operators[number].effects
        certain = [fact for effect in effects if not effect.when for fact in effect.sets]
        for effect in effects:
            if (self.problem.visible[scene], 0) not in effect.sets:
                continue
            after = dict([*certain, *effect.sets])
            for other in self.index.located[scene]:
                needs = self.index.operators[other].needs
                ruled_out = (after.get(v, x) != x and not now.can_arise((v, x)) for v, x in needs)
                if now.alive[other] and not any(ruled_out):
                    return False
        return True
