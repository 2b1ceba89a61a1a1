"""Exits to a part of the room that has no ending and no way back.

The proof gives one cause, and none while a slip leaves it in doubt. These hold whatever was meant,
since no trigger or wait can give a scene an exit.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from escape_author.author.lint.findings import Findings
from escape_author.author.lint.logic.play import Play
from escape_author.engine import solver
from escape_author.engine.budget import OutOfBudgetError
from escape_author.engine.format.room import Exit, Transition
from escape_author.engine.play.guards import Guard
from escape_author.engine.walks import breadth_first

_MOST_TRIED = 10


class DeadEnd(NamedTuple):
    """An exit, with words for what is wrong and what to do."""

    way: Exit
    slip: str
    advice: str


def dead_ends(play: Play, findings: Findings) -> Iterator[DeadEnd]:
    """Those that a player can take."""
    from escape_author.engine.causes.edits import add_way_back

    if any(_leads_out(each.transition) for each in play.game.room.timers):
        return
    scenes, problem = play.game.room.scenes, play.possible.problem
    numbers = problem.rules.scene_numbers
    hopeful = [
        number
        for number, scene in enumerate(scenes)
        if ("exit" in findings.doubts and findings.has_error_in(scene.span))
        or any(_leads_out(t) for i in scene.items for state in i.states for t in state.transitions)
    ]
    live = breadth_first(hopeful, problem.entrances.__getitem__)
    drops = [
        (n, way) for n in live for way in scenes[n].exits if numbers[way.destination] not in live
    ]
    with suppress(OutOfBudgetError):
        for here, way in drops[:_MOST_TRIED]:
            guard = problem.rules.guards.get(way, Guard())
            needs = guard.within(here, (problem.visible[numbers[way.destination]], 1))
            if needs is not None and solver.can_hold(problem, needs, here, play.deadline):
                edit = add_way_back(play.game.room, scenes[here], way)
                yield DeadEnd(way, edit.slip, edit.advice)


def _leads_out(transition: Transition) -> bool:
    return transition.wins or any(each.role == "occupied" for each in transition.writes)
