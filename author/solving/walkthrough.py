"""A solution in words: the verdict, what is wrong, the walkthrough and the figures."""

from collections import Counter
from collections.abc import Iterator, Sequence

from escape_author.engine import causes, solver
from escape_author.engine.assessment import Issue, IssueKind
from escape_author.engine.display import counted
from escape_author.engine.solution import Solution
from escape_author.engine.solver import Goal, Plan, Softlock
from escape_author.engine.timing import TimerSlack

_LONGEST_LIST = 30
_REACH = {True: "can be reached", False: "cannot be reached", None: "undecided"}
_ADVICE = {
    "time": "The proof ran out of time. A larger --budget may finish it.",
    "memory": "The proof ran out of memory, and more time would not help. Fewer parts that affect "
    "each other, or a way back wherever there is a way in, make a room easier to prove.",
}
_COUNTED: dict[tuple[IssueKind, bool], str] = {
    ("expectation-failed", False): "false expectation",
    ("expectation-failed", True): "undecided expectation",
    ("unreachable-ending", False): "unreachable ending",
    ("unreachable-ending", True): "undecided ending",
}
_WHY_ASSUMED = {
    "no-clue": "no text holds it",
    "clue-behind-lock": "its clue cannot be seen in time",
    "clued": "its clues were ignored",
}


def headline(solution: Solution) -> str:
    proof, plan, checked = solution.proof, solution.plan, solution.verification
    if checked and checked.disagreement:
        return "unknown (TWO PROOFS DISAGREE)"
    why = "the memory limit was reached" if proof.stopped_by == "memory" else "the budget ran out"
    text: str = proof.verdict
    if proof.verdict == "unknown":
        return f"{text} ({why})"
    if proof.verdict == "winnable":
        text += f" in {counted(len(plan.actions), 'action')}" if plan else ""
        text += f" by '{solution.ending}'" if plan and solution.ending else ""
        if proof.softlock == "unknown":
            return f"{text}, softlocks unknown ({why})"
        text += ", but a player can get stuck" if proof.softlock else ", no softlock"
    if solution.ending and not plan:
        is_lost = solution.endings.get(solution.ending) is False
        text += f"; '{solution.ending}' " + (
            "cannot be reached" if is_lost else "was not reached in time"
        )
    asked = solution.ending
    others = (each for each in solution.issues if not asked or each.evidence != asked)
    counts = Counter((issue.kind, bool(issue.stopped_by)) for issue in others)
    text += "".join(
        f"; {counted(counts[key], noun)}" for key, noun in _COUNTED.items() if counts[key]
    )
    if counts["clue-left-behind", False]:
        text += "; a clue can be left behind"
    return text + ("" if not checked else " (verified)" if checked.agrees else " (not verified)")


def describe(path: str, solution: Solution, goal: Goal, *, walkthrough: bool = True) -> str:
    proof, plan = solution.proof, solution.plan
    parts = [[f"{path}: {headline(solution)}"]]
    if proof.cause:
        parts.append([*_explanation(path, "Cause", proof.cause)])
    if plan and walkthrough:
        parts.append([*_walkthrough(plan)])
    if plan:
        figures = solution.figures.lines() if solution.figures else []
        parts.append([*_quality(path, plan, goal, solution.ending), *figures])
    if proof.stopped_by:
        parts.append([_ADVICE[proof.stopped_by]])
    if isinstance(proof.softlock, Softlock):
        parts.append([*_softlock(path, proof.softlock)])
    parts += ([*_lost_clue(path, e)] for e in solution.issues if e.kind == "clue-left-behind")
    for title, endings in (("Endings", solution.endings), ("Losses", solution.losses)):
        if endings:
            parts.append([f"{title}:", *(f"  {n}: {_REACH[can]}" for n, can in endings.items())])
    if solution.timers:
        parts.append(["Timers:", *(f"  {t.name}: {slack_of(t)}" for t in solution.timers)])
    if solution.expectations:
        parts.append([*_expectations(path, solution.expectations)])
    if solution.verification and not proof.stopped_by:
        parts.append([*_verification(solution.verification)])
    return "\n\n".join("\n".join(lines) for lines in parts)


def slack_of(timer: TimerSlack) -> str:
    if not timer.is_least:
        slack = f"at most {timer.needed:,} needed, so at least {timer.slack:,} to spare"
    elif timer.needed == 1 < timer.steps:
        slack = "even 1 would do"
    else:
        slack = f"{timer.needed:,} needed, {f'{timer.slack:,}' if timer.slack else 'none'} to spare"
    return f"{counted(timer.steps, 'step')}; {slack}"


def _lost_clue(path: str, issue: Issue) -> Iterator[str]:
    place = "" if issue.stopped_by else f" ({path}:{issue.span.line})"
    yield f"Warning: {issue.message}{place}"
    yield from _shortened(_numbered(issue.actions))


def _expectations(path: str, checks: Sequence["solver.ExpectationCheck"]) -> Iterator[str]:
    proved = sum(check.status == "holds" for check in checks)
    yield f"Expectations: {proved:,} of {len(checks):,} proved"
    for check in checks:
        if check.status != "holds":
            title = "False" if check.status == "fails" else "Undecided"
            yield f"{title}: {check.message} ({path}:{check.span.line})"
            yield from _shortened(_numbered(check.actions))


def _numbered(actions: Sequence[str]) -> list[str]:
    return [f"{number:>6}  {action}" for number, action in enumerate(actions, 1)]


def _verification(checked: "solver.Verification") -> Iterator[str]:
    if checked.disagreement:
        yield f"Disagreement: {checked.disagreement}."
        yield "This is a fault in escape-author, not in the room. Please report it, with the room."
    elif checked.agrees:
        yield f"Verified: {' and '.join(checked.confirmed_by)} gave the same answers."
    else:
        yield "Not verified: no second method finished within the budget and the memory limit."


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


def _quality(path: str, plan: Plan, goal: Goal, ending: str | None) -> Iterator[str]:
    length = counted(len(plan.actions), "action")
    bound = (
        f"none has fewer than {plan.lower_bound:,}" if plan.lower_bound else "not proved optimal"
    )
    if plan.optimal:
        bound = "proved optimal"
    if goal == "escape":
        title = "Shortest escape" if plan.optimal else "Best escape found"
        yield title + (f" by '{ending}'" if ending else "") + f": {length} ({bound})"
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
    lines = _numbered(softlock.actions)
    lines[-1] += f"  <- the point of no return ({path}:{softlock.span.line})"
    yield from _shortened(lines)
    yield from _explanation(path, "Lost", softlock.lost)


def _explanation(path: str, title: str, explanation: "causes.Explanation") -> Iterator[str]:
    yield f"{title}: {explanation.summary} ({path}:{explanation.span.line})"
    yield from _shortened([f"  {path}:{need.span.line}: {need.text}" for need in explanation.needs])
    if cure := explanation.cure:
        if cure.slip:
            yield f"Slip: {cure.slip} ({path}:{cure.span.line})"
        yield f"Cure: {cure}"


def _shortened(lines: Sequence[str]) -> list[str]:
    if len(lines) <= _LONGEST_LIST:
        return list(lines)
    half = _LONGEST_LIST // 2
    gap = f"  ... {len(lines) - 2 * half:,} more, all listed by --format json"
    return [*lines[:half], gap, *lines[-half:]]
