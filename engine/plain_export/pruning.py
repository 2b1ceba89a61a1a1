"""Dropping the mirrored states and transitions that no play reaches.

A machine cannot know that an item is hidden, or its tool not yet found, in some of its states.
"""

from escape_author.engine.budget import Deadline
from escape_author.engine.plain_export.comparison import Comparison
from escape_author.engine.plain_export.firings import Firings
from escape_author.engine.plain_export.state_minimisation import Copy
from escape_author.engine.play.game import Game


def pruned(
    copies: dict[str, list[Copy]], plain: Game, played: Comparison, deadline: Deadline
) -> dict[str, list[Copy]]:
    """`plain` was written from `copies`. What has not been `played` is put to the prover."""
    firings = Firings(plain, deadline)
    kept: dict[str, dict[int, Copy]] = {name: {} for name in copies}
    pending = [(name, 0) for name in copies]
    for name, number in pending:
        if number not in kept[name]:
            copy, state = copies[name][number], plain.room.item_named[name].states[number]
            turns = [
                turn
                for turn, transition in zip(copy.turns, state.transitions, strict=True)
                if transition in played.fired
                or (not played.complete and firings.may_fire(transition))
            ]
            kept[name][number] = Copy(copy.shows, turns)
            pending += [target for _, sets in turns for target in sets.items()]
    numbers = {name: {old: new for new, old in enumerate(sorted(kept[name]))} for name in kept}

    def renumbered(copy: Copy) -> Copy:
        turns = [(t, {n: numbers[n][to] for n, to in sets.items()}) for t, sets in copy.turns]
        return Copy(copy.shows, turns)

    return {name: [renumbered(kept[name][old]) for old in numbers[name]] for name in kept}
