"""What a plain room cannot say. Each refusal points at the line to blame."""

from collections.abc import Iterator
from operator import itemgetter

from escape_author.engine.errors import Fault, FileFaultError
from escape_author.engine.format.room import Condition, Item, Room, Setting, Transition, Trigger
from escape_author.engine.spans import Span

SETTERS = {"state": "change_state", "visible": "change_visible", "interactable": "change_interact"}
"""The plain format's trigger for each property that one sets by itself."""

_ADVICE = "say it with the states of items, or publish the room with `export --html`"


def refusal(room: Room, message: str, span: Span, advice: str) -> FileFaultError:
    return FileFaultError(room.path, [Fault("cannot-export", message, span, advice)])


def too_large(
    room: Room, items: tuple[Item, ...], limit: str, more_advice: str = ""
) -> FileFaultError:
    """It points at the transition that ties the most items together."""
    transitions = [each for item in items for state in item.states for each in state.transitions]
    worst = max(transitions, key=lambda each: len(each.requires) + len(each.listens_to))
    where = worst.requires[0].text if worst.requires else worst.sequence and worst.sequence.text
    names = ", ".join(f"'{item.name}'" for item in items[:5]) + (" and more" * (len(items) > 5))
    message = f"{names} depend on each other, and a plain room would need more than {limit}"
    advice = f"let fewer items take part, or give them fewer states{more_advice}"
    return refusal(room, message, where.span if where else worst.span, advice)


def depends_on(transition: Transition) -> list[Setting]:
    """What it reads, and what it writes with a value that is only known in play."""
    return [*transition.reads, *(each for each in transition.writes if each.value is None)]


def check_expressible(room: Room) -> None:
    """Refuse logic that no plain room can have, with a fault for each feature's first use."""
    faults: dict[str, Fault] = {}
    for feature, span in sorted(_inexpressible(room), key=itemgetter(1)):
        message = f"EscapeBench's format has no way to say {feature}"
        faults.setdefault(feature.partition(",")[0], Fault("cannot-export", message, span, _ADVICE))
    if faults:
        raise FileFaultError(room.path, list(faults.values()))


def _inexpressible(room: Room) -> Iterator[tuple[str, Span]]:
    for timer in room.timers:
        if timer.transition.triggers or timer.transition.ends:
            yield f"a timer, such as '{timer.name}'", timer.name.span
    for scene in room.scenes:
        for kind, parts in (
            ("an exit", scene.exits),
            ("an item", scene.items),
            ("a tool", scene.tools),
        ):
            for part in (each for each in parts if each.requires):
                yield f"`requires` on {kind}", part.requires[0].text.span
        for tool in (each for each in scene.tools if each.reusable):
            yield f"a `reusable` tool, such as '{tool.name}'", tool.name.span
    for item, _, transition in room.transitions():
        if transition.loses:
            yield f"an ending that `loses`, such as '{transition.ending}'", transition.ending.span
        unfit = [each for each in transition.triggers if not _is_plain(item, each)]
        for phrase in (*transition.requires, *transition.triggers):
            if phrase in unfit or any(each.kind != "item" for each in phrase.reads):
                is_counted = any(each.kind == "counter" for each in _settings(phrase))
                what = "a counter, as in " if is_counted else ""
                yield f"{what}`{phrase.text}`", phrase.text.span


def _settings(phrase: Condition | Trigger) -> tuple[Setting, ...]:
    return phrase.reads + (phrase.writes if isinstance(phrase, Trigger) else ())


def _is_plain(item: Item, trigger: Trigger) -> bool:
    if any(each.value is None and each.kind != "item" for each in trigger.writes):
        return False
    rest = {(each.role, each.value) for each in trigger.writes if each.role not in SETTERS}
    gone = {each.name for each in trigger.writes if each.role == "present"}
    return not rest or (rest == {("present", 0), ("collected", 1)} and gone == {item.name})
