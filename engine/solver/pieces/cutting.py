"""Cutting a problem into pieces, each with its own numbers for variables and scenes."""

from bisect import bisect_right
from collections.abc import Callable
from itertools import islice
from math import inf

from escape_author.engine.budget import Deadline
from escape_author.engine.play.guards import Derived
from escape_author.engine.play.operators import WON, Fact, Operator, Rules
from escape_author.engine.records import replace
from escape_author.engine.solver.arithmetic import Test, assignments, footprint
from escape_author.engine.solver.pieces.layout import Layout
from escape_author.engine.solver.pieces.piece import Piece, with_shared_problems
from escape_author.engine.solver.pieces.tallies import without_grades, without_tallies
from escape_author.engine.solver.problem import Problem, can_end, look
from escape_author.engine.solver.renumbering import Renumbering
from escape_author.engine.solver.simplify import simplify

FEWEST_PIECES = 3


def cut(
    problem: Problem,
    deadline: Deadline,
    *,
    keep_harm: bool = False,
    marked: Callable[[Operator], bool] | None = None,
) -> list[Piece]:
    """The pieces of a problem in the order of play, or none if it has too few.

    Pieces that are alike share one problem, but a `marked` operator is like no unmarked one.
    """
    whole = simplify(without_grades(problem), deadline, keep_harm=keep_harm, keep_waits=False)
    forms = filter(None, [without_tallies(whole), (whole, [])])
    layouts = (Layout(*form, deadline, every_play=keep_harm) for form in forms)
    if not (layout := next((each for each in layouts if len(each.cuts) >= FEWEST_PIECES), None)):
        return []
    parts = [_Part(layout, low) for low in layout.cuts]

    def part_at(slot: int) -> _Part:
        return parts[bisect_right(layout.cuts, slot) - 1]

    for scene, slot in layout.slots.of_scene.items():
        part_at(slot).scenes.append(scene)
    for operator, slot in layout.slots.of_operator.items():
        part_at(slot).operators.append(operator)
    for fact, slot in layout.exports.items():
        if (owner := part_at(layout.owners[fact[0]])) is not part_at(slot):
            owner.exports.append(fact)
    early = next((part.low for part in parts[:-1] if any(map(can_end, part.operators))), inf)
    highs = [*layout.cuts[1:], len(layout.slots.path)]
    pieces = (part.piece(high, part.low >= early) for part, high in zip(parts, highs, strict=True))
    return list(with_shared_problems(deadline.paced(pieces), marked))


