"""Dropping the plain states and transitions that no play reaches.

A projection cannot know that an item is hidden, or its tool not yet found, in some of its states.
"""

from escape_author.engine.budget import Deadline
from escape_author.engine.causes.firing_order import Firings
from escape_author.engine.plain_export.comparison import EquivalenceCheck
from escape_author.engine.plain_export.state_minimisation import PlainState, PlainStates
from escape_author.engine.play.game import Game
from escape_author.engine.solver import reach


def pruned(
    states: PlainStates, plain: Game, played: EquivalenceCheck, deadline: Deadline
) -> PlainStates:
    """`plain` was written from `states`. What has not been `played` is put to the prover."""
    firings = Firings(reach(plain))
    kept: dict[str, dict[int, PlainState]] = {name: {} for name in states}
    pending = [(name, 0) for name in states]
    for name, number in pending:
        if number not in kept[name]:
            state, written = states[name][number], plain.room.item_named[name].states[number]
            edges = [
                edge
                for edge, transition in zip(state.edges, written.transitions, strict=True)
                if transition in played.fired
                or (not played.complete and firings.may_fire(transition, deadline))
            ]
            kept[name][number] = PlainState(state.shows, edges)
            pending += [target for _, sets in edges for target in sets.items()]
    numbers = {name: {old: new for new, old in enumerate(sorted(kept[name]))} for name in kept}

    def renumbered(state: PlainState) -> PlainState:
        edges = [(e, {n: numbers[n][to] for n, to in sets.items()}) for e, sets in state.edges]
        return PlainState(state.shows, edges)

    return {name: [renumbered(kept[name][old]) for old in numbers[name]] for name in kept}
