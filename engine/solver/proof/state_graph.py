"""The state graph in networkx, for drawing and for export."""

from collections.abc import Iterable, Set
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

import networkx as nx

from escape_author.engine.budget import DEFAULT_BUDGET, Deadline, OutOfBudgetError
from escape_author.engine.errors import UsageError
from escape_author.engine.format.room import ToolState, Transition
from escape_author.engine.play.actions import Action
from escape_author.engine.play.game import Game, Start, as_game
from escape_author.engine.play.operators import Operator, holds
from escape_author.engine.records import replace
from escape_author.engine.solver.problem import (
    PlanStep,
    Problem,
    Waiting,
    can_end,
    can_lose,
    destinations,
    is_timer,
)
from escape_author.engine.solver.proof.portfolio import find_win
from escape_author.engine.solver.proof.reduced_graph import ReducedGraph, ReducedState
from escape_author.engine.solver.relaxed import reach
from escape_author.engine.solver.simulator import Simulator
from escape_author.engine.spans import Span
from escape_author.engine.walks import breadth_first

MOST_REDUCED_STATES = 2_000
MOST_FULL_STATES = 400


class Deed(NamedTuple):
    """An action on an edge, the scene where it is made, and its place in the file."""

    action: Action
    scene: str
    span: Span


def state_graph(
    start: Start, *, full: bool = False, budget: float = DEFAULT_BUDGET
) -> "nx.DiGraph[int]":
    """The graph that the proof rests on or, with `full`, every state of a small room.

    Node 0 is the start. A node has a `scene` and a `status`: `live` (it can be won), `won`,
    `dead` (it cannot) or `unknown` (the search stopped before it was settled). An edge has
    `deeds`, a tuple of `Deed`, and `winning`, true along one path from the start to a win.
    In the reduced graph, a move is a deed only if there is no way back. A room that is lost from
    the start gets one edge with all that a player can do there. Losing timers and actions that lose
    are left out, as they are from the search for softlocks.
    """
    deadline = Deadline(budget)
    game = as_game(start)
    return _classified(_every_state(game)) if full else classified_graph(Problem.of(game), deadline)


def deeds_to_ending(
    game: Game, endings: Set[Transition | ToolState], deadline: Deadline
) -> list[Deed] | None:
    """The actions, without moves, of some win by one of the transitions; None if there is none."""
    problem = Problem.of(game)
    kept = (
        op
        for op in problem.operators
        if is_timer(op) or not (can_end(op) and endings.isdisjoint(op.transitions))
    )
    steps = find_win(replace(problem, operators=tuple(kept)), deadline)
    if steps is None:
        return None
    return [deed for deed in _deeds(problem, game.position, steps) if deed.action.verb != "move"]


def classified_graph(problem: Problem, deadline: Deadline) -> "nx.DiGraph[int]":
    return _classified(_reduced(problem, deadline))


def _reduced(problem: Problem, deadline: Deadline) -> "nx.DiGraph[int]":
    problem = problem.without(problem.deadlines)
    search = _explored(problem, deadline, "freely")
    if search.waits and search.finished and not _is_conclusive(search):
        search = _explored(problem, deadline, "exactly")
    graph: nx.DiGraph[int] = nx.DiGraph()
    scenes = problem.rules.room.scenes
    if not search.wins and search.finished and (len(search.states) <= 2 or search.waits):
        steps, end = _all_that_can_be_done(problem)
        graph.add_node(0, scene=scenes[problem.position].name, status="dead")
        if steps:
            graph.add_node(1, scene=scenes[end].name, status="dead")
            graph.add_edge(0, 1, deeds=_deeds(problem, problem.position, steps))
        return graph
    if search.waits and not search.finished:
        graph.graph["partial"] = True
    (opening,) = search.start.runs_out
    states: list[ReducedState] = [search.start] if opening.steps else []
    last_runs = search.real_runs_to()
    states += [state for state in search.states if state in last_runs]
    hopeful = search.hopeful() if search.waits else set()
    numbers = {state: number for number, state in enumerate(states)}
    for state, number in numbers.items():
        status = "won" if state.won else "dead" if state.expanded else "unknown"
        status = "unknown" if status == "dead" and state in hopeful else status
        graph.add_node(number, scene=scenes[state.position].name, status=status)
    for state, number in numbers.items():
        for run in sorted(
            (run for run in state.runs_out if run.is_real), key=lambda run: -len(run.steps)
        ):
            graph.add_edge(
                number, numbers[run.target], deeds=_deeds(problem, state.position, run.steps)
            )
    return graph


