"""Where a simplified problem can be cut, and what each part must leave for later ones.

Take a shortest path from the player to the farthest ending, with exits and forced moves as
undirected edges. Each scene, exit and operator gets a *slot*: the number of a scene on that path.
A cut at slot n parts the lower slots from the rest, and its *junction* is scene n of the path. A
cut is allowed only if all of these hold:

- Every way from one side to the other passes the junction.
- No variable is written on both sides, but for the one that says whether the game has ended.
- Nothing before the cut reads a variable that is written after it.
- What is written before the cut is read after it only as a need of an action or an exit, never by a
  timer, a sum or the condition of an effect. Such a fact is an *export* of its writer's part. All
  ask for one value of it, and no timer can take that away.
- Where `every_play` matters: a player who can be past the junction without an export has a lasting
  way back to fetch it.
- No timer counts on both sides, and none that moves the player counts at the junction.

A *latch* is a fact that nothing can undo. An export is *required* if it is a latch and a landmark
of the goal. Any other weakens what a piece proves, so unless the farthest ending needs it, it
crosses a cut only to a distant reader.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import accumulate, count

from escape_author.engine.budget import Deadline
from escape_author.engine.play.operators import WON, Fact, Operator
from escape_author.engine.solver.arithmetic import assignments, inputs_of
from escape_author.engine.solver.index import OperatorIndex
from escape_author.engine.solver.landmarks import Landmarks
from escape_author.engine.solver.problem import Edge, Problem, can_end, destinations, is_timer
from escape_author.engine.walks import breadth_first, path_to

_NEAR = 3


class Layout:
    """The slots of a problem, and its `cuts`: the slots at which a piece starts, in order."""

    def __init__(self, problem: Problem, deadline: Deadline, *, every_play: bool) -> None:
        self.problem, self._deadline = problem, deadline
        self.cuts = [0]
        self.scene_slots: dict[int, int] = {}
        self.operator_slots: dict[Operator, int] = {}
        self.owners: dict[int, int] = {}
        """For each variable that is written, the lowest slot that does so."""
        self.exports: dict[Fact, int] = {}
        """Each with the highest slot that reads it."""
        self.leading_back: set[int] = set()
        """The scenes from which an action can move the player to a lower slot."""
        self._spans: list[tuple[int, int]] = []
        enders = [operator for operator in problem.operators if can_end(operator)]
        movers = [operator for operator in problem.operators if destinations(operator)]
        self.patrolled = {s for op in movers if is_timer(op) for s in self._places_of(op)}
        """The scenes from which a timer can move the player."""
        if not enders or not all(map(self._places_of, movers)):
            return
        if any(operator.scene is None for operator in enders):
            return
        self._lay_out_map(enders, movers)
        scenes = {scene for op in problem.operators for scene in (op.scene, *destinations(op))}
        if len(self.path) > 1 and scenes <= {None, *self.scene_slots}:
            self._place_operators()
            self._join_by_variables(enders)
            spans = None
            # Joined pieces are new ones, to be checked again.
            while every_play and spans != len(self._spans):
                spans = len(self._spans)
                self._join_by_way_back()
            self.cuts = self._allowed_cuts()

    def edge_slot(self, here: int, there: int) -> int:
        return min(self.scene_slots[here], self.scene_slots[there])

    def is_required(self, fact: Fact) -> bool:
        """Whether it holds at every ending, however near the start that lies."""
        return bool(self._landmarks.common & self._latches.get(fact, 0))

    def stays_open(self, edge: Edge, visited: int) -> bool:
        """Whether an exit is open for good to a player who has been in some scene."""
        here, there = edge
        held = self._landmarks.of_scene(visited)
        return there in self.problem.exits[here] and all(
            held & self._latches.get((v, x), 0)
            or (self.problem.values[v] == x and not self._index.undoers((v, x)))
            for v, x in self.problem.way(here, there)
        )

    def _places_of(self, operator: Operator) -> Iterable[int]:
        """The scenes in which it can happen, or none if it can anywhere."""
        if operator.scene is not None:
            return (operator.scene,)
        clock = self.problem.firings.get(operator)
        return (clock and clock.guard.scenes) or ()

    def _join(self, *slots: int) -> None:
        if (low := min(slots)) < (high := max(slots)):
            self._spans.append((low, high))

    def _allowed_cuts(self) -> list[int]:
        changes = [0] * (len(self.path) + 2)
        for low, high in self._spans:
            changes[low + 1] += 1
            changes[high + 1] -= 1
        return [slot for slot, spans in enumerate(accumulate(changes[:-2])) if not spans]

    def _lay_out_map(self, enders: list[Operator], movers: list[Operator]) -> None:
        neighbours = self.neighbours = [set(each) for each in self.problem.neighbours]
        for operator in movers:
            for here in self._places_of(operator):
                for there in destinations(operator):
                    neighbours[here].add(there)
                    neighbours[there].add(here)
        came_from = breadth_first([self.problem.position], neighbours.__getitem__)
        endings = {operator.scene for operator in enders}
        last = next((s for s in reversed(came_from) if s in endings), self.problem.position)
        self.path = path_to(last, came_from)
        on_path = dict(zip(self.path, count()))
        self.scene_slots |= on_path

        def off_path(here: int) -> Iterator[int]:
            return (there for there in neighbours[here] if there not in on_path)

        for scene in came_from:
            if scene not in self.scene_slots:
                branch = breadth_first([scene], off_path)
                ends = [on_path[s] for here in branch for s in neighbours[here] if s in on_path]
                self.scene_slots |= dict.fromkeys(branch, min(ends))
                self._join(min(ends), max(min(ends), max(ends) - 1))

    def _place_operators(self) -> None:
        """One that works anywhere goes where its needs are first met, or its effects first read."""
        slots = self.scene_slots
        first_written: dict[Fact, int] = {}
        for operator, writes in zip(self.problem.operators, self._index.writes, strict=True):
            places = [scene for scene in self._places_of(operator) if scene in slots]
            ends = [slots[scene] for scene in destinations(operator) if scene in slots]
            if operator.scene is not None:
                here = slots[operator.scene]
                found = [min(here, there) for there in ends] or [here]
                self.leading_back.update([operator.scene] if min(found) < here else [])
            elif places:
                found = [*(slots[scene] for scene in places), *ends]
                if ends:
                    found += [slots[s] - 1 for s in places if self.path[slots[s]] == s and slots[s]]
            else:
                met = [first_written[fact] for fact in operator.needs if fact in first_written]
                found = [max(met) if met else self._first_reader(writes)]
            self._join(*found)
            self.operator_slots[operator] = found[0]
            for fact in writes:
                first_written.setdefault(fact, found[0])

    def _first_reader(self, writes: list[Fact]) -> int:
        problem = self.problem
        scenes = [problem.operators[n].scene for fact in writes for n in self._index.needers[fact]]
        scenes += [edge[0] for v, _ in writes for edge, _ in problem.gated_by.get(v, ())]
        slots = (self.scene_slots[scene] for scene in scenes if scene in self.scene_slots)
        return min(slots, default=0)

    def _join_by_variables(self, enders: list[Operator]) -> None:
        problem, last = self.problem, len(self.path) - 1
        users: dict[int, list[int]] = defaultdict(list)
        needs = [(fact, last) for fact in problem.goal]
        timed: set[int] = set()
        for operator, writes in zip(problem.operators, self._index.writes, strict=True):
            slot = self.operator_slots[operator]
            read = [v for effect in operator.effects for v, _ in effect.when]
            read += [v for update in assignments(operator) for v in inputs_of(update)]
            if is_timer(operator):
                read += [v for v, _ in operator.needs]
                timed.update(v for v, _ in writes)
            else:
                needs += [(fact, slot) for fact in operator.needs]
            for variable, _ in writes:
                self.owners[variable] = min(slot, self.owners.get(variable, slot))
                users[variable].append(slot)
            for variable in read:
                users[variable].append(slot)
        self.owners.pop(WON[0], None)
        for here in self.scene_slots:
            for there in problem.exits[here]:
                needs += [(fact, self.edge_slot(here, there)) for fact in problem.way(here, there)]

        final = [op for op in enders if self.operator_slots[op] == last]
        on_the_way = self._landmarks.of_endings(final) if final else 0
        if len(problem.goal) > 1:
            self._join(last, *(self.operator_slots[operator] for operator in enders))
        asked: dict[int, int] = {}
        for fact, slot in needs:
            variable, value = fact
            if (owner := self.owners.get(variable, slot)) < slot:
                is_loose = slot > owner + _NEAR and variable not in timed
                is_export = is_loose or on_the_way & self._latches.get(fact, 0)
                if is_export and asked.setdefault(variable, value) == value:
                    self.exports[fact] = max(slot, self.exports.get(fact, slot))
                    continue
            users[variable].append(slot)
        for variable in self.owners:
            self._join(*users[variable])

    def _join_by_way_back(self) -> None:
        """A piece that can be entered without an export needs a way back from all its scenes."""
        exported: dict[int, list[Fact]] = defaultdict(list)
        for fact in self.exports:
            exported[self.owners[fact[0]]].append(fact)
        scenes: dict[int, list[int]] = defaultdict(list)
        for scene, slot in self.scene_slots.items():
            scenes[slot].append(scene)
        cuts = self._allowed_cuts()
        missing: list[Fact] = []
        for before, low, high in zip(cuts, cuts[1:], [*cuts[2:], len(self.path)], strict=False):
            self._deadline.check()
            entry = self.path[low]
            held = self._landmarks.of_scene(entry)
            missing += [fact for slot in range(before, low) for fact in exported[slot]]
            missing = [
                fact
                for fact in missing
                if self.exports[fact] >= low and not held & self._latches.get(fact, 0)
            ]
            inside = {s for slot in range(low, high) for s in scenes[slot]}
            inside.update(self.path[high : high + 1])
            if missing and not self._can_retreat(inside, entry):
                self._join(low, *(self.owners[variable] for variable, _ in missing))

    def _can_retreat(self, scenes: set[int], entry: int) -> bool:
        def from_where(there: int) -> Iterator[int]:
            entrances = self.problem.entrances[there]
            return (s for s in entrances if s in scenes and self.stays_open((s, there), s))

        is_calm = self.patrolled.isdisjoint(scenes)
        return is_calm and len(breadth_first([entry], from_where)) == len(scenes)

    @cached_property
    def _index(self) -> OperatorIndex:
        return OperatorIndex(self.problem)

    @cached_property
    def _latches(self) -> dict[Fact, int]:
        """Each with a bit of its own. What needs another value of a variable cannot undo this."""
        operators = self.problem.operators

        def cannot_undo(operator: Operator, fact: Fact) -> bool:
            others = (x for v, x in operator.needs if v == fact[0] and x != fact[1])
            return not is_timer(operator) and next(others, None) is not None

        needed = [*self._index.needers, *self.problem.goal, *((v, 1) for v in self.problem.visible)]
        needed += [fact for gate in self.problem.gates.values() for fact in gate]
        latches = (
            fact
            for fact in self._deadline.paced(dict.fromkeys(needed))
            if self.problem.values[fact[0]] != fact[1]
            and all(cannot_undo(operators[n], fact) for n in self._index.undoers(fact))
        )
        return {fact: 1 << number for number, fact in enumerate(latches)}

    @cached_property
    def _landmarks(self) -> Landmarks:
        return Landmarks(self._index, self._deadline, self._latches)
