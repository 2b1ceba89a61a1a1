"""The actions, and their written form. `ARITY` has the five that every room takes."""

import re
from functools import lru_cache
from typing import Literal, cast

from escape_author.engine.records import dataclass

Verb = Literal["move", "click", "apply", "input", "craft", "examine"]

ARITY: dict[Verb, int] = {"move": 1, "click": 1, "apply": 2, "input": 2, "craft": 2}
ANY_ARITY: dict[Verb, int] = {**ARITY, "examine": 1}
_CALL = re.compile(r"([A-Za-z]+)\s*\((.*)\)", re.DOTALL)
_MOST_COMMAS = 20
_LONGEST_KEPT = 200


@dataclass(frozen=True, slots=True)
class Action:
    """A verb and its arguments, as a player types them."""

    verb: Verb
    arguments: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.verb}({', '.join(self.arguments)})"


def parse_action(text: str) -> Action | None:
    """Read `verb(argument, ...)`; None if it is not an action."""
    return next(iter(readings(text)), None)


def readings(text: str) -> tuple[Action, ...]:
    """Each way to read an action. There are several if a name holds a comma."""
    return _kept_readings(text) if len(text) <= _LONGEST_KEPT else _readings(text)


def _readings(text: str) -> tuple[Action, ...]:
    match = _CALL.fullmatch(text.strip())
    verb = cast(Verb, match[1].lower() if match else "")
    if not match or verb not in ANY_ARITY:
        return ()
    if ANY_ARITY[verb] == 1:
        return (Action(verb, (match[2].strip(),)),)
    parts = match[2].split(",", _MOST_COMMAS)
    halves = ((",".join(parts[:cut]), ",".join(parts[cut:])) for cut in range(1, len(parts)))
    return tuple(Action(verb, (first.strip(), last.strip())) for first, last in halves)


_kept_readings = lru_cache(8192)(_readings)
