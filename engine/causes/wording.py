"""Preconditions and their root causes, worded for authors. Sentences have no full stop."""

from collections.abc import Sequence

from escape_author.engine.causes.comparisons import comparison_of, condition_behind
from escape_author.engine.causes.roots import Precondition, Root
from escape_author.engine.display import counted
from escape_author.engine.format.effects import ChangeInteract, ChangeState, ChangeVisible
from escape_author.engine.format.room import Item, Scene, Tool, Trigger, kind_of
from escape_author.engine.play.operators import Countdown, Fact, Operator, Role, Rules
from escape_author.engine.spans import Span

Assignment = ChangeState | ChangeVisible | ChangeInteract
"""The triggers that give one property the value that they end in. Cures add and edit these."""

SETTERS: dict[Role, type[Assignment]] = {
    "state": ChangeState,
    "visible": ChangeVisible,
    "interactable": ChangeInteract,
}
"""The trigger that advice recommends for each kind of variable."""
_COMPUTED: tuple[Role, ...] = ("value", "derived")


def concerned(rules: Rules, condition: Precondition) -> Scene | Item | Tool:
    if isinstance(condition, int):
        return rules.room.scenes[condition]
    owner = rules.variables[condition[0]].owner
    written = None if owner else condition_behind(rules, condition)
    read = (
        rules.room.find(r.kind, r.name)
        for r in (written.reads if written else ())
        if r.kind != "counter"
    )
    return owner or next(filter(None, read), rules.room.scenes[0])


def state_name(thing: Scene | Item | Tool, number: int) -> str:
    """A state as a trigger would name it: by its name if it has one, or else by its number."""
    states = () if isinstance(thing, Scene) else thing.states[number : number + 1]
    return str(states[0].name if states and states[0].name else number)


def in_state(thing: Scene | Item | Tool, number: int) -> str:
    return f"'{thing.name}' in {state_called(thing, number)}"


def state_called(thing: Scene | Item | Tool, number: int) -> str:
    name = state_name(thing, number)
    return f"state {name}" if name == str(number) else f"state '{name}'"


def needed(rules: Rules, condition: Precondition) -> str:
    """Completes "the action needs ..."."""
    name = concerned(rules, condition).name
    if isinstance(condition, int):
        return f"the player to be in '{name}'"
    role, _, partner = rules.variables[condition[0]]
    value = condition[1]
    if role in _COMPUTED:
        return f"it to hold that {comparison_of(rules, condition)}"
    if role in ("waits", "uses") and value and rules.initial[condition[0]] > 1:
        noun = f"{role[:-1] if value == 1 else role} left {'for' if role == 'waits' else 'on'}"
        return f"'{name}' to have exactly {value} {noun} '{partner}'"
    if role == "waits":
        return f"'{name}' to {'be waiting for' if value else 'have received'} '{partner}'"
    return {
        "visible": f"'{name}' to be {'visible' if value else 'hidden'}",
        "interactable": f"'{name}' to be interactable",
        "state": in_state(concerned(rules, condition), value),
        "present": f"'{name}' to be still there",
        "collected": f"'{name}' in the bag" if value else f"'{name}' to be still uncollected",
        "spent": f"'{name}' to be {'used up' if value else 'still in the bag'}",
        "uses": f"'{name}' to have {'a' if value else 'no'} use left on '{partner}'",
        "sequence": f"the first {counted(value, 'click')} of the sequence of '{name}'",
        "paired": f"'{partner}' to list '{name}' in its apply_to",
    }.get(role, "the game to be won")


def briefly(rules: Rules, fact: Fact) -> str:
    """A need in as few words as will do, for an arrow."""
    phrases = {
        "state": f"in {state_called(concerned(rules, fact), fact[1])}",
        "visible": "in sight",
        "interactable": "usable",
        "collected": "in the bag",
    }
    role = rules.variables[fact[0]].role
    if role in _COMPUTED:
        return comparison_of(rules, fact)
    return f"'{concerned(rules, fact).name}' {phrases.get(role, 'ready')}"


def place_of(rules: Rules, root: Root) -> Span:
    """Where a root cause stands in the file."""
    if root.ring:
        return root.ring[0].operator.span
    if not isinstance(root.condition, int):
        role, _, partner = rules.variables[root.condition[0]]
        if role == "paired" and partner is not None:
            return partner.span
        if written := condition_behind(rules, root.condition):
            return written.text.span
        if idle := _idle_trigger(rules, root.condition):
            return idle.text.span
    return concerned(rules, root.condition).name.span


