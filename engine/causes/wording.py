"""Facts in an author's words."""

from escape_author.engine.format.room import Item, Scene, Tool
from escape_author.engine.play.operators import Fact, Rules

Condition = Fact | int
"""A fact, or the number of the scene that the player must be in."""


def concerned(rules: Rules, condition: Condition) -> Scene | Item | Tool:
    if isinstance(condition, int):
        return rules.room.scenes[condition]
    return rules.variables[condition[0]].owner or rules.room.scenes[0]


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
        "state": f"'{name}' in state {value}",
        "present": f"'{name}' to be still there",
        "collected": f"'{name}' in the bag" if value else f"'{name}' to be still uncollected",
        "spent": f"'{name}' to be still in the bag",
        "uses": f"'{name}' to have {'a' if value else 'no'} use left on '{partner}'",
        "paired": f"'{partner}' to list '{name}' in its apply_to",
    }.get(role, "the game to be won")


def lacking(rules: Rules, condition: Condition, *, at_start: bool) -> str:
    """Why nothing can meet a condition, as a sentence without its full stop."""
    name = concerned(rules, condition).name
    if isinstance(condition, int):
        return f"no exit leads to '{name}'" + ("" if at_start else " from here")
    role, _, partner = rules.variables[condition[0]]
    again = " again" if rules.initial[condition[0]] == condition[1] else ""
    if role == "paired" and partner not in rules.room.tool_named:
        return f"there is no tool called '{partner}'"
    return {
        "visible": f"nothing makes '{name}' visible{again}",
        "interactable": f"nothing makes '{name}' interactable{again}",
        "state": f"nothing puts '{name}' in state {condition[1]}{again}",
        "present": f"'{name}' has turned into a tool",
        "collected": f"'{name}' has already been collected",
        "spent": f"'{name}' has left the bag",
        "uses": f"'{name}' has already been used on '{partner}'",
        "waits": f"'{partner}' has already been used on '{name}'",
        "paired": f"'{partner}' does not list '{name}' in its apply_to",
    }.get(role, f"nothing provides {needed(rules, condition)}")
