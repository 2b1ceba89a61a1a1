"""The jobs that worker processes run on a room's unsaved text.

A job is a generator of JSON. Its first argument is the text, with the file's path and the budget.
"""

import base64
import hashlib
import io
import posixpath
import zipfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path, PureWindowsPath
from typing import Any

import escape_author as api
from escape_author.author.diff import other_versions
from escape_author.author.lint.logic.versions import differing_versions
from escape_author.author.play.scripts import chain_for_hints
from escape_author.author.review.report import rating_in_words
from escape_author.author.studio import verdicts
from escape_author.author.studio.hint_walk import walk_by_hints
from escape_author.author.studio.outline import outline_of
from escape_author.author.studio.play_from import route_to_box
from escape_author.author.studio.playtests import Playtests
from escape_author.author.web.images import UnusableImageError, picture_of, pictures_in, read_image
from escape_author.engine.design.difficulties import written_difficulties
from escape_author.reference.chain import chain_path

Json = dict[str, Any]


@dataclass(frozen=True)
class Work:
    """One version of a room's text, and the seconds that a search in it may take."""

    path: str
    text: str
    budget: float

    @cached_property
    def room(self) -> api.Room:
        return api.parse_room(self.text, self.path)

    @cached_property
    def puzzles(self) -> dict[str, api.Puzzle]:
        return {puzzle.id: puzzle for puzzle in api.list_puzzles(self.room)}

    @cached_property
    def difficulties(self) -> dict[str, api.Room]:
        """Those that the author wrote in this one file, as the published page offers them."""
        others = {each.difficulty: each for each in written_difficulties(self.room)}
        return {"normal": self.room} | others

    def room_at(self, difficulty: Any) -> api.Room:
        return self.difficulties.get(difficulty, self.room)

    def after(self, actions: list[str]) -> api.Game:
        game = api.Game.start(self.room)
        for action in actions:
            game = game.step(action).game
        return game


def verdict(work: Work) -> Iterator[Json]:
    """The proof as soon as it is known, and again with the shortest escape and the figures."""
    try:
        proof = api.prove(work.room, budget=work.budget)
    except api.FileFaultError as error:
        yield verdicts.of_faults(error.faults)
        return
    first = api.Solution.of(api.Assessment.of_proof(proof))
    yield verdicts.of_solution(work.room, first, is_final=False)
    if proof.verdict == "winnable" or work.room.expect:
        yield verdicts.of_solution(
            work.room, api.solve(work.room, budget=work.budget), is_final=True
        )


def findings(work: Work) -> Iterator[Json]:
    yield {"findings": list(map(asdict, api.lint_text(work.text, work.path, budget=work.budget)))}


def picture(work: Work, view: Any, records: list[Json]) -> Iterator[Json]:
    """`records` are playtests to show on the puzzle chart."""
    tests = Playtests(work.room, records) if records and view == "puzzle" else None
    notes, heat = (tests.found.notes(), tests.found.heat()) if tests else ({}, {})
    drawing = api.draw(work.room, view=view, bare=True, notes=notes, heat=heat, budget=work.budget)
    yield {
        "svg": drawing.content.decode(),
        "boxes": [asdict(box) | {"stretches": _stretches(work, box)} for box in drawing.boxes],
        "legend": drawing.legend,
        "playtests": tests and tests.summary(),
    }


def game(work: Work, difficulty: Any, have: Sequence[str] = ()) -> Iterator[Json]:
    """The pictures whose digests the page says that it does `have` are not sent again."""
    data = api.game_data(work.room_at(difficulty), hints=False)
    images, pictures = data["images"], (*pictures_in(work.room), *map(picture_of, work.room.scenes))
    digests = {path: hashlib.sha256(url.encode()).hexdigest() for path, url in images.items()}
    yield {
        "data": data | {"images": {p: url for p, url in images.items() if digests[p] not in have}},
        "digests": digests,
        "picture_paths": [image.path for image in pictures if image],
        "has_difficulties": len(work.difficulties) > 1,
        "difficulties": list(work.difficulties),
        "outline": outline_of(work.room),
    }


def guide(work: Work, difficulty: Any) -> Iterator[Json]:
    """The game as it would be published, with what its hints need. That takes a search."""
    room = work.room_at(difficulty)
    chain = chain_for_hints(Path(room.address), lambda _: None)
    yield {"data": api.game_data(room, chain, budget=work.budget) | {"images": {}}}


