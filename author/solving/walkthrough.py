"""A solution in words: the verdict, what is wrong, the walkthrough and the figures."""

from collections.abc import Iterator, Sequence

from escape_author.engine.causes.analysis import Explanation
from escape_author.engine.display import counted
from escape_author.engine.solution import Solution
from escape_author.engine.solver.plan.planner import Goal, Plan
from escape_author.engine.solver.proof.softlock import Softlock

_LONGEST_LIST = 30
_WHY_ASSUMED = {
    "no-clue": "no text holds it",
    "clue-behind-lock": "its clue cannot be seen in time",
    "clued": "its clues were ignored",
}


def headline(solution: Solution) -> str:
    proof, plan = solution.proof, solution.plan
    if proof.verdict != "winnable":
        return proof.verdict + (" (the budget ran out)" if proof.verdict == "unknown" else "")
    text = f"winnable in {counted(len(plan.actions), 'action')}" if plan else "winnable"
    if proof.softlock == "unknown":
        return f"{text}, softlocks unknown (the budget ran out)"
    return f"{text}, " + ("but a player can get stuck" if proof.softlock else "no softlock")


def describe(path: str, solution: Solution, goal: Goal, *, walkthrough: bool = True) -> str:
    proof, plan = solution.proof, solution.plan
    parts = [[f"{path}: {headline(solution)}"]]
    if proof.cause:
        parts.append([*_explanation(path, "Cause", proof.cause)])
    if plan and walkthrough:
        parts.append([*_walkthrough(plan)])
    if plan:
        figures = solution.figures.lines() if solution.figures else []
        parts.append([*_quality(path, plan, goal), *figures])
    elif proof.verdict != "unwinnable" or proof.softlock == "unknown":
        parts.append(["No plan was found in time. A larger --budget may find one."])
    if isinstance(proof.softlock, Softlock):
        parts.append([*_softlock(path, proof.softlock)])
    return "\n\n".join("\n".join(lines) for lines in parts)


def _walkthrough(plan: Plan) -> Iterator[str]:
    """Each scene where something is done, with the moves that lead there and what is done."""
    assumed = {f"input({code.text}, {code.item.name})" for code in plan.assumed}
    heading = None
    pending: list[str] = []
    for number, (action, scene) in enumerate(zip(plan.actions, plan.scenes, strict=True), 1):
        pending.append(f"{number:>6}  {action}" + ("  [assumed known]" * (action in assumed)))
        if not action.startswith("move("):
            if scene != heading:
                yield f"  {scene}"
            yield from pending
            heading, pending = scene, []


def _quality(path: str, plan: Plan, goal: Goal) -> Iterator[str]:
    length = counted(len(plan.actions), "action")
    bound = "proved optimal" if plan.optimal else f"none has fewer than {plan.lower_bound:,}"
    if goal == "escape":
        yield f"{'Shortest escape' if plan.optimal else 'Best escape found'}: {length} ({bound})"
    else:
        yield f"Complete route: {length} ({bound}), {plan.progress:.0f}% progress"
        if plan.left_out:
            why = "no win has more" if plan.most_progress else "more may be possible"
            yield f"Left out ({why}):"
            yield from _shortened([f"  {action}" for action in plan.left_out])
    for code in plan.assumed:
        place = f"{path}:{code.text.span.line}"
        yield f"Assumed known: '{code.text}' at {place} ({_WHY_ASSUMED[code.status]})"


def _softlock(path: str, softlock: Softlock) -> Iterator[str]:
    yield "Softlock: no win is possible after"
    lines = [f"{number:>6}  {action}" for number, action in enumerate(softlock.actions, 1)]
    lines[-1] += f"  <- the point of no return ({path}:{softlock.span.line})"
    yield from _shortened(lines)
    yield from _explanation(path, "Lost", softlock.lost)


def _explanation(path: str, title: str, explanation: Explanation) -> Iterator[str]:
    yield f"{title}: {explanation.summary} ({path}:{explanation.span.line})"
    yield from _shortened([f"  {path}:{need.span.line}: {need.text}" for need in explanation.needs])


def _shortened(lines: Sequence[str]) -> list[str]:
    if len(lines) <= _LONGEST_LIST:
        return list(lines)
    half = _LONGEST_LIST // 2
    gap = f"  ... {len(lines) - 2 * half:,} more, all listed by --format json"
    return [*lines[:half], gap, *lines[-half:]]
