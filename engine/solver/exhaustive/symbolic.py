"""The symbolic prover: forwards from the start to every state, then backwards from the wins.

A state that is met forwards and not backwards is a dead end. Sets of states are binary decision
diagrams, so the cost follows their regularity and not their number. This is the best way for large
mechanisms whose parts all interact, such as lights that switch their neighbours.
"""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain

from oxidd.util import DDMemoryError

from escape_author.engine.budget import Deadline, OutOfBudgetError, OutOfMemoryError, Work
from escape_author.engine.play.operators import LOST, Fact, Operator
from escape_author.engine.solver.exhaustive.encoding import Encoding, States
from escape_author.engine.solver.exhaustive.fixpoint import Fixpoint, Transfer
from escape_author.engine.solver.exhaustive.machine import DigitMachine, DigitRule
from escape_author.engine.solver.problem import LOOK, WALK, PlanStep, as_step


@contextmanager
def _out_of_nodes() -> Iterator[None]:
    try:
        yield
    except DDMemoryError:
        raise OutOfMemoryError from None


class SymbolicSearch:
    """A machine's reachable states, and those of them from which the goal can be reached.

    With `must_look`, nothing else can be done while an operator that only looks is possible.
    """

    @_out_of_nodes()
    def __init__(
        self, machine: DigitMachine, deadline: Deadline, *, must_look: bool = False
    ) -> None:
        self._machine = machine
        self._deadline = deadline
        self._must_look = must_look
        self._bundles = _bundled(machine.rules)
        joined = (rule for bundle in self._bundles if bundle[1:] for rule in bundle)
        self._encoding = encoding = Encoding(machine, joined, deadline)
        self._scenes = range(len(machine.problem.exits))
        self._goal = encoding.where(machine.goal)
        self._operators: list[Transfer] = []
        self._moves: list[Transfer] = []
        self._shortcuts: list[Transfer] = []
        seeds = [encoding.none for _ in self._scenes]
        seeds[machine.problem.position] = encoding.where(machine.start)
        self._start = seeds[machine.problem.position]
        self._reached = Fixpoint(seeds, [encoding.all for _ in self._scenes], encoding.none)
        self._forwards = self._go_forwards()
        self._is_complete = False
        self._live: Fixpoint | None = None

    def find_win(self) -> Work[list[PlanStep] | None]:
        return _within_memory(self._find(self._goal))

    def find_dead_end(self) -> Work[list[PlanStep] | None]:
        """A play whose last step leaves no win."""
        return _within_memory(self._find_dead_end())

    def find_need_for(self, is_help: Callable[[Operator], bool]) -> Work[list[PlanStep] | None]:
        """A play without help, whose last step leaves only wins with help."""
        return _within_memory(self._find_need_for(is_help))

    @_out_of_nodes()
    def rank(self, scene: int, values: Sequence[int]) -> float | None:
        """After `find_dead_end`: a number that some step lowers by more than any walk is long,
        until the game is won. It is infinite if that cannot be, and None for a state not met.
        """
        state = self._encoding.where(self._machine.read(values))
        if self._live is None or not (state & self._reached.known[scene]).satisfiable():
            return None
        if not (state & self._live.known[scene]).satisfiable():
            return float("inf")
        layer = self._live.first_layer(scene, state)
        return layer.number * len(self._scenes) if layer else 0

    @_out_of_nodes()
    def find_win_with(self, facts: Iterable[Fact]) -> Work[list[PlanStep] | None]:
        """A play after which some of the goal's facts hold, whatever becomes of the others."""
        return _within_memory(self._find(self._encoding.where(self._machine.digits(facts))))

    def count_so_far(self) -> int:
        return sum(map(self._encoding.count, self._reached.known))

    def _find(self, goal: States) -> Work[list[PlanStep] | None]:
        for scene in chain(self._scenes, self._forwards):
            if (wins := self._reached.known[scene] & goal).satisfiable():
                return self._trace(scene, wins)
            yield
        self._check_complete()
        return None

    def _find_dead_end(self) -> Work[list[PlanStep] | None]:
        if self._live is None:
            self._live = yield from self._go_backwards(self._operators)
        is_over = self._encoding.where(self._machine.digits([LOST]))
        return self._first_play_into([~(states | is_over) for states in self._live.known])

    def _find_need_for(self, is_help: Callable[[Operator], bool]) -> Work[list[PlanStep] | None]:
        helped = yield from self._go_backwards(self._operators)
        aids = [edge for edge in self._operators if is_help(edge.rules[0].operator)]
        alone = yield from self._go_backwards(
            [e for e in self._operators if not is_help(e.rules[0].operator)]
        )
        stuck = [self._encoding.none for _ in self._scenes]
        for aid in aids:
            # Help can be had only once, so where it is on offer the play has had none.
            on_offer = aid.relation.reversed().image(self._encoding.all)
            stuck[aid.here] |= on_offer & helped.known[aid.here] & ~alone.known[aid.here]
            yield
        return self._first_play_into(stuck)

    def _go_forwards(self) -> Iterator[int]:
        yield from self._build_edges()
        for walks in (self._shortcuts, self._moves):
            yield from self._timed(self._reached.grow([*self._operators, *walks]))
        self._is_complete = True

    def _check_complete(self) -> None:
        """A search that an exception has ended looks exhausted, and must not pass for finished."""
        if not self._is_complete:
            raise OutOfBudgetError

    def _go_backwards(self, operators: list[Transfer]) -> Work[Fixpoint]:
        for _ in self._forwards:
            yield
        self._check_complete()
        reached = self._reached.known
        live = Fixpoint([states & self._goal for states in reached], reached, self._encoding.none)
        for walks in (self._shortcuts, self._moves):
            for _ in self._timed(live.grow(map(Transfer.reversed, [*operators[::-1], *walks]))):
                yield
        return live

    def _timed(self, steps: Iterator[int]) -> Iterator[int]:
        """The library cannot be interrupted, so a step starts only if one like the last fits."""
        while True:
            self._encoding.check_memory()
            started = time.thread_time()
            if (scene := next(steps, None)) is None:
                return
            self._deadline.check(needed=time.thread_time() - started)
            yield scene

    def _build_edges(self) -> Iterator[int]:
        machine, encoding = self._machine, self._encoding
        free = [encoding.all for _ in self._scenes]
        for rule in machine.rules:
            if self._must_look and rule.operator.action == LOOK:
                for scene in self._scenes_of(rule.operator):
                    free[scene] &= ~encoding.where(rule.needs)
        minds_scene = any(timer.scenes is not None for timer in machine.timers)
        for bundle in self._bundles:
            operator = bundle[0].operator
            anywhere = None if minds_scene else encoding.relations(bundle, None)
            for scene in self._scenes_of(operator):
                may = encoding.all if operator.action == LOOK else free[scene]
                for there, relation in (anywhere or encoding.relations(bundle, scene)).items():
                    relation = relation._replace(before=relation.before & may)
                    there = scene if there is None else there
                    self._operators.append(Transfer(bundle, scene, there, relation))
                yield scene
        ways: list[dict[int, States]] = [{} for _ in self._scenes]
        for (here, there), gate in machine.gates.items():
            ways[here][there] = free[here] & encoding.where(gate)
        self._moves += self._walks(ways)
        if not self._must_look:  # There it matters which way a walk takes.
            busy = {machine.problem.position, *(rule.operator.scene for rule in machine.rules)}
            yield from _bypass(ways, [scene for scene in self._scenes if scene not in busy])
            self._shortcuts += self._walks(ways)

    def _scenes_of(self, operator: Operator) -> Sequence[int]:
        return self._scenes if operator.scene is None else [operator.scene]

    def _walks(self, ways: list[dict[int, States]]) -> Iterator[Transfer]:
        for here, exits in enumerate(ways):
            for there, is_open in exits.items():
                yield Transfer((), here, there, self._encoding.guard(is_open))

    def _first_play_into(self, targets: list[States]) -> list[PlanStep] | None:
        """A play that ends as soon as it comes to one of the targets."""
        met = []
        for scene in self._deadline.paced(self._scenes):
            if (states := targets[scene] & self._reached.known[scene]).satisfiable():
                layer = self._reached.first_layer(scene, states)
                if layer is None:
                    return []
                met.append((layer.number, scene, states & layer.reached))
        if not met:
            return None
        # No target was met in an earlier layer, so the play passes none.
        _, scene, states = min(met, key=lambda each: each[0])
        return self._trace(scene, states)

    def _trace(self, scene: int, states: States) -> list[PlanStep]:
        """The steps to one of some states that were met forwards."""
        steps: list[PlanStep] = []
        while layer := self._reached.first_layer(scene, states):
            self._deadline.check()
            edge, after = layer.edge, self._encoding.one_of(states & layer.reached)
            scene, states = edge.here, edge.relation.reversed().image(after) & layer.source
            if not edge.rules:
                steps.append(edge.there)
                continue
            if edge.rules[1:]:
                states = self._encoding.one_of(states & self._earliest(scene, states))
            steps.append(as_step(self._case_between(edge, states, after)))
        return steps[::-1]

    def _earliest(self, scene: int, states: States) -> States:
        layer = self._reached.first_layer(scene, states)
        return layer.reached if layer else self._start

    def _case_between(self, edge: Transfer, before: States, after: States) -> Operator:
        for rule in self._deadline.paced(edge.rules[:-1]):
            if (before & self._encoding.where(rule.needs)).satisfiable():
                relation = self._encoding.relations([rule], edge.here).get(edge.there)
                if relation and relation.image(before) == after:
                    return rule.operator
        return edge.rules[-1].operator


