"""Preprocessing: drop what is unreachable, constant or irrelevant, before any search.

Scenery, unused clues and switches that nothing depends on vanish here, and with them the
exponential number of states that they would add.
"""

from collections.abc import Iterable
from functools import lru_cache

from escape_author.engine.budget import Deadline
from escape_author.engine.play.operators import LOST, WON, Effect, Operator
from escape_author.engine.solver.arithmetic import may_write
from escape_author.engine.solver.implied_needs import without_implied_needs
from escape_author.engine.solver.problem import Problem, can_end, can_lose, is_timer
from escape_author.engine.solver.relaxed import Reach, reach
from escape_author.engine.solver.relevance import Relevance
from escape_author.engine.solver.renumbering import Renumbering


def simplify(
    problem: Problem, deadline: Deadline, *, keep_harm: bool = False, keep_waits: bool = True
) -> Problem:
    """An equivalent problem, with its operators in an order in which they first become possible.

    With `keep_harm`, every operator stays that can influence the goal, so the same states are
    dead ends. Without, only those stay that can help: taking the others out of a plan leaves a
    plan, since they bring about no fact that is needed. What is sure to lose is never a help, and
    a loss is no dead end, so it goes either way.

    Where waiting matters, any action is a way to wait, and all stay. Without `keep_waits` they do
    not, and the problem is equivalent only for a player who can `WAIT`.
    """
    deadline.check()
    known = _results_for(problem)
    key = keep_harm, keep_waits and any(map(is_timer, problem.operators))
    if key not in known:
        known[key] = _simplified(problem, deadline, *key)
    return known[key]


@lru_cache(maxsize=1)
def _results_for(problem: Problem) -> dict[tuple[bool, bool], Problem]:
    """Cutting, proving and planning ask for the same one in turn."""
    return {}


def _simplified(problem: Problem, deadline: Deadline, keep_harm: bool, keep_waits: bool) -> Problem:
    assert problem.exact is None
    possible = reach(problem)
    changing = {variable for (variable, _), support in possible.facts.items() if support}
    operators = [
        _without_constants(operator, possible, changing)
        for operator in deadline.paced(_possible_operators(problem, possible))
    ]
    if LOST in possible.facts:
        operators = [operator for operator in operators if not _is_sure_to_lose(operator)]
    operators = without_implied_needs(problem, operators, deadline)
    relevance = Relevance(problem, operators, keep_harm=keep_harm)
    relevance.include(facts=problem.goal)
    if keep_waits and any(is_timer(op) and not can_lose(op) for op in relevance.operators):
        for operator in operators:
            if not (operator.observes or is_timer(operator)):
                relevance.keep(operator)
        relevance.include()
    scenes = relevance.scenes & possible.scenes.keys()

    variables = relevance.variables
    timers = {op.transitions[0] for op in relevance.operators if problem.clocks and is_timer(op)}
    clocks = {name: clock for name, clock in problem.clocks.items() if name in timers}
    counts = (clock.variable for clock in clocks.values())
    kept = dict.fromkeys([WON[0], *problem.visible, *sorted(variables), *counts])
    numbers = {old: new for new, old in enumerate(kept)}

    new = Renumbering({variable: numbers[variable] for variable in variables})

    def is_kept(here: int, there: int) -> bool:
        gate = problem.gates.get((here, there), ())
        return here in scenes and there in scenes and all(map(possible.facts.__contains__, gate))

    gates = {
        edge: new.facts(fact for fact in facts if fact[0] in changing)
        for edge, facts in problem.gates.items()
        if is_kept(*edge)
    }
    return Problem(
        rules=problem.rules,
        exits=tuple(
            tuple(there for there in destinations if is_kept(here, there))
            for here, destinations in enumerate(problem.exits)
        ),
        visible=tuple(numbers[variable] for variable in problem.visible),
        position=problem.position,
        values=tuple(problem.values[variable] for variable in kept),
        operators=tuple(
            new.operator(op) for op in deadline.paced(operators) if op in relevance.operators
        ),
        goal=new.facts(problem.goal),
        origins=tuple(kept),
        gates={edge: facts for edge, facts in gates.items() if facts},
        clocks={
            name: each._replace(variable=numbers[each.variable]) for name, each in clocks.items()
        },
    )


def _possible_operators(problem: Problem, possible: Reach) -> Iterable[Operator]:
    if problem.values[LOST[0]] == LOST[1]:
        return ()
    if possible.problem is problem:
        return possible.operators
    exact = dict(zip(possible.problem.operators, problem.operators, strict=False))
    return [exact[operator] for operator in possible.operators if operator in exact]


def _is_sure_to_lose(operator: Operator) -> bool:
    loses = any(LOST in effect.sets and not effect.when for effect in operator.effects)
    return loses and not (can_end(operator) or is_timer(operator))


def _without_constants(operator: Operator, possible: Reach, changing: set[int]) -> Operator:
    needs = tuple([fact for fact in operator.needs if fact[0] in changing])
    # A timer may fire just after another has changed what it needs.
    unchanged = () if is_timer(operator) else needs
    overwritten = changing.intersection([f[0] for f in may_write(operator) if f not in unchanged])
    effects = []
    for when, sets, fires, updates, moves_to in operator.effects:
        sets = tuple([fact for fact in sets if fact[0] in overwritten])
        if sets or updates or moves_to is not None:
            effects.append(Effect(when, sets, fires, updates, moves_to))
    if any(effect.when for effect in effects):
        effects = [each for effect in effects if (each := _possible(effect, possible, changing))]
    return operator.reworded(needs, tuple(effects))


def _possible(effect: Effect, possible: Reach, changing: set[int]) -> Effect | None:
    if not all(map(possible.facts.__contains__, effect.when)):
        return None
    if changing.issuperset(variable for variable, _ in effect.when):
        return effect
    return effect._replace(when=tuple(fact for fact in effect.when if fact[0] in changing))
