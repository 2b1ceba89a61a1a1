"""Replies that no player ever reads."""

from escape_author.author.lint.diagnostic import Label
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.rule import Rule
from escape_author.engine.format.room import Item, Reply, Room, Tool, Transition
from escape_author.engine.format.spelling import fold_code
from escape_author.engine.spans import Text


def _needless_replies(room: Room, findings: Findings) -> None:
    if not room.extended:
        return
    set_to = {
        (trigger.target, trigger.value)
        for *_, transition in room.transitions()
        for trigger in transition.triggers
        if trigger.verb == "change_state"
    }
    for thing in room.scene_of:
        for number in range(len(thing.states)):
            first: dict[tuple[str, str], Reply] = {}
            for reply in thing.states[number].replies:
                earlier = first.setdefault((reply.verb, fold_code(reply.argument)), reply)
                if earlier is not reply:
                    message = "this state already has a reply to the same action"
                    label = Label(earlier.text.span, "given here")
                    findings.add(
                        NEEDLESS_REPLY, reply.text.span, message, "remove one", secondary=[label]
                    )
                elif wait := _sure_wait(room, thing, number, reply, (thing.name, number) in set_to):
                    findings.add(
                        NEEDLESS_REPLY,
                        reply.text.span,
                        f"`{reply.text}` always works in this state, so no one reads this reply",
                        "move it to a state in which the action is too early, or remove it"
                        + (
                            ", or give the transition `requires`" if isinstance(thing, Item) else ""
                        ),
                        secondary=[Label(wait.span, "awaited here")],
                    )


def _sure_wait(
    room: Room, thing: Item | Tool, number: int, reply: Reply, is_entered: bool
) -> Text | None:
    """The wait that takes the reply's action whenever it can be tried, if that is plain to see."""
    tool = room.tool_named.get(reply.argument)
    is_ready = tool is not None and all(thing.name in state.apply_to for state in tool.states)
    is_spent = tool is not None and [state.apply_to for state in tool.states] == [(thing.name,)]
    # Each wait for a tool is used up, so a second try at the same state does nothing.
    is_visited_once = not is_entered or (number > 0 and _is_one_way(thing, number))
    if isinstance(thing, Tool):
        waits = thing.states[number].wait_for
        is_sure = is_spent or (is_ready and len(waits) == 1 and not is_entered)
        return next((name for name in waits if name == reply.argument and is_sure), None)
    for transition in thing.states[number].transitions:
        if transition.requires:
            continue
        if reply.verb == "input":
            if transition.code and fold_code(transition.code) == fold_code(reply.argument):
                return transition.code
        elif is_spent or (is_ready and _is_final(transition, thing, number, is_visited_once)):
            for wait in transition.waits:
                if wait.verb == "apply" and wait.argument == reply.argument:
                    return wait.text
    return None


def _is_one_way(thing: Item | Tool, number: int) -> bool:
    """Whether an item's own triggers only ever lead on to later states."""
    return isinstance(thing, Item) and not any(
        trigger.verb == "change_state" and trigger.target == thing.name and trigger.value <= number
        for state in thing.states[number:]
        for transition in state.transitions
        for trigger in transition.triggers
    )


def _is_final(transition: Transition, item: Item, number: int, is_visited_once: bool) -> bool:
    """Whether one use fires it, and the item is then never in this state again."""
    moves_on = any(
        trigger.verb == "change_state" and trigger.target == item.name and trigger.value != number
        for trigger in transition.triggers
    )
    vanishes = any(trigger.verb == "become_tool" for trigger in transition.triggers)
    is_last = transition.wins or vanishes or (moves_on and is_visited_once)
    return is_last and len(transition.waits) == 1


NEEDLESS_REPLY = Rule(
    "needless-reply",
    "warning",
    "A reply answers an action that always works.",
    why="""A reply is shown only when its action does nothing. For the right idea too early, it
    belongs in an earlier state, or beside a transition that has `requires`.""",
    wrong="apply, mop: The handle is too round.\ninput, 1931: Not yet.",
    right="apply, mop: The handle is too round.",
    extended=True,
    in_room=_needless_replies,
)
