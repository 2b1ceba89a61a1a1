"""Replays an episode's journal to find why it needed hints or stopped, and what it guessed."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from typing import Literal

from escape_author.agents.analysis.insight import Insight
from escape_author.agents.failures import HintError
from escape_author.agents.rooms.hints import ChainHints, picks_up
from escape_author.agents.rooms.task import RoomTask
from escape_author.agents.settings import Memory
from escape_author.agents.tasks import Record, unrecorded
from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game, Step
from escape_author.engine.solver import Notebook
from escape_author.reference.chain import Entry

_NO_ACTION = Action("move", ())

Missing = Literal["scene", "tool", "clue", "memory", "idea"]

MISSING: dict[Missing, str] = {
    "scene": "Scene not visited",
    "tool": "Tool not held",
    "clue": "Clue not seen",
    "memory": "Clue not in prompt",
    "idea": "Idea not tried",
}
NO_WIN = "win"
CAUSES: dict[str, str] = {
    **{str(name): text for name, text in MISSING.items()},
    NO_WIN: "No win left",
}


def diagnose_episode(
    task: RoomTask, episode: Record, journal: list[Record], memory: Memory | None
) -> Record:
    """The episode with `insight`, `guessed`, `codes`, `stopped_at`, and each hint's `missing`.

    `memory` is that of its prompts, or None if they are not ours.
    It is returned as it is if the journal is incomplete, or was not played in this room.
    """
    hinted = [dict(hint) for hint in episode["hinted"]]
    hint_at = {hint["step"]: hint for hint in hinted}
    player = _Replay(task, memory, episode.get("memory_cuts", []))
    steps = list(_steps(journal))
    if len(steps) != episode["steps"]:
        return episode
    for number, (position, record) in enumerate(steps):
        if hint := hint_at.get(number):
            hint["missing"] = player.missing(hint["scene"], hint["action"])
        if not player.follow(number, position, record):
            return episode
    if hint := hint_at.get(len(steps)):  # The episode failed just as it was given.
        hint["missing"] = player.missing(hint["scene"], hint["action"])
    found: Record = {
        "insight": player.insight.score,
        "guessed": player.guessed,
        "codes": player.codes,
    }
    if has_stopped(episode):
        found["stopped_at"] = player.stop(is_lost=episode["outcome"] == "lost")
    return episode | {"hinted": hinted} | found


def has_stopped(episode: Record) -> bool:
    """Whether it was played to an end that is no escape."""
    return episode["outcome"] not in ("escaped", "error")


def _steps(journal: list[Record]) -> Iterator[tuple[str, Record]]:
    positions: list[str] = []
    for record in journal:
        if record["kind"] == "sight":
            positions.append(record["position"])
        elif record["kind"] == "step":
            yield positions[record["sight"]], record


class _Replay:
    """The state of a replayed episode: the game, and the scenes, things and clues seen so far."""

    def __init__(self, task: RoomTask, memory: Memory | None, cuts: list[Record]) -> None:
        self._memory, self._cuts = memory, cuts
        self._taken: list[tuple[Game, Step | None]] = []
        self.insight = Insight()
        self.guessed: list[Record] = []
        self.codes: list[Record] = []
        self._notebook = _first_notebook(task.start)
        self._hints = ChainHints(task.chain, task.start, unrecorded)
        # The notebook at the first step whose prompt could show each new clue.
        self._history = [(-1, replace(self._notebook, facts=frozenset()))]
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
        if self._notebook.facts != self._history[-1][1].facts:
            self._history.append((number, self._notebook))
        if record["outcome"] == "invalid":
            self._taken.append((self._game, None))
            return True
        game, text, hinted = self._game, record["action"], "hint" in record
        step = self._failures.get(text) or game.step(text, numbers=False)
        if step.outcome != record["outcome"] or step.action is None:
            return False
        self._taken.append((game, step))
        action = step.action
        if action.verb == "apply":
            self.insight.note(game, action.arguments[0], action.arguments[1], hinted=hinted)
        if step.outcome == "success":
            unknown = [] if hinted else self._notebook.unseen_codes(game, action)
            if any(len(self._notebook.unseen(code)) == len(code.clues) for code in unknown):
                self.guessed.append({"step": number, "action": str(action)})
            if action.verb == "input" and (seen_at := self._clues_seen_at(action)):
                self.codes.append({"step": number, "clues_at": seen_at})
            self._hints.note(step)
            self._arrive(self._notebook.after(step))
        elif text not in self._failures:
            self._failures[text] = step
            self._notebook = self._notebook.after(step)
        return True

    def stop(self, *, is_lost: bool) -> Record:
        """The hint that would have come next, and its cause. There is none once no win is left."""
        stop = {"scene": str(self._game.scene.name), "action": None, "missing": None}
        try:
            goal = None if is_lost else self._hints.goal(self._game)
        except HintError:
            return stop
        if goal is None:
            return stop | {"missing": None if is_lost else NO_WIN}
        return goal._asdict() | {"missing": self.missing(*goal)}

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
        if picks_up(action, room):
            return "tool"
        # The solver hints at a failing action when the item's remark holds a code.
        is_look = step.outcome == "nothing"
        if is_look or self._notebook.unseen_codes(there, action):
            return "clue"
        return "memory" if self._in_prompt(there).unseen_codes(there, action) else "idea"

    def _in_prompt(self, there: Game) -> Notebook:
        """The clues that the next prompt would hold in a scene.

        A window of steps recalls only their replies. A chat also has the scenes that they showed.
        """
        now, is_chat = len(self._taken), self._memory == "all"
        cut = next((each for each in reversed(self._cuts) if each["step"] <= now), None)
        if cut:
            first = (cut["step"] if is_chat else now) - cut["kept"]
        elif isinstance(self._memory, int):
            first = now - self._memory
        else:
            return self._notebook
        recalled = replace(self._notebook, facts=frozenset())
        for game, step in self._taken[max(first, 0) :]:
            if step:
                seen = step if is_chat else replace(step, game=there)
                recalled = replace(recalled, game=game).after(seen)
        return recalled.moved_to(there)

    def _clues_seen_at(self, action: Action) -> list[int]:
        """The steps that showed the clues to the codes that an action enters, if all were seen."""
        codes = self._history[0][1].unseen_codes(self._game, action)
        if not all(map(self._notebook.knows, codes)):
            return []
        known = [
            (step, [(notebook.knows(code), notebook.unseen(code)) for code in codes])
            for step, notebook in self._history
        ]
        return [step for (_, before), (step, after) in pairwise(known) if before != after]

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
