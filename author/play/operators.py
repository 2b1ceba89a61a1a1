"""From a step that was played back to the rule behind it."""

from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game, Step
from escape_author.engine.play.operators import Operator, holds


def operator_of(before: Game, step: Step) -> Operator | None:
    """None for a move or a failure. A craft is typed in either order, and compiled in one."""
    if step.action is None or step.outcome != "success":
        return None
    orders = (step.action, Action(step.action.verb, step.action.arguments[::-1]))
    operators = (each for order in orders for each in before.rules.operators_of(order))
    return next((each for each in operators if holds(each.needs, before.values)), None)
