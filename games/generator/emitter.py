"""A YAML emitter.

PyYAML's choices of quoting and folding depend on its version and on whether libyaml is installed,
and a seed must give the same bytes everywhere.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import TypeAlias

Data: TypeAlias = "str | int | Sequence[Data] | Mapping[str, Data] | None"

_WIDTH = 100
_PLAIN = re.compile(r"[A-Za-z](?!.*(: | #|:$)).*")
_NOT_TEXT = frozenset({"y", "n", "yes", "no", "on", "off", "true", "false", "null"})


class Prose(str):
    """Text that may be folded over several lines."""

    __slots__ = ()


def emit(data: Data) -> str:
    """Block-style YAML. Keys whose value is None, 0 or empty are left out."""
    return "".join(f"{line}\n" for line in _lines(data, 0))


def _lines(data: Data, indent: int) -> Iterator[str]:
    margin = " " * indent
    if isinstance(data, Mapping):
        for key, value in data.items():
            if value or value is False:
                yield from _entry(f"{margin}{_scalar(key)}:", value, indent)
    elif isinstance(data, str | int):
        yield margin + _scalar(data)
    else:
        for item in data or ():
            first, *rest = _lines(item, indent + 2)
            yield from (f"{margin}- {first.lstrip()}", *rest)


def _entry(head: str, value: Data, indent: int) -> Iterator[str]:
    if not isinstance(value, str | int):
        yield head
        yield from _lines(value, indent + 2 * isinstance(value, Mapping))
        return
    line = f"{head} {_scalar(value)}"
    if isinstance(value, Prose) and (len(line) > _WIDTH or not line.endswith(value)):
        yield f"{head} >-"
        yield from _folded(value, " " * (indent + 2))
    else:
        yield line


def _folded(text: str, margin: str) -> Iterator[str]:
    first, *words = text.split(" ")
    line = margin + first
    for word in words:
        if len(line) + 1 + len(word) > _WIDTH:
            yield line
            line = margin + word
        else:
            line += f" {word}"
    yield line


def _scalar(value: str | int) -> str:
    if isinstance(value, int):
        return str(value).lower()
    if _PLAIN.fullmatch(value) and value.lower() not in _NOT_TEXT:
        return value
    return json.dumps(value, ensure_ascii=False)
