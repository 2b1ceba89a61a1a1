"""What the verdict bar says. It claims no more than has been proved."""

from collections.abc import Sequence
from typing import Any

import escape_author as api
from escape_author.engine.display import counted

Json = dict[str, Any]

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


def of_solution(solution: api.Solution, *, is_final: bool) -> Json:
    """Until it `is_final`, a solution has only its proof."""
    proof, plan = solution.proof, solution.plan
    title = "Winnable"
    if plan:
        title += f" in {len(plan.actions)}" if plan.optimal else f" in at most {len(plan.actions)}"
    if proof.verdict == "unwinnable":
        cause = proof.cause
        faults = [_trace("unwinnable", cause.summary, cause.span)] if cause else []
        verdict = _verdict("bad", "Unwinnable", faults=faults)
    elif proof.verdict == "unknown":
        verdict = _verdict("undecided", "Undecided", "No win was found or ruled out in the budget.")
    elif isinstance(softlock := proof.softlock, api.Softlock):
        message = f"No win after `{softlock.actions[-1]}`: {softlock.lost.summary}"
        trace = _trace("softlock", message, softlock.span, softlock.actions)
        verdict = _verdict("bad", "Softlock", faults=[trace])
    elif proof.softlock == "unknown":
        remark = f"{title}, but softlocks were not ruled out in the budget."
        verdict = _verdict("undecided", "Undecided", remark)
    else:
        verdict = _verdict("good", title, "No softlock: no order of play traps a player.")
        if plan and plan.assumed:
            first, *more = dict.fromkeys(code.item.name for code in plan.assumed)
            locks = f"`{first}`" + (f" and {counted(len(more), 'other lock')}" if more else "")
            verdict["remark"] = f"No softlock. The route opens {locks} with no clue to go by."
    _add_claims(verdict, solution)
    verdict["shortest"] = plan and plan.actions
    if is_final or proof.verdict != "winnable":
        verdict["figures"] = _figures(solution.figures)
    return verdict


def with_clues(verdict: Json, room: api.Room, budget: float) -> Json:
    """A room with no softlock is not green while a player can leave a needed clue behind."""
    try:
        lost = api.lost_clue(room, budget=budget) if verdict["tone"] == "good" else None
    except api.NoAnswerError:
        remark = "No softlock, but whether every clue stays in reach was not decided in the budget."
        return verdict | {"tone": "undecided", "remark": remark}
    if lost is None:
        return verdict
    message = f"After `{lost.actions[-1]}`, the clue to `{lost.code.item.name}` may be out of reach"
    trace = _trace("clue-left-behind", message, lost.span, lost.actions)
    title = f"{verdict['title']}, if no clue is missed"
    return verdict | {"tone": "warning", "title": title, "faults": [trace]}


def _add_claims(verdict: Json, solution: api.Solution) -> None:
    """What became of an extended room's expectations. A false or undecided one is not green."""
    checks = solution.expectations
    failed = [each for each in checks if each.status == "fails"]
    verdict["faults"] += [
        _trace("expectation-failed", each.message, each.span, each.actions) for each in failed
    ]
    if verdict["tone"] != "good":
        return
    unreached = [name for name, is_reached in solution.endings.items() if is_reached is False]
    if failed:
        verdict.update(tone="bad", title=f"{verdict['title']}, not as expected")
    elif unreached:
        verdict.update(tone="bad", remark=f"No play reaches the ending `{unreached[0]}`.")
    elif any(each.status == "unknown" for each in checks) or None in solution.endings.values():
        remark = "No softlock, but an expectation or an ending was not decided in the budget."
        verdict.update(tone="undecided", remark=remark)
    elif checks:
        verdict["remark"] += " Every expectation holds."


def _verdict(tone: str, title: str, remark: str = "", faults: Sequence[Json] = ()) -> Json:
    known = {"tone": tone, "title": title, "remark": remark, "faults": list(faults)}
    return known | {"shortest": None, "figures": None}


def _trace(rule: str, message: str, span: api.Span, actions: Sequence[str] | None = None) -> Json:
    message = message[0].upper() + message[1:]
    return {"rule": rule, "message": message, "line": span.line, "actions": actions}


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
