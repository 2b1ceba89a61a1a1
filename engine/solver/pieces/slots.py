"""The order in which the parts of a simplified problem are played.

Take a shortest path from the player to the farthest ending, with exits and forced moves as
undirected edges. Each scene, exit and operator gets a *slot*: a position on that path.

A *wing* is a part of the map that touches the path at just one scene. A scene with several is a
*hub*, and is on the path once for each wing and once more. So a wing has a slot of its own, which
leads from the hub to the hub. Any order of the wings, and any of the hub's slots for one of its own
operators, is sound: a poor choice only leaves fewer cuts.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import accumulate, count

from escape_author.engine.play.operators import WON, Fact, Operator
from escape_author.engine.solver.arithmetic import footprint
from escape_author.engine.solver.index import OperatorIndex
from escape_author.engine.solver.problem import Problem, can_end, destinations, is_timer
from escape_author.engine.walks import breadth_first, path_to

_FEWEST_WINGS = 4


class Slots:
    """The slots of a problem. Its `path` is empty if it has none."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.path: list[int] = []
        self.of_scene: dict[int, int] = {}
        """For a hub, the last."""
        self.of_operator: dict[Operator, int] = {}
        self.leading_back: set[int] = set()
        """The scenes from which an action can move the player to a lower slot."""
        self.spans: list[tuple[int, int]] = []
        """Each has the lowest and the highest of some slots that must be in one piece."""
        self._first: dict[int, int] = {}
        """The first slot of each scene on the path."""
        self.enders = [operator for operator in problem.operators if can_end(operator)]
        movers = [operator for operator in problem.operators if destinations(operator)]
        self.patrolled = {s for op in movers if is_timer(op) for s in self._places_of(op)}
        """The scenes from which a timer can move the player."""
        if not self.enders or not all(map(self._places_of, movers)):
            return
        if any(operator.scene is None for operator in self.enders):
            return
        self._lay_out_map(movers)
        scenes = {scene for op in problem.operators for scene in (op.scene, *destinations(op))}
        if len(self.path) > 1 and scenes <= {None, *self.of_scene}:
            self.index = OperatorIndex(problem)
            self._place_operators()
        else:
            self.path = []

    def of_edge(self, here: int, there: int) -> int:
        return min(self.of_scene[here], self.of_scene[there])

    def join(self, *slots: int) -> None:
        if (low := min(slots)) < (high := max(slots)):
            self.spans.append((low, high))

    def cuts(self) -> list[int]:
        """The slots that are not joined to the one before."""
        changes = [0] * (len(self.path) + 2)
        for low, high in self.spans:
            changes[low + 1] += 1
            changes[high + 1] -= 1
        return [slot for slot, spans in enumerate(accumulate(changes[:-2])) if not spans]

    def _places_of(self, operator: Operator) -> Iterable[int]:
        """The scenes in which it can happen, or none if it can anywhere."""
        if operator.scene is not None:
            return (operator.scene,)
        clock = self.problem.firings.get(operator)
        return (clock and clock.guard.scenes) or ()

    def _lay_out_map(self, movers: list[Operator]) -> None:
        neighbours = self.neighbours = [set(each) for each in self.problem.neighbours]
        for operator in movers:
            for here in self._places_of(operator):
                for there in destinations(operator):
                    neighbours[here].add(there)
                    neighbours[there].add(here)
        came_from = breadth_first([self.problem.position], neighbours.__getitem__)
        endings = {operator.scene for operator in self.enders}
        last = next((s for s in reversed(came_from) if s in endings), self.problem.position)
        on_path = dict(zip(path_to(last, came_from), count()))

        def off_path(here: int) -> Iterator[int]:
            return (there for there in neighbours[here] if there not in on_path)

        # Operators are in an order in which they become possible.
        latest = {operator.scene: n for n, operator in enumerate(self.problem.operators)}
        wings: dict[int, list[tuple[int, list[int]]]] = defaultdict(list)
        branches, seen = [], set(on_path)
        for scene in came_from:
            if scene not in seen:
                seen.update(branch := list(breadth_first([scene], off_path)))
                ends = {s for here in branch for s in neighbours[here] if s in on_path}
                branches.append((branch, sorted(ends, key=on_path.__getitem__)))
                if len(ends) == 1 and (done := max(latest.get(s, -1) for s in branch)) >= 0:
                    wings[min(ends)].append((done, branch))
        for scene in on_path:
            self._first[scene] = len(self.path)
            for _, wing in sorted(wings[scene]) if len(wings[scene]) >= _FEWEST_WINGS else ():
                self.of_scene |= dict.fromkeys(wing, len(self.path))
                self.path.append(scene)
            self.of_scene[scene] = len(self.path)
            self.path.append(scene)
        for branch, touched in branches:
            if branch[0] not in self.of_scene:
                low = self.of_scene[touched[0]]
                self.of_scene |= dict.fromkeys(branch, low)
                self.join(low, max(low, self._first[touched[-1]] - 1))

    def _place_operators(self) -> None:
        """One that works anywhere goes where its needs are first met, or its effects first read."""
        slots, first = self.of_scene, self._first
        first_written: dict[Fact, int] = {}
        due = self._due_slots() if len(self.path) > len(first) else {}
        for number, operator in enumerate(self.problem.operators):
            places = [scene for scene in self._places_of(operator) if scene in slots]
            ends = [slots[scene] for scene in destinations(operator) if scene in slots]
            if (scene := operator.scene) is not None:
                here = slots[scene]
                found = [min(here, there) for there in ends]
                self.leading_back.update([scene] if min(found, default=here) < here else [])
                found = found or [max(first.get(scene, here), min(here, due.get(number, here)))]
            elif places:
                junctions = [first[scene] for scene in places if scene in first]
                found = [*(slots[scene] for scene in places), *junctions, *ends]
                found += [slot - 1 for slot in junctions if slot and ends]
            else:
                met = [first_written[fact] for fact in operator.needs if fact in first_written]
                found = [max(met) if met else self._first_reader(self.index.writes[number])]
            self.join(*found)
            self.of_operator[operator] = found[0]
            for fact in self.index.writes[number]:
                first_written.setdefault(fact, found[0])

    def _due_slots(self) -> dict[int, int]:
        """For the operators of hubs, by number: the first slot that depends on what they write."""
        problem, slots = self.problem, self.of_scene
        writers: dict[int, list[int]] = defaultdict(list)
        used = [
            (self.of_edge(here, there), variable)
            for here in slots
            for there in problem.exits[here]
            for variable, _ in problem.way(here, there)
        ]
        for number, operator in enumerate(problem.operators):
            scene = operator.scene
            if scene is None or self._first.get(scene, slots[scene]) < slots[scene]:
                for variable, _ in () if can_end(operator) else self.index.writes[number]:
                    writers[variable].append(number)
            else:
                used += [(slots[scene], variable) for variable in footprint(operator) - {WON[0]}]
        due: dict[int, int] = {}
        for slot, variable in sorted(used):
            pending = writers.pop(variable, [])
            for number in pending:
                if number not in due:
                    due[number] = slot
                    for each in footprint(problem.operators[number]):
                        pending += writers.pop(each, ())
        return due

    def _first_reader(self, writes: list[Fact]) -> int:
        problem = self.problem
        scenes = [problem.operators[n].scene for fact in writes for n in self.index.needers[fact]]
        scenes += [edge[0] for v, _ in writes for edge, _ in problem.gated_by.get(v, ())]
        return min((self.of_scene[scene] for scene in scenes if scene in self.of_scene), default=0)
