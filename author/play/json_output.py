"""Play as JSON, for `play --format json` and `replay --format json`."""

from typing import TYPE_CHECKING, Any

from escape_author.author.play.screen import Screen
from escape_author.engine.play.game import Game, Step

if TYPE_CHECKING:
    from escape_author.author.play.session import Session


def view_as_json(game: Game) -> dict[str, Any]:
    """What the player sees: the scene, the things in it, its exits and the bag."""
    view = game.view
    things = {"items": view.items, "tools": view.tools, "bag": view.bag}
    return {
        "scene": view.scene,
        "desc": view.desc,
        **{key: [seen._asdict() for seen in listed] for key, listed in things.items()},
        "targets": view.targets,
        "exits": view.exits,
    }


def step_as_json(action: str, step: Step) -> dict[str, Any]:
    events = [event._asdict() for event in step.events]
    return {"action": action, "outcome": step.outcome, "reply": step.reply, "events": events}


class Turns:
    """Follows a session on the engine, to describe each typed line."""

    def __init__(self, session: "Session") -> None:
        self._session = session
        self._start = Game.start(session.room)
        self._played: list[tuple[str, Step]] = []
        self._events_seen = 0

    def describe(self, typed: str | None, screen: Screen) -> dict[str, Any]:
        """`steps` are those that the line took and did not undo."""
        saved = self._session.as_saved()
        undone_to = [each.to for each in saved.events[self._events_seen :] if each.to is not None]
        self._events_seen = len(saved.events)
        kept = min(len(self._played), len(saved.steps), *undone_to)
        del self._played[kept:]
        for action, _ in saved.steps[kept:]:
            self._played.append((action, self._game.step(action, numbers=False)))
        game = self._game
        return {
            "input": typed,
            "text": "\n".join(map(str, screen)),
            "steps": [step_as_json(*each) for each in self._played[kept:]] if typed else [],
            "view": view_as_json(game),
            "won": game.won,
            "lost": game.lost,
            "progress": game.progress,
        }

    @property
    def _game(self) -> Game:
        return self._played[-1][1].game if self._played else self._start
