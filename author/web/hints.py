"""The solver's hints, for an embedded player that has Python behind it."""

from collections.abc import Iterable
from typing import Any

from escape_author.author.play.phrasebook import SAYINGS
from escape_author.author.play.session import Session
from escape_author.author.play.telling import hint_text
from escape_author.engine.budget import DEFAULT_BUDGET
from escape_author.engine.errors import NoAnswerError
from escape_author.engine.format.room import Room
from escape_author.reference.chain import Chain
from escape_author.reference.hints.hint import STRENGTHS


def player_hint(
    room: Room,
    actions: Iterable[str],
    chain: Chain | None = None,
    *,
    budget: float = DEFAULT_BUDGET,
) -> dict[str, Any]:
    """What the player's `hint` callback should return after some actions."""
    session = Session(room, chain, budget=budget)
    for action in actions:
        session.act(action)
    try:
        hint, _ = session.hint()
    except NoAnswerError:
        return {"status": "unknown", "texts": [SAYINGS["no_hint"]], "actions": []}
    return {
        "status": hint.status,
        "texts": [hint_text(session, hint, strength) for strength in STRENGTHS],
        "actions": [str(action) for action in hint.actions],
        "undos": (session.undos_to_recover() or 0) if hint.status == "lost" else 0,
    }
