"""What the author means to be true, and is not."""

from escape_author.author.lint.findings import Findings
from escape_author.author.lint.logic.play import Play, listed
from escape_author.author.lint.logic.verdict import UNDECIDED, WAY_ON
from escape_author.author.lint.rule import Rule


def _check_expectations(play: Play, findings: Findings) -> None:
    if not play.game.room.expect or findings.doubts:
        return
    from escape_author.engine.solver.expectations import check_expectations

    for check in check_expectations(play.game, budget=play.deadline.remaining):
        if check.status == "unknown":
            findings.add(UNDECIDED, check.span, check.message, WAY_ON[check.stopped_by or "time"])
        elif check.status == "fails" and not findings.has_error_in(check.expectation.span):
            advice = f"this play shows it: {listed(check.actions)}"
            findings.add(EXPECTATION_FAILED, check.span, check.message, advice)


EXPECTATION_FAILED = Rule(
    "expectation-failed",
    "error",
    "An entry of `expect` is false.",
    why="""The help line gives a play from the start that shows it. Either the room lets a player do
    what you meant to rule out, or the expectation is out of date. Every code counts as known.""",
    wrong="- item, pump, running",
    right="- item, valve, open\n- item, pump, running",
    extended=True,
    in_play=_check_expectations,
)