def dossiers(work: Work, difficulty: Any) -> Iterator[Json]:
    """The review of the room, and then the hints for each puzzle."""
    room = work.room_at(difficulty)
    review = api.review(room, budget=work.budget)
    yield {"review": review.as_json(), "rating": rating_in_words(review.rating)}
    [published] = guide(work, difficulty)
    walk = walk_by_hints(api.Game.start(room), published["data"], review.puzzles)
    own = {
        puzzle.id: list(dict.fromkeys(hint for part in puzzle.parts for hint in part.hints))
        for puzzle in api.list_puzzles(room)
    }
    yield {"hints": walk.hints, "hints_win": walk.won, "own_hints": own}


def status(work: Work, actions: list[str]) -> Iterator[Json]:
    yield {"status": api.puzzle_status(work.after(actions))}


def hint(work: Work, actions: list[str]) -> Iterator[Json]:
    yield api.player_hint(work.room, actions, budget=work.budget)


def route(work: Work, box: str, scene: str | None, actions: list[str]) -> Iterator[Json]:
    found = route_to_box(api.Game.start(work.room), box, scene, actions, work.budget)
    if found is None:
        raise api.UsageError("no play gets there")
    yield {"actions": found}


def page(work: Work, force: bool = False, final: bool = False) -> Iterator[Json]:
    room = work.room
    try:
        made = api.format_game_page(room, force=force, final=final, budget=work.budget)
    except api.FileFaultError as error:
        if error.faults[0].kind not in ("softlock", "unwinnable"):
            raise
        yield {"refusal": f"In {Path(error.path).name}, {error.faults[0].message}."}
    else:
        remarks = [*made.warnings, *_differences(room)]
        yield _download(f"{room.name}.html", made.html.encode(), remarks)


def plain_rooms(work: Work) -> Iterator[Json]:
    """A plain room goes as it is, with its easy and hard files and a chain."""
    room = work.room
    if room.extended:
        export = api.export_escapebench(room, budget=work.budget)
        files, notes = dict(export.files), list(export.notes)
    else:
        files, notes = {f"{room.name}.yaml": work.text}, _differences(room)
        for path in other_versions(work.path):
            files[f"{path.stem}.yaml"] = api.load_room(path).source.text
        if chain := api.generate_chain(room, budget=work.budget):
            files[f"reference/{chain_path(work.path).name}"] = api.format_chain(chain)
        else:
            notes.append("There is no chain, since the room cannot be won.")
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in (files | _scene_pictures(room)).items():
            archive.writestr(name, content)
    yield _download(f"{room.name}-escapebench.zip", packed.getvalue(), notes)


def _scene_pictures(room: api.Room) -> dict[str, bytes]:
    """The files that `image_path` names, if they are in or below the room's folder."""
    found = {}
    for scene in room.scenes:
        name = posixpath.normpath(scene.image_path.strip().replace("\\", "/"))
        if scene.image_path and not (name.startswith("..") or PureWindowsPath(name).anchor):
            with suppress(UnusableImageError):
                found[name] = read_image(name, Path(room.path).parent)[1]
    return found


def _stretches(work: Work, box: api.Box) -> list[tuple[int, int]]:
    """A puzzle's own lines, and all those of its things and of the tools that it takes."""
    own = [(box.line, box.end_line or box.line)] if box.line else []
    if (puzzle := work.puzzles.get(box.id)) is None:
        return own
    names = (
        name for action in puzzle.actions if action.verb != "input" for name in action.arguments
    )
    things = [*puzzle.things, *filter(None, map(work.room.tool_named.get, names))]
    return own + [(thing.span.line, thing.span.end_line) for thing in things]


def _differences(room: api.Room) -> list[str]:
    return [
        f"The logic of {Path(each.b).name} differs from this room's, "
        f"first at its line {each.in_logic[0].b.span.line}."
        for each in differing_versions(room)
    ]


def _download(name: str, content: bytes, remarks: Sequence[str]) -> Json:
    return {"name": name, "data": base64.b64encode(content).decode(), "remarks": remarks}


JOBS: dict[str, Callable[..., Iterator[Json]]] = {
    job.__name__: job
    for job in (
        *(verdict, findings, picture, dossiers, page, plain_rooms),
        *(game, guide, status, hint, route),
    )
}
