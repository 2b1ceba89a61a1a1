"""Why a game cannot be won: a chain of needs from the ending to the smallest cause."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from escape_author.engine.causes.wording import Condition, concerned, lacking, needed
from escape_author.engine.format.room import Item, Scene, Tool
from escape_author.engine.play.operators import WON, Effect, Fact, Operator
from escape_author.engine.solver.budget import Deadline, OutOfBudgetError
from escape_author.engine.solver.problem import Problem
from escape_author.engine.solver.proof.queries import can_hold
from escape_author.engine.solver.relaxed import Reach, reach
from escape_author.engine.spans import FILE_START, Span


@dataclass(frozen=True)
class Need:
    """One link of the chain. `span` is the action that has the need; `thing` is what it needs."""

    text: str
    span: Span
    thing: Scene | Item | Tool


@dataclass(frozen=True)
class Explanation:
    """The chain ends in a `cycle`, in something `missing`, or in a `conflict`: things that can
    each be had, but not together. With `no-ending` it is empty.
    """

    kind: Literal["no-ending", "cycle", "missing", "conflict"]
    summary: str
    span: Span
    needs: tuple[Need, ...] = ()


def explain(problem: Problem, deadline: Deadline) -> Explanation:
    """Explain a problem that has been proved unwinnable."""
    possible = reach(problem)
    if WON in possible.facts:
        return _explain_conflict(possible, deadline)
    if any(WON in operator.writes() for operator in problem.operators):
        return _NeedGraph(possible).explain()
    for item, _, transition in problem.rules.room.transitions():
        if transition.wins:
            summary = f"the ending of '{item.name}' waits for nothing that can fire it"
            return Explanation("missing", summary, transition.span)
    return Explanation("no-ending", "no reward contains GAME END", FILE_START)


def _conditions(operator: Operator, effect: Effect) -> list[Condition]:
    place: list[Condition] = [] if operator.scene is None else [operator.scene]
    return [*place, *operator.needs, *effect.when]


def _need(problem: Problem, operator: Operator, conditions: list[Condition]) -> Need:
    wants = " and ".join(needed(problem.rules, condition) for condition in conditions)
    thing = concerned(problem.rules, conditions[0])
    return Need(f"{operator.action} needs {wants}", operator.span, thing)


class _NeedGraph:
    """What is out of reach even if nothing is ever lost, each with what it waits for.

    The causes are the parts of this graph that wait for nothing outside themselves.
    """

    def __init__(self, possible: Reach) -> None:
        import networkx as nx

        self.possible = possible
        self.problem = problem = possible.problem
        self.gates = self.first_gates()
        self.cut_off: dict[int, int] = {}
        achievers: dict[Condition, list[tuple[Operator, Effect]]] = {}
        for operator in problem.operators:
            for effect in operator.effects:
                for fact in effect.sets:
                    achievers.setdefault(fact, []).append((operator, effect))
        self.graph: nx.DiGraph[Condition] = nx.DiGraph()
        queue: list[Condition] = [WON]
        self.graph.add_node(WON)
        for condition in queue:
            for operator, effect in achievers.get(condition, ()):
                for blocker in self.blockers(operator, effect):
                    queue += [] if blocker in self.graph else [blocker]
                    if not self.graph.has_edge(condition, blocker):
                        self.graph.add_edge(condition, blocker, operator=operator)

    def first_gates(self) -> dict[int, Fact]:
        """For each scene out of reach that exits lead to, the first hidden scene on the way."""
        gates: dict[int, Fact] = {}
        queue = list(self.possible.scenes)
        for here in queue:
            for there in self.problem.exits[here]:
                if there not in self.possible.scenes and there not in gates:
                    gates[there] = gates.get(here, (self.problem.visible[there], 1))
                    queue.append(there)
        return gates

    def cut_off_at(self, scene: int) -> int:
        """Of the scenes that lead to one that is cut off, the first in the file."""
        if scene not in self.cut_off:
            queue, seen = [scene], {scene}
            for here in queue:
                queue += [back for back in self.problem.entrances[here] if back not in seen]
                seen.update(self.problem.entrances[here])
            sources = [here for here in queue if not self.problem.entrances[here]]
            self.cut_off[scene] = min(sources or queue)
        return self.cut_off[scene]

    def blockers(self, operator: Operator, effect: Effect) -> list[Condition]:
        found: list[Condition] = []
        for condition in _conditions(operator, effect):
            if isinstance(condition, int):
                if condition not in self.possible.scenes:
                    found.append(self.gates.get(condition) or self.cut_off_at(condition))
            elif condition not in self.possible.facts:
                found.append(condition)
        # That a tool is used up says more than that the wait for it is.
        roles = self.problem.rules.variables
        return sorted(found, key=lambda c: not isinstance(c, int) and roles[c[0]].role == "waits")

    def explain(self) -> Explanation:
        import networkx as nx

        causes = {condition for part in nx.attracting_components(self.graph) for condition in part}
        came_from: dict[Condition, Condition] = {}
        for before, after in nx.bfs_edges(self.graph, WON):
            came_from[after] = before
        cause = next(condition for condition in came_from if condition in causes)
        chain = [cause]
        while chain[-1] != WON:
            chain.append(came_from[chain[-1]])
        chain.reverse()
        if not self.graph[cause]:
            return self.missing(chain)
        loops = [nx.shortest_path(self.graph, onward, cause) for onward in self.graph[cause]]
        return self.cycle(chain, [cause, *min(loops, key=len)])

    def links(self, chain: list[Condition]) -> tuple[Need, ...]:
        return tuple(
            _need(self.problem, self.graph.edges[link]["operator"], [link[1]])
            for link in pairwise(chain)
        )

    def missing(self, chain: list[Condition]) -> Explanation:
        rules = self.problem.rules
        at_start = self.problem.values == rules.initial and self.problem.position == 0
        cause = chain[-1]
        needs = self.links(chain)
        is_pairing = not isinstance(cause, int) and rules.variables[cause[0]].role == "paired"
        span = needs[-1].span if is_pairing else concerned(rules, cause).name.span
        return Explanation("missing", lacking(rules, cause, at_start=at_start), span, needs)

    def cycle(self, chain: list[Condition], loop: list[Condition]) -> Explanation:
        rules = self.problem.rules
        needs = tuple(dict.fromkeys(self.links(chain + loop[1:])))
        links = [(wanted, self.graph.edges[wanted, n]["operator"]) for wanted, n in pairwise(loop)]
        # Picking a tool up is never the slip; what was to reveal it is.
        wanted, operator = next((link for link in links if link[1].transitions), links[0])
        name = concerned(rules, wanted).name
        summary = f"only {operator.action} can get {needed(rules, wanted)}, and it depends on that"
        is_hidden = not isinstance(wanted, int) and rules.variables[wanted[0]].role == "visible"
        if is_hidden and operator.action.verb == "apply" and operator.action.arguments[0] == name:
            summary = f"'{name}' is inside the '{operator.action.arguments[1]}' that it opens"
        elif is_hidden:
            summary = f"'{name}' is revealed by {operator.action}, which cannot be done without it"
        return Explanation("cycle", summary, operator.span, needs)


def _explain_conflict(possible: Reach, deadline: Deadline) -> Explanation:
    """Descend through impossible conditions to an action whose conditions are each possible."""
    problem = possible.problem

    def can_meet(conditions: list[Condition]) -> bool:
        scene = next((each for each in conditions if isinstance(each, int)), None)
        return can_hold(problem, [c for c in conditions if not isinstance(c, int)], scene, deadline)

    needs: list[Need] = []
    support = possible.facts[WON]
    assert support is not None
    summary = "no order of actions meets all the needs of the ending"
    span = support.operator.span
    wanted: Condition = WON
    with suppress(OutOfBudgetError):
        while support is not None:
            operator = support.operator
            core = _conditions(operator, support.effect)
            core = [c for c in core if isinstance(c, int) or _can_change(possible, c)]
            if wanted != WON and can_meet(core):
                gets = f"{operator.action} would get {needed(problem.rules, wanted)}"
                summary, span = f"{gets}, but its next triggers undo that", operator.span
                break
            for condition in list(core):
                rest = [other for other in core if other != condition]
                core = core if not rest or can_meet(rest) else rest
            needs.append(_need(problem, operator, core))
            span, support = operator.span, None
            summary = f"{needs[-1].text}, which can each be had but never together"
            if len(core) == 1:
                summary = f"{needs[-1].text}, which no order of actions brings about"
                wanted = core[0]
                support = None if isinstance(wanted, int) else possible.facts[wanted]
    return Explanation("conflict", summary, span, tuple(needs))


def _can_change(possible: Reach, fact: Fact) -> bool:
    variable, value = fact
    others = {0, 1, possible.problem.values[variable]} - {value}
    is_flag = possible.problem.rules.variables[variable].role not in ("state", "waits", "uses")
    return not is_flag or any((variable, other) in possible.facts for other in others)
