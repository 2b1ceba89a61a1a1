"""Where a simplified problem can be cut, and what each part must leave for later ones.

A cut at slot n (`slots.py`) parts the lower slots from the rest, and its *junction* is scene n of
the path. A cut is allowed only if all of these hold:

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

A shortfall (`tallies.py`) is made up by flags that are landmarks of its reader, and then by flags
that earlier pieces export for it. So where the exports hold, the reader's real need does.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

from escape_author.engine.budget import Deadline
from escape_author.engine.play.operators import WON, Fact, Operator
from escape_author.engine.solver.arithmetic import assignments, inputs_of
from escape_author.engine.solver.landmarks import Landmarks
from escape_author.engine.solver.pieces.slots import Slots
from escape_author.engine.solver.pieces.tallies import Shortfall
from escape_author.engine.solver.problem import Edge, Problem, is_timer
from escape_author.engine.walks import breadth_first

_NEAR = 3


class Layout:
    """The `slots` of a problem, and its `cuts`: the slots at which a piece starts, in order."""

    def __init__(
        self,
        problem: Problem,
        shortfalls: Sequence[Shortfall],
        deadline: Deadline,
        *,
        every_play: bool,
    ) -> None:
        self.problem, self._shortfalls, self._deadline = problem, shortfalls, deadline
        self.slots = slots = Slots(problem)
        self.cuts = [0]
        self.owners: dict[int, int] = {}
        """For each variable that is written, the lowest slot that does so."""
        self.exports: dict[Fact, int] = {}
        """Each with the highest slot that reads it."""
        self._short = {each.reader for each in shortfalls}
        if not slots.path:
            return
        self._join_by_variables()
        if (apart := self._export_gains()) is None:
            return
        spans = None
        # Joined pieces are new ones, to be checked again.
        while every_play and spans != len(slots.spans):
            spans = len(slots.spans)
            self._join_by_way_back()
        cuts = slots.cuts()
        if all(bisect_right(cuts, low) < bisect_right(cuts, high) for low, high in apart):
            self.cuts = cuts

    def is_required(self, fact: Fact) -> bool:
        """Whether it holds at every ending, however near the start that lies."""
        return bool(self._landmarks.common & self._latches.get(fact, 0))

    def stays_open(self, edge: Edge, visited: int) -> bool:
        """Whether an exit is open for good to a player who has been in some scene."""
        here, there = edge
        held = self._landmarks.of_scene(visited)
        is_exit = there in self.problem.exits[here] and edge not in self._short
        return is_exit and all(
            held & self._latches.get((v, x), 0)
            or (self.problem.values[v] == x and not self.slots.index.undoers((v, x)))
            for v, x in self.problem.way(here, there)
        )

    def _join_by_variables(self) -> None:
        problem, slots = self.problem, self.slots
        enders, last = slots.enders, len(slots.path) - 1
        users: dict[int, list[int]] = defaultdict(list)
        needs = [(fact, last) for fact in problem.goal]
        timed: set[int] = set()
        for operator, writes in zip(problem.operators, slots.index.writes, strict=True):
            slot = slots.of_operator[operator]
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
        for here in slots.of_scene:
            for there in problem.exits[here]:
                needs += [(fact, slots.of_edge(here, there)) for fact in problem.way(here, there)]

        if len(problem.goal) > 1:
            slots.join(last, *(slots.of_operator[operator] for operator in enders))
        asked: dict[int, int] = {}
        for fact, slot in needs:
            variable, value = fact
            if (owner := self.owners.get(variable, slot)) < slot:
                is_loose = slot > owner + _NEAR and variable not in timed
                is_export = is_loose or self._on_the_way & self._latches.get(fact, 0)
                if is_export and asked.setdefault(variable, value) == value:
                    self.exports[fact] = max(slot, self.exports.get(fact, slot))
                    continue
            users[variable].append(slot)
        for variable in self.owners:
            slots.join(*users[variable])

    def _export_gains(self) -> set[tuple[int, int]] | None:
        """Make up each shortfall, if that can be done. Returns slots that must be cut apart."""
        apart = set()
        for reader, least, gains in self._deadline.paced(self._shortfalls):
            if isinstance(reader, int):
                slot = self.slots.of_operator[self.problem.operators[reader]]
                held = self._landmarks.before[reader]
            elif reader[0] in self.slots.of_scene:
                slot, held = self.slots.of_edge(*reader), self._landmarks.of_exit(*reader)
            else:  # Only an action that loses leads there.
                continue
            spare = []
            for flag, gain in gains.items():
                if held & (bit := self._latches[flag]):
                    least -= gain
                elif (owner := self.owners[flag[0]]) < slot:
                    spare.append((not self._on_the_way & bit, owner, flag))
            for _, owner, flag in sorted(spare):
                if least > 0:
                    least -= gains[flag]
                    self.exports[flag] = max(slot, self.exports.get(flag, slot))
                    apart.add((owner, slot))
            if least > 0:
                return None
        return apart

    def _join_by_way_back(self) -> None:
        """A piece that can be entered without an export needs a way back from all its scenes."""
        slots = self.slots
        exported: dict[int, list[Fact]] = defaultdict(list)
        for fact in self.exports:
            exported[self.owners[fact[0]]].append(fact)
        scenes: dict[int, list[int]] = defaultdict(list)
        for scene, slot in slots.of_scene.items():
            scenes[slot].append(scene)
        cuts = slots.cuts()
        missing: list[Fact] = []
        for before, low, high in zip(cuts, cuts[1:], [*cuts[2:], len(slots.path)], strict=False):
            self._deadline.check()
            entry = slots.path[low]
            held = self._landmarks.of_scene(entry)
            missing += [fact for slot in range(before, low) for fact in exported[slot]]
            missing = [
                fact
                for fact in missing
                if self.exports[fact] >= low and not held & self._latches.get(fact, 0)
            ]
            inside = {s for slot in range(low, high) for s in scenes[slot]}
            inside.update(slots.path[low : high + 1])
            if missing and not self._can_retreat(inside, entry):
                slots.join(low, *(self.owners[variable] for variable, _ in missing))

    def _can_retreat(self, scenes: set[int], entry: int) -> bool:
        def from_where(there: int) -> Iterator[int]:
            entrances = self.problem.entrances[there]
            return (s for s in entrances if s in scenes and self.stays_open((s, there), s))

        is_calm = self.slots.patrolled.isdisjoint(scenes)
        return is_calm and len(breadth_first([entry], from_where)) == len(scenes)

    @cached_property
    def _latches(self) -> dict[Fact, int]:
        """Each with a bit of its own.

        What needs another value of a variable cannot undo this, unless it first sets it itself.
        """
        operators = self.problem.operators

        def cannot_undo(operator: Operator, fact: Fact) -> bool:
            others = (x for v, x in operator.needs if v == fact[0] and x != fact[1])
            if is_timer(operator) or fact in operator.writes():
                return False
            return next(others, None) is not None

        needed = [
            *self.slots.index.needers,
            *self.problem.goal,
            *((v, 1) for v in self.problem.visible),
        ]
        needed += [fact for gate in self.problem.gates.values() for fact in gate]
        needed += [flag for each in self._shortfalls for flag in each.gains]
        latches = (
            fact
            for fact in self._deadline.paced(dict.fromkeys(needed))
            if self.problem.values[fact[0]] != fact[1]
            and all(cannot_undo(operators[n], fact) for n in self.slots.index.undoers(fact))
        )
        return {fact: 1 << number for number, fact in enumerate(latches)}

    @cached_property
    def _on_the_way(self) -> int:
        """The latches that the farthest ending needs."""
        slots = self.slots
        final = [op for op in slots.enders if slots.of_operator[op] == len(slots.path) - 1]
        return self._landmarks.of_endings(final) if final else 0

    @cached_property
    def _landmarks(self) -> Landmarks:
        return Landmarks(self.slots.index, self._deadline, self._latches)
