"""Playing without a plan, to see cheaply what can happen. It never shows that something cannot.

The player always does what they have done least often, and starts again when the game is over or
has shown nothing new for long. In a mechanism that fires nearly every transition at once, where
the prover would need a search for each.
"""

from collections import Counter
from collections.abc import Iterable
from random import Random

from escape_author.engine.budget import Deadline
from escape_author.engine.format.room import Transition
from escape_author.engine.play.operator_table import OperatorTable
from escape_author.engine.play.operators import WON, Operator, holds
from escape_author.engine.solver.problem import Problem

_FEW = 3
_LEAST_PATIENCE = 600


def not_seen_firing(
    problem: Problem, transitions: Iterable[Transition], deadline: Deadline
) -> list[Transition]:
    """Those of some transitions that were never about to fire. The play is always the same.

    It leaves most of the time to the prover, and a few transitions altogether.
    """
    unseen: dict[Transition | None, None] = dict.fromkeys(transitions)
    if len(unseen) <= _FEW:
        return list(filter(None, unseen))
    deadline = deadline.share(0.2)
    table, chance, uses = OperatorTable(problem.operators), Random(0), Counter[Operator | int]()
    scene, values, idle = problem.position, list(problem.values), 0
    patience = max(_LEAST_PATIENCE, len(problem.operators) // 2)
    while unseen and idle < patience and deadline.remaining:
        able, left = list(table.applying(scene, values)), len(unseen)
        for operator in able:
            for effect in operator.active_effects(values):
                unseen.pop(effect.fires, None)
        ways = (there for there in problem.exits[scene] if values[problem.visible[there]])
        options: list[Operator | int] = [*able, *ways]
        choice = min(options, key=lambda each: uses[each] + 2 * chance.random(), default=scene)
        if isinstance(choice, int):
            scene = choice
        else:
            choice.apply(values)
        idle = idle + 1 if len(unseen) == left and uses[choice] else 0
        uses[choice] += 1
        if not options or holds([WON], values) or idle == patience // 2:
            scene, values = problem.position, list(problem.values)
    return list(filter(None, unseen))
