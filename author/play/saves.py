"""Saved games: the steps taken, as versioned JSON. Playing them again gives the game back."""

import hashlib
import json
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import NamedTuple

from escape_author.engine.errors import Fault, FileFaultError, UsageError
from escape_author.engine.files import Source, write_atomically
from escape_author.engine.format.room import Room
from escape_author.engine.spans import FILE_START, Span

FORMAT = "escape-author-save"
VERSION = 1


class SavedStep(NamedTuple):
    action: str
    outcome: str


@dataclass(frozen=True, slots=True)
class SavedGame:
    room: str
    room_sha256: str
    steps: tuple[SavedStep, ...]
    hints: int = 0
    won: bool = False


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
    }
    return json.dumps(record, indent=2) + "\n"


def parse_save(source: Source) -> SavedGame:
    def fault(message: str, span: Span = FILE_START, advice: str | None = None) -> FileFaultError:
        return FileFaultError(source.path, [Fault("malformed-save", message, span, advice)])

    try:
        record = json.loads(source.text)
    except json.JSONDecodeError as error:
        place = Span(error.lineno, error.colno, error.lineno, error.colno)
        raise fault("this is not a saved game, or is damaged: not valid JSON", place) from None
    except (RecursionError, ValueError):
        record = None
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise fault("this is not a saved game")
    version = record.get("version")
    if isinstance(version, int) and version > VERSION:
        message = f"the game was saved in version {version} of the format; this reads {VERSION}"
        raise fault(message, advice="upgrade escape-author")
    kinds = {"version": int, "room": str, "room_sha256": str, "won": bool, "hints": int}
    for key, kind in {**kinds, "steps": list}.items():
        if not isinstance(record.get(key), kind):
            raise fault(f"the saved game is damaged: '{key}' is missing or of the wrong type")
    steps = []
    for number, step in enumerate(record["steps"], 1):
        match step:
            case {"action": str(action), "outcome": str(outcome)}:
                steps.append(SavedStep(action, outcome))
            case _:
                raise fault(f"the saved game is damaged: step {number} lacks its action or outcome")
    return SavedGame(
        record["room"], record["room_sha256"], tuple(steps), record["hints"], record["won"]
    )


def _bytes_of(path: Path) -> bytes | None:
    try:
        if not path.exists():
            return None
        if not path.is_file():
            raise UsageError(f"cannot write {path}: it is not a regular file")
        return path.read_bytes()
    except OSError as error:
        raise UsageError(f"cannot open {path}: {(error.strerror or '').lower()}") from None
