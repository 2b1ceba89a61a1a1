"""The tools of `mcp`, for an assistant that writes rooms. Their docstrings are shown to it."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from functools import cached_property, partial
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Annotated, Any, Literal

from escape_author.author.mcp.drafts import LruStore, PlayedGame, RoomDraft
from escape_author.author.mcp.server import MCPServer, create_server
from escape_author.author.workers.pool import WorkerPool
from escape_author.engine.budget import DEFAULT_BUDGET
from escape_author.engine.errors import NoAnswerError, UsageError
from escape_author.games.starter import list_recipes, read_recipe

# These come after `server`, which explains a missing SDK.
# isort: split
from mcp.server.mcpserver.resources import FunctionResource
from mcp.types import CallToolResult, ImageContent, TextContent
from pydantic import BaseModel, Field

if TYPE_CHECKING:
    from escape_author.author.workspace.folder import Folder

INSTRUCTIONS = (
    "Write text escape rooms, and have them proved winnable and free of traps. Call `guide` first: "
    "it is one page, and has the whole format. Then `check` a text, and `edit` it by its id."
)

_GUIDE = Path(__file__).with_name("guide.md")
_WORKERS = 6
_MOST_BUDGET = 120
_LINES_READ = 400

Json = dict[str, Any]
RoomId = Annotated[str, Field(description="The id that `check` or `open` gave.")]
File = Annotated[str, Field(description="A path in the server's folder, such as cellar.yaml.")]
Budget = Annotated[
    float, Field(ge=0, le=_MOST_BUDGET, description="Seconds that a search may take.")
]


class Replacement(BaseModel):
    old: str = Field(description="Text that stands exactly once in the room, with its indentation.")
    new: str


def authoring_server(folder: Path) -> MCPServer:
    """It reads and writes rooms under `folder` alone, and only when asked."""
    pool = WorkerPool("escape_author.author.mcp.jobs", size=_WORKERS, prestarted=1, cwd=folder)

    @asynccontextmanager
    async def lifespan(_: MCPServer) -> AsyncIterator[None]:
        await pool.start()
        try:
            yield
        finally:
            await pool.close()

    tools = _Tools(folder, pool)
    names = "guide recipe check edit read solve review draw play open save".split()  # noqa: SIM905
    server = create_server(INSTRUCTIONS, [getattr(tools, name) for name in names], lifespan)
    pages = {"guide": ("How to write a room.", "text/markdown", partial(_GUIDE.read_text, "utf-8"))}
    for name, shows in list_recipes().items():
        pages[f"recipes/{name}"] = (shows, "application/yaml", partial(read_recipe, name))
    for name, (shows, kind, read) in pages.items():
        uri = f"escape-author://{name}"
        server.add_resource(
            FunctionResource(uri=uri, name=name, description=shows, mime_type=kind, fn=read)
        )
    return server


class _Tools:
    """They run on one event loop, so a draft changes only between their awaits."""

    def __init__(self, root: Path, pool: WorkerPool) -> None:
        self._root, self._pool = root, pool
        self._rooms = LruStore[RoomDraft]("room", "`check` with a text, or `open`, gives a new one")
        self._games = LruStore[PlayedGame]("game", "`play` with a room starts a new one")

    async def guide(self) -> Json:
        """Read this first: one page on the format and on good design, and a list of recipes."""
        return {
            "guide": _GUIDE.read_text("utf-8"),
            "recipes": list_recipes(),
            "next": "Read the recipes that you need with `recipe`, then `check` your draft.",
        }

    async def recipe(self, names: Annotated[list[str], Field(min_length=1, max_length=50)]) -> Json:
        """Small whole rooms to copy from, each with one kind of puzzle. `guide` lists the names."""
        return {"recipes": {name: read_recipe(name) for name in names}}

    async def check(
        self,
        text: Annotated[str | None, Field(description="A whole room, in YAML.")] = None,
        room: Annotated[
            str | None, Field(description="An id: the room to check again, or to give this text.")
        ] = None,
        budget: Budget = DEFAULT_BUDGET,
    ) -> Json:
        """Lint and prove a room. The server keeps it, so later calls need only its id, `room`.

        `verdict` is winnable, unwinnable or unknown. `sound` is true only if there is no error and
        it is proved that the room can be won and that no order of play traps a player.
        """
        if not room:  # Models often send an empty string for what they leave out.
            if text is None:
                raise UsageError("give `text`, a whole room in YAML; `guide` has the format")
            (draft := RoomDraft()).replace(text)
            room = self._rooms.add(draft)
        elif text:
            self._rooms[room].replace(text)
        return await self._run("check", room, budget=budget)

    async def edit(
        self,
        room: RoomId,
        edits: Annotated[list[Replacement] | None, Field(max_length=200)] = None,
        fix: Annotated[
            bool, Field(description="After the edits, make the repairs that are beyond doubt.")
        ] = False,
        budget: Budget = DEFAULT_BUDGET,
    ) -> Json:
        """Replace passages of a room's text, all or none, and `check` it again."""
        draft = self._rooms[room]
        if not edits and not fix:
            raise UsageError("give `edits`, a list of {old, new}, or `fix: true`")
        draft.edit((each.old, each.new) for each in edits or ())
        repairs = {}
        if fix:
            before, fixed = draft.text, await self._run("fix", room)
            if draft.text != before:
                raise UsageError(
                    "the edits were made, but not `fix`: another call changed the room"
                )
            draft.replace(fixed["text"])
            repairs = {"repairs": fixed["repairs"]}
        return repairs | await self._run("check", room, budget=budget)

    async def read(
        self,
        room: RoomId,
        line: Annotated[int, Field(ge=1, description="The first line to show.")] = 1,
        count: Annotated[int, Field(ge=1, description="How many lines.")] = _LINES_READ,
    ) -> Json:
        """A room's text as it stands, or some of its lines."""
        lines = self._rooms[room].text.removesuffix("\n").split("\n")
        if line > len(lines):
            raise UsageError(f"the room ends at line {len(lines)}")
        last = min(line + count - 1, len(lines))
        text = "\n".join(lines[line - 1 : last]) + "\n"
        return {"text": text, "first_line": line, "last_line": last, "lines": len(lines)}

    async def solve(
        self,
        room: RoomId,
        ending: Annotated[str | None, Field(description="The ending to reach.")] = None,
        budget: Budget = DEFAULT_BUDGET,
    ) -> Json:
        """The shortest escape that sees its clues, figures on the design, and timers' slack."""
        return await self._run("solve", room, budget=budget, ending=ending or None)

    async def review(
        self,
        room: RoomId,
        puzzle: Annotated[
            str | None, Field(description="A puzzle's title: get all that a player reads for it.")
        ] = None,
        budget: Budget = DEFAULT_BUDGET,
    ) -> Json:
        """Whether a room is fair: unclued or guessable puzzles, unanswered ideas, and pacing.

        `rating` is proved: no-way-to-lose, losses (a game can be lost, and undone), dead-ends (a
        player can be trapped) or unwinnable. Otherwise it is unknown.
        """
        return await self._run("review", room, budget=budget, puzzle=puzzle or None)

    async def draw(
        self,
        room: RoomId,
        view: Literal["puzzle", "map", "state"] = "puzzle",
        budget: Budget = DEFAULT_BUDGET,
    ) -> CallToolResult:
        """A picture of what unlocks what, of the scenes, or of the states of play. It is a PNG."""
        result = await self._run("draw", room, budget=budget, view=view)
        image = ImageContent(type="image", data=result.pop("png"), mime_type="image/png")
        text = TextContent(type="text", text=json.dumps(result, ensure_ascii=False))
        return CallToolResult(content=[text, image], structured_content=result)

    async def play(
        self,
        room: Annotated[str | None, Field(description="A room's id, to start a game.")] = None,
        game: Annotated[str | None, Field(description="A game's id, to go on with it.")] = None,
        lines: Annotated[
            list[Annotated[str, Field(max_length=1000)]] | None,
            Field(max_length=200, description="What the player types, in order."),
        ] = None,
    ) -> Json:
        """Play a room as a person would. A game goes on in its room as that is edited.

        A line is a sentence ("unlock the door with the key"), an action ("apply(key, door)"), or a
        command: look, bag, map, hint, undo, restart, help.
        """
        if not game:
            if not room:
                raise UsageError("give `room` to start a game, or `game` to go on with one")
            game = self._games.add(PlayedGame(room))
        played = self._games[game]
        if room and room != played.room:
            raise UsageError(
                f"{game} is a game of {played.room}; leave out `game` to start another"
            )
        async with played.lock:
            typed = [line.strip() for line in lines or () if line.strip()]
            result = await self._run(
                "play", played.room, budget=DEFAULT_BUDGET, lines=typed, state=played.state
            )
            played.state = result.pop("state")
        return {"game": game} | result

    async def open(self, file: File, budget: Budget = DEFAULT_BUDGET) -> Json:
        """Read a room from a file, and `check` it. The file changes only when you `save`."""
        saved = self._folder.read(file := _room_file(file))
        if saved.version is None:
            rooms = ", ".join(self._folder.rooms()[:30]) or "none"
            raise UsageError(f"there is no {file} in {self._root}. The rooms there: {rooms}")
        (draft := RoomDraft(file=file, files={file: saved.version})).replace(saved.text)
        return await self._run("check", self._rooms.add(draft), budget=budget)

    async def save(self, room: RoomId, file: File) -> Json:
        """Write a room to a new file, or to one that it was opened from or saved to before."""
        from escape_author.author.workspace.folder import ChangedError, FileChange
        from escape_author.engine.format.recognition import looks_like_room

        draft, file = self._rooms[room], _room_file(file)
        if not looks_like_room(draft.text):
            raise UsageError("this text is not a room yet; `check` says what it lacks")
        try:
            (saved,) = self._folder.save([FileChange(file, draft.text, draft.files.get(file))])
        except ChangedError:
            state = "has changed on disk" if file in draft.files else "already exists"
            raise UsageError(f"{file} {state}. Choose another name, or `open` it") from None
        draft.file, draft.files[file] = file, saved.version
        return {
            "saved": str(self._folder.path(file)),
            "next": "A person can now run `escape-author play` or `escape-author studio` on it.",
        }

    @cached_property
    def _folder(self) -> "Folder":
        from escape_author.author.workspace.folder import Folder  # It would slow the first answer.

        return Folder(self._root)

    async def _run(self, job: str, room: str, **arguments: Any) -> Json:
        draft = self._rooms[room]
        # No file has this name, so no chain or other difficulty is read from beside it.
        path = str(PurePosixPath(draft.file).parent / f"{room}.yaml")
        results = self._pool.run(job, {"text": draft.text, "path": path, **arguments})
        # Budgets are processor time, and bound each search of a job, so this is only a last resort.
        seconds = 60 + 6 * arguments.get("budget", 0)
        try:
            async with asyncio.timeout(seconds), aclosing(results):
                (result,) = [each async for each in results]
        except TimeoutError:
            raise NoAnswerError(f"there was no result for {room} in {seconds:g} s") from None
        return {"room": room} | result


def _room_file(file: str) -> str:
    if not file.lower().endswith((".yaml", ".yml")):
        raise UsageError("the name of a room's file ends in .yaml")
    return str(PurePosixPath(file))
