"""What a plain room cannot say. Each refusal points at the line to blame."""

from escape_author.engine.errors import Fault, FileFaultError
from escape_author.engine.format.room import Item, Room, Setting, Transition, Trigger
from escape_author.engine.spans import Span

SETTERS = {"state": "change_state", "visible": "change_visible", "interactable": "change_interact"}
"""The plain format's trigger for each property that one sets by itself."""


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
    """Refuse a condition on anything but an item, and a write that no plain trigger makes."""
    for item, _, transition in room.transitions():
        unfit = [each for each in transition.triggers if not _is_plain(item, each)]
        for part in (*transition.requires, *transition.triggers):
            if part in unfit or any(each.kind != "item" for each in part.reads):
                message = f"EscapeBench's format has no way to say `{part.text}`"
                advice = "keep this in an item's states, which a plain room can follow"
                raise refusal(room, message, part.text.span, advice)


def _is_plain(item: Item, trigger: Trigger) -> bool:
    if any(each.value is None and each.kind != "item" for each in trigger.writes):
        return False
    rest = {(each.role, each.value) for each in trigger.writes if each.role not in SETTERS}
    gone = {each.name for each in trigger.writes if each.role == "present"}
    return not rest or (rest == {("present", 0), ("collected", 1)} and gone == {item.name})
