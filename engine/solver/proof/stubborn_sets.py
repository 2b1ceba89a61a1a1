"""Partial-order reduction: which of the possible actions need to be tried at all.

A set of operators is *stubborn* if, whatever the player does outside it first,

- its disabled members stay disabled, and
- each enabled member gives the same result whether it comes before all that or after.

Any play that uses a member can then be reordered to start with an enabled member. So if the set
holds every way to some goal fact, trying only its enabled members loses no win. A landmark that
nothing can undo serves as well: if it is false it has never held, so every win has yet to get it.

It hides no dead end either, provided that enabled members also stay within reach (`every_play`).
Take a play that ends in a dead end. If it uses a member, start with that one. If not, start with
the first action of a shortest win in the reduced graph: the play still works after it, and still
ends in a dead end, as all that follows a dead end is one. Either the play or the distance to the
win has shrunk, so this cannot go on for ever, and the reduced graph has a state with no win.

A set whose enabled members are all irreversible need not hold a way to the goal: one of them can
be put in front of any play, and they cannot be repeated to postpone the others for ever.

With timers, sets are built only while none is running, and no enabled member may start one. A
timer that a member could disturb is a member too, and so never runs first. Others may, and a member
that is moved to the front then leaves a step missing from their count. So the arguments hold for a
player who can `WAIT` in its place; `reduced_graph.py` says what follows for a real one.
"""

from collections.abc import Iterator

from escape_author.engine.budget import Deadline
from escape_author.engine.play.operators import WON, Fact
from escape_author.engine.solver.landmarks import Landmarks, bits
from escape_author.engine.solver.problem import LOOK, can_end, can_lose
from escape_author.engine.solver.proof.reversibility import Reversibility
from escape_author.engine.solver.proof.search_state import FORGOTTEN, SearchState
from escape_author.engine.solver.symmetry import Symmetries

_GOOD_ENOUGH = 2
_FEW_TO_TRY = 4
_MOST_TO_WEIGH = 64
_MANY_OPERATORS = 300


class _NoReductionError(Exception):
    """The set would have to hold everything, or more than the caller has use for."""


class StubbornSets:
    """The choice of operators to try in each state."""

    def __init__(
        self, reversibility: Reversibility, *, every_play: bool, prunes: bool = True
    ) -> None:
        """Unless it `prunes`, it leaves out only what is symmetric."""
        self.prunes = prunes
        self.index = reversibility.index
        self.symmetries = Symmetries(self.index.problem)
        self.reversibility = reversibility
        self.every_play = every_play
        self._irreducible: dict[tuple[frozenset[int], bytes], list[int]] = {}
        self._landmarks: list[Fact] | None = None

    def can_go_alone(self, now: SearchState, number: int) -> bool:
        """Whether an enabled operator may be applied without trying anything else first.

        Knowing more loses no win, so where only wins matter a look always may.
        """
        operator = self.index.operators[number]
        if not self.every_play and operator.action == LOOK and not can_end(operator):
            return True
        if now.is_running or not self.prunes:
            return False
        return now.is_irreversible(number) and self._enabled_members(now, [number], 1) is not None

    def distinct(self, now: SearchState, numbers: list[int]) -> list[int]:
        """Some enabled operators, with only one of each symmetric set."""
        if now.barred:
            return numbers
        return self.symmetries.distinct(numbers, now.values.__getitem__, now.is_in_play)

    def choices(self, now: SearchState, deadline: Deadline) -> list[int] | None:
        """The operators to try, or None if every operator and every way out must be.

        To try all that is enabled is always sound. So where that was the answer in one state of a
        machine of counters, it is cached for the others, which may be thousands.
        """
        operators = map(self.index.operators.__getitem__, now.candidates)
        if now.is_running or not all(any(e.updates for e in op.effects) for op in operators):
            return self._smallest(now, deadline)
        key = frozenset(now.candidates), bytes(now.alive)
        if key in self._irreducible and not now.ways_out():
            return self._irreducible[key]
        found = self._smallest(now, deadline)
        if found and key[0] == set(found):
            self._irreducible[key] = found
        return found

    def _smallest(self, now: SearchState, deadline: Deadline) -> list[int] | None:
        best: list[int] | None = None
        is_reduced = self.prunes and not now.is_running
        if is_reduced and (near := self._towards_landmark(now, deadline)) is not None:
            return near
        for seeds, holds_goal in self._seeds(now) if is_reduced else ():
            deadline.check()
            if best is not None and len(best) <= (0 if holds_goal else _GOOD_ENOUGH):
                break
            most = len(now.alive) if best is None else len(best) - 1
            found = self._enabled_members(now, seeds, most)
            if found is not None and (holds_goal or all(map(now.is_irreversible, found))):
                best = found
        return best

    def _towards_landmark(self, now: SearchState, deadline: Deadline) -> list[int] | None:
        """A small set for the next landmark. That for a distant goal is as large as the room."""
        index = self.index
        if now.barred or len(index.operators) < _MANY_OPERATORS:
            return None
        if self._landmarks is None:
            written = dict.fromkeys(fact for writes in index.writes for fact in writes)
            latches = [f for f in written if index.needers[f] and not index.undoers(f)]
            marks = {fact: 1 << number for number, fact in enumerate(latches)}
            self._landmarks = [latches[n] for n in bits(Landmarks(index, deadline, marks).common)]
        unmet = ((v, x) for v, x in self._landmarks if now.values[v] not in (x, FORGOTTEN))
        fact = next(unmet, None)
        return fact and self._enabled_members(now, index.achievers[fact], _FEW_TO_TRY)

    def _seeds(self, now: SearchState) -> Iterator[tuple[list[int], bool]]:
        for fact in () if now.barred else self.index.problem.goal:
            if now.values[fact[0]] != fact[1]:
                yield self.index.achievers[fact], True
        for number in self.distinct(now, now.candidates):
            if now.is_irreversible(number):
                yield [number], False

    def _enabled_members(self, now: SearchState, seeds: list[int], most: int) -> list[int] | None:
        try:
            return _StubbornSet(self, now, most).grow(seeds)
        except _NoReductionError:
            return None


