"""Replies that no player ever reads."""

from escape_author.author.lint.diagnostic import Label
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.rule import Rule
from escape_author.engine.format.mentions import Pair
from escape_author.engine.format.room import Item, Reply, Room, Tool, Transition
from escape_author.engine.format.spelling import fold_code
from escape_author.engine.spans import Text


def _needless_replies(room: Room, findings: Findings) -> None:
    if not room.extended:
        return
    # Only these can come back to a state, where a wait that was used up then does nothing.
    returning = {
        each.name
        for item, number, transition in room.transitions()
        for each in transition.writes
        if each.role == "state" and (each.name != item.name or (each.value or 0) <= number)
    }
    returning |= {
        w.name for each in room.timers for w in each.transition.writes if w.role == "state"
    }
    for thing in room.scene_of:
        for number in range(len(thing.states)):
            first: dict[tuple[str, str], Reply] = {}
            for reply in thing.states[number].replies:
                earlier = first.setdefault((reply.verb, fold_code(reply.argument)), reply)
                if earlier is not reply:
                    message = "this state already has a reply to the same action"
                    labels = [Label(earlier.text.span, "given here")]
                    findings.add(
                        NEEDLESS_REPLY, reply.text.span, message, "remove one", secondary=labels
                    )
                elif wait := _sure_wait(room, thing, number, reply, thing.name in returning):
                    findings.add(
                        NEEDLESS_REPLY,
                        reply.text.span,
                        f"`{reply.text}` always works in this state, so no one reads this reply",
                        "move it to a state in which the action is too early, or remove it",
                        secondary=[Label(wait.span, "awaited here")],
                    )


def _sure_wait(
    room: Room, thing: Item | Tool, number: int, reply: Reply, returns: bool
) -> Text | None:
    """The wait that takes the reply's action whenever it can be tried, if that is plain to see."""
    transitions = () if isinstance(thing, Tool) else thing.states[number].transitions
    free = [transition for transition in transitions if not transition.requires]
    if reply.verb == "input":
        codes = (code for transition in free for code in transition.codes)
        return next((code for code in codes if fold_code(code) == fold_code(reply.argument)), None)
    tool = room.tool_named.get(reply.argument)
    if tool is None or tool is thing:
        return None
    uses = len(room.pairs.waits.get(Pair(tool.name, thing.name), ()))
    is_ready = all(state.apply_to.count(thing.name) >= uses for state in tool.states)
    is_spent = not tool.reusable and [each.apply_to for each in tool.states] == [(thing.name,)]
    if isinstance(thing, Tool):
        waits = thing.states[number].wait_for
        is_sure = is_spent or (is_ready and len(waits) == 1 and not returns)
        return next((name for name in waits if name == tool.name and is_sure), None)
    for transition in free:
        if is_spent or (is_ready and _is_final(transition, thing, returns)):
            for wait in transition.waits:
                if wait.verb == "apply" and wait.argument == tool.name:
                    return wait.text
    return None


def _is_final(transition: Transition, item: Item, returns: bool) -> bool:
    """Whether one use fires it, and the item is then never in this state again."""
    moves_on = any(each.variable == ("state", item.name) for each in transition.writes)
    return len(transition.waits) == 1 and (transition.ends or (moves_on and not returns))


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
