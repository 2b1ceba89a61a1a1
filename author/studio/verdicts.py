"""What the verdict bar says. It claims no more than has been proved."""

from collections.abc import Iterator, Sequence
from typing import Any

import escape_author as api
from escape_author.author.solving.walkthrough import slack_of
from escape_author.engine.assessment import IssueKind
from escape_author.engine.display import counted

Json = dict[str, Any]

_TITLES: dict[IssueKind, str] = {
    "unwinnable": "Unwinnable",
    "softlock": "Softlock",
    "expectation-failed": "{}, not as expected",
    "unreachable-ending": "{}, not by every ending",
    "clue-left-behind": "{}, if no clue is missed",
}
_UNDECIDED: dict[IssueKind, str] = {
    "unwinnable": "No win was found or ruled out in the budget.",
    "softlock": "{}, but softlocks were not ruled out in the budget.",
    "expectation-failed": "No softlock, but an expectation was not decided in the budget.",
    "unreachable-ending": "No softlock, but an ending was not decided in the budget.",
    "clue-left-behind": "No softlock, but lost clues were not ruled out in the budget.",
}
_LOSS = {True: "a way to lose", False: "a loss that no play reaches", None: "a loss, undecided"}
_FIGURES = {
    "Puzzles": "The puzzles that can be solved",
    "Depth": "The puzzles in the longest chain that the ending needs",
    "Open at once": "The most puzzles that a player can choose between",
    "Bottlenecks": "Puzzles that are the only one open, so that a stuck player has nothing else",
    "Skippable": "Steps of progress that the shortest escape leaves out",
}


def of_faults(faults: Sequence[api.Fault]) -> Json:
    traces = [_trace(fault.kind, fault.message, fault.span) for fault in faults[:1]]
    return _verdict("broken", "Cannot be run", faults=traces)


def of_solution(room: api.Room, solution: api.Solution, *, is_final: bool) -> Json:
    """Until it `is_final`, a solution has only its proof. The gravest issue sets the tone."""
    plan, issues = solution.plan, solution.issues
    title = "Winnable"
    if plan:
        title += f" in {len(plan.actions)}" if plan.optimal else f" in at most {len(plan.actions)}"
    faults = [_trace(e.rule, _message(e), e.span, e.actions) for e in issues if not e.stopped_by]
    undecided = {issue.kind for issue in issues if issue.stopped_by}
    if not issues:
        verdict = _verdict("good", title, _remark_if_sound(room, solution))
    elif "unwinnable" in undecided or "softlock" in undecided:
        kind: IssueKind = "unwinnable" if "unwinnable" in undecided else "softlock"
        tone = "bad" if faults else "undecided"
        verdict = _verdict(tone, "Undecided", _UNDECIDED[kind].format(title), faults)
    elif issues[0].stopped_by:
        verdict = _verdict("undecided", title, _UNDECIDED[issues[0].kind])
    else:
        tone = "bad" if issues[0].severity == "error" else "warning"
        verdict = _verdict(tone, _TITLES[issues[0].kind].format(title), faults=faults)
    verdict["shortest"] = plan and plan.actions
    if is_final or solution.proof.verdict != "winnable":
        verdict["figures"] = _figures(solution.figures)
        verdict["hazards"] = list(_hazards(room, solution))
    return verdict


def _remark_if_sound(room: api.Room, solution: api.Solution) -> str:
    remark = "No softlock: no order of play traps a player."
    if any(timer.transition.loses for timer in room.timers):
        remark = "No softlock: time aside, no order of play traps a player."
    if solution.plan and solution.plan.assumed:
        first, *more = dict.fromkeys(code.item.name for code in solution.plan.assumed)
        locks = f"`{first}`" + (f" and {counted(len(more), 'other lock')}" if more else "")
        remark = f"No softlock. The route opens {locks} with no clue to go by."
    return remark + " Every expectation holds." * bool(solution.expectations)


def _hazards(room: api.Room, solution: api.Solution) -> Iterator[Json]:
    """Each timer with its slack, and each ending that loses. Both are known only with a win."""
    for timer in solution.timers:
        yield _hazard("timer", timer.name, slack_of(timer), timer.span)
    for name, is_reached in solution.losses.items():
        yield _hazard("loss", name, _LOSS[is_reached], room.losses[name][0].ending.span)


def _hazard(kind: str, name: str, remark: str, span: api.Span) -> Json:
    return {"kind": kind, "name": name, "remark": remark, "line": span.line}


def _message(issue: api.Issue) -> str:
    """Shorter than the issue's own, where the title says the rest."""
    match issue.evidence:
        case api.Explanation(summary=summary):
            return summary
        case api.Softlock(lost=lost):
            return f"No win after `{issue.actions[-1]}`: {lost.summary}"
        case api.LostClue(code=code) if not issue.difficulty:
            last, name = issue.actions[-1], code.item.name
            return f"After `{last}`, the clue to `{name}` may be out of reach"
        case _:
            return issue.message


def _verdict(tone: str, title: str, remark: str = "", faults: Sequence[Json] = ()) -> Json:
    known = {"tone": tone, "title": title, "remark": remark, "faults": list(faults)}
    return known | {"shortest": None, "figures": None, "hazards": []}


def _trace(rule: str, message: str, span: api.Span, actions: Sequence[str] = ()) -> Json:
    message = message[0].upper() + message[1:]
    return {"rule": rule, "message": message, "line": span.line, "actions": actions or None}


def _figures(figures: api.Figures | None) -> list[Json]:
    """A room has figures only if it can be won. A dash stands for one that is not known."""
    values: Sequence[int | None] = [None] * len(_FIGURES)
    if figures:
        skippable = None if figures.skippable is None else len(figures.skippable)
        narrow = len(figures.bottlenecks)
        values = [figures.puzzles, figures.depth, figures.most_open, narrow, skippable]
    return [
        {"name": name, "value": "–" if value is None else str(value), "meaning": meaning}
        for (name, meaning), value in zip(_FIGURES.items(), values, strict=True)
    ]