def why_never(rules: Rules, root: Root, now: Sequence[int] | None = None) -> str:
    """Why nothing can meet a condition: from the start, or from the values of a later moment."""
    condition = root.condition
    thing = concerned(rules, condition)
    if isinstance(condition, int):
        if now:
            return f"no exit leads to '{thing.name}' from here"
        is_entered = any(there == condition for ways in rules.exits for _, there in ways)
        return f"no exit {'that a player can get to ' * is_entered}leads to '{thing.name}'"
    variable, value = condition
    role = rules.variables[variable].role
    if now and role == "state" and now[variable] != rules.initial[variable]:
        stuck = f"'{thing.name}' is left in {state_called(thing, now[variable])}"
        return (
            f"{stuck}, and nothing that can still be done puts it in {state_called(thing, value)}"
        )
    if role in _COMPUTED and not root.ring:
        left = "that can still be done " if now else ""
        return f"nothing {left}makes it true that {comparison_of(rules, condition)}"
    if root.ring:
        return _why_a_ring(rules, root, role)
    if not now and _idle_trigger(rules, condition):
        return f"the trigger that would get {needed(rules, condition)} can never fire"
    again = " again" if rules.initial[variable] == value else ""
    return {
        "visible": f"nothing makes '{thing.name}' visible{again}",
        "interactable": f"nothing makes '{thing.name}' interactable{again}",
        "state": f"nothing puts {in_state(thing, value)}{again}",
    }.get(role) or why_not_now(rules, condition)


def _why_a_ring(rules: Rules, root: Root, role: Role) -> str:
    action, thing = root.ring[0].operator.action, concerned(rules, root.condition)
    actor = doing(root.ring[0].operator)
    if role == "visible" and action.verb == "apply" and action.arguments[0] == thing.name:
        return f"'{thing.name}' is inside the '{action.arguments[1]}' that it opens"
    text = f"only {actor} can get {needed(rules, root.condition)}, and it depends on that"
    if role == "visible":
        text = f"'{thing.name}' is revealed by {actor}, which cannot be done without it"
    for operator, condition in reversed(root.ring):
        tool = rules.room.tool_named.get(operator.action.arguments[0])
        if tool and operator.action.verb == "click" and concerned(rules, condition) is not tool:
            home = rules.room.scene_of[tool].name
            return f"{text}: it needs '{tool.name}', which lies in '{home}'"
    return text


def is_idle(rules: Rules, root: Root | None) -> bool:
    """Whether the trigger for a root is written, in a transition that can never fire."""
    fact = root and root.condition
    return isinstance(fact, tuple) and bool(_idle_trigger(rules, fact))


def facts_written(rules: Rules, trigger: Trigger) -> list[Fact]:
    """The fixed values that a trigger gives to variables that advice can name a trigger for."""
    return [
        (variable, each.value)
        for each in trigger.writes
        if each.role in SETTERS and each.value is not None
        if (variable := rules.variable_of(each)) is not None
    ]


def _idle_trigger(rules: Rules, fact: Fact) -> Trigger | None:
    """A trigger for a fact in a transition that compiles to no operator."""
    written = [
        (transition, trigger)
        for transition in rules.room.all_transitions
        for trigger in transition.triggers
        if fact in facts_written(rules, trigger)
    ]
    sources: list[Operator | Countdown] = [*rules.operators, *rules.timers] if written else []
    live = {effect.fires for each in sources for effect in each.effects}
    return next((trigger for transition, trigger in written if transition not in live), None)


def why_not_now(rules: Rules, fact: Fact) -> str:
    """That a fact which an action needs does not hold."""
    name = concerned(rules, fact).name
    role, _, partner = rules.variables[fact[0]]
    if role in _COMPUTED:
        return f"it does not hold that {comparison_of(rules, fact)}"
    if role == "paired" and partner not in rules.room.tool_named:
        return f"there is no tool called '{partner}'"
    if role == "collected" and fact[1]:
        return f"'{name}' is not in the bag"
    return {
        "visible": f"'{name}' is hidden",
        "interactable": f"'{name}' is not interactable",
        "state": f"'{name}' is not in {state_called(concerned(rules, fact), fact[1])}",
        "present": f"'{name}' has turned into a tool",
        "collected": f"'{name}' has already been collected",
        "spent": f"'{name}' has left the bag",
        "uses": f"'{name}' has already been used on '{partner}'",
        "waits": f"'{partner}' has already been used on '{name}'",
        "paired": f"'{partner}' does not list '{name}' in its apply_to",
    }.get(role, f"nothing provides {needed(rules, fact)}")


def trigger_for(rules: Rules, fact: Fact) -> str | None:
    """The trigger that would bring a fact about, if one can."""
    role, owner, _ = rules.variables[fact[0]]
    if owner is None or role not in SETTERS:
        return None
    value = state_name(owner, fact[1]) if role == "state" else bool(fact[1])
    return f"{SETTERS[role].syntax.word}, {kind_of(owner)}, {owner.name}, {value}"


def doing(operator: Operator) -> str:
    """An operator as the subject of a sentence."""
    timer = operator.transitions and not operator.transitions[0].waits
    return f"the timer '{operator.action.arguments[0]}'" if timer else str(operator.action)
