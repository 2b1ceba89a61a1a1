"""The assessment's verdict and softlock as findings, on the room as lint has mended it."""

from escape_author.author.editing.edits import respell
from escape_author.author.lint.diagnostic import Edit, Label
from escape_author.author.lint.findings import Doubt, Findings
from escape_author.author.lint.logic.dead_ends import dead_ends
from escape_author.author.lint.logic.play import Play
from escape_author.author.lint.logic.unreachable import check_unreachable
from escape_author.author.lint.rule import Rule
from escape_author.engine import causes
from escape_author.engine.assessment import SEVERITY
from escape_author.engine.budget import Limit
from escape_author.engine.causes.roots import Precondition
from escape_author.engine.causes.wording import is_idle
from escape_author.engine.solver import Softlock

_MOST_LINKS = 6
_MOST_ACTIONS = 24
_ONCE_MENDED = ", once the other errors are mended"
_QUESTIONS = {
    "unwinnable": "the room can be won",
    "softlock": "a player can get stuck for good",
    "clue-left-behind": "every clue stays in reach while it is needed",
}
WAY_ON = {
    "time": "raise `--budget`",
    "memory": "more time will not help: let fewer things depend on each other",
}

UNWINNABLE = Rule(
    "unwinnable",
    SEVERITY["unwinnable"],
    "No order of actions wins the room.",
    why="""The finding stands at the cause: a ring of needs, something that nothing provides, or
    things that cannot be had together. Its other places are the chain of needs from the ending. The
    proof takes every code as known. Where one small edit is proved to cure the room, the help line
    gives it, and a trigger with the wrong value is marked. `--fix` never makes that edit.""",
    wrong="name: door\ninteractable: False",
    right="name: door",
)
SOFTLOCK = Rule(
    "softlock",
    SEVERITY["softlock"],
    "A player can get into a position from which the room cannot be won.",
    why="""The finding stands at the point of no return, and lists the actions that lead there. As
    with `unwinnable`, the help line gives a small cure if one is proved.""",
    wrong="desc: It is damp.",
    right="desc: It is damp.\nscene_relations:\n  Go up: hall",
)
UNDECIDED = Rule(
    "undecided",
    SEVERITY["undecided"],
    "The prover ran out of time or memory.",
    why="""The room may or may not be sound: silence would pass for a proof. If it was time, give
    more with `--budget SECONDS`.""",
)


def check_verdict(play: Play, findings: Findings) -> None:
    proof, why = play.assessment.proof, None
    if proof.cause:
        why = _report_unwinnable(play, proof.cause, findings)
    elif isinstance(proof.softlock, Softlock) and not findings.doubts:
        why = _report_softlock(proof.softlock, findings)
    for issue in play.assessment.issues:
        if issue.stopped_by and issue.kind in _QUESTIONS:
            report_undecided(_QUESTIONS[issue.kind], play, findings, issue.stopped_by)
    has_ending = proof.cause or proof.verdict != "unwinnable"
    if has_ending and (not (why.cure or proof.cause) if why else findings.doubts):
        for way, slip, advice in dead_ends(play, findings):
            message = f"after move({way.label}) the room can no longer be won: {slip}"
            findings.add(SOFTLOCK, way.label.span, message, advice)
    explained = why.root.conditions if why and why.root else set()
    explained |= why.cure.frees if why and why.cure else set()
    roots = check_unreachable(play.possible, findings, explained)
    if why:
        is_written = (why.cure and why.cure.rewrites) or is_idle(play.game.rules, why.root)
        findings.explained |= _states_behind(play, roots - explained if is_written else roots)


def _states_behind(play: Play, roots: set[Precondition]) -> set[tuple[str, int]]:
    """The states that are out of reach, other than those that are root causes themselves."""
    rules = play.game.rules
    return {
        (item.name, state)
        for item in rules.room.item_named.values()
        for state in range(len(item.states))
        if not play.is_possible(item, state) and (rules.variable("state", item), state) not in roots
    }


