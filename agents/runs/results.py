"""A run as it is read back: what results.json holds."""

import json
from dataclasses import dataclass
from pathlib import Path

from escape_author.agents.interface import Suite
from escape_author.agents.tasks import Record
from escape_author.engine.errors import FileFaultError, UsageError
from escape_author.engine.files import Source, write_atomically
from escape_author.engine.versioned import NEWER_VERSION, FileFormat

FORMAT_VERSION = 1
INTERRUPTED = "it was interrupted"
STORED_FIELDS = ("suite", "settings", "tasks", "episodes", "unfinished")

_LISTS_OF_EPISODES = {"manifest": ("planned",), "results": ("episodes", "unfinished")}
_FORMATS = {
    part: FileFormat("damaged-run", Path(__file__).with_name("run.schema.yaml"), part=part)
    for part in ("manifest", "results", "rooms", "errands")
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

    @property
    def errors(self) -> list[Record]:
        return [episode for episode in self.episodes if episode["outcome"] == "error"]

    @property
    def complete(self) -> bool:
        """Whether resuming would find nothing to play."""
        return not (self.unfinished or self.errors)

    @property
    def interrupted(self) -> bool:
        return self.stopped == INTERRUPTED

    def to_json(self) -> Record:
        return {"version": FORMAT_VERSION} | {name: getattr(self, name) for name in STORED_FIELDS}


def read_json(path: Path, part: str) -> Record:
    """A file of a run, which must fit that part of run.schema.yaml. It may be of any size."""
    try:
        content = path.read_bytes()
    except OSError as error:
        raise UsageError(f"cannot open {path}: {(error.strerror or '').lower()}") from None
    source = Source(str(path), content.decode(json.detect_encoding(content), "replace"))
    try:
        data = _FORMATS[part].read_json(source)
    except FileFaultError as error:
        raise UsageError(str(error)) if error.faults[0].kind == NEWER_VERSION else error from None
    for name in _LISTS_OF_EPISODES.get(part, ()):
        for number, key in enumerate(data[name]):
            if key["room"] not in data["tasks"]:
                cause = f"'{key['room'][:60]}' is not among its `tasks`"
                raise _FORMATS[part].damaged(source, cause, (name, number, "room"))
    if "settings" in data:
        data["settings"].setdefault("revision", 1)  # The first did not yet record it.
    return data


def write_json(path: Path, data: Record) -> None:
    """Each list entry gets one line, which keeps large files short and easy to compare."""

    def lay_out(value: object) -> str:
        if isinstance(value, list) and value and isinstance(value[0], dict):
            return "[\n    " + ",\n    ".join(map(json.dumps, value)) + "\n  ]"
        return json.dumps(value)

    fields = (f"  {json.dumps(name)}: {lay_out(value)}" for name, value in data.items())
    write_atomically(path, "{\n" + ",\n".join(fields) + "\n}\n")
