"""Whether a room's reference chain still wins it."""

import shlex
from pathlib import Path

from escape_author.author.lint.findings import Findings
from escape_author.author.lint.logic.play import Play
from escape_author.author.lint.logic.versions import differing_versions
from escape_author.author.lint.rule import Rule
from escape_author.engine.errors import FileFaultError, UsageError
from escape_author.engine.format.room import Room
from escape_author.engine.play.game import Game
from escape_author.engine.spans import Span
from escape_author.games.lookup import split_difficulty
from escape_author.reference.chain import Entry, chain_path, find_chain, read_chain
from escape_author.reference.replay import replay


def _replay_chain(play: Play, findings: Findings) -> None:
    if not play.is_winnable or findings.doubts or findings.has("misspelt-name"):
        return
    game, room = play.game, play.game.room
    path = find_chain(room.path)
    if path is None:
        return
    advice = f"write it anew: {_command(room, path, '--force')}"
    span = room.scenes[0].name.span
    try:
        chain = read_chain(path)
    except (FileFaultError, UsageError) as error:
        findings.add(STALE_CHAIN, span, f"the reference chain cannot be read: {error}", advice)
        return
    result = replay(game, chain)
    if result.fault:
        if result.broken_entry:
            span = _subject(chain.entries[result.broken_entry - 1], result.game, room) or span
        message = f"{path}:{result.fault.span.line}: {result.fault.message}"
        advice = f"if the room is right, {advice}"
        if path == chain_path(room.path) and (others := differing_versions(room)):
            advice = (
                f"{others[0].b} shares this chain and has other logic, so make the two agree first"
            )
            if split_difficulty(room.path)[1]:
                own = path.with_name(f"{path.stem}-{split_difficulty(room.path)[1]}{path.suffix}")
                advice += f", or give this room its own: {_command(room, own)}"
        findings.add(STALE_CHAIN, span, message, advice)


STALE_CHAIN = Rule(
    "stale-chain",
    "warning",
    "The room's reference chain no longer wins it.",
    why="""Benchmarks take their hints from the chain. The finding gives the line of the entry at
    which it breaks, and why. `solve --goal complete --write-reference PATH` writes a new chain.""",
    in_play=_replay_chain,
)


def _command(room: Room, chain: Path, *flags: str) -> str:
    solve = ["solve", room.path, "--goal", "complete", "--write-reference", str(chain), *flags]
    return f"escape-author {shlex.join(solve)}"


def _subject(entry: Entry, stopped: Game, room: Room) -> Span | None:
    """The thing that an entry acts on, or its scene if play never got there."""
    scene = room.scene_named.get(entry.scene_in(room))
    name = entry.action.arguments[-1]
    thing = room.thing_named.get(name)
    arrived = scene is None or scene is stopped.scene or entry.action.verb == "craft"
    subject = (thing if arrived else None) or scene
    return subject.name.span if subject else None
