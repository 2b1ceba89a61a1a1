"""Dead ends of knowledge: the mechanics still allow a win, but no player could know how."""

from typing import TYPE_CHECKING, cast

from escape_author.author.lint.diagnostic import Label
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.logic.play import Play, listed
from escape_author.author.lint.logic.verdict import report_undecided
from escape_author.author.lint.rule import Rule
from escape_author.engine.assessment import SEVERITY
from escape_author.engine.budget import OutOfBudgetError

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


def _costly_clues(play: Play, findings: Findings) -> None:
    room = play.game.room
    if not room.has_codes or not play.asks_prover(findings):
        return
    from escape_author.engine.solver import codes_to_guess

    try:
        codes = codes_to_guess(play.game, play.deadline.share(0.5))
    except OutOfBudgetError as stop:
        report_undecided("a player who reads the clues can win", play, findings, stop.limit)
        return
    advice = "make the clue safe to reach"
    for code in codes:
        findings.add(
            CLUE_COSTS_THE_WIN,
            code.text.span,
            f"no play both sees the clue to '{code.item.name}' and wins, so a player has to guess",
            f"allow a timer more `steps`, or {advice}" if room.timers else advice,
            secondary=[Label(span, "the clue") for span in code.clues[:3]],
        )


CLUE_COSTS_THE_WIN = Rule(
    "clue-costs-the-win",
    "warning",
    "A code's clue can be seen, but not by a player who goes on to win.",
    why="""The verdict is that of a player who knows every code. Most often a timer leaves just
    enough steps for that player, and none to go and read the clue.""",
    version=2,
    in_play=_costly_clues,
)
