"""A check on a proof, by methods that have none of its reductions and no code in common with it."""

from importlib import import_module

from escape_author.engine.budget import Deadline, OutOfBudgetError, check_memory
from escape_author.engine.play.operators import WON, holds
from escape_author.engine.records import dataclass
from escape_author.engine.solver.problem import PlanStep, Problem
from escape_author.engine.solver.proof.portfolio import Method, Portfolio
from escape_author.engine.solver.proof.prover import Proof
from escape_author.engine.solver.simulator import Simulator

_NAMES: dict[Method, str] = {
    "reduction": "the reduced search",
    "symbolic": "the symbolic search",
    "enumeration": "the enumeration of all states",
}
_GRAPH = "the networkx state graph"

_Answer = tuple[bool | None, bool | None]
"""Whether the room can be won, and whether it has a softlock. None is not known."""


@dataclass(frozen=True)
class Verification:
    """What the second opinions were. `agrees` is None if no second method decided the room.

    `confirmed_by` names those that gave the whole answer. `disagreement` says who said what.
    """

    agrees: bool | None
    confirmed_by: tuple[str, ...] = ()
    disagreement: str | None = None


def verify_proof(proof: Proof, first: Portfolio, deadline: Deadline) -> Verification:
    """Decide the room again on its raw operators, and read the answer off the state graph too."""
    if proof.verdict == "unknown":
        return Verification(None)
    softlock = None if proof.softlock == "unknown" else proof.softlock is not None
    claim = (proof.verdict == "winnable", softlock)
    import_module("networkx")  # Under `ulimit -v`, the symbolic search may leave no room for it.
    others: list[Method] = [m for m in ("symbolic", "enumeration") if m not in _methods(first)]
    second = Portfolio(first.problem, deadline.share(0.8), simplified=False, methods=others)
    answer = _decide(second, first.wins)
    checker = _names(second)
    opinions = {checker: answer, _GRAPH: _from_graph(first.problem, deadline.share(0.5))}
    for name, opinion in opinions.items():
        if any(
            None not in pair and pair[0] != pair[1] for pair in zip(claim, opinion, strict=True)
        ):
            said = f"{_names(first)} says {_words(claim)}, but {name} says {_words(opinion)}"
            return Verification(False, disagreement=said)
    if None in claim or answer != claim:
        return Verification(None)
    return Verification(True, tuple(name for name in opinions if opinions[name] == claim))


def _decide(portfolio: Portfolio, wins: list[list[PlanStep]]) -> _Answer:
    """That losing timers can be beaten is checked by playing a win on the compiled rules."""
    winnable = None
    try:
        is_played = any(_wins(portfolio.problem, steps) for steps in wins)
        winnable = (portfolio.untimed if is_played else portfolio).find_win() is not None
        return winnable, winnable and portfolio.untimed.find_dead_end() is not None
    except OutOfBudgetError:
        return winnable, None


def _wins(problem: Problem, steps: list[PlanStep]) -> bool:
    simulator = Simulator(problem)
    return simulator.take_all(steps) and holds([WON], simulator.values)


def _methods(portfolio: Portfolio) -> list[Method]:
    return list(dict.fromkeys([*portfolio.answered_by, *portfolio.untimed.answered_by]))


def _from_graph(problem: Problem, deadline: Deadline) -> _Answer:
    """The graph is the reduced one, so this checks how it is read, not how it is made."""
    try:
        check_memory()
        from escape_author.engine.solver.proof.state_graph import classified_graph

        graph = classified_graph(problem, deadline)
    except OutOfBudgetError:
        return None, None
    statuses = {graph.nodes[node]["status"] for node in graph}
    if graph.nodes[0]["status"] == "unknown":
        return None, None
    if graph.nodes[0]["status"] == "dead":
        return False, False
    if problem.deadlines or graph.graph.get("partial"):  # It is not of the room as it is.
        return None, None
    return True, True if "dead" in statuses else None if "unknown" in statuses else False


def _names(portfolio: Portfolio) -> str:
    return " with ".join(_NAMES[method] for method in _methods(portfolio))


def _words(answer: _Answer) -> str:
    winnable, softlock = answer
    if not winnable:
        return "that the room cannot be won"
    trap = {True: " and has a softlock", False: " and has no softlock", None: ""}[softlock]
    return f"that the room can be won{trap}"
