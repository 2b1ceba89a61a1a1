"""The errand actions, and finding one in what a model wrote."""

import json
import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from escape_author.agents.replies import Found, action_in, last_of

VERBS: dict[str, tuple[str, ...]] = {
    "list_dir": ("path",),
    "read_file": ("path",),
    "write_file": ("path", "text"),
    "copy_file": ("source", "destination"),
    "delete_file": ("path",),
    "make_dir": ("path",),
    "delete_dir": ("path",),
    "move": ("source", "destination"),
    "search_web": ("query",),
    "search_wikipedia": ("query",),
    "halt": ("answer",),
}

_DEFAULTS = {"list_dir": ".", "halt": ""}
_PLAIN_OPENING = re.compile(rf"(?<![^\W_])({'|'.join(VERBS)})\(", re.IGNORECASE)
_OPENING = re.compile(rf"(?<![A-Z0-9À-ɏ])({'|'.join(VERBS)})[*_`]{{0,3}}[(（]", re.IGNORECASE)
_QUOTED = r'"(?:[^"\\]|\\.)*+"' + r"|'(?:[^'\\]|\\.)*+'"
_BARE = r"(?:[^,()\n]|\([^()\n]{0,200}\)){0,2000}+"
_ARGUMENT = re.compile(rf"\s*+(?:(\w++)\s*+=\s*+)?(?:({_QUOTED})\s*+|({_BARE}))([,)])", re.DOTALL)
_WIDE_ARGUMENT = re.compile(
    rf"\s*+(?:(\w++)\s*+=\s*+)?(?:({_QUOTED})\s*+|([^,，)）\n]{{0,2000}}+))([,，)）])", re.DOTALL
)
_MOST_OPENINGS = 200


class Call(NamedTuple):
    verb: str
    arguments: tuple[str, ...]

    def __str__(self) -> str:
        if self == ("halt", ("",)):
            return "halt()"
        quoted = (json.dumps(argument, ensure_ascii=False) for argument in self.arguments)
        return f"{self.verb}({', '.join(quoted)})"


def call_in(reply: str, cut_off: bool = False) -> Call | None:
    """The action in a model's reply."""
    return action_in(reply, partial(_calls, _OPENING), VERBS, cut_off=cut_off)


def last_call(text: str, cut_off: bool = False) -> Call | None:
    """The last call that is plainly written, which is the action under revision 1."""
    return last_of(_calls(_PLAIN_OPENING, text))


def _calls(openings: re.Pattern[str], text: str) -> Iterator[Found[Call]]:
    """Arguments may be bare, quoted or named. A call inside another's quotes is only text."""
    end = 0
    for opening in list(openings.finditer(text))[-_MOST_OPENINGS:]:
        if opening.start() >= end and (read := _read(opening, text)):
            call, end = read
            yield Found(call, opening.start(), end)


def _read(opening: re.Match[str], text: str) -> tuple[Call, int] | None:
    verb, position = opening[1].lower(), opening.end()
    argument = _ARGUMENT if opening[0].endswith("(") else _WIDE_ARGUMENT
    parameters = VERBS[verb]
    given: dict[str, str] = {}
    last_is_bare = False
    while match := argument.match(text, position):
        name, quoted, bare, delimiter = match.groups()
        position = match.end()
        if name and name not in parameters and not quoted:
            bare = match[0][:-1]
        free = [parameter for parameter in parameters if parameter not in given]
        if free and (quoted or bare.strip()):
            given[name if name in free else free[0]] = _unquoted(quoted) if quoted else bare.strip()
        elif last_is_bare and not quoted and not free:
            given[parameters[-1]] += f",{match[0][:-1].rstrip()}"  # Bare text may hold commas.
        elif quoted or bare.strip():
            return None
        last_is_bare = not quoted
        if delimiter in ")）":
            if not given and verb in _DEFAULTS:
                given[parameters[0]] = _DEFAULTS[verb]
            if len(given) < len(parameters):
                return None
            return Call(verb, tuple(given[parameter] for parameter in parameters)), position
    return None


def _unquoted(quoted: str) -> str:
    try:
        return str(json.loads(quoted, strict=False))
    except ValueError:
        escapes = {"n": "\n", "t": "\t", "\\": "\\", '"': '"', "'": "'"}
        return re.sub(r"\\(.)", lambda match: escapes.get(match[1], match[0]), quoted[1:-1])
