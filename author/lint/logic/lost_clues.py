"""Dead ends of knowledge: the mechanics still allow a win, but no player could know how."""

from escape_author.author.lint.diagnostic import Label
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.logic.play import Play, listed
from escape_author.author.lint.logic.verdict import report_undecided
from escape_author.author.lint.rule import Rule
from escape_author.engine.budget import OutOfBudgetError


def _clue_left_behind(play: Play, findings: Findings) -> None:
    has_secrets = any(each.code or each.sequence for *_, each in play.game.room.transitions())
    if not has_secrets or findings.doubts or not (play.is_winnable and play.proof):
        return
    if play.proof.softlock is not None:
        return  # That is the greater fault, and its cure is often this one's.
    from escape_author.engine.solver import find_lost_clue

    try:
        lost = find_lost_clue(play.game, play.deadline)
    except OutOfBudgetError as stop:
        report_undecided("every clue stays in reach while it is needed", play, findings, stop.limit)
        return
    if lost is None:
        return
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
    "warning",
    "A player can pass a point of no return without a code that is still needed.",
    why="""The mechanics allow a win, so it is no `softlock`, but the code was never seen and its
    clue is out of reach for good. The finding stands at the point of no return, and lists the
    actions that lead there.""",
    wrong="Go down: cellar\nTake the chute: yard",
    right="Go down: cellar",
    in_play=_clue_left_behind,
)
