"""What can never be reached, reported at its root cause only."""

from collections.abc import Collection, Iterator

from escape_author.author.lint.diagnostic import Label
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.rule import Rule
from escape_author.engine.causes.roots import Condition, Root, Unmet
from escape_author.engine.causes.wording import concerned, trigger_for, why_never
from escape_author.engine.format.room import Scene
from escape_author.engine.play.operators import Rules
from escape_author.engine.solver.problem import Problem
from escape_author.engine.solver.relaxed import Reach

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


def check_unreachable(possible: Reach, findings: Findings, explained: Collection[object]) -> None:
    """`explained` has the scenes and things that the prover has already blamed."""
    rules = possible.problem.rules
    for root in Unmet(possible, _meant_to_hold(possible.problem)).roots():
        conditions = (root.condition, *(link.condition for link in root.ring))
        if all(concerned(rules, condition) not in explained for condition in conditions):
            _report(rules, root, findings)


def _meant_to_hold(problem: Problem) -> Iterator[Condition]:
    variable = problem.rules.variable
    for number, scene in enumerate(problem.rules.room.scenes):
        if number or problem.entrances[0]:
            yield variable("visible", scene), 1
        yield number
        for item in scene.items:
            yield variable("visible", item), 1
            if any(state.transitions for state in item.states):
                yield variable("interactable", item), 1
        yield from ((variable("collected", tool), 1) for tool in scene.tools)
        for thing in scene.items + scene.tools:
            yield from ((variable("state", thing), n) for n in range(1, len(thing.states)))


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
        rule, result = UNREACHABLE_STATE, f"is never in state {condition[1]}"
        span = thing.states[condition[1]].desc.span
    elif role == "interactable":
        rule, result = UNREACHABLE_TRANSITION, "has transitions, but is never interactable"
    else:
        rule, result = UNREACHABLE_THING, "is never visible"
    if root.ring:
        labels = [Label(op.span, f"{op.action} is part of the ring") for op, _ in root.ring[:4]]
        message = f"'{thing.name}' {result}: all that could bring it about depends on it"
        findings.add(rule, span, message, "open another way into the ring", secondary=labels)
    elif "trigger" not in findings.doubts:
        advice = f"add the trigger `{trigger}` to the transition that should do it"
        findings.add(rule, span, f"'{thing.name}' {result}: no trigger makes it so", advice)
