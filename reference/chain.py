"""Reference chains: EscapeBench's `key_log` files, which list the key actions of one playthrough.

A chain holds no moves. Each entry names an action and the scene in which it is taken.
"""

import json
import os
import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import inf
from pathlib import Path

from escape_author.engine.budget import DEFAULT_BUDGET, Deadline
from escape_author.engine.errors import Fault, FileFaultError
from escape_author.engine.files import Source, StrPath, read_source
from escape_author.engine.format.room import Room
from escape_author.engine.format.spelling import fold_name
from escape_author.engine.play.actions import Action, parse_action
from escape_author.engine.play.game import Game, as_game
from escape_author.engine.play.routes import route
from escape_author.engine.records import dataclass
from escape_author.engine.spans import FILE_START, Span
from escape_author.games.lookup import is_bundled, split_difficulty

BUNDLED_CHAINS = Path(__file__).resolve().parent / "chains"
ARROW = " -> "

# Brackets and commas are skipped too, so that entries saved as one JSON list can be read.
_BETWEEN_ENTRIES = re.compile(r"[\s,\[\]]*")
_ENTRY_FORM = 'an entry is {"position": "SCENE -> SCENE", "action_answer": "ACTION"}'
_MOST_ARROWS_IN_A_NAME = 4
_MOST_TRIMMING_STEPS = 20_000
_GRACE = 0.5
"""Seconds in which to trim a chain whose search has taken the whole budget."""


@dataclass(frozen=True, slots=True)
class Entry:
    """One action of a chain. `position` is the path of scenes as written; `scene` is the last."""

    scene: str
    action: Action
    position: str = ""
    scene_span: Span = FILE_START
    action_span: Span = FILE_START

    def scene_in(self, room: Room) -> str:
        """The scene as the room spells it, even if its name holds an arrow; else `scene`."""
        parts = (self.position or self.scene).rsplit(ARROW, _MOST_ARROWS_IN_A_NAME + 1)
        endings = [ARROW.join(parts[cut:]) for cut in range(len(parts))]
        exact = next((name for name in endings if name in room.scene_named), None)
        if exact is not None:
            return exact
        wanted = fold_name(self.scene)
        return next((n for n in room.scene_named if fold_name(n) == wanted), self.scene)


@dataclass(frozen=True, slots=True)
class Chain:
    """The key actions of one winning game, in order."""

    entries: tuple[Entry, ...]
    path: str = "<chain>"


def find_chain(room_path: StrPath) -> Path | None:
    """A room's chain. One written for an easy or hard variant comes before the shared one."""
    folder, stem = _chain_folder(room_path), Path(room_path).stem
    names = [_file_name(stem), chain_path(room_path).name, f"key_log_{stem}.txt"]
    return next((folder / name for name in names if os.path.isfile(folder / name)), None)  # noqa: PTH113


def chain_path(room_path: StrPath) -> Path:
    """Where the chain that a room shares with its easy and hard variants belongs."""
    stem, _ = split_difficulty(room_path)
    return _chain_folder(room_path) / _file_name(stem)


def read_chain(path: StrPath) -> Chain:
    """The reference chain in a file. Raises `FileFaultError` if it holds none."""
    return parse_chain(read_source(path))


def parse_chain(source: Source) -> Chain:
    """Raises `FileFaultError` if the text is not a chain."""
    entries = tuple(_entry(source, *found) for found in _json_values(source))
    if not entries:
        raise _malformed(source, "the chain has no entries", FILE_START, _ENTRY_FORM)
    return Chain(entries, source.path)


def parse_action_list(source: Source) -> list[str]:
    """The actions of a JSON list of strings, such as `solve --format json` has under `actions`."""
    actions = []
    for value, start, end in _json_values(source, "list"):
        if not isinstance(value, str):
            where, form = _span(source, start, end), 'a list is ["click(key)", "move(Go up)"]'
            raise _malformed(source, "this is not an action in quotes", where, form)
        actions.append(value)
    return actions


def format_chain(chain: Chain) -> str:
    """The text of a chain's file, in EscapeBench's format."""
    records = (
        {"position": entry.position or entry.scene, "action_answer": str(entry.action)}
        for entry in chain.entries
    )
    return "".join(json.dumps(record, indent=4) + "\n" for record in records)


def chain_from_actions(
    start: Room | Game, actions: Iterable[str | Action], *, budget: float = inf
) -> Chain:
    """The chain of a playthrough, without its moves and failures.

    An action that makes no progress, such as a switch pressed again, is kept only if the rest
    depends on it. Any walk between entries will do, unless a timer counts its steps: then a move
    is kept in the same way. Once `budget` seconds are spent, no more are dropped.
    """
    deadline = Deadline(budget)
    first = game = as_game(start)
    trail: list[str] = [game.scene.name]
    played: list[tuple[Entry, bool]] = []
    for action in actions:
        step = game.step(action)
        is_timed = game.rules.timers and step.outcome == "success"
        if (
            step.action
            and step.action.verb != "examine"
            and (is_timed or step.game.values != game.values)
        ):
            entry = Entry(game.scene.name, step.action, ARROW.join(trail))
            played.append((entry, step.progressed or step.game.won))
        game = step.game
        if game.scene.name in trail:
            del trail[trail.index(game.scene.name) :]
        trail.append(game.scene.name)
    return Chain(_without_needless(first, played, game, deadline))


