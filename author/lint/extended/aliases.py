"""Aliases that a player's words never reach, because a name comes first."""

from contextlib import suppress

from escape_author.author.lint.diagnostic import Label
from escape_author.author.lint.extended.condition_goals import ConditionGoals
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.logic.play import Play
from escape_author.author.lint.rule import Rule
from escape_author.engine.budget import OutOfBudgetError
from escape_author.engine.format.room import Item, Scene, Tool
from escape_author.engine.format.spelling import fold_name
from escape_author.engine.solver import Checkpoint, never_passed

_Named = Scene | Item | Tool


def _shadowed_aliases(play: Play, findings: Findings) -> None:
    room = play.game.room
    clashes = {}
    for parts in (room.scenes, room.scene_of) if play.asks_prover(findings) else ():
        named = {fold_name(each.name): each for each in parts}
        for owner, alias in ((each, alias) for each in parts for alias in each.aliases):
            if (other := named.get(fold_name(alias), owner)) is not owner:
                clashes[owner, other] = alias
    if not clashes:
        return
    with suppress(OutOfBudgetError):
        deadline = play.deadline.share(0.25)
        goals = ConditionGoals(play.game, (), deadline)
        questions = {pair: _seen_together(goals, *pair) for pair in clashes}
        apart = set(never_passed(goals.exact, questions, deadline))
        for owner, other in (pair for pair in clashes if pair not in apart):
            findings.add(
                SHADOWED_ALIAS,
                clashes[owner, other].span,
                f"a player who types this gets '{other.name}', and not '{owner.name}'",
                f"remove the alias, or rename '{other.name}'",
                secondary=[Label(other.name.span, "this name comes first")],
            )


def _seen_together(goals: ConditionGoals, one: _Named, other: _Named) -> list[Checkpoint]:
    """A scene can be named from anywhere."""
    if isinstance(other, Scene):
        return goals.at(other)
    return [
        Checkpoint(b.scene if a.scene is None else a.scene, facts)
        for a in goals.in_sight(one, None)
        for b in goals.in_sight(other, None)
        if a.scene == b.scene or None in (a.scene, b.scene)
        if len(dict(facts := a.facts + b.facts)) == len(set(facts))
    ]


SHADOWED_ALIAS = Rule(
    "shadowed-alias",
    "warning",
    "An alias is the name of another scene, or of a thing that can be in sight at the same time.",
    why="""A name beats an alias, so the player's order goes to the other one. A thing may have the
    name of one that it replaces as an alias. The search has a quarter of the budget.""",
    wrong="aliases: [fire, oil drum]",
    right="aliases: [fire]",
    version=2,
    in_play=_shadowed_aliases,
)
