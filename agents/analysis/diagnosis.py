"""Replays an episode's journal to find the cause of each hint, and the codes that were guessed."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from escape_author.agents.analysis.insight import Insight
from escape_author.agents.tasks import Record
from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game, Step
from escape_author.engine.solver import Notebook
from escape_author.reference.chain import Entry

_NO_ACTION = Action("move", ())

Missing = Literal["scene", "tool", "clue", "idea"]

MISSING: dict[Missing, str] = {
    "scene": "Scene not visited",
    "tool": "Tool not held",
    "clue": "Clue not seen",
    "idea": "Idea not tried",
}


def diagnose_episode(start: Game, episode: Record, journal: list[Record]) -> Record:
    """The episode with `insight`, `guessed`, and what was `missing` at each hint.

    It is returned as it is if the journal is incomplete, or was not played in this room.
    """
    hinted = [dict(hint) for hint in episode["hinted"]]
    hint_at = {hint["step"]: hint for hint in hinted}
    player, steps = _Replay(start), list(_steps(journal))
    if len(steps) != episode["steps"]:
        return episode
    for number, (position, record) in enumerate(steps):
        if hint := hint_at.get(number):
            hint["missing"] = player.missing(hint["scene"], hint["action"])
        if not player.follow(number, position, record):
            return episode
    if hint := hint_at.get(len(steps)):  # The episode failed just as it was given.
        hint["missing"] = player.missing(hint["scene"], hint["action"])
    return episode | {"hinted": hinted, "insight": player.insight.score, "guessed": player.guessed}


def _steps(journal: list[Record]) -> Iterator[tuple[str, Record]]:
    positions: list[str] = []
    for record in journal:
        if record["kind"] == "sight":
            positions.append(record["position"])
        elif record["kind"] == "step":
            yield positions[record["sight"]], record


class _Replay:
    """The state of a replayed episode: the game, and the scenes, things and clues seen so far."""

    def __init__(self, start: Game) -> None:
        self.insight = Insight()
        self.guessed: list[Record] = []
        self._notebook = _first_notebook(start)
        self._scenes: dict[str, str] = {}
        self._seen: set[tuple[str, str]] = set()
        self._failures: dict[str, Step] = {}
        self._arrive(self._notebook)

    @property
    def _game(self) -> Game:
        return self._notebook.game

    def follow(self, number: int, position: str, record: Record) -> bool:
        """Take a recorded step. False if it does not go as it did."""
        if (scene := self._scene_at(position)) not in self._game.room.scene_named:
            return False
        if scene != self._game.scene.name:
            self._arrive(self._notebook.moved_to(self._game.placed_in(scene)))
        if record["outcome"] == "invalid":
            return True
        game, text, hinted = self._game, record["action"], "hint" in record
        step = self._failures.get(text) or game.step(text, numbers=False)
        if step.outcome != record["outcome"] or step.action is None:
            return False
        action = step.action
        if action.verb == "apply":
            self.insight.note(game, action.arguments[0], action.arguments[1], hinted=hinted)
        if step.outcome == "success":
            unknown = [] if hinted else self._notebook.unseen_codes(game, action)
            if any(len(self._notebook.unseen(code)) == len(code.clues) for code in unknown):
                self.guessed.append({"step": number, "action": str(action)})
            self._arrive(self._notebook.after(step))
        elif text not in self._failures:
            self._failures[text] = step
            self._notebook = self._notebook.after(step)
        return True

    def missing(self, scene: str, text: str) -> Missing:
        """The first thing that the player lacked for a hinted action."""
        room = self._game.room
        there = self._game.placed_in(scene) if scene in room.scene_named else self._game
        step = there.step(text, numbers=False)
        action = step.action or _NO_ACTION
        if action.verb == "craft":
            return "idea"
        if action.verb == "move":
            return "idea" if (step.game.scene.name, "") in self._seen else "scene"
        if (scene, action.arguments[-1]) not in self._seen:
            return "scene"
        if _picks_up(action, there):
            return "tool"
        # The solver hints at a failing action when the item's remark holds a code.
        is_look = step.outcome == "nothing"
        return "clue" if is_look or self._notebook.unseen_codes(there, action) else "idea"

    def _scene_at(self, position: str) -> str:
        if position not in self._scenes:
            self._scenes[position] = Entry(position, _NO_ACTION, position).scene_in(self._game.room)
        return self._scenes[position]

    def _arrive(self, notebook: Notebook) -> None:
        view = notebook.game.view
        self._notebook, self._failures = notebook, {}
        things = ("", *(thing.name for thing in view.items + view.tools))
        self._seen.update((view.scene, name) for name in things)


@lru_cache(maxsize=64)
def _first_notebook(start: Game) -> Notebook:
    return Notebook.start(start)


def _picks_up(action: Action, game: Game) -> bool:
    return action.verb == "click" and action.arguments[0] in game.room.tool_named
