"""A run as it is read back: what results.json holds."""

import json
from dataclasses import dataclass
from pathlib import Path

from escape_author.agents.interface import Suite
from escape_author.agents.tasks import Record
from escape_author.engine.errors import Fault, FileFaultError, UsageError
from escape_author.engine.files import write_atomically
from escape_author.engine.spans import FILE_START, Span

FORMAT_VERSION = 1

_NUMBER = (int, float)
_KEY: Record = {"agent": str, "model": (str, type(None)), "room": str, "run": int}
_COUNTS = ("steps", "invalid_steps", "hints", "calls", "prompt_tokens", "completion_tokens")
_EPISODE = _KEY | dict.fromkeys(_COUNTS, int) | {"outcome": str, "caveats": list}
_EPISODE |= dict.fromkeys(("seconds", "progress", "early_exit_progress"), _NUMBER)
_EPISODE_FIELDS: Record = {
    "rooms": _EPISODE | {"tool_hints": int, "key_step_hints": int, "hinted": list, "curve": list},
    "errands": _EPISODE | {"score": _NUMBER, "success": bool},
}


@dataclass(frozen=True)
class Run:
    """The fields of results.json, and the folder that holds it.

    `stopped` says why the call that returned this run ended early, if it did.
    """

    folder: Path
    suite: Suite
    settings: Record
    tasks: dict[str, Record]
    episodes: list[Record]
    unfinished: list[Record]
    stopped: str | None = None

    def to_json(self) -> Record:
        fields = ("suite", "settings", "tasks", "episodes", "unfinished")
        return {"version": FORMAT_VERSION} | {name: getattr(self, name) for name in fields}


def is_episode(record: object, suite: Suite) -> bool:
    return _has(record, _EPISODE_FIELDS[suite])


def is_key(record: object) -> bool:
    return _has(record, _KEY)


def read_versioned(path: Path, fields: Record) -> Record:
    """One of our JSON files, which must have `fields` of the given types."""
    try:
        data = json.loads(path.read_bytes())
    except OSError as error:
        raise UsageError(f"cannot open {path}: {(error.strerror or '').lower()}") from None
    except json.JSONDecodeError as error:
        place = Span(error.lineno, error.colno, error.lineno, error.colno)
        raise damaged(path, f"it is not valid JSON ({error.msg})", place) from None
    except (ValueError, RecursionError):
        raise damaged(path, "it is not valid JSON") from None
    if _has(data, {"version": int}) and data["version"] > FORMAT_VERSION:
        raise UsageError(f"{path} was written by a newer escape-author; upgrade to read it")
    if not _has(data, {"version": int, **fields}):
        raise damaged(path, "it lacks fields that `bench` writes")
    return dict(data)


def write_json(path: Path, data: Record) -> None:
    """Each list entry gets one line, which keeps large files short and easy to compare."""

    def lay_out(value: object) -> str:
        if isinstance(value, list) and value and isinstance(value[0], dict):
            return "[\n    " + ",\n    ".join(map(json.dumps, value)) + "\n  ]"
        return json.dumps(value)

    fields = (f"  {json.dumps(name)}: {lay_out(value)}" for name, value in data.items())
    write_atomically(path, "{\n" + ",\n".join(fields) + "\n}\n")


def damaged(path: Path, cause: str, place: Span = FILE_START) -> FileFaultError:
    message = f"this file of a benchmark run cannot be read: {cause}"
    return FileFaultError(str(path), [Fault("damaged-run", message, place)])


def _has(record: object, fields: Record) -> bool:
    return isinstance(record, dict) and all(
        name in record and isinstance(record[name], kind) for name, kind in fields.items()
    )
