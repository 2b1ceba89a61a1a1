"""Resolving paths, folders and bare names to room files."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from escape_author.engine.errors import UsageError
from escape_author.engine.files import Source, StrPath, write_together
from escape_author.engine.format.difficulty import extended_source, room_source
from escape_author.engine.format.difficulty import split_difficulty as split_difficulty
from escape_author.engine.format.recognition import starts_like_room

BUNDLED = Path(__file__).resolve().parent / "rooms"
# Apart from the others, so that a command with no room takes the same rooms in every release.
SHOWCASE = BUNDLED.with_name("showcase")
ROOM_SUFFIXES = (".yaml", ".yml")

_PUBLISHED_NAME = re.compile(r"game[1-3]-[1-5](-easy|-hard)?")


def find_rooms(names: Iterable[StrPath] = ()) -> list[Path]:
    """The files meant by paths, folders or bare names.

    With no names, every room in the first of ./data, ./games, . and the bundled rooms that has any.
    NAME-easy and NAME-hard give such paths beside an extended NAME.yaml, which `load_room` opens.
    A path to a missing file is returned as it is, so that it can fail alone when it is opened.
    """
    found = [path for name in names for path in _expand(os.fspath(name))]
    if found:
        return list(dict.fromkeys(found))
    for place in _places():
        # Other YAML files lie about in projects; only those that a user names must be rooms.
        if rooms := [path for path in _yaml_files(place) if starts_like_room(path)]:
            return rooms
    raise UsageError("no rooms were found")


def find_room(name: StrPath | None = None) -> Path:
    """One room: the first by name, if several are meant."""
    return find_rooms([] if name is None else [name])[0]


def is_bundled(path: StrPath) -> bool:
    return Path(path).parent.resolve() in (BUNDLED, SHOWCASE)


def copy_bundled(path: Path, folder: Path) -> Path:
    """Copy a bundled room and its folder NAME-pictures, if it has one. Nothing is replaced."""
    pictures = (
        each.relative_to(path.parent) for each in path.parent.glob(f"{path.stem}-pictures/*")
    )
    names = [*(name for name in pictures if not (folder / name).exists()), Path(path.name)]
    copies = [(folder / name, (path.parent / name).read_bytes()) for name in names]
    write_together(copies, overwrite=False)
    return folder / path.name


def open_source(path: Path) -> Source:
    """A room's text. If it cannot be opened, the error has any advice."""
    try:
        return room_source(path)
    except UsageError as error:
        raise with_advice(error, path) from None


def with_advice(error: UsageError, path: Path) -> UsageError:
    """The error for a room that cannot be opened, with what to do about it if that is known."""
    advice = missing_room_advice(path)
    return UsageError(f"{error}; {advice}") if advice else error


def missing_room_advice(path: StrPath) -> str | None:
    """What to do about a room that is not there, if something is known to help."""
    wanted = Path(path)
    if os.path.exists(wanted):  # noqa: PTH110 (Path.exists raises on a name that is too long)
        return None
    if _PUBLISHED_NAME.fullmatch(wanted.stem):
        return "`escape-author fetch` downloads EscapeBench's rooms into ./data"
    places = _places() if wanted.parent == Path() else [wanted.parent]
    known = {room.stem: room for place in reversed(places) for room in _yaml_files(place)}
    from escape_author.engine.nearest import nearest

    close = nearest(wanted.stem, known)
    if not close:
        return None
    return f"did you mean {known[close] if wanted.suffix else close}?"


def _places() -> list[Path]:
    above = [Path("../data")] if Path.cwd().name == "src" else []  # As EscapeBench's scripts run.
    return [Path("data"), *above, Path("games"), Path(), BUNDLED, SHOWCASE]


def _expand(name: str) -> list[Path]:
    if not name:
        raise UsageError("the name of a room cannot be empty")
    path = Path(name)
    if os.path.isfile(path):  # noqa: PTH113
        return [path]
    is_folder = os.path.isdir(path)  # noqa: PTH112
    if is_folder and (rooms := _rooms_in(path)):
        return rooms
    if path.name == name:
        for place in _places():
            for room in _yaml_files(place):
                if name in (room.stem, room.name):
                    return [room]
                if (variant := _variant(room, name)) is not None:
                    return [variant]
    if is_folder:
        raise UsageError(f"the folder {name} holds no rooms (.yaml files)")
    return [path]


def _variant(room: Path, name: str) -> Path | None:
    """The path that stands for an extended room at the difficulty that a name asks for."""
    wanted = room.with_name(name.removesuffix(room.suffix) + room.suffix)
    return wanted if split_difficulty(wanted)[0] == room.stem and extended_source(wanted) else None


def _yaml_files(folder: Path) -> list[Path]:
    try:
        files = [path for path in folder.iterdir() if _is_yaml(path)]
    except OSError:
        return []
    return sorted(files, key=lambda path: (path.stem, path.suffix))


def _rooms_in(folder: Path) -> list[Path]:
    """A project's own YAML files do not hide the rooms in its subfolders."""
    files = _yaml_files(folder)
    return files if any(map(starts_like_room, files)) else _rooms_below(folder) or files


def _rooms_below(folder: Path) -> list[Path]:
    rooms = []
    for parent, children, _ in os.walk(folder):
        children[:] = sorted(child for child in children if not child.startswith("."))
        rooms += [path for path in _yaml_files(Path(parent)) if starts_like_room(path)]
    return rooms


def _is_yaml(path: Path) -> bool:
    return path.suffix.lower() in ROOM_SUFFIXES and not path.name.startswith(".") and path.is_file()
