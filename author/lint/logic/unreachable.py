"""What can never be reached, reported at its first cause only.

Whatever is out of reach waits for something else that is. The causes are the conditions that
nothing provides, and the rings of conditions that wait only for each other.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator

from escape_author.author.lint.diagnostic import Label
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.rule import Rule
from escape_author.engine.causes.wording import Condition, concerned
from escape_author.engine.format.room import Item, Scene, Tool
from escape_author.engine.play.operators import Effect, Operator
from escape_author.engine.solver.relaxed import Reach
from escape_author.engine.spans import Span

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
    graph = _Needs(possible)
    rules = possible.problem.rules
    for cause in graph.causes():
        if all(concerned(rules, condition) not in explained for condition in cause):
            graph.report(cause, findings)


class _Needs:
    def __init__(self, possible: Reach) -> None:
        self.possible = possible
        self.problem = possible.problem
        self.rules = possible.problem.rules
        self.blockers: dict[Condition, list[Condition]] = {}
        self.providers: dict[Condition, list[tuple[Operator, Effect]]] = defaultdict(list)
        wanted = [condition for condition in self.meant_to_hold() if not self.is_met(condition)]
        self.wanted = {condition: order for order, condition in enumerate(wanted)}
        for operator in self.problem.operators if wanted else ():
            for effect in operator.effects:
                for fact in effect.sets:
                    if fact not in possible.facts:
                        self.providers[fact].append((operator, effect))
        for condition in wanted:
            if condition not in self.blockers:
                self.blockers[condition] = [c for c in self.needs(condition) if not self.is_met(c)]
                wanted += self.blockers[condition]

    def meant_to_hold(self) -> Iterator[Condition]:
        variable = self.rules.variable
        for number, scene in enumerate(self.rules.room.scenes):
            if number or self.problem.entrances[0]:
                yield variable("visible", scene), 1
            yield number
            for item in scene.items:
                yield variable("visible", item), 1
                if any(state.transitions for state in item.states):
                    yield variable("interactable", item), 1
            for tool in scene.tools:
                if (variable("collected", tool), 1) not in self.possible.facts:
                    yield variable("visible", tool), 1
            for thing in scene.items + scene.tools:
                yield from ((variable("state", thing), n) for n in range(1, len(thing.states)))

    def is_met(self, condition: Condition) -> bool:
        reached = self.possible.scenes if isinstance(condition, int) else self.possible.facts
        return condition in reached

    def needs(self, condition: Condition) -> Iterator[Condition]:
        if isinstance(condition, int):
            entrances = self.problem.entrances[condition]
            if any(map(self.is_met, entrances)):
                yield self.problem.visible[condition], 1
            else:
                yield from entrances
            return
        for operator, effect in self.providers[condition]:
            if operator.scene is not None:
                yield operator.scene
            yield from operator.needs + effect.when
        role, owner, _ = self.rules.variables[condition[0]]
        if role == "visible" and isinstance(owner, Tool):
            # A tool that an item becomes is never visible.
            for operator, effect in self.providers[self.rules.variable("collected", owner), 1]:
                if operator.transitions and operator.scene is not None:
                    yield operator.scene
                    yield from operator.needs + effect.when

    def causes(self) -> list[list[Condition]]:
        """Each is one condition or a ring of them, with the one to report first."""
        waiting: dict[Condition, list[Condition]] = defaultdict(list)
        for condition, blockers in self.blockers.items():
            for blocker in blockers:
                waiting[blocker].append(condition)
        causes = [[condition] for condition, blockers in self.blockers.items() if not blockers]
        results = [cause[0] for cause in causes]
        accounted = set(results)
        for condition in results:
            results += (fresh := set(waiting[condition]) - accounted)
            accounted |= fresh
        if rest := [condition for condition in self.blockers if condition not in accounted]:
            import networkx as nx

            graph: nx.DiGraph[Condition] = nx.DiGraph()
            graph.add_edges_from((c, blocker) for c in rest for blocker in self.blockers[c])
            causes += map(list, nx.attracting_components(graph))
        for cause in causes:
            cause.sort(key=self.rank)
        return [cause for cause in causes if cause[0] in self.wanted]

    def rank(self, condition: Condition) -> tuple[bool, bool, int]:
        is_scene = isinstance(condition, int)
        return condition not in self.wanted, is_scene, self.wanted.get(condition, 0)

    def report(self, cause: list[Condition], findings: Findings) -> None:
        condition = cause[0]
        thing = concerned(self.rules, condition)
        if thing.name in findings.lost:
            return
        if isinstance(condition, int):
            if "exit" not in findings.doubts:
                source = "no exit" if len(cause) == 1 else "no exit that a player can get to"
                message = f"{source} leads to '{thing.name}'"
                advice = "add it to the `scene_relations` of a scene that can be reached"
                findings.add(UNREACHABLE_SCENE, thing.name.span, message, advice)
            return
        rule, span, result, trigger = self.describe(thing, condition)
        ring = [operator for each in cause for operator, _ in self.providers.get(each, ())]
        if ring:
            labels = [Label(op.span, f"{op.action} is part of the ring") for op in ring[:4]]
            message = f"{result}: all that could bring it about depends on it"
            findings.add(rule, span, message, "open another way into the ring", secondary=labels)
        elif "trigger" not in findings.doubts:
            advice = f"add the trigger `{trigger}` to the transition that should do it"
            findings.add(rule, span, f"{result}: no trigger makes it so", advice)

    def describe(
        self, thing: Scene | Item | Tool, fact: tuple[int, int]
    ) -> tuple[Rule, Span, str, str]:
        """The rule, the place, what never comes about, and the trigger that would bring it."""
        name, kind = thing.name, type(thing).__name__.lower()
        role = self.rules.variables[fact[0]].role
        if role == "state" and not isinstance(thing, Scene):
            result = f"'{name}' is never in state {fact[1]}"
            trigger = f"change_state, {kind}, {name}, {fact[1]}"
            return UNREACHABLE_STATE, thing.states[fact[1]].desc.span, result, trigger
        if role == "interactable":
            result = f"'{name}' has transitions, but is never interactable"
            return (
                UNREACHABLE_TRANSITION,
                name.span,
                result,
                f"change_interact, item, {name}, True",
            )
        rule = UNREACHABLE_SCENE if kind == "scene" else UNREACHABLE_THING
        return (
            rule,
            name.span,
            f"'{name}' is never visible",
            f"change_visible, {kind}, {name}, True",
        )