class _StubbornSet:
    """One stubborn set, grown from its seeds until it has over `most` enabled members."""

    def __init__(self, reduction: StubbornSets, now: SearchState, most: int) -> None:
        self.index = reduction.index
        self.problem = reduction.index.problem
        self.reversibility = reduction.reversibility
        self.every_play = reduction.every_play
        self.now = now
        self.most = most
        self.members: set[int] = set()
        self.enabled: dict[int, None] = {}
        self.groups: dict[int, list[int]] = {}
        self.unchecked: list[int] = []
        self.sealed: set[int] = set()
        self.written: set[int] = set()
        self.way_back_is_safe = False

    def grow(self, seeds: list[int]) -> list[int]:
        self.add(seeds)
        for number in self.unchecked:
            if number in self.enabled:
                self.keep_independent(number)
            else:
                self.keep_disabled(number)
        return list(self.enabled)

    def add(self, *groups: list[int]) -> None:
        """Many operators share a group, so each group is gone through only once."""
        for group in groups:
            if id(group) in self.groups:
                continue
            self.groups[id(group)] = group
            for number in group:
                if number not in self.members and self.now.is_in_play(number):
                    self.members.add(number)
                    self.unchecked.append(number)
                    if self.now.is_enabled(number):
                        self.enabled[number] = None
                        if len(self.enabled) > self.most:
                            raise _NoReductionError

    def keep_independent(self, number: int) -> None:
        operator = self.index.operators[number]
        if len(self.problem.goal) > 1 and can_end(operator):
            raise _NoReductionError  # It would cut short whatever else the goal asks for.
        if can_lose(operator) or self.now.can_start_timer(number):
            raise _NoReductionError
        self.written.update(
            variable for variable, _ in self.index.writes[number] if variable != WON[0]
        )
        self.add(*self.index.disturbed_groups(number))
        if number in self.reversibility.shuts_off:
            if not self.reversibility.is_local(self.now, number):
                raise _NoReductionError
            for scene in sorted(self.reversibility.shuts_off[number] or ()):
                self.add(self.index.located[scene])
            self.add(self.reversibility.movers)
        if self.every_play:
            self.add(*self.index.disabling_groups(number))
            if operator.scene is not None:
                self.add(self.reversibility.shut_off_by[operator.scene])
                self.protect_way_back()

    def protect_way_back(self) -> None:
        if self.way_back_is_safe:
            return
        self.way_back_is_safe = True
        exits, hiders = self.reversibility.dangers(self.now)
        self.add(hiders)
        for here, there in exits:
            if not self.keep_shut(here, there):
                self.keep_out_of(here)

    def keep_shut(self, here: int, there: int) -> bool:
        """Add all that could meet one unmet need of an exit. False if it has none."""
        unmet = [(v, x) for v, x in self.problem.way(here, there) if self.now.values[v] != x]
        if unmet:
            self.add(self.index.achievers[unmet[0]])
        return bool(unmet)

    def keep_disabled(self, number: int) -> None:
        """Add all that could meet one unmet condition. Any will do; the cheapest is chosen."""
        operator = self.index.operators[number]
        if operator.scene in self.sealed:
            return
        unmet = [fact for fact in operator.needs if self.now.values[fact[0]] != fact[1]]
        if unmet:
            self.add(self.index.achievers[min(unmet, key=self.cost_of_blocking)])
        elif operator.scene is not None:
            self.keep_out_of(operator.scene)

    def cost_of_blocking(self, fact: Fact) -> tuple[bool, bool, int, int]:
        if id(self.index.achievers[fact]) in self.groups:
            return False, fact[0] not in self.written, 0, 0
        if (count := len(self.index.achievers[fact])) > _MOST_TO_WEIGH:
            return True, fact[0] not in self.written, count, count
        new = [
            n
            for n in self.index.achievers[fact]
            if self.now.is_in_play(n) and n not in self.members
        ]
        return bool(new), fact[0] not in self.written, sum(map(self.now.is_enabled, new)), len(new)

    def keep_out_of(self, scene: int) -> None:
        """Add all that could open one of the hidden scenes and gates which bar every way there."""
        if scene in self.now.ahead:
            raise _NoReductionError  # A move could get there, and a move out disturbs everything.
        queue = [scene]
        for here in queue:
            if here in self.sealed:
                continue
            self.sealed.add(here)
            self.add(self.reversibility.movers_to[here])
            if self.now.is_visible(here):
                queue += [s for s in self.problem.entrances[here] if not self.keep_shut(s, here)]
            else:
                self.add(self.index.achievers[self.problem.visible[here], 1])
