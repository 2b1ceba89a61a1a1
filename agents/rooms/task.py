"""A room made ready to benchmark: known to be winnable, with a chain and a shortest route."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path
from typing import ClassVar

from escape_author.agents.interface import Suite
from escape_author.agents.rooms.route import Route, shortest_route
from escape_author.agents.rooms.world import RoomWorld
from escape_author.agents.tasks import Context, Record
from escape_author.engine.budget import DEFAULT_BUDGET
from escape_author.engine.errors import Fault, FileFaultError, NoAnswerError, UsageError
from escape_author.engine.files import Source, StrPath
from escape_author.engine.format.difficulty import split_difficulty
from escape_author.engine.format.reader import parse_room
from escape_author.engine.format.room import Room
from escape_author.engine.play.game import Game
from escape_author.engine.solver import prove
from escape_author.engine.spans import FILE_START
from escape_author.games.lookup import find_room, open_source
from escape_author.games.sets import set_options
from escape_author.reference.chain import Chain, find_chain, generate_chain, read_chain
from escape_author.reference.replay import replay_chain

_SHORTEST_ROUTE_BUDGET = 1.0
_VERBS: dict[str, tuple[str, ...]] = {
    "move": ("exit",),
    "click": ("name",),
    "apply": ("tool", "item"),
    "input": ("text", "item"),
    "craft": ("tool", "tool"),
}

Remark = Callable[[str], None]


@dataclass(frozen=True)
class RoomTask:
    """A room that is ready to benchmark.

    `chain` gives the hints. `walkthrough` is a win on foot, moves included.

    `difficulty` says whose texts an extended room shows. `shortest` is the number of steps for an
    efficiency of 1, once it is measured.
    """

    name: str
    path: str
    text: str
    chain: Chain
    walkthrough: tuple[str, ...]
    difficulty: str = "normal"
    shortest: int | None = None

    suite: ClassVar[Suite] = "rooms"

    @property
    def verbs(self) -> Mapping[str, tuple[str, ...]]:
        return room_verbs(can_examine=self.start.room.can_examine)

    @property
    def start(self) -> Game:
        return _start(self.text, self.path, self.difficulty)

    @property
    def route(self) -> Route:
        return shortest_route(self.start, self.walkthrough, DEFAULT_BUDGET)

    def measured(self) -> "RoomTask":
        return self if self.shortest else replace(self, shortest=self.route.steps)

    def with_stored_route(self, facts: Record) -> "RoomTask":
        """A search that runs out of time may find another route on another day, so all of a run's
        episodes take the length in its facts."""
        if "experiments" not in facts:
            return self
        return replace(self, shortest=facts["shortest"] + facts["experiments"])

    def contents(self) -> dict[str, str]:
        entries = (f"{entry.scene}: {entry.action}" for entry in self.chain.entries)
        return {"room": self.text, "chain": "\n".join(entries)}

    def facts(self, *, provisional: bool = False) -> Record:
        start = self.start
        if self.shortest:
            route = self.route
        elif provisional:
            route = Route(self.walkthrough, False, 0, 0)
        else:
            route = shortest_route(start, self.walkthrough, _SHORTEST_ROUTE_BUDGET)
        game, difficulty = split_difficulty(start.room.address)
        return {
            "game": game,
            "difficulty": difficulty or "normal",
            "key_steps": start.room.total_key_steps,
            "tools": start.room.total_tools,
            "shortest": len(route.actions),
            "shortest_is_proved": route.is_proved,
            "shortest_assumes_codes": route.assumed_codes,
            **({"experiments": route.experiments} if self.shortest else {}),
            **({"can_examine": True} if start.room.can_examine else {}),
            **({"provisional": True} if provisional else {}),
            **set_options(Path(self.path)),
        }

    def begin(self, context: Context) -> RoomWorld:
        is_challenge = context.settings.is_challenge
        shortest = self.measured().shortest if is_challenge else self.shortest
        return RoomWorld(
            self.start, self.chain, partial(self._win, is_challenge), shortest, context
        )

    def _win(self, is_shortest: bool) -> tuple[str, ...]:
        return self.route.actions if is_shortest else self.walkthrough


def room_verbs(*, can_examine: bool) -> Mapping[str, tuple[str, ...]]:
    return _VERBS | {"examine": ("name",)} if can_examine else _VERBS


def room_tasks(paths: Sequence[Path], remark: Remark) -> list[RoomTask]:
    """Raises `FileFaultError` for a room that cannot be run or won."""
    named: dict[str, Path] = {}
    for path in paths:
        if named.setdefault(path.stem, path).resolve() != path.resolve():
            raise UsageError(f"{named[path.stem]} and {path} would share a name in the results")
    return [_prepared(open_source(path), remark) for path in named.values()]


def room_task(room: Room | StrPath) -> RoomTask:
    """A room that is given as such is played as it is, even if its file has changed since."""
    source = room.source if isinstance(room, Room) else open_source(find_room(room))
    return _prepared(source, lambda text: None)


def _prepared(source: Source, remark: Remark) -> RoomTask:
    text = "\n".join(source.lines)
    start = _start(text, source.path, source.difficulty)
    room, path = start.room, Path(source.path)
    chain_file = find_chain(room.address)
    chain = read_chain(chain_file) if chain_file else None
    if not (chain and (walk := replay_chain(start, chain)).won):
        generated = _generated_chain(start, path)
        if chain is None:
            remark(f"{room.name} has no reference chain, so one was generated.")
        elif _wins_with_free_travel(start, chain):
            remark(
                f"{room.name}: {chain.path} cannot be walked, so the oracle takes another route."
            )
        else:
            remark(f"{room.name}: {chain.path} does not win the room, so a chain was generated.")
            chain = None
        chain, walk = chain or generated, replay_chain(start, generated)
    walkthrough = tuple(played.action for played in walk.steps)
    return RoomTask(room.name, source.path, text, chain, walkthrough, source.difficulty)


@lru_cache(maxsize=64)
def _generated_chain(start: Game, path: Path) -> Chain:
    try:
        chain = generate_chain(start)
    except NoAnswerError as error:
        raise NoAnswerError(f"{path} has no winning chain, and none was found: {error}") from None
    if chain is None:
        cause = prove(start).cause
        message = "the room cannot be won" + (f": {cause.summary}" if cause else "")
        fault = Fault("unwinnable", message, cause.span if cause else FILE_START)
        raise FileFaultError(str(path), [fault])
    return chain


def _wins_with_free_travel(game: Game, chain: Chain) -> bool:
    for entry in chain.entries:
        scene = entry.scene_in(game.room)
        if game.won or scene not in game.room.scene_named:
            break
        step = game.placed_in(scene).step(str(entry.action), numbers=False)
        if step.outcome != "success":
            break
        game = step.game
    return game.won


@lru_cache(maxsize=64)
def _start(text: str, path: str, difficulty: str) -> Game:
    return Game.start(parse_room(text, path, difficulty))