def _explored(problem: Problem, deadline: Deadline, waiting: Waiting) -> ReducedGraph:
    search = ReducedGraph.of(problem, deadline, every_play=True, waiting=waiting)
    with suppress(OutOfBudgetError):
        while not search.finished and len(search.states) < MOST_REDUCED_STATES:
            search.expand()
    return search


def _is_conclusive(search: ReducedGraph) -> bool:
    """Whether the states that real runs reach show both any win and any dead end."""
    winning, reached = search.winning(), search.real_runs_to().keys()
    shows_all = len(winning) == len(search.states) or not reached <= winning
    return search.hopeful() == winning and shows_all


def _deeds(problem: Problem, position: int, steps: Iterable[PlanStep]) -> tuple[Deed, ...]:
    rules = problem.rules
    deeds = []
    for step in steps:
        if isinstance(step, Operator):
            position = position if step.scene is None else step.scene
            deeds.append(Deed(step.action, rules.room.scenes[position].name, step.span))
            position = next(iter(destinations(step)), position)
            continue
        if step == position:
            continue
        came_from = breadth_first([position], problem.exits.__getitem__, step)
        here = came_from.get(step, problem.entrances[step][0])
        label = next(label for label, there in rules.exits[here] if there == step)
        deeds.append(Deed(Action("move", (label,)), rules.room.scenes[here].name, label.span))
        position = step
    return tuple(deeds)


def _all_that_can_be_done(problem: Problem) -> tuple[tuple[PlanStep, ...], int]:
    simulator = Simulator(problem)
    steps = tuple(
        operator
        for operator in reach(problem).operators
        if not (operator.observes or is_timer(operator) or can_lose(operator))
        and holds(operator.needs, simulator.values)
        and simulator.take(operator)
    )
    return steps, simulator.position


def _every_state(start: Game) -> "nx.DiGraph[int]":
    problem = Problem.of(start)
    rules = problem.without(problem.deadlines).rules
    start = replace(start, rules=rules)
    mechanical = [n for n, variable in enumerate(rules.variables) if variable.role != "key_step"]
    graph: nx.DiGraph[int] = nx.DiGraph()
    numbers: dict[tuple[int, ...], int] = {}
    queue: list[Game] = []

    def number_of(game: Game) -> int:
        key = (game.position, *(game.values[variable] for variable in mechanical))
        if key not in numbers:
            if len(numbers) == MOST_FULL_STATES:
                raise UsageError(
                    f"{rules.room.path} has more than {MOST_FULL_STATES} states, "
                    "which is too many for the full graph"
                )
            numbers[key] = len(queue)
            graph.add_node(len(queue), scene=game.scene.name, status="won" if game.won else "dead")
            queue.append(game)
        return numbers[key]

    number_of(start)
    for source, game in enumerate(queue):
        for deed in () if game.won else _possible_deeds(game):
            if (after := game.step(deed.action, numbers=False).game).lost:
                continue
            target = number_of(after)
            if target != source and not graph.has_edge(source, target):
                graph.add_edge(source, target, deeds=(deed,))
    return graph


def _possible_deeds(game: Game) -> list[Deed]:
    here = game.scene.name
    return [
        Deed(operator.action, here, operator.span)
        for operator in game.rules.operators
        if operator.scene in (None, game.position) and holds(operator.needs, game.values)
    ] + [
        Deed(move.action, here, move.span)
        for move in game.rules.moves[game.position].values()
        if holds(move.needs, game.values)
    ]


def _classified(graph: "nx.DiGraph[int]") -> "nx.DiGraph[int]":
    """Every node comes as won, unknown or dead; those that lead on to better are raised."""
    backwards = graph.reverse(copy=False)
    wins = [node for node in graph if graph.nodes[node]["status"] == "won"]
    unexplored = [node for node in graph if graph.nodes[node]["status"] == "unknown"]
    for sources, status in ((unexplored, "unknown"), (wins, "live")):
        for layer in list(nx.bfs_layers(backwards, sources))[1:]:
            nx.set_node_attributes(graph, dict.fromkeys(layer, status), "status")
    nx.set_edge_attributes(graph, False, "winning")
    if wins:
        _, path = nx.multi_source_dijkstra(
            backwards, wins, 0, weight=lambda _, __, edge: len(edge["deeds"])
        )
        for target, source in pairwise(path):
            graph.edges[source, target]["winning"] = True
    return graph
