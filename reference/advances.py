"""The solver's hint: the cheapest way to a step that cannot be undone and keeps a win possible."""

from collections import deque
from collections.abc import Iterator
from functools import lru_cache
from time import monotonic
from typing import NamedTuple

from escape_author.engine.actions import Action
from escape_author.engine.errors import NoAnswerError
from escape_author.engine.game import Game
from escape_author.engine.operators import Operator, holds
from escape_author.reference.priorities import Priorities

_Goal = tuple[str, Action]


class _Way(NamedTuple):
    """A moment that is `steps` away. `first` is the first action on the way that is not a move."""

    game: Game
    steps: int
    first: _Goal | None


def next_advance(game: Game, budget: float) -> _Goal | None:
    """The scene and action to make for; None if the game is proved lost.

    Ways are ordered by how many actions without progress they need (nearly always none), then by
    the priority of the step that they end in, then by length.
    """
    deadline = monotonic() + budget
    winnable = _can_win(game, budget)
    if winnable is False:
        return None
    priorities = Priorities(game)
    layer, seen = [_Way(game, 0, None)], {(game.position, game.values)}
    while layer and winnable:
        advances: list[tuple[int, int, int, _Way]] = []
        idle: dict[tuple[int, tuple[int, ...]], _Way] = {}
        for way in layer:
            for operator, after in _options(way):
                moment = (after.game.position, after.game.values)
                if _advances(way.game, operator, after.game):
                    advances.append((priorities.of(operator), after.steps, len(advances), after))
                elif moment not in seen and after.steps < idle.get(moment, after).steps + 1:
                    idle[moment] = after
            if way.first and monotonic() > deadline:
                raise _no_answer(budget)
        for *_, after in sorted(advances):
            if after.game.won or _can_win(after.game, budget):
                return after.first
            if monotonic() > deadline:
                raise _no_answer(budget)
        seen.update(idle)
        layer = list(idle.values())
    raise _no_answer(budget)


def distances(game: Game) -> dict[int, int]:
    """The number of moves to each scene that the player can walk to."""
    found, queue = {game.position: 0}, deque([game.position])
    while queue:
        here = queue.popleft()
        for _, there in game.open_exits(here):
            if there not in found:
                found[there] = found[here] + 1
                queue.append(there)
    return found


def _options(way: _Way) -> Iterator[tuple[Operator, _Way]]:
    game, moves = way.game, distances(way.game)
    for operator in game.rules.operators:
        place = game.position if operator.scene is None else operator.scene
        if place in moves and holds(operator.needs, game.values):
            scene = game.room.scenes[place].name
            after = game.placed_in(scene).step(operator.action, numbers=False).game
            if after.values != game.values:
                first = way.first or (scene, operator.action)
                yield operator, _Way(after, way.steps + moves[place] + 1, first)


def _advances(before: Game, operator: Operator, after: Game) -> bool:
    progressed = after.key_steps > before.key_steps or after.collected != before.collected
    return progressed or after.won or operator.action.verb in ("apply", "craft")


@lru_cache(maxsize=32)
def _can_win(game: Game, budget: float) -> bool | None:
    from escape_author.engine.solver.queries import can_win

    return can_win(game, budget=budget)


def _no_answer(budget: float) -> NoAnswerError:
    return NoAnswerError(f"no hint: the solver found no safe step within {budget:g} seconds")
