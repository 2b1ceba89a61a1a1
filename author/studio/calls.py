"""The page's POST calls, for quick operations. Each method takes and returns JSON."""

import base64
import binascii
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any
from uuid import uuid4

import escape_author as api
from escape_author.author.studio.outline import outline_of
from escape_author.author.studio.picture_files import keep_picture
from escape_author.author.workspace.folder import FileChange, Folder
from escape_author.games.lookup import ROOM_SUFFIXES

EDITOR = Path(__file__).with_name("built") / "codemirror.js"

Json = dict[str, Any]

_BLANK = """\
# Insert, in the studio, adds scenes and puzzles.
- name: hall
  desc: The door swings shut behind you.
"""
_LOCKS: dict[str, Callable[..., api.Source]] = {
    "lock": api.insert_lock,
    "code_lock": api.insert_code_lock,
    "craft": api.insert_craft,
}


class Calls:
    """The calls for one folder. `name` is a file's path within it."""

    def __init__(self, folder: Folder, notice: str | None = None) -> None:
        self._folder = folder
        self._notice = notice

    def studio(self) -> Json:
        return {
            "folder": str(self._folder.root),
            "uri": self._folder.root.as_uri(),
            "notice": self._notice,
            "rooms": self._folder.rooms(),
            "first": self._folder.first,
            "has_editor": EDITOR.is_file(),
        }

    def read(self, name: str = "", uri: str = "") -> Json:
        """Read a file by its `name`, or by the `uri` that the language server uses."""
        name = name or self._folder.name_of(uri)
        saved = self._folder.read(name)
        return {"name": name, "uri": self._folder.path(name).as_uri(), **asdict(saved)}

    def save(self, name: str, text: str, replaces: str | None) -> Json:
        return asdict(self._folder.save([FileChange(name, text, replaces)])[0])

    def save_all(self, files: list[Json]) -> Json:
        """All or none. Each file has the fields of `save`."""
        return {"saved": list(map(asdict, self._folder.save(list(map(_change, files)))))}

    def backups(self) -> Json:
        """The backups of drafts of the rooms in this folder."""
        inside = self._folder.root.as_uri().removesuffix("/") + "/"
        return {"drafts": [d for d in self._folder.state.drafts() if d["uri"].startswith(inside)]}

    def back_up(self, id: str, draft: Json) -> Json:
        self._folder.state.back_up(id, draft)
        return {}

    def delete_backup(self, id: str) -> Json:
        self._folder.state.back_up(id, None)
        return {}

    def set_aside(self, name: str, text: str) -> Json:
        return {"name": self._folder.set_aside(name, text)}

    def new(self, name: str, blank: bool, extended: bool) -> Json:
        name = name if name.lower().endswith(ROOM_SUFFIXES) else f"{name}.yaml"
        path = self._folder.path(name)
        if os.path.lexists(path):
            raise api.UsageError(f"{name} already exists; choose another name")
        if blank:
            self.save(
                name, (f"version: 2\nid: {uuid4()}\nscenes:\n" if extended else "") + _BLANK, None
            )
        else:
            api.write_starter(path, extended=extended)
        return {"name": name}

    def outline(self, name: str, text: str) -> Json:
        try:
            room = api.parse_room(text, name)
        except api.FileFaultError as error:
            fault = error.faults[0]
            raise api.UsageError(f"Mend line {fault.span.line} first: {fault.message}") from None
        return outline_of(room)

    def set_image(self, name: str, text: str, of: str | None, state: int, image: object) -> Json:
        """`image` has `alt`, `overlay`, and a file's `name` and `data` in base64."""
        change = partial(api.set_image, api.Source(name, text), of, state=state)
        match image:
            case None:
                return {"text": change(None).text}
            case {"name": str(file), "data": str(data), "alt": str(alt), "overlay": bool(overlay)}:
                use = partial(change, alt=alt, overlay=overlay)
                with suppress(binascii.Error):
                    content = base64.b64decode(data.encode("ascii", "ignore"))
                    return {"text": keep_picture(self._folder, name, file, content, use).text}
        raise api.UsageError("the request is malformed: a field of the picture is missing or wrong")

    def set_spot(self, name: str, text: str, of: str, exit_of: str | None, spot: object) -> Json:
        match spot:
            case None | [int() | float(), int() | float(), int() | float(), int() | float()]:
                return {
                    "text": api.set_spot(api.Source(name, text), of, spot, exit_of=exit_of).text
                }
        raise api.UsageError("the request is malformed: a spot is four numbers")

    def insert(self, name: str, text: str, piece: str, given: Json) -> Json:
        """The text with the piece in it, and the line of the piece's name."""
        source = api.Source(name, text)
        try:
            new = given.pop("name").strip()
            if piece == "scene":
                source = api.insert_scene(source, new, **given)
            else:
                results = given.pop("reveals", None), given.pop("wins", False)
                source = _LOCKS[piece](source, api.Lock(new, given.pop("scene"), *results), **given)
        except (KeyError, TypeError, AttributeError) as error:
            raise api.UsageError(f"the request is malformed: {error}") from None
        room = api.parse_room(source.text, name)
        thing = room.scene_named[new] if piece == "scene" else room.item_named[new]
        return {"text": source.text, "line": thing.name.span.line}


def _change(fields: object) -> FileChange:
    match fields:
        case {"name": str(name), "text": str(text), "replaces": str() | None as replaces}:
            return FileChange(name, text, replaces)
    raise api.UsageError("the request is malformed: a file needs a name, a text and `replaces`")
