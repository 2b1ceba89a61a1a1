"""Conditions and their root causes in an author's words. Sentences have no full stop."""

from escape_author.engine.causes.roots import Condition, Root
from escape_author.engine.display import counted
from escape_author.engine.format.room import Item, Scene, Tool
from escape_author.engine.play.operators import Fact, Rules
from escape_author.engine.spans import Span


def concerned(rules: Rules, condition: Condition) -> Scene | Item | Tool:
    if isinstance(condition, int):
        return rules.room.scenes[condition]
    return rules.variables[condition[0]].owner or rules.room.scenes[0]


def state_name(thing: Scene | Item | Tool, number: int) -> str:
    """A state as a trigger would name it: by its name if it has one, or else by its number."""
    states = () if isinstance(thing, Scene) else thing.states[number : number + 1]
    return str(states[0].name if states and states[0].name else number)


def in_state(thing: Scene | Item | Tool, number: int) -> str:
    return f"'{thing.name}' in {_state(thing, number)}"


def _state(thing: Scene | Item | Tool, number: int) -> str:
    name = state_name(thing, number)
    return f"state {name}" if name == str(number) else f"state '{name}'"


def needed(rules: Rules, condition: Condition) -> str:
    """Completes "the action needs ..."."""
    name = concerned(rules, condition).name
    if isinstance(condition, int):
        return f"the player to be in '{name}'"
    role, _, partner = rules.variables[condition[0]]
    value = condition[1]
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
        "spent": f"'{name}' to be still in the bag",
        "uses": f"'{name}' to have {'a' if value else 'no'} use left on '{partner}'",
        "sequence": f"the first {counted(value, 'click')} of the sequence of '{name}'",
        "paired": f"'{partner}' to list '{name}' in its apply_to",
    }.get(role, "the game to be won")


def briefly(rules: Rules, fact: Fact) -> str:
    """A need in as few words as will do, for an arrow."""
    phrases = {
        "state": f"in {_state(concerned(rules, fact), fact[1])}",
        "visible": "in sight",
        "interactable": "usable",
        "collected": "in the bag",
    }
    role = rules.variables[fact[0]].role
    return f"'{concerned(rules, fact).name}' {phrases.get(role, 'ready')}"


def place_of(rules: Rules, root: Root) -> Span:
    """Where a root cause stands in the file."""
    if root.ring:
        return root.ring[0].operator.span
    if not isinstance(root.condition, int):
        role, _, partner = rules.variables[root.condition[0]]
        if role == "paired" and partner is not None:
            return partner.span
    return concerned(rules, root.condition).name.span


def why_never(rules: Rules, root: Root, *, at_start: bool = True) -> str:
    """Why nothing can meet a condition, from the start or from some moment of play."""
    condition = root.condition
    name = concerned(rules, condition).name
    if isinstance(condition, int):
        is_entered = at_start and any(there == condition for way in rules.exits for _, there in way)
        source = "no exit that a player can get to" if is_entered else "no exit"
        return f"{source} leads to '{name}'" + ("" if at_start else " from here")
    role = rules.variables[condition[0]].role
    if root.ring:
        action = root.ring[0].operator.action
        if role != "visible":
            return f"only {action} can get {needed(rules, condition)}, and it depends on that"
        if action.verb == "apply" and action.arguments[0] == name:
            return f"'{name}' is inside the '{action.arguments[1]}' that it opens"
        return f"'{name}' is revealed by {action}, which cannot be done without it"
    again = " again" if rules.initial[condition[0]] == condition[1] else ""
    return {
        "visible": f"nothing makes '{name}' visible{again}",
        "interactable": f"nothing makes '{name}' interactable{again}",
        "state": f"nothing puts {in_state(concerned(rules, condition), condition[1])}{again}",
    }.get(role) or why_not_now(rules, condition)


def why_not_now(rules: Rules, fact: Fact) -> str:
    """That a fact which an action needs does not hold."""
    name = concerned(rules, fact).name
    role, _, partner = rules.variables[fact[0]]
    if role == "paired" and partner not in rules.room.tool_named:
        return f"there is no tool called '{partner}'"
    if role == "collected" and fact[1]:
        return f"'{name}' is not in the bag"
    return {
        "visible": f"'{name}' is hidden",
        "interactable": f"'{name}' is not interactable",
        "state": f"'{name}' is not in {_state(concerned(rules, fact), fact[1])}",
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
    verbs = {
        "state": "change_state",
        "visible": "change_visible",
        "interactable": "change_interact",
    }
    if owner is None or role not in verbs:
        return None
    value = state_name(owner, fact[1]) if role == "state" else bool(fact[1])
    return f"{verbs[role]}, {type(owner).__name__.lower()}, {owner.name}, {value}"
