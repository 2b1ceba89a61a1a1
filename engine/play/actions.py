"""The five actions, and their written form."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

Verb = Literal["move", "click", "apply", "input", "craft"]

ARITY: dict[Verb, int] = {"move": 1, "click": 1, "apply": 2, "input": 2, "craft": 2}
_CALL = re.compile(r"([A-Za-z]+)\s*\((.*)\)", re.DOTALL)
_MOST_COMMAS = 20


@dataclass(frozen=True, slots=True)
class Action:
    verb: Verb
    arguments: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.verb}({', '.join(self.arguments)})"


def parse_action(text: str) -> Action | None:
    """Read `verb(argument, ...)`; None if it is not one of the five actions."""
    return next(readings(text), None)


def readings(text: str) -> Iterator[Action]:
    """Each way to read an action. There are several if a name holds a comma."""
    match = _CALL.fullmatch(text.strip())
    verb = next((verb for verb in ARITY if match and verb == match[1].lower()), None)
    if not match or not verb:
        return
    if ARITY[verb] == 1:
        yield Action(verb, (match[2].strip(),))
        return
    parts = match[2].split(",", _MOST_COMMAS)
    for cut in range(1, len(parts)):
        yield Action(verb, (",".join(parts[:cut]).strip(), ",".join(parts[cut:]).strip()))
