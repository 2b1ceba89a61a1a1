"""Saved games: the steps taken, as versioned JSON. Playing them again gives the game back."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from escape_author.author.play.record import Event
from escape_author.engine.errors import UsageError
from escape_author.engine.files import Source, StrPath, read_source, write_atomically
from escape_author.engine.format.room import Room
from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game
from escape_author.engine.versioned import FileFormat

FORMAT = "escape-author-save"
VERSION = 1

_ADVICE = "`play` can do without it, given --new, or --save with another file"
_SAVE = FileFormat("malformed-save", Path(__file__).with_name("save.schema.yaml"), VERSION, _ADVICE)


class SavedStep(NamedTuple):
    action: str
    outcome: str


@dataclass(frozen=True, slots=True)
class SavedGame:
    """A game as it is saved: its room's path and fingerprint, and the steps taken.

    `events` are the record of play, with what was undone. Every save of one game has the same `id`.
    `scenes` are where the moves that succeeded led, so that the save outlives an exit's label.
    """

    room: str
    room_sha256: str
    steps: tuple[SavedStep, ...]
    hints: int = 0
    won: bool = False
    events: tuple[Event, ...] = ()
    id: str = ""
    scenes: tuple[str, ...] = ()

    @property
    def history(self) -> tuple[Event, ...]:
        """The events, or for a save without any, its steps as events without times."""
        steps = (Event("action", action=action, outcome=outcome) for action, outcome in self.steps)
        return self.events or tuple(steps)

    @classmethod
    def of(cls, room: Room, actions: Iterable[str | Action]) -> "SavedGame":
        """The save of a game in which these actions were taken."""
        game, steps = Game.start(room), []
        for action in actions:
            step = game.step(action)
            steps.append(SavedStep(str(step.action or action), step.outcome))
            game = step.game
        return cls(room.address, fingerprint(room), tuple(steps), won=game.won)


class SaveFile:
    """The file that one game is saved to. It never writes over steps that the game does not hold:
    whatever else it finds there is first kept under a numbered name.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._own: bytes | None = None

    def exists(self) -> bool:
        """An empty file, as `mktemp` makes, holds no game."""
        try:
            return self.path.stat().st_size > 0
        except OSError:
            return False

    def continue_in_place(self) -> None:
        """Declare that the game holds all that the file does."""
        self._own = self._content()

    def write(self, game: SavedGame) -> Path | None:
        """Save a game. Returns where an earlier one was kept, if there was one."""
        earlier = self._content()
        kept = self._keep(earlier) if earlier and earlier != self._own else None
        content = format_save(game).encode()
        write_atomically(self.path, content)
        self._own = content
        return kept

    def _content(self) -> bytes | None:
        return _bytes_of(self.path)

    def _keep(self, content: bytes) -> Path:
        names = (self.path.with_suffix(f".{number}{self.path.suffix}") for number in count(1))
        copy = next(name for name in names if _bytes_of(name) in (None, content))
        write_atomically(copy, content)
        return copy


def default_save_path(room: Room) -> Path:
    return Path("saves") / f"{room.name}.json"


def fingerprint(room: Room) -> str:
    """The same for a room in any encoding and with any line ends."""
    return hashlib.sha256("\n".join(room.source.lines).encode()).hexdigest()


def format_save(game: SavedGame) -> str:
    record = {
        "format": FORMAT,
        "version": VERSION,
        "room": game.room,
        "room_sha256": game.room_sha256,
        "won": game.won,
        "hints": game.hints,
        "steps": [step._asdict() for step in game.steps],
        "scenes": game.scenes,
        "id": game.id,
        "events": [
            {key: value for key, value in event._asdict().items() if value is not None}
            for event in game.events
        ],
    }
    return json.dumps(record, indent=2) + "\n"


def parse_save(source: Source) -> SavedGame:
    return saved_game_of(_SAVE.read_json(source))


def saved_game_of(data: dict[str, Any]) -> SavedGame:
    """From JSON that is known to be a save."""
    steps = tuple(SavedStep(step["action"], step["outcome"]) for step in data["steps"])
    events = tuple(Event(*map(event.get, Event._fields)) for event in data.get("events", ()))
    return SavedGame(
        data["room"],
        data["room_sha256"],
        steps,
        data["hints"],
        data["won"],
        events,
        data.get("id", ""),
        tuple(data.get("scenes", ())),
    )


def read_save(path: StrPath) -> SavedGame:
    """The saved game in a file, from the terminal or from the page."""
    return parse_save(read_source(path))


def write_save(game: SavedGame, path: StrPath) -> Path | None:
    """Write a save. What the file held is first kept under a numbered name, which is returned."""
    return SaveFile(Path(path)).write(game)


def _bytes_of(path: Path) -> bytes | None:
    try:
        if not path.exists():
            return None
        if not path.is_file():
            raise UsageError(f"cannot write {path}: it is not a regular file")
        return path.read_bytes()
    except OSError as error:
        raise UsageError(f"cannot open {path}: {(error.strerror or '').lower()}") from None
