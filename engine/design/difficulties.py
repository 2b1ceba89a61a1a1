"""The difficulties that an author wrote, and the clues that one of them does not show."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from escape_author.engine.format.reader import at_difficulty
from escape_author.engine.format.room import Room
from escape_author.engine.play.game import Game
from escape_author.engine.solver import find_codes
from escape_author.engine.spans import Span


class HiddenClue(NamedTuple):
    message: str
    span: Span


@lru_cache(maxsize=1)
def written_difficulties(room: Room) -> tuple[Room, ...]:
    """An extended room at easy and at hard, if some text was written for that difficulty.

    Without one, hard is only normal less its `neg_reward`s and replies, which nobody designed.
    """
    if not room.extended or room.difficulty != "normal":
        return ()
    places = {shown.text.span for shown in room.texts}
    others = (at_difficulty(room, each) for each in ("easy", "hard") if each in room.source.text)
    return tuple(each for each in others if any(t.text.span not in places for t in each.texts))


def hidden_clues(room: Room, other: Room) -> Iterator[HiddenClue]:
    """The clues that a room shows, and the same room at another difficulty does not."""
    if not room.has_codes:
        return
    still_shown = {(t.owner.name, t.state, t.key) for t in other.texts if t.text.strip()}
    silenced: dict[str, set[int | None]] = {}
    for shown in room.texts:
        if shown.text.strip() and (shown.owner.name, shown.state, shown.key) not in still_shown:
            silenced.setdefault(shown.owner.name, set()).add(shown.state)
    clued = {code.text.span for code in find_codes(Game.start(other)) if code.status == "clued"}
    for code in (each for each in find_codes(Game.start(room)) if each.status == "clued"):
        on, lock = f"on {other.difficulty}", f"'{code.item.name}'"
        if code.text.span not in clued:
            yield HiddenClue(f"{on}, no clue to {lock} can be seen in time", code.text.span)
        for clue in code.transition.clues:
            states = silenced.get(clue.target, ())
            if states and (clue.state is None or clue.state in states):
                message = f"{on}, '{clue.target}' says less, which may hide the clue to {lock}"
                yield HiddenClue(message, clue.text.span)
