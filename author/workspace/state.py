"""What the studio keeps between runs, in the user's application folder and not beside the rooms."""

import hashlib
import json
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

import typer

from escape_author.engine.errors import EscapeAuthorError, UsageError
from escape_author.engine.files import read_source, write_atomically
from escape_author.engine.versioned import FileFormat

_DRAFT = FileFormat("malformed-draft", Path(__file__).with_suffix(".schema.yaml"))


class AppData:
    """Backups of the browser's drafts, and marks for rooms that their text does not identify.

    A browser keeps drafts by origin, so on another port only their backups can be reached.
    """

    def __init__(self) -> None:
        self._folder = Path(typer.get_app_dir("escape-author"), "studio")

    def drafts(self) -> list[dict[str, Any]]:
        found = []
        for path in sorted(self._folder.glob("draft-*.json")):
            with suppress(EscapeAuthorError):  # It has just been deleted, or is a newer version's.
                draft = _DRAFT.read_json(read_source(path))
                found.append(draft | {"id": path.stem.removeprefix("draft-")})
        return found

    def back_up(self, identifier: str, draft: dict[str, Any] | None) -> None:
        """None deletes the backup."""
        if not re.fullmatch(r"[0-9a-f-]{36}", identifier):
            raise UsageError("a draft's id must be a UUID")
        content = draft and json.dumps({"version": _DRAFT.version, **draft})
        self._put(f"draft-{identifier}.json", content or None)

    def is_marked(self, room: Path) -> bool:
        return os.path.exists(self._folder / _mark_name(room))  # noqa: PTH110 (never raises)

    def mark(self, room: Path, is_marked: bool) -> None:
        with suppress(UsageError):
            self._put(_mark_name(room), "" if is_marked else None)

    def _put(self, name: str, content: str | None) -> None:
        try:
            if content is None:
                (self._folder / name).unlink(missing_ok=True)
            else:
                self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                write_atomically(self._folder / name, content)
        except OSError as error:
            raise UsageError(f"cannot write in {self._folder}: {error.strerror}") from None


def _mark_name(room: Path) -> str:
    return f"room-{hashlib.sha256(os.fsencode(room)).hexdigest()}"
