"""Dead ends of knowledge: the mechanics still allow a win, but no player could know how."""

from typing import TYPE_CHECKING, cast

from escape_author.author.lint.diagnostic import Label
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.logic.play import Play, listed
from escape_author.author.lint.rule import Rule
from escape_author.engine.assessment import SEVERITY

if TYPE_CHECKING:
    from escape_author.engine.solver import LostClue


def _clue_left_behind(play: Play, findings: Findings) -> None:
    for issue in play.assessment.of_kind("clue-left-behind"):
        if not issue.stopped_by:
            findings.context = f"on {issue.difficulty}, " if issue.difficulty else ""
            _report(cast("LostClue", issue.evidence), findings)
            findings.context = ""


def _report(lost: "LostClue", findings: Findings) -> None:
    code = lost.code
    secret = (
        f"the order for '{code.item.name}'"
        if code.transition.sequence
        else f"the code '{code.text}'"
    )
    findings.add(
        CLUE_LEFT_BEHIND,
        lost.span,
        f"after {lost.actions[-1]} a player may need {secret}, and can no longer see its clue",
        "repeat the clue beyond this point, put it on a tool that is carried there, or leave a way "
        f"back. A player is stuck after {listed(lost.actions)}",
        secondary=[
            Label(code.text.span, "needed here"),
            *(Label(span, "out of reach by then") for span in lost.clues[:3]),
        ],
    )


CLUE_LEFT_BEHIND = Rule(
    "clue-left-behind",
    SEVERITY["clue-left-behind"],
    "A player can pass a point of no return without a code that is still needed.",
    why="""The mechanics allow a win, so it is no `softlock`, but the code was never seen and its
    clue is out of reach for good. The finding stands at the point of no return, and lists the
    actions that lead there.""",
    wrong="Go down: cellar\nTake the chute: yard",
    right="Go down: cellar",
    in_play=_clue_left_behind,
)
