"""One person's game in the terminal: Python's handle on script/terminal-game.js."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from escape_author.author.play.runtime import Script
from escape_author.author.play.saves import SavedGame, format_save, saved_game_of
from escape_author.author.play.screen import Line, Part, Screen, screen_of
from escape_author.author.web.catalogue import catalogue_of
from escape_author.author.web.data import rules_data
from escape_author.engine.budget import DEFAULT_BUDGET
from escape_author.engine.errors import NoAnswerError
from escape_author.engine.format.room import Room
from escape_author.engine.play.game import Game
from escape_author.reference.chain import Chain, chain_from_actions

_SCRIPT = Path(__file__).with_name("script") / "terminal-game.js"


class SessionStatus(NamedTuple):
    """`events` counts the record's events, and `status` is the line with the progress bar."""

    won: bool
    steps: int
    events: int
    status: str


class Restored(NamedTuple):
    """The indices of the saved steps that no longer work, and how many steps play goes on after."""

    broken: list[int]
    reached: int


class TextRun(NamedTuple):
    text: str
    emphasis: bool = False
    strong: bool = False


class Suggestion(NamedTuple):
    """A completion: its `text` takes the place of the end of the line, `replaces`."""

    text: str
    replaces: str
    shown: str
    meaning: str


class Session:
    """A game in progress. `is_saved` says whether something is keeping it in a file."""

    def __init__(
        self, room: Room, chain: Chain | None = None, *, budget: float = DEFAULT_BUDGET
    ) -> None:
        self.room = room
        self.catalogue = catalogue_of(room)
        self.is_saved = False
        self._start, self._chain, self._budget = Game.start(room), chain, budget
        self._script = Script(_SCRIPT, "emphasis.js")
        self._script.call("begin", rules_data(self._start.rules))

    @property
    def state(self) -> SessionStatus:
        return SessionStatus(**self._script.call("state"))

    @property
    def actions(self) -> list[str]:
        """Valid ones are in the room's own names, so a save does not rest on menu order."""
        return [step.action for step in self.as_saved().steps]

    @property
    def context(self) -> dict[str, Any]:
        """What a line may refer to, such as "it" or an open question. A save does not hold it."""
        return dict(self._script.call("getContext"))

    @context.setter
    def context(self, context: dict[str, Any]) -> None:
        self._script.call("setContext", context)

    def opening(self) -> Screen:
        """A new game starts with the title and the `intro`, if the author wrote one."""
        given, front = self.room.presentation, Screen()
        if given.intro.strip() and not self.state.steps:
            byline = given.author and self.catalogue.say("page_by", author=given.author)
            parts: list[Part] = [("title", self.room.title), ("faint", byline)]
            front += [Line((part,)) for part in parts if part[1]]
            front += [Line((("plain", given.intro.strip()),)), Line()]
        return front + screen_of(self._script.call("opening"))

    def ending(self) -> Screen:
        credits = self.room.presentation.credits.strip()
        closing = [Line(), Line((("faint", credits),))] if credits else []
        return [*screen_of(self._script.call("ending")), *closing]

    def runs_of(self, text: str) -> list[TextRun]:
        """A text in stretches of one weight, without the stars that mark them in version 2."""
        if self.room.version < 2 or "*" not in text:
            return [TextRun(text)]
        return [TextRun(**each) for each in self._script.call("runsOf", text)]

    def respond(self, typed: str) -> Screen | None:
        """Carry out a line. None means that the player is leaving."""
        answer = self._script.call("type", typed, self.is_saved)
        while not answer["done"]:
            answer = self._script.call("supply", self._hint())
        return None if answer["value"] is None else screen_of(answer["value"])

    def completions(self, typed: str) -> list[Suggestion]:
        return [Suggestion(**each) for each in self._script.call("complete", typed)]

    def as_chain(self) -> Chain:
        return chain_from_actions(self._start, self.actions)

    def as_saved(self) -> SavedGame:
        return replace(saved_game_of(self._script.call("asSave")), room=self.room.address)

    def restore(self, saved: SavedGame, steps: int | None = None) -> Restored:
        """Play a save's steps again, or the first few, wherever the room still allows them."""
        save = json.loads(format_save(saved))
        return Restored(**self._script.call("restore", save, len(saved.steps[:steps])))

    def _hint(self) -> dict[str, Any]:
        from escape_author.author.web.hints import exact_hint  # It loads the solver.

        try:
            hint = exact_hint(self._start, self.actions, self._chain, self._budget)
        except NoAnswerError:
            return {"status": "unknown", "texts": [self.catalogue.say("no_hint")], "actions": []}
        if hint["status"] == "lost" and not hint["undos"]:
            hint["texts"][0] += f" {self.catalogue.say('never_winnable')}"
        return hint
