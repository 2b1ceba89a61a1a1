"""The solver's exact hints, for a player that has Python behind it."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import pairwise
from typing import Any

from escape_author.author.web.catalogue import Catalogue, catalogue_of
from escape_author.engine.budget import DEFAULT_BUDGET
from escape_author.engine.errors import NoAnswerError
from escape_author.engine.format.room import Room
from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game
from escape_author.engine.solver import Notebook, can_win
from escape_author.engine.walks import breadth_first
from escape_author.reference.chain import Chain
from escape_author.reference.hints.hint import Hint, next_hint
from escape_author.reference.hints.wording import Wording
from escape_author.reference.replay import replay_actions


def player_hint(
    room: Room,
    actions: Iterable[str],
    chain: Chain | None = None,
    *,
    budget: float = DEFAULT_BUDGET,
) -> dict[str, Any]:
    """What the player's `hint` callback should return after some actions."""
    try:
        return exact_hint(Game.start(room), actions, chain, budget)
    except NoAnswerError:
        return {"status": "unknown", "texts": [catalogue_of(room).say("no_hint")], "actions": []}


def exact_hint(
    start: Game, actions: Iterable[str], chain: Chain | None, budget: float
) -> dict[str, Any]:
    """Raises `NoAnswerError` if the budget runs out."""
    steps = [step for _, step in replay_actions(start, actions).steps]
    history = [start, *(step.game for step in steps)]
    seen = reduce(Notebook.after, steps, Notebook.start(start))
    hint = next_hint(history[-1], chain, budget=budget, seen=seen)
    return {
        "status": hint.status,
        "texts": _texts(hint, _KnownScenes(history), seen, catalogue_of(start.room)),
        "actions": [str(action) for action in hint.actions],
        "authored": list(hint.authored),
        "undos": _undos_to_recover(history, budget) if hint.status == "lost" else 0,
    }


class _KnownScenes:
    """The scenes `visited`, and those `in_reach` of the command `go to`, by name."""

    def __init__(self, history: Sequence[Game]) -> None:
        game = self.game = history[-1]
        exits_seen = {each.position: each.view.exits for each in history}

        def onward(scene: int) -> list[int]:
            return [there for _, there in game.open_exits(scene)] if scene in exits_seen else []

        named = {*exits_seen}
        for scene, labels in exits_seen.items():
            named.update(there for label, there in game.open_exits(scene) if label in labels)
        reached = named.intersection(breadth_first([game.position], onward)) - {game.position}
        self.visited = {game.room.scenes[scene].name for scene in exits_seen}
        self.in_reach = {game.room.scenes[scene].name for scene in reached}


def _texts(hint: Hint, known: _KnownScenes, seen: Notebook, catalogue: Catalogue) -> list[str]:
    def say(key: str, /, **names: str) -> str:
        return catalogue.say(f"hint_{key}", **names)

    if hint.status != "step":
        return [say(hint.status)] * 3
    words = Wording(known.game, hint.actions, seen if seen.knowledge.codes else None, say)
    where = _where(hint, words.where(), known, catalogue)
    return [where, words.what(), _directions(hint.actions, known, catalogue)]


def _where(hint: Hint, guarded: str, known: _KnownScenes, catalogue: Catalogue) -> str:
    """The way to a visited scene is left to `go to`, unless its name spells a code."""
    moves = [action for action in hint.actions if action.verb == "move"]
    if not (moves and hint.scene) or "…" in guarded:
        return guarded
    if hint.scene in known.visited & known.in_reach:
        return catalogue.say("look_again", scene=hint.scene)
    return catalogue.say("explore", exit=moves[0].arguments[0])


def _directions(actions: Sequence[Action], known: _KnownScenes, catalogue: Catalogue) -> str:
    """Actions as a line to type. Moves through scenes that have been visited make one `go to`."""
    game = known.game
    clauses: list[str] = []
    was_move = False
    for action in actions:
        game = game.step(action, numbers=False).game
        key: str = action.verb
        first, last = action.arguments[0], action.arguments[-1]
        if action.verb == "move":
            key, first = "walk", game.scene.name
            if was_move and first in known.in_reach:
                clauses.pop()
        elif action.verb == "click" and first in game.room.tool_named:
            key = "take"
        clauses.append(catalogue.say(f"phrase_{key}", first=first, second=last))
        was_move = action.verb == "move"
    return reduce(
        lambda first, then: catalogue.say("then", first=first, second=then[:1].lower() + then[1:]),
        clauses,
    )


def _undos_to_recover(history: Sequence[Game], budget: float) -> int:
    """How many undos lead back to before the game was provably lost. 0 if it always was."""
    undone_to = [before for before, after in pairwise(history) if before != after]
    first_lost = bisect_left(
        undone_to, True, key=lambda game: can_win(game, budget=budget) is False
    )
    return len(undone_to) - first_lost + 1 if first_lost else 0
