"""Reading `counters`, and the names and sizes that timers share with them."""

import re
from collections.abc import Iterator

from escape_author.engine.errors import Fault
from escape_author.engine.format.fields import FieldReader
from escape_author.engine.format.nodes import Mapping, Node
from escape_author.engine.format.parts import Counter
from escape_author.engine.format.sums import WORD
from escape_author.engine.format.vocabulary import MOST_VALUES
from escape_author.engine.spans import Span, Text

_USAGE = "write each counter as `NAME: {max: 3}`"


def read_counters(reader: FieldReader, root: Mapping) -> Iterator[Counter]:
    """A counter with a fault gets a harmless range, so that its uses are no further faults."""
    listed = reader.mapping(root, "counters", f"{_USAGE}, with no dash in front")
    for key, node in listed.entries.values() if listed else ():
        check_word(reader, key.text, "counter")
        yield _counter(reader, key.text, node)


def _counter(reader: FieldReader, name: Text, node: Node) -> Counter:
    if not isinstance(node, Mapping) or "max" not in node.entries:
        reader.faults.append(Fault("missing-key", f"'{name}' has no `max`", name.span, _USAGE))
        return Counter(name, 0, 1, 0, False, name.span)
    low, high, start = (reader.number(node, key, signed=True) for key in ("min", "max", "start"))
    low = low or 0
    high = low + 1 if high is None else high
    if high < low:
        _refuse(
            reader,
            f"`max` is below `min`, which is {low}",
            node.entries["max"][1].span,
            "swap the two",
        )
        high = low + 1
    elif high - low >= MOST_VALUES:
        message = f"'{name}' has {high - low + 1:,} values, past the limit of {MOST_VALUES:,}"
        advice = "count in larger units, or give each digit a counter"
        reader.faults.append(Fault("too-large", message, node.entries["max"][1].span, advice))
        high, start = low + MOST_VALUES - 1, None
    elif start is not None and not low <= start <= high:
        _refuse(
            reader,
            f"`start` is not from {low} to {high}",
            node.entries["start"][1].span,
            "widen the range, or start within it",
        )
    start = low if start is None else min(max(start, low), high)
    return Counter(name, low, high, start, reader.flag(node, "wraps", False), node.span)


def read_steps(reader: FieldReader, timer: Mapping) -> int:
    if (written := timer.get("steps")) is None:
        reader.missing("this timer has no `steps`", timer.span)
    elif (steps := reader.number(timer, "steps", signed=True)) is None:
        pass
    elif steps < 1:
        _refuse(
            reader,
            "`steps` must be at least 1",
            written.span,
            "with 1, it fires after the next action",
        )
    elif steps > MOST_VALUES:
        message = f"{steps:,} steps are past the limit of {MOST_VALUES:,}"
        reader.faults.append(Fault("too-large", message, written.span))
    else:
        return steps
    return MOST_VALUES


def check_word(reader: FieldReader, name: Text, kind: str) -> None:
    if name and not re.fullmatch(WORD, name):
        advice = "use letters, digits and _, and start with a letter"
        _refuse(reader, f"the name of a {kind} must be one word, not '{name}'", name.span, advice)


def _refuse(reader: FieldReader, message: str, span: Span, advice: str | None = None) -> None:
    reader.faults.append(Fault("malformed-counter", message, span, advice))
