"""What can never be reached, reported at its root cause only."""

from collections.abc import Collection

from escape_author.author.lint.diagnostic import Label
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.rule import Rule
from escape_author.engine.causes.roots import Precondition, Root, Unmet, meant_to_hold
from escape_author.engine.causes.wording import (
    concerned,
    place_of,
    state_called,
    trigger_for,
    why_never,
)
from escape_author.engine.format.room import Scene
from escape_author.engine.play.operators import Rules
from escape_author.engine.solver import Reach

UNREACHABLE_SCENE = Rule(
    "unreachable-scene",
    "warning",
    "No player can ever enter a scene.",
    why="""No exit leads to it, or it is hidden and nothing shows it. Like the other rules on what
    cannot be reached, this reports the first cause and not all that lies behind it.""",
    wrong="Go down: hall",
    right="Go down: cellar",
)
UNREACHABLE_THING = Rule(
    "unreachable-thing",
    "warning",
    "An item or a tool is never visible.",
    why="It is hidden, and no trigger that can fire shows it or turns an item into it.",
    wrong="- change_visible, tool, old map, False",
    right="- change_visible, tool, old map, True",
)
UNREACHABLE_STATE = Rule(
    "unreachable-state",
    "warning",
    "An item or a tool never gets into one of its states.",
    why="Only `change_state` moves an item on. A tool also moves on when a craft is finished.",
    wrong="- change_interact, False",
    right="- change_state, 1",
)
UNREACHABLE_TRANSITION = Rule(
    "unreachable-transition",
    "warning",
    "A transition can never fire.",
    why="""Its item is never interactable, or is shut off by the step that brings it to that state,
    or the tool that it waits for is always used up by then.""",
    wrong="name: chest\ninteractable: False",
    right="name: chest",
)


def check_unreachable(
    possible: Reach, findings: Findings, explained: Collection[Precondition]
) -> set[Precondition]:
    """Gives the root causes. Those that the prover's finding has `explained` are not reported."""
    roots = Unmet(possible, meant_to_hold(possible.problem)).roots()
    for root in roots:
        if all(each not in explained for each in root.conditions):
            _report(possible.problem.rules, root, findings)
    return {root.condition for root in roots}


def _report(rules: Rules, root: Root, findings: Findings) -> None:
    condition = root.condition
    thing = concerned(rules, condition)
    span = thing.name.span
    if thing.name in findings.lost:
        return
    if isinstance(condition, int):
        if "exit" not in findings.doubts:
            advice = "add it to the `scene_relations` of a scene that can be reached"
            findings.add(UNREACHABLE_SCENE, span, why_never(rules, root), advice)
        return
    role, trigger = rules.variables[condition[0]].role, trigger_for(rules, condition)
    if trigger is None:
        return  # Half of a pair is missing, which has a rule of its own.
    if isinstance(thing, Scene):
        rule, result = UNREACHABLE_SCENE, "is never visible"
    elif role == "state":
        rule, result = UNREACHABLE_STATE, f"is never in {state_called(thing, condition[1])}"
        span = thing.states[condition[1]].desc.span
    elif role == "interactable":
        rule, result = UNREACHABLE_TRANSITION, "has transitions, but is never interactable"
    else:
        rule, result = UNREACHABLE_THING, "is never visible"
    if root.ring:
        labels = [Label(op.span, f"{op.action} is part of the ring") for op, _ in root.ring[:4]]
        message = f"'{thing.name}' {result}: all that could bring it about depends on it"
        findings.add(rule, span, message, "open another way into the ring", secondary=labels)
    elif (place := place_of(rules, root)) != thing.name.span:
        advice = "look at what its transition waits for and requires"
        findings.add(rule, place, why_never(rules, root), advice)
    elif "trigger" not in findings.doubts:
        advice = f"add the trigger `{trigger}` to the transition that should do it"
        findings.add(rule, span, f"'{thing.name}' {result}: no trigger makes it so", advice)