def _bundled(rules: list[DigitRule]) -> list[list[DigitRule]]:
    """An action is one step of the search, however many cases it has."""
    cases: dict[object, list[DigitRule]] = {}
    for number, rule in enumerate(rules):
        action, scene = rule.operator.action, rule.operator.scene
        cases.setdefault(number if action in (LOOK, WALK) else (action, scene), []).append(rule)
    return list(cases.values())


def _bypass(ways: list[dict[int, States]], idle: list[int]) -> Iterator[int]:
    """Join the exits into each idle scene with those out of it, unless that makes many more.

    A corridor then costs one step, not one for each scene. This only saves time: a last search
    with the real exits adds whatever the shortcuts missed.
    """
    entrances: list[set[int]] = [set() for _ in ways]
    for here, exits in enumerate(ways):
        for there in exits:
            entrances[there].add(here)
    for scene in idle:
        sources, onward = sorted(entrances[scene]), ways[scene]
        if len(sources) * len(onward) > len(sources) + len(onward) + 2:
            continue
        for here in sources:
            way_in = ways[here].pop(scene)
            for there, way_on in onward.items():
                if there != here:
                    through = way_in & way_on
                    ways[here][there] = through | ways[here].get(there, through)
                    entrances[there].add(here)
        for there in onward:
            entrances[there].discard(scene)
        ways[scene] = {}
        yield scene


def _within_memory(search: Work[list[PlanStep] | None]) -> Work[list[PlanStep] | None]:
    with _out_of_nodes():
        return (yield from search)
