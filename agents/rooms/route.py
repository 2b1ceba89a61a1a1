"""The route that `efficiency` measures an escape against."""

from functools import lru_cache
from typing import NamedTuple

from escape_author.engine.design.mechanisms import mechanisms_of
from escape_author.engine.errors import NoAnswerError
from escape_author.engine.play.game import Game
from escape_author.engine.solver import Notebook, find_plan

ROUTES_ALLOWED = 4

_STEPS_IN_AN_EXPERIMENT = 2  # One to try a control, and one to undo that.


class Route(NamedTuple):
    """The best win found that sees its clues, but for `assumed_codes` that have none to see.

    `experiments` are the further steps that it takes to try each control which it leaves alone.
    """

    actions: tuple[str, ...]
    is_proved: bool
    assumed_codes: int
    experiments: int

    @property
    def steps(self) -> int:
        return len(self.actions) + self.experiments


@lru_cache(maxsize=64)
def shortest_route(start: Game, walkthrough: tuple[str, ...], budget: float) -> Route:
    """The solver's plan, unless the search was cut short and `walkthrough` does better."""
    try:
        plan = find_plan(start, budget=budget)
    except NoAnswerError:
        plan = None
    if plan is None or plan.cut_short:
        guesses = _guesses(start, walkthrough)
        if plan is None or (guesses, len(walkthrough)) < (len(plan.assumed), len(plan.actions)):
            return Route(walkthrough, False, guesses, _experiments(start, walkthrough))
    return Route(plan.actions, plan.optimal, len(plan.assumed), _experiments(start, plan.actions))


def _guesses(start: Game, actions: tuple[str, ...]) -> int:
    notebook, guesses = Notebook.start(start), 0
    for action in actions:
        step = notebook.game.step(action, numbers=False)
        guesses += notebook.guesses(step)
        notebook = notebook.after(step)
    return guesses


def _experiments(start: Game, actions: tuple[str, ...]) -> int:
    """A player cannot know which controls of a mechanism matter without trying them all."""
    untried: set[str] = set()
    for mechanism in mechanisms_of(start.room):
        controls = {
            f"click({start.room.item_of[press].name})"
            for press in mechanism.presses
            if any(wait.verb == "click" for wait in press.waits)
        }
        if not controls.isdisjoint(actions):
            untried |= controls.difference(actions)
    return _STEPS_IN_AN_EXPERIMENT * len(untried)