def generate_chain(start: Room | Game, *, budget: float = DEFAULT_BUDGET) -> Chain | None:
    """The chain of the most complete route that the solver finds; None if there is no win."""
    from escape_author.engine.solver import find_plan

    game, deadline = as_game(start), Deadline(budget + _GRACE)
    plan = find_plan(game, goal="complete", budget=budget)
    return chain_from_actions(game, plan.actions, budget=deadline.remaining) if plan else None


def moves_to(game: Game, entry: Entry) -> list[Action] | None:
    """The shortest walk to where an entry can be played. A craft can be played anywhere."""
    return [] if entry.action.verb == "craft" else route(game, entry.scene_in(game.room))


def _without_needless(
    start: Game, played: list[tuple[Entry, bool]], end: Game, deadline: Deadline
) -> tuple[Entry, ...]:
    """Drop actions without progress: all at once, else by twos (on, then off again) and singly."""
    idle = [index for index, (_, progressed) in enumerate(played) if not progressed]
    pairs = [{a, b} for a, b in pairwise(idle)]
    moves = {index for index in idle if played[index][0].action.verb == "move"}
    trials = (
        [set(idle), *filter(None, [moves]), *pairs, *({index} for index in idle)] if idle else []
    )
    dropped: set[int] = set()
    for trial in trials[: 1 + _MOST_TRIMMING_STEPS // (len(played) + 1)]:
        if trial.isdisjoint(dropped) and deadline.remaining:
            gone = dropped | trial
            kept = [entry for index, (entry, _) in enumerate(played) if index not in gone]
            if _achieves_as_much(start, kept, end):
                dropped = gone
    return tuple(entry for index, (entry, _) in enumerate(played) if index not in dropped)


def _achieves_as_much(game: Game, entries: list[Entry], end: Game) -> bool:
    for entry in entries:
        if (moves := moves_to(game, entry)) is None:
            return False
        for action in (*moves, entry.action):
            step = game.step(action, numbers=False)
            if step.outcome != "success":
                return False
            game = step.game
    return game.won == end.won and game.progress >= end.progress


def _chain_folder(room_path: StrPath) -> Path:
    return BUNDLED_CHAINS if is_bundled(room_path) else Path(room_path).parent / "reference"


def _file_name(stem: str) -> str:
    return "key_log_{}.txt".format(re.sub(r"^game(?=[0-9])", "", stem))


def _json_values(source: Source, kind: str = "chain") -> Iterator[tuple[object, int, int]]:
    """Each JSON value in a row of them, with the offsets of its start and end."""
    decoder, end = json.JSONDecoder(), 0
    while (gap := _BETWEEN_ENTRIES.match(source.text, end)) and gap.end() < len(source.text):
        start = gap.end()
        try:
            value, end = decoder.raw_decode(source.text, start)
        except json.JSONDecodeError as error:
            reason = error.msg.removesuffix(" at").removesuffix(" starting")
            message = f"the {kind} is not valid JSON: {reason[0].lower()}{reason[1:]}"
            raise _malformed(source, message, _span(source, error.pos, error.pos)) from None
        except (RecursionError, ValueError):
            where = _span(source, start, start)
            raise _malformed(source, "this is not an entry", where, _ENTRY_FORM) from None
        yield value, start, end


def _entry(source: Source, record: object, start: int, end: int) -> Entry:
    def field(key: str) -> tuple[str, Span]:
        value = record.get(key) if isinstance(record, dict) else None
        if not isinstance(value, str):
            message = f"this entry has no text for '{key}'"
            raise _malformed(source, message, _span(source, start, start + 1), _ENTRY_FORM)
        written = re.compile(rf'"{key}"\s*:\s*"((?:[^"\\]|\\.)*+)"').search(source.text, start, end)
        return value, _span(source, *(written.span(1) if written else (start, end)))

    position, scene_span = field("position")
    answer, action_span = field("action_answer")
    action = parse_action(answer)
    if action is None:
        raise _malformed(source, f"'{answer[:80]}' is not an action", action_span)
    return Entry(position.rpartition(ARROW)[2], action, position, scene_span, action_span)


def _span(source: Source, start: int, end: int) -> Span:
    def place(offset: int) -> tuple[int, int]:
        line = bisect_right(source.line_starts, offset)
        return line, offset - source.line_starts[line - 1] + 1

    return Span(*place(start), *place(end))


def _malformed(
    source: Source, message: str, span: Span, advice: str | None = None
) -> FileFaultError:
    return FileFaultError(source.path, [Fault("malformed-chain", message, span, advice)])