class _Part:
    """What lies in the slots from `low` up to the next cut."""

    def __init__(self, layout: Layout, low: int) -> None:
        self.layout, self.whole, self.low = layout, layout.problem, low
        self.entry = layout.slots.path[low]
        self.scenes: list[int] = []
        self.operators: list[Operator] = []
        self.exports: list[Fact] = []

    def piece(self, high: int, ends_early: bool) -> Piece:
        layout, whole = self.layout, self.whole
        junctions = layout.slots.path[self.low : high + 1]
        scenes = list(dict.fromkeys([*self.scenes, *junctions]))
        places = {scene: number for number, scene in enumerate(scenes)}
        edges = [(s, there) for s in scenes for there in whole.exits[s] if there in places]
        clocks = [whole.firings[op] for op in self.operators if op in whole.firings]
        is_last = high == len(layout.slots.path)

        used = {WON[0], *(clock.variable for clock in clocks)}.union(
            *map(footprint, self.operators)
        )
        used.update(v for edge in edges for v, _ in whole.gates.get(edge, ()))
        used.update(whole.visible[scene] for scene in scenes)
        used.update(variable for variable, _ in (whole.goal if is_last else self.exports))
        own = sorted(
            (v for v in used if self.low <= layout.owners.get(v, self.low) < high),
            key=whole.origins.__getitem__,
        )
        numbers = {variable: number for number, variable in enumerate(own)}
        new = Renumbering(numbers, places)
        values = [whole.values[variable] for variable in own]

        def always_shown() -> int:
            values.append(1)
            return len(values) - 1

        visible = [numbers.get(whole.visible[scene]) or always_shown() for scene in scenes]
        exits: list[list[int]] = [[] for _ in scenes]
        for here, there in edges:
            exits[places[here]].append(places[there])
        gates = {(places[a], places[b]): new.facts(whole.gates.get((a, b), ())) for a, b in edges}
        operators = tuple(map(new.operator, self.operators))
        timers = {
            clock.timer.transition: clock._replace(
                variable=numbers[clock.variable],
                guard=clock.guard._replace(
                    scenes=clock.guard.scenes
                    and frozenset(places[s] for s in clock.guard.scenes if s in places)
                ),
            )
            for clock in clocks
        }
        origins = [whole.origins[variable] for variable in own]
        inner = Problem(
            _rules_for(whole.rules, origins, values, operators),
            tuple(map(tuple, exits)),
            tuple(visible),
            places[self.entry],
            tuple(values),
            operators,
            new.facts(whole.goal) if is_last else (WON,),
            gates={edge: facts for edge, facts in gates.items() if facts},
            clocks=timers,
            is_piece=True,
        )

        def leaving_with(exports: list[Fact]) -> Problem:
            finish = look(places[junctions[-1]], new.facts(exports), WON)
            return inner if is_last else replace(inner, operators=(*operators, finish))

        problem = leaving_with(self.exports)
        required = [fact for fact in self.exports if layout.is_required(fact)]
        is_exact = required == self.exports
        relaxed = None if ends_early else problem if is_exact else leaving_with(required)
        written = {
            numbers[v]: whole.origins[v]
            for v in (*filter(layout.owners.__contains__, own), *(c.variable for c in clocks))
            if whole.origins[v] < len(whole.rules.variables)
        }
        watched = self.low > 0 and any(self.entry in (c.guard.scenes or ()) for c in clocks)
        piece = Piece(problem, relaxed, is_exact, scenes, written, watched, None, problem.operators)
        return self._with_outside(piece) if self.low and problem.waiting_matters else piece

    def _with_outside(self, piece: Piece) -> Piece:
        layout, whole, entry, problem = self.layout, self.whole, self.entry, piece.problem
        slots = layout.slots
        behind = [s for s in sorted(slots.neighbours[entry]) if slots.of_scene[s] < self.low]
        open_ways = (
            scene
            for scene in behind
            if layout.stays_open((entry, scene), entry)
            and layout.stays_open((scene, entry), entry)
            and scene not in slots.patrolled
        )
        lasting = list(islice(open_ways, 1))
        shown = problem.visible[problem.position]
        is_shown = problem.values[shown] and shown not in piece.origins
        can_leave = not set(behind).isdisjoint(whole.exits[entry]) or entry in slots.leading_back
        if not is_shown or (can_leave and not lasting):
            return piece
        outside, exits = len(piece.scenes), [*problem.exits, (problem.position,)]
        exits[problem.position] += (outside,) if lasting else ()
        problem = replace(
            problem,
            exits=tuple(exits),
            visible=(*problem.visible, len(problem.values)),
            values=(*problem.values, 1),
        )
        scenes = [*piece.scenes, (lasting or behind)[0]]
        return piece._replace(problem=problem, scenes=scenes, outside=outside)


def _rules_for(
    rules: Rules, origins: list[int], values: list[int], operators: tuple[Operator, ...]
) -> Rules:
    """What the analyses ask of a problem's rules, in a piece's numbers. They cannot be played."""
    tests = (each for op in operators for each in assignments(op) if isinstance(each, Test))
    smaller = replace(
        rules,
        variables=tuple(rules.variables[v] for v in origins if v < len(rules.variables)),
        initial=tuple(values),
        operators=operators,
        sizes={n: rules.sizes[v] for n, v in enumerate(origins) if v in rules.sizes},
        derived=tuple(dict.fromkeys(Derived(*test[:3]) for test in tests)),
        timers=(),
    )
    vars(smaller)["is_propositional"] = rules.is_propositional
    return smaller
