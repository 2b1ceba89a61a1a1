"""How forgiving a room is. Like the proof, it takes every code as known."""

from typing import Literal, NamedTuple

from escape_author.engine.budget import Deadline
from escape_author.engine.play.game import Game
from escape_author.engine.solver import Softlock, prove, reachable_endings

Level = Literal["no-way-to-lose", "losses", "dead-ends", "unwinnable", "unknown"]


class Rating(NamedTuple):
    """Every `level` but `unknown` is proved.

    `losses` says of each losing ending whether a play reaches it, or None if that is not known.
    `dead_end` is a play after which no win is left.
    """

    level: Level
    losses: dict[str, bool | None]
    dead_end: tuple[str, ...] = ()


def rate(game: Game, deadline: Deadline) -> Rating:
    names = [str(name) for name in game.room.losses]
    if not deadline.remaining:
        return Rating("unknown", dict.fromkeys(names))
    proof = prove(game, budget=deadline.share(0.7 if names else 1).remaining)
    reached = reachable_endings(game, deadline, loses=True) if names else {}
    losses = {name: reached[name] for name in names}
    if proof.verdict == "unwinnable":
        return Rating("unwinnable", losses)
    if isinstance(proof.softlock, Softlock):
        return Rating("dead-ends", losses, proof.softlock.actions)
    if proof.verdict == "winnable" and proof.softlock is None:
        if any(losses.values()):
            return Rating("losses", losses)
        if None not in losses.values():
            return Rating("no-way-to-lose", losses)
    return Rating("unknown", losses)
