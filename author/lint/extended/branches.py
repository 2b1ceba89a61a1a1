"""Branches of a text that no player ever reads."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from math import prod

from escape_author.author.lint.diagnostic import Label
from escape_author.author.lint.extended.condition_goals import ConditionGoals, Conditions
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.logic.play import Play, has_unreachable
from escape_author.author.lint.rule import Rule
from escape_author.engine.budget import OutOfBudgetError
from escape_author.engine.format.conditions import negation
from escape_author.engine.format.mentions import Shown
from escape_author.engine.format.normal_forms import condition_key
from escape_author.engine.format.prose import Branch
from escape_author.engine.format.room import Room, Setting, Timer, Transition
from escape_author.engine.solver import Checkpoint, never_passed

_MOST_CASES = 32


def _shadowed(room: Room, findings: Findings) -> None:
    for shown in () if findings.doubts or room.version < 2 else room.texts:
        if (branch := shown.branch) and (cover := _cover(shown, branch)):
            findings.add(
                UNSHOWN_BRANCH,
                branch.text.span,
                "this is never shown: whenever it could be, a branch above it is",
                "the first branch that holds is shown, so put the one with more conditions first",
                secondary=[Label(cover.text.span, "shown instead")],
            )


def _cover(shown: Shown, branch: Branch) -> Branch | None:
    """An earlier branch that requires no more than this one."""
    own = set(map(condition_key, branch.requires))
    return next((b for b in shown.earlier if own.issuperset(map(condition_key, b.requires))), None)


def _never_shown(play: Play, findings: Findings) -> None:
    if not play.asks_prover(findings):
        return
    cases = {
        shown: found
        for shown in play.game.room.texts
        if shown.branch
        and not _cover(shown, shown.branch)
        and (found := _cases(shown, shown.branch))
    }
    if not cases:
        return
    with suppress(OutOfBudgetError):
        deadline = play.deadline.share(0.25)
        goals = ConditionGoals(
            play.game, (each for found in cases.values() for each in found), deadline
        )
        views = {shown: view for shown in cases if (view := _view(goals, shown))}
        questions = {
            shown: [place for each in cases[shown] for place in goals.where(view, each)]
            for shown, view in views.items()
        }
        missed = goals.unreached(questions, deadline, is_explained=has_unreachable(findings))
        unshown = {shown: views[shown] for shown in missed}
        # A text that is out of sight altogether has another cause.
        out_of_sight = set(goals.unreached(unshown, deadline))
        for shown in (each for each in unshown if each not in out_of_sight):
            _report(shown, findings)


def _cases(shown: Shown, branch: Branch) -> list[Conditions]:
    """Each way for a branch to hold while one condition of each branch above it does not."""
    if prod(len(each.requires) for each in shown.earlier) > _MOST_CASES:
        return []
    failing = (map(negation, each.requires) for each in shown.earlier)
    return [(*branch.requires, *others) for others in product(*failing)]


def _view(goals: ConditionGoals, shown: Shown) -> list[Checkpoint]:
    """At least wherever the whole text is read; nothing, if checkpoints cannot say that."""
    if isinstance(shown.owner, Timer):
        return []
    if not isinstance(shown.part, Transition):
        return goals.in_sight(shown.owner, shown.state)
    # A reward is worded after the action, and a checkpoint comes before it.
    read = {each.variable for each in _reads(shown)}
    is_changed = any(role in ("collected", "spent", "occupied") for role, _ in read)
    is_changed = is_changed or any(each.variable in read for each in shown.part.writes)
    return [] if is_changed or not goals.is_alone(shown.part) else goals.before(shown.part)


def _reads(shown: Shown) -> Iterator[Setting]:
    return (each for b in shown.branches for condition in b.requires for each in condition.reads)


def _report(shown: Shown, findings: Findings) -> None:
    assert shown.branch
    is_fallback = not shown.branch.requires
    findings.add(
        UNSHOWN_BRANCH,
        shown.text.span,
        "this is never shown: whenever the text is read, "
        + ("a branch above it holds" if is_fallback else "its conditions fail")
        + ", or a branch above it holds" * bool(shown.earlier and not is_fallback),
        "change the conditions, or remove the branch",
        severity="note" if is_fallback else None,
    )


UNSHOWN_BRANCH = Rule(
    "unshown-branch",
    "warning",
    "No player ever reads one branch of a text.",
    why="""The first branch that holds is shown, so one with no conditions hides all below it. Or
    its conditions never hold while the text is in sight. For a last branch with no conditions, that
    is only a note. The search has a quarter of the budget, and leaves out a reward that depends on
    its own triggers.""",
    wrong="""
    - text: It is pitch dark.
    - requires: tool, taper, lit
      text: Wet brick gleams all round you.""",
    right="""
    - requires: tool, taper, lit
      text: Wet brick gleams all round you.
    - text: It is pitch dark.""",
    version=2,
    in_room=_shadowed,
    in_play=_never_shown,
)


def _blank(play: Play, findings: Findings) -> None:
    if not play.asks_prover(findings):
        return
    cases = {
        shown: list(product(*(map(negation, each.requires) for each in shown.branches)))
        for shown in play.game.room.texts
        if shown.key == "desc"
        and shown.branches
        and shown.branch is shown.branches[-1]
        and 0 < prod(len(each.requires) for each in shown.branches) <= _MOST_CASES
    }
    if not cases:
        return
    with suppress(OutOfBudgetError):
        deadline = play.deadline.share(0.25)
        goals = ConditionGoals(
            play.game, (each for found in cases.values() for each in found), deadline
        )
        questions = {
            shown: [place for each in found for place in goals.where(_view(goals, shown), each)]
            for shown, found in cases.items()
        }
        never = set(never_passed(goals.exact, questions, deadline))
        for shown in (each for each in questions if each not in never):
            findings.add(
                BLANK_DESCRIPTION,
                shown.text.span,
                f"a player can see '{shown.owner.name}' while no branch of its `desc` holds",
                "end it with a `text` that has no `requires`",
            )


BLANK_DESCRIPTION = Rule(
    "blank-description",
    "warning",
    "In some play, no branch of a `desc` holds while it is in sight.",
    why="The player then reads nothing. The search has a quarter of the budget.",
    wrong="""
    - requires: tool, taper, lit
      text: Wet brick gleams all round you.""",
    right=UNSHOWN_BRANCH.right,
    version=2,
    in_play=_blank,
)
