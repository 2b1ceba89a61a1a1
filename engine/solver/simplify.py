"""Preprocessing: drop what is unreachable, constant or irrelevant, before any search.

Scenery, unused clues and switches that nothing depends on vanish here, and with them the
exponential number of states that they would add.
"""

from escape_author.engine.budget import Deadline
from escape_author.engine.play.operators import WON, Effect, Fact, Operator
from escape_author.engine.solver.implied_needs import without_implied_needs
from escape_author.engine.solver.problem import Problem
from escape_author.engine.solver.relaxed import Reach, reach
from escape_author.engine.solver.relevance import Relevance


def simplify(problem: Problem, deadline: Deadline, *, keep_harm: bool = False) -> Problem:
    """An equivalent problem, with its operators in an order in which they first become possible.

    With `keep_harm`, every operator stays that can influence the goal, so the same states are
    dead ends. Without, only those stay that can help: taking the others out of a plan leaves a
    plan, since they bring about no fact that is needed.
    """
    deadline.check()
    possible = reach(problem)
    changing = {variable for (variable, _), support in possible.facts.items() if support}
    operators = [
        _without_constants(operator, possible, changing)
        for operator in deadline.paced(possible.operators)
    ]
    operators = without_implied_needs(problem, operators, deadline)
    relevance = Relevance(problem, operators, keep_harm=keep_harm)
    relevance.include(facts=problem.goal)
    scenes = relevance.scenes & possible.scenes.keys()

    variables = relevance.variables
    kept = dict.fromkeys([WON[0], *problem.visible, *sorted(variables)])
    numbers = {old: new for new, old in enumerate(kept)}

    def renumber(facts: tuple[Fact, ...]) -> tuple[Fact, ...]:
        return tuple([(numbers[v], x) for v, x in facts if v in variables])

    def renumbered(operator: Operator) -> Operator:
        effects = [
            Effect(e.when and renumber(e.when), sets, e.fires)
            for e in operator.effects
            if (sets := renumber(e.sets))
        ]
        return operator.reworded(renumber(operator.needs), tuple(effects))

    return Problem(
        rules=problem.rules,
        exits=tuple(
            tuple(there for there in destinations if there in scenes) if here in scenes else ()
            for here, destinations in enumerate(problem.exits)
        ),
        visible=tuple(numbers[variable] for variable in problem.visible),
        position=problem.position,
        values=tuple(problem.values[variable] for variable in kept),
        operators=tuple(
            renumbered(op) for op in deadline.paced(operators) if op in relevance.operators
        ),
        goal=renumber(problem.goal),
        origins=tuple(kept),
    )


def _without_constants(operator: Operator, possible: Reach, changing: set[int]) -> Operator:
    needs = tuple([fact for fact in operator.needs if fact[0] in changing])
    overwritten = changing.intersection([f[0] for f in operator.writes() if f not in needs])
    effects = []
    for effect in operator.effects:
        sets = tuple([fact for fact in effect.sets if fact[0] in overwritten])
        if sets:
            effects.append(Effect(effect.when, sets, effect.fires))
    if any(effect.when for effect in effects):
        effects = [each for effect in effects if (each := _possible(effect, possible, changing))]
    return operator.reworded(needs, tuple(effects))


def _possible(effect: Effect, possible: Reach, changing: set[int]) -> Effect | None:
    if not all(map(possible.facts.__contains__, effect.when)):
        return None
    if changing.issuperset(variable for variable, _ in effect.when):
        return effect
    return effect._replace(when=tuple(fact for fact in effect.when if fact[0] in changing))
