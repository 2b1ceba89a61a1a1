"""Explicit-state breadth-first search.

This is the best way for a mechanism of up to some hundred thousand states with no pattern for a
diagram to use, such as sliding tiles. The win that it finds is the shortest.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import accumulate

from escape_author.engine.budget import OutOfMemoryError, Work
from escape_author.engine.play.operators import LOST, Operator
from escape_author.engine.solver.arithmetic import footprint
from escape_author.engine.solver.exhaustive.machine import DigitMachine, Digits
from escape_author.engine.solver.problem import PlanStep, as_step

MOST_STATES = 600_000
_MOST_BITS = 1_000
_MOST_EDGES = 12_000_000
_TESTS_PER_TURN = 20_000
_MOST_MEMOISED = 4_096
_TESTS_PER_COMPUTED_STEP = 30

_Effect = tuple[int, int, int, int]
"""The bits that it reads and their value, then the bits that it keeps and those that it sets."""

_Computed = Callable[[int], int]
"""From a state to the next, for a step that does more than set bits."""

_Table = dict[int, list[tuple[list[_Effect] | _Computed, PlanStep]]]
"""The steps that are possible, by the value of the bits that they read."""


class Enumeration:
    """The state graph in full. A state is one integer, with the scene in its lowest bits."""

    def __init__(self, machine: DigitMachine) -> None:
        problem = machine.problem
        self._machine = machine
        self._widths = [(size - 1).bit_length() for size in machine.sizes]
        self._offsets = list(accumulate(self._widths, initial=len(problem.exits).bit_length()))
        if self._offsets[-1] > _MOST_BITS:
            raise OutOfMemoryError
        self._scene_bits = (1 << self._offsets[0]) - 1
        self._options = self._options_by_scene()
        self._goal = (0, 1) if machine.goal is None else self._field(machine.goal)
        self._states = [self._field(machine.start)[1] | problem.position]
        self._numbers = {self._states[0]: 0}
        self._sources: list[list[int]] = [[]]
        self._wins: list[int] = []
        self._expanded = self._edges = 0
        self._distances: dict[int, int] | None = None

    def find_win(self) -> Work[list[PlanStep] | None]:
        while not self._wins and self._expanded < len(self._states):
            self._expand_some()
            yield
        return self._steps_to(self._wins[0]) if self._wins else None

    def find_dead_end(self) -> Work[list[PlanStep] | None]:
        """The shortest play to a state with no win."""
        yield from self._classify()
        assert self._distances is not None
        loss = self._machine.digits([LOST])
        bits, is_over = (0, 1) if loss is None else self._field(loss)
        going = (number for number, state in enumerate(self._states) if state & bits != is_over)
        lost = (number for number in going if number not in self._distances)
        return None if (first := next(lost, None)) is None else self._steps_to(first)

    def _classify(self) -> Work[None]:
        """Find every state, and how far it is from a win."""
        while self._expanded < len(self._states):
            self._expand_some()
            yield
        if self._distances is None:
            distances, queue = dict.fromkeys(self._wins, 0), list(self._wins)
            for count, number in enumerate(queue):
                for source in self._sources[number]:
                    if source not in distances:
                        distances[source] = distances[number] + 1
                        queue.append(source)
                if not count % _TESTS_PER_TURN:
                    yield
            self._distances = distances

    def rank(self, scene: int, values: Sequence[int]) -> float | None:
        """After `find_dead_end`: the steps to a win, or infinity; None for a state not met."""
        digits = self._machine.read(values)
        number = None if digits is None else self._numbers.get(self._field(digits)[1] | scene)
        if number is None or self._distances is None:
            return None
        return self._distances.get(number, float("inf"))

    def count_so_far(self) -> int:
        return len(self._states)

    def _field(self, digits: Digits) -> tuple[int, int]:
        mask = sum((1 << self._widths[digit]) - 1 << self._offsets[digit] for digit in digits)
        return mask, sum(value << self._offsets[digit] for digit, value in digits.items())

    def _options_by_scene(self) -> list[list[tuple[int, _Table]]]:
        """The cases of one action mostly read the same bits, so they are looked up, not tried."""
        machine = self._machine
        tables: dict[int | None, dict[int, _Table]] = defaultdict(dict)

        def add(
            scene: int | None, needs: Digits, effects: list[_Effect] | _Computed, step: PlanStep
        ) -> None:
            reads, needed = self._field(needs)
            tables[scene].setdefault(reads, {}).setdefault(needed, []).append((effects, step))

        for operator, needs, effects, is_plain in machine.rules:
            fields = [(*self._field(each.when), *self._field(each.sets)) for each in effects]
            packed = [(reads, held, ~written, sets) for reads, held, written, sets in fields]
            add(
                operator.scene,
                needs,
                packed if is_plain else self._computed(operator),
                as_step(operator),
            )
        for (here, there), gate in machine.gates.items():
            add(here, gate, [(0, 0, ~self._scene_bits, there)], there)
        scenes = range(len(machine.problem.exits))
        return [[*tables[scene].items(), *tables[None].items()] for scene in scenes]

    def _computed(self, operator: Operator) -> _Computed:
        """The game's own step, on the variables that it can touch, and memoised on their bits."""
        problem, places = self._machine.problem, self._machine.places
        touched = footprint(operator).union([LOST[0]], *map(footprint, problem.firings))
        touched.update(clock.variable for clock in problem.timers)
        fields = [
            (v, self._offsets[digit], self._field({digit: 0})[0], codes, list(codes))
            for v in touched & places.keys()
            for digit, codes in [places[v]]
        ]
        bits = self._field({places[v][0]: 0 for v, *_ in fields})[0] | self._scene_bits

        @lru_cache(maxsize=_MOST_MEMOISED)
        def step(state: int) -> int:
            values = list(problem.values)
            for variable, offset, mask, _, value_of in fields:
                values[variable] = value_of[(state & mask) >> offset]
            after = problem.run(operator, state & self._scene_bits, values)
            for variable, offset, _, codes, _ in fields:
                after |= codes[values[variable]] << offset
            return after

        return lambda state: state & ~bits | step(state & bits)

    def _successors(self, state: int) -> list[tuple[int, PlanStep]]:
        found = []
        for reads, table in self._options[state & self._scene_bits]:
            if (held := state & reads) in table:
                for effects, step in table[held]:
                    if callable(effects):
                        found.append((effects(state), step))
                        continue
                    after = state
                    for watched, wanted, keeps, sets in effects:
                        if state & watched == wanted:
                            after = after & keeps | sets
                    found.append((after, step))
        return found

    def _expand_some(self) -> None:
        states, numbers, sources = self._states, self._numbers, self._sources
        if len(states) > MOST_STATES or self._edges > _MOST_EDGES:
            raise OutOfMemoryError
        tests, (goal_bits, goal) = 0, self._goal
        step_cost = 0 if self._machine.problem.rules.is_propositional else _TESTS_PER_COMPUTED_STEP
        while tests < _TESTS_PER_TURN and self._expanded < len(states):
            source, state = self._expanded, states[self._expanded]
            if state & goal_bits == goal:
                self._wins.append(source)
            successors = self._successors(state)
            for after, _ in successors:
                if (number := numbers.get(after)) is None:
                    numbers[after] = len(states)
                    states.append(after)
                    sources.append([source])
                else:
                    sources[number].append(source)
            self._expanded += 1
            self._edges += len(successors)
            tests += 10 + len(self._options[state & self._scene_bits]) + step_cost * len(successors)

    def _steps_to(self, number: int) -> list[PlanStep]:
        steps = []
        while number:
            state, number = self._states[number], self._sources[number][0]
            steps.append(dict(self._successors(self._states[number]))[state])
        return steps[::-1]
