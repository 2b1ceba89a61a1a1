"""One HTML file that plays a room, at each of its difficulties, and asks nothing of any server."""

import base64
import hashlib
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from html import escape
from itertools import pairwise
from pathlib import Path
from string import Template

from escape_author import __version__
from escape_author.author.play.scripts import chain_for_hints
from escape_author.author.preflight import export_warnings, reading_time
from escape_author.author.web.catalogue import catalogue_of
from escape_author.author.web.compiled import Data
from escape_author.author.web.data import game_data
from escape_author.author.web.guide import add_guide
from escape_author.author.web.images import SVG, images_of
from escape_author.author.web.packing import pack
from escape_author.author.web.scripts import joined, with_worker
from escape_author.author.web.writing import write_html
from escape_author.engine.budget import DEFAULT_BUDGET, Deadline
from escape_author.engine.design.difficulties import written_difficulties
from escape_author.engine.display import printable
from escape_author.engine.files import StrPath
from escape_author.engine.format.difficulty import split_difficulty
from escape_author.engine.format.reader import load_room
from escape_author.engine.format.room import Room
from escape_author.engine.play.game import Game

_ORDER = ("easy", "normal", "hard")
_SHARE_FOR_A_ROUTE, _SHARE_FOR_CHECKS = 0.4, 0.9
_NO_HINTS = (
    "no way to win was found within the budget, so the page will have no hints, unless its own "
    "small search finds one. A larger --budget, or a reference chain, would give it them"
)
_LARGE_PAGE, _LARGEST_NAMED = 3_000_000, 3


@dataclass(frozen=True, slots=True)
class GamePage:
    """A room as a page. `warnings` are what its author should know before handing it out."""

    html: str = field(repr=False)
    warnings: tuple[str, ...]

    def write(self, path: StrPath, *, force: bool = False) -> None:
        """Without `force`, it replaces no file but an unedited page of ours."""
        write_html(path, self.html, force=force)


def format_game_page(
    room: Room, *, force: bool = False, final: bool = False, budget: float = DEFAULT_BUDGET
) -> GamePage:
    """Raises `FileFaultError` if the room cannot be won or can trap a player, unless `force`.

    `budget` is for all of the searches together. A `final` page leaves out what is for playtests.
    """
    whole, rooms = Deadline(budget), list(_difficulties(room))
    # For the work that follows the searches, at each difficulty.
    kept_back = min(0.5 * len(rooms) * reading_time(room), budget / 2)
    deadline = Deadline(max(0, whole.remaining - kept_back))
    warnings: list[str] = []
    starts = {each: Game.start(each) for each in rooms}
    games = {each: game_data(starts[each], hints=False) for each in rooms}
    images = {path: data for game in games.values() for path, data in game.pop("images").items()}

    def guide(each: Room, seconds: float, spare: Sequence[str] = ()) -> Sequence[str]:
        chain = chain_for_hints(Path(each.address), warnings.append)
        return add_guide(games[each], starts[each], chain, seconds, spare)

    # One route is found first, since on a large room the checks would leave it no time.
    route = guide(rooms[-1], deadline.share(_SHARE_FOR_A_ROUTE).remaining)
    for each, turn in deadline.share(_SHARE_FOR_CHECKS).turns([room] if room.extended else rooms):
        warnings += export_warnings(starts.get(each, each), turn, force=force)
        warnings += images_of(each).warnings
    for each, turn in deadline.turns(rooms[:-1]):
        guide(each, turn.remaining, route)
    if not all(game["guide"]["route"] for game in games.values()):
        warnings.append(f"{room.path}: {_NO_HINTS}")
    html = _html(room, list(games.values()), images, final)
    warnings += _size_warnings(room, html, images)
    return GamePage(html, tuple(dict.fromkeys(w.removeprefix("warning: ") for w in warnings)))


def _html(room: Room, games: list[Data], images: dict[str, str], is_final: bool) -> str:
    """Bitmaps are compressed already, so they stand outside what is packed."""
    loader, script = joined("loader.js"), with_worker("page.js")
    bitmaps = {path: address for path, address in images.items() if not address.startswith(SVG)}
    contents = {
        "name": room.name,
        "isFinal": is_final,
        "fields": _by_field(games),
        "images": {path: address for path, address in images.items() if path not in bitmaps},
        "bitmaps": list(bitmaps),
        "script": script,
    }
    bundle = json.dumps(contents, separators=(",", ":"), ensure_ascii=False).encode(
        errors="replace"
    )
    digests = (hashlib.sha256(each.encode()).digest() for each in (loader, script))
    title, palettes = games[0]["title"], games[0]["look"]["themes"][0]["palettes"]
    return Template(Path(__file__).with_name("page.html").read_text("utf-8")).substitute(
        version=__version__,
        title=escape(printable(title[:1].upper() + title[1:])),
        language=games[0]["language"],
        direction=games[0]["direction"],
        needs_script=escape(catalogue_of(room).say("needs_script")),
        light=palettes[0]["paper"],
        dark=palettes[-1]["paper"],
        accent=palettes[0]["fill"].removeprefix("#"),
        size=len(bundle),
        game=pack(bundle),
        bitmaps=" ".join(bitmaps.values()),
        loader=loader,
        hashes=" ".join(f"'sha256-{base64.b64encode(each).decode()}'" for each in digests),
    )


def _size_warnings(room: Room, html: str, images: dict[str, str]) -> Iterator[str]:
    if len(html) > _LARGE_PAGE and images:
        largest = sorted(images, key=lambda path: -len(images[path]))[:_LARGEST_NAMED]
        named = ", ".join(f"'{path}'" for path in largest)
        yield (
            f"{room.path}: the page is large, {len(html) / 1e6:.1f} MB, and will be slow to open "
            f"on a phone. Scale down its largest pictures, or save them as WebP: {named}"
        )


def _by_field(games: list[Data]) -> dict[str, list[object]]:
    """Each field's value at each difficulty, or None where it is as before.

    Side by side, the texts of the difficulties compress to little more than those of one.
    """
    return {
        key: [games[0][key], *(None if b[key] == a[key] else b[key] for a, b in pairwise(games))]
        for key in games[0]
    }


def _difficulties(room: Room) -> Iterator[Room]:
    """Those that the author wrote. A room that is named with its difficulty has only that one."""
    if split_difficulty(room.address)[1]:
        yield room
        return
    written = {each.difficulty: each for each in (room, *written_difficulties(room))}
    for difficulty in _ORDER:
        file = Path(room.path).with_stem(f"{room.name}-{difficulty}")
        if difficulty in written:
            yield written[difficulty]
        elif not room.extended and file.is_file():
            yield load_room(file)
