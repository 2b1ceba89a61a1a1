"""A room with no ending, and where one was probably meant."""

import re

from escape_author.author.editing.edits import respell
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.names.portability import winning_words_in
from escape_author.author.lint.names.prose import prose_of
from escape_author.author.lint.nearest import close_matches
from escape_author.engine.format.room import WINNING_WORDS, Room
from escape_author.engine.spans import Span, Text

_MESSAGE = "no reward contains GAME END, so the room cannot be won"
_FROM_A_G = re.compile(r"\b(?=((?:g|ag)[a-z]{1,7}(?:[\W_]{1,3}[a-z]{2,4})?)\b)", re.IGNORECASE)
_OTHER_ENDINGS = re.compile(r"\b(game\W+over|the\W+end|end\W+(of\W+)?(the\W+)?game)\b", re.I)


def check_ending(room: Room, findings: Findings) -> bool:
    """Whether the room has an ending."""
    transitions = [transition for *_, transition in room.transitions()]
    if any(transition.wins for transition in transitions):
        return True
    if "structure" in findings.doubts or not room.scenes:
        return False
    for transition in reversed(transitions):
        if near := _near_miss(transition.reward):
            findings.add(
                "no-ending",
                near.span,
                _MESSAGE,
                f"write GAME END in place of '{near}'",
                suggestion="GAME END",
                fix=respell(findings.source, near, "GAME END"),
            )
            return False
    advice = "add GAME END to the `reward` of the last step"
    last_steps = [each for each in transitions if each.reward and not each.triggers]
    span = last_steps[0].reward.span if len(last_steps) == 1 else _start(room)
    if misplaced := next((t for t in prose_of(room) if WINNING_WORDS in t.lower()), None):
        span, advice = winning_words_in(misplaced), "these words win only in a `reward`"
    findings.add("no-ending", span, _MESSAGE, advice)
    return False


def _near_miss(reward: Text) -> Text | None:
    for match in _FROM_A_G.finditer(reward):
        if any(near.distance <= 1 for near in close_matches(match[1], [WINNING_WORDS])):
            return reward.part(*match.span(1))
    other = _OTHER_ENDINGS.search(reward)
    is_meant = other and (other[0].isupper() or "game" in other[0].lower())
    return reward.part(*other.span()) if other and is_meant else None


def _start(room: Room) -> Span:
    return room.scenes[0].name.span
