"""Reading `expect`: what the author means to be true."""

from collections.abc import Iterator

from escape_author.engine.errors import Fault
from escape_author.engine.format.fields import FieldReader
from escape_author.engine.format.nodes import Mapping
from escape_author.engine.format.parts import Expectation, WrittenAction
from escape_author.engine.format.vocabulary import EXPECTATION, NAMED_BY, UPGRADE, outcomes_in
from escape_author.engine.play.actions import parse_action
from escape_author.engine.spans import Span, Text

_FORMS = ({"action", "needs"}, {"play", "outcome"}, {"shortest_at_least"})
_USAGE = "an expectation has `action` and `needs`, or `play` and `outcome`, or `shortest_at_least`"


def read_expectations(reader: FieldReader, root: Mapping) -> Iterator[Expectation]:
    """An entry with any fault is left out whole, since a part of it would claim something else."""
    for node in reader.mappings(reader.items(root, "expect"), "an expectation"):
        faults = len(reader.faults)
        expectation = _expectation(reader, node)
        if len(reader.faults) == faults:
            yield expectation


def _expectation(reader: FieldReader, node: Mapping) -> Expectation:
    keys = node.entries.keys() & EXPECTATION.known()
    if keys not in _FORMS:
        lacking = [form - keys for form in _FORMS if keys and keys < form]
        lack = f"has no `{min(lacking[0])}`" if lacking else "does not make exactly one claim"
        _refuse(reader, f"this expectation {lack}", node.span, _USAGE)
    for key in keys & {"needs", "play"}:
        faults = len(reader.faults)
        if not reader.items(node, key) and len(reader.faults) == faults:
            _refuse(reader, f"`{key}` is empty", node.entries[key][0].span, "list some actions")
    outcome = reader.text(node, "outcome") if "outcome" in keys else None
    outcomes = outcomes_in(reader.version)
    if outcome is not None and outcome not in outcomes:
        advice = f"the outcomes are {', '.join(outcomes)}"
        _refuse(reader, f"'{outcome}' is not an outcome", outcome.span, advice)
    action = _deeds(reader, [reader.text(node, "action")] if "action" in keys else [])
    return Expectation(
        span=node.span,
        action=action[0] if action else None,
        needs=_deeds(reader, list(reader.texts(node, "needs"))),
        play=_deeds(reader, list(reader.texts(node, "play"))),
        outcome=outcome,
        shortest_at_least=reader.number(node, "shortest_at_least"),
    )


def _deeds(reader: FieldReader, texts: list[Text]) -> tuple[WrittenAction, ...]:
    deeds = []
    for text in texts:
        action = parse_action(text)
        if action and action.verb == "examine" and reader.version < 2:
            _refuse(reader, "`examine` needs version 2 of the extended format", text.span, UPGRADE)
            break
        if action is None:
            advice = "write it as a player would, such as `click(valve)`"
            if (verb := text.parts()[0]) in NAMED_BY:
                advice = f"write it as a player would: `{verb}({', '.join(text.parts()[1:])})`"
            elif "(" in text and ")" not in text:
                advice = "inside [ ], an action with a comma needs quotes around it"
            _refuse(reader, f"'{text}' is not an action", text.span, advice)
            break
        arguments, start = [], text.index("(")
        for argument in action.arguments:
            start = text.index(argument, start + 1)
            arguments.append(text.part(start, start + len(argument)))
            start += max(len(argument) - 1, 0)
        deeds.append(WrittenAction(action.verb, tuple(arguments), text))
    return tuple(deeds)


def _refuse(reader: FieldReader, message: str, span: Span, advice: str) -> None:
    reader.faults.append(Fault("malformed-expect", message, span, advice))
