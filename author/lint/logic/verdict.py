"""The prover's findings, on the room as it was meant."""

from escape_author.author.lint.diagnostic import Label
from escape_author.author.lint.findings import Doubt, Findings
from escape_author.author.lint.logic.play import Play
from escape_author.author.lint.logic.unreachable import check_unreachable
from escape_author.author.lint.rule import Rule
from escape_author.engine.causes.analysis import Explanation
from escape_author.engine.solver.proof.softlock import Softlock

_MOST_LINKS = 6
_MOST_ACTIONS = 24

UNWINNABLE = Rule(
    "unwinnable",
    "error",
    "No order of actions wins the room.",
    why="""The finding stands at the cause: a ring of needs, something that nothing provides, or
    things that cannot be had together. Its other places are the chain of needs from the ending. The
    proof takes every code as known.""",
    wrong="name: door\ninteractable: False",
    right="name: door",
)
SOFTLOCK = Rule(
    "softlock",
    "error",
    "A player can get into a position from which the room cannot be won.",
    why="The finding stands at the point of no return, and lists the actions that lead there.",
    wrong="desc: It is damp.",
    right="desc: It is damp.\nscene_relations:\n  Go up: hall",
)
UNDECIDED = Rule(
    "undecided",
    "warning",
    "The prover ran out of time.",
    why="""The room may or may not be sound: silence would pass for a proof. Give the prover more
    time with `--budget SECONDS`.""",
)


def check_verdict(play: Play, findings: Findings) -> None:
    possible, proof = play.possible, play.proof
    explained: set[object] = set()
    if proof and proof.cause:
        explained = _report_unwinnable(proof.cause, findings)
    elif proof and proof.verdict == "unknown":
        report_undecided("the room can be won", play, findings)
    elif proof and proof.softlock == "unknown":
        report_undecided("a player can get stuck for good", play, findings)
    elif proof and isinstance(proof.softlock, Softlock) and not findings.doubts:
        _report_softlock(proof.softlock, findings)
    check_unreachable(possible, findings, explained)


def _report_unwinnable(cause: Explanation, findings: Findings) -> set[object]:
    """Gives the scenes and things that it blamed."""
    could_explain: dict[str, set[Doubt]] = {
        "missing": {"trigger", "exit"},
        "conflict": findings.doubts,
    }
    if findings.doubts & could_explain.get(cause.kind, set()):
        return set()
    blamed: set[object] = {need.thing for need in cause.needs}
    last = cause.needs[-1].thing if cause.needs else None
    if cause.kind == "missing" and last and last.name in findings.lost:
        return blamed
    findings.add(
        UNWINNABLE,
        cause.span,
        f"the room cannot be won: {cause.summary}",
        {
            "cycle": "break the ring: put one of these where it can be had without the others",
            "missing": "add the exit or the trigger that provides it",
        }.get(cause.kind, "let the player have these together, or need only one of them"),
        secondary=_links(cause),
    )
    return blamed


def _report_softlock(softlock: Softlock, findings: Findings) -> None:
    actions = list(softlock.actions)
    if len(actions) > _MOST_ACTIONS:
        left_out = f"({len(actions) - _MOST_ACTIONS} more, which `solve` lists)"
        actions = [*actions[: _MOST_ACTIONS // 2], left_out, *actions[-_MOST_ACTIONS // 2 :]]
    findings.add(
        SOFTLOCK,
        softlock.span,
        f"after {softlock.actions[-1]} the room can no longer be won: {softlock.lost.summary}",
        f"a player is stuck for good after {', '.join(actions)}",
        secondary=_links(softlock.lost)[-2:],
    )


def _links(cause: Explanation) -> list[Label]:
    return [Label(need.span, need.text) for need in cause.needs[-_MOST_LINKS:]]


def report_undecided(question: str, play: Play, findings: Findings) -> None:
    message = f"the prover could not decide in {play.budget:g} s whether {question}"
    findings.add(UNDECIDED, play.game.room.scenes[0].name.span, message, "raise `--budget`")