def _report_unwinnable(
    play: Play, cause: "causes.Explanation", findings: Findings
) -> "causes.Explanation | None":
    """Gives the cause, unless a slip that is already reported may be behind it."""
    could_explain: dict[str, set[Doubt]] = {
        "missing": {"trigger", "exit"},
        "conflict": findings.doubts,
    }
    if findings.doubts & could_explain.get(cause.kind, set()):
        return None
    if cause.kind == "missing" and cause.needs and cause.needs[-1].thing.name in findings.lost:
        return cause
    if findings.has("impossible-condition") and is_idle(play.game.rules, cause.root):
        return cause
    advice = {
        "cycle": "break the ring: put one of these where it can be had without the others",
        "missing": "add the exit or the trigger that provides it",
        "timer": "raise its `steps`, or shorten the way",
    }.get(cause.kind, "let the player have these together, or need only one of them")
    place = Label(cause.span, "the need that is never met")
    advice, links = _cure(cause, findings) or advice, _links(cause)
    if cause.kind == "conflict" and not cause.cure and (ends := list(dead_ends(play, findings))):
        advice = "; ".join(each.advice for each in ends)
        links += (Label(each.way.label.span, each.slip) for each in ends)
    _add(UNWINNABLE, "the room cannot be won", cause, place, advice, links, findings)
    return cause


def _report_softlock(softlock: Softlock, findings: Findings) -> "causes.Explanation":
    actions, lost = list(softlock.actions), softlock.lost
    if len(actions) > _MOST_ACTIONS:
        lister = "`solve --format json` lists" + _ONCE_MENDED * bool(findings.errors)
        left_out = f"({len(actions) - _MOST_ACTIONS} more, which {lister})"
        actions = [*actions[: _MOST_ACTIONS // 2], left_out, *actions[-_MOST_ACTIONS // 2 :]]
    advice = f"a player is stuck for good after {', '.join(actions)}"
    if cure := _cure(lost, findings):
        advice = f"{cure}. As it is, {advice}"
    verdict = f"after {softlock.actions[-1]} the room can no longer be won"
    place = Label(softlock.span, "the point of no return")
    _add(SOFTLOCK, verdict, lost, place, advice, _links(lost)[-2:], findings)
    return lost


def _add(
    rule: Rule,
    verdict: str,
    why: "causes.Explanation",
    place: Label,
    advice: str,
    links: list[Label],
    findings: Findings,
) -> None:
    """The finding stands at a trigger that is proved to be the slip, and otherwise at `place`."""
    span, message, cure = place.span, f"{verdict}: {why.summary}", why.cure
    fix: list[Edit] = []
    if cure:
        message += f"; {cure.slip}" if cure.slip else ""
        edits = [respell(findings.source, old, new, is_text=False) for old, new in cure.rewrites]
        fix = [edit for each in edits for edit in each] if all(edits) else []
        is_slip = fix or (cure.slip and why.kind == "conflict")
        if is_slip and not findings.errors:
            span, links = cure.span, [*links[-2:], place]
        else:
            links = [*links, Label(cure.span, "one edit here cures it")]
    findings.add(rule, span, message, advice, secondary=links, fix=fix)


def _cure(why: "causes.Explanation", findings: Findings) -> str:
    return f"{why.cure}{_ONCE_MENDED * bool(findings.errors)}" if why.cure else ""


def _links(cause: "causes.Explanation") -> list[Label]:
    return [Label(need.span, need.text) for need in cause.needs[-_MOST_LINKS:]]


def report_undecided(question: str, play: Play, findings: Findings, limit: Limit = "time") -> None:
    message = f"the prover could not decide in {play.budget:g} s whether {question}"
    if limit == "memory":
        message = f"the prover ran out of memory before it could decide whether {question}"
    findings.add(UNDECIDED, play.game.room.scenes[0].name.span, message, WAY_ON[limit])
