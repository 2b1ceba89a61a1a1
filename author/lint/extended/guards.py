"""Conditions that no play meets, timers that are too short, and losses that never come."""

from collections.abc import Iterator
from contextlib import suppress

from escape_author.author.lint.diagnostic import Label
from escape_author.author.lint.extended.condition_goals import ConditionGoals
from escape_author.author.lint.extended.conditions import (
    IMPOSSIBLE_CONDITION,
    UNREACHABLE_ENDING,
    report_never_firing,
)
from escape_author.author.lint.findings import Findings
from escape_author.author.lint.logic.play import Play, has_unreachable
from escape_author.author.lint.logic.unreachable import UNREACHABLE_TRANSITION
from escape_author.author.lint.logic.verdict import report_undecided
from escape_author.author.lint.rule import Rule
from escape_author.engine.budget import OutOfBudgetError
from escape_author.engine.display import counted
from escape_author.engine.format.mentions import Pair
from escape_author.engine.format.room import Exit, Item, Timer, Tool, Transition
from escape_author.engine.play.guards import Fact, Guard
from escape_author.engine.solver import Checkpoint, never_firing, never_passed, reachable_endings
from escape_author.engine.spans import Span

_Part = Transition | Item | Tool | Exit
_Questions = dict[_Part, list[Checkpoint]]


def _check_guards(play: Play, findings: Findings) -> None:
    if not play.asks_prover(findings):
        return
    goals = ConditionGoals(play.game, (), play.deadline)
    targets, approaches = _questions(goals)
    try:
        found = goals.unreached(targets, play.deadline, is_explained=has_unreachable(findings))
        missed = {part: targets[part] for part in found if not _has_error(part, findings)}
        for clock in goals.unlimited.timers if missed else ():
            rest = set(never_passed(goals.unlimited.without([clock]), missed, play.deadline))
            if in_time := [part for part in missed if part not in rest]:
                _report_timer(clock.timer, in_time, play, findings)
            missed = {part: places for part, places in missed.items() if part in rest}
        # What a player cannot even come to follows from one of the others.
        behind = set(goals.unreached({part: approaches[part] for part in missed}, play.deadline))
        for part in (each for each in missed if each not in behind):
            _report_missed(part, findings)
    except OutOfBudgetError as stop:
        report_undecided("every condition can hold", play, findings, stop.limit)
        return
    if not (missed or findings.has(UNBEATABLE_TIMER.name) or has_unreachable(findings)):
        _check_timers_fire(play, findings)


def _questions(goals: ConditionGoals) -> tuple[_Questions, _Questions]:
    """For each part that may be out of reach: where it is had, and where it is tried."""
    room, guards = goals.game.room, goals.rules.guards
    targets: _Questions = {}
    approaches: _Questions = {}
    for scene in room.scenes:
        parts: tuple[Exit | Item | Tool, ...] = (*scene.exits, *scene.items, *scene.tools)
        for part in (each for each in parts if each.requires):
            approaches[part] = goals.at(scene)
            targets[part] = list(_under(guards[part], goals.at(scene)[0].scene))
    for timer in (each for each in room.timers if each.transition.requires):
        if not timer.transition.loses:
            approaches[timer.transition] = [Checkpoint(None, ())]
            targets[timer.transition] = list(_under(guards[timer.transition], None))
    waits = room.pairs.waits
    for item, number, transition in room.transitions():
        tools = [room.tool_named.get(w.argument) for w in transition.waits if w.verb == "apply"]
        is_shared = any(len(waits[Pair(tool.name, item.name)]) > 1 for tool in tools if tool)
        is_doubtful = transition.requires or transition.sequence or item.requires or is_shared
        if (is_doubtful or goals.unlimited.timers) and not transition.loses:
            targets[transition] = goals.before(transition)
            held = [(goals.rules.variable("collected", tool), 1) for tool in tools if tool]
            seen = goals.in_sight(item, number)
            approaches[transition] = [
                place
                for scene, facts in seen
                for place in _under(guards.get(item, Guard()), scene, (*facts, *held))
            ]
    return targets, approaches


def _under(guard: Guard, scene: int | None, facts: tuple[Fact, ...] = ()) -> Iterator[Checkpoint]:
    scenes = [scene] if scene is not None or guard.scenes is None else sorted(guard.scenes)
    for each in scenes:
        if (needs := guard.within(each or 0, *facts)) is not None:
            yield Checkpoint(each, needs)


def _has_error(part: _Part, findings: Findings) -> bool:
    return any(findings.has_error_in(each.text.span) for each in part.requires)


def _place_of(part: _Part) -> Span:
    if part.requires:
        return part.requires[0].text.span
    assert isinstance(part, Transition)
    return part.waits[0].text.span


def _report_missed(part: _Part, findings: Findings) -> None:
    if isinstance(part, Transition) and part.waits and (part.requires or part.sequence):
        report_never_firing(part, findings)
    elif not part.requires:
        message = "this can never fire: by the time it could, what it waits for is gone"
        advice = "a tool is used once on each thing, unless it is `reusable: true`"
        findings.add(UNREACHABLE_TRANSITION, _place_of(part), message, advice)
    else:
        first, *others = part.requires
        result = "no one takes this exit" if isinstance(part, Exit) else "this timer never runs"
        result = f"'{part.name}' is never shown" if isinstance(part, Item | Tool) else result
        findings.add(
            IMPOSSIBLE_CONDITION,
            first.text.span,
            f"{'these conditions never hold together' if others else 'this never holds'} where it "
            f"is read, so {result}",
            "see what brings each about: is there a trigger for it, and does another undo it?",
            secondary=[Label(each.text.span, "also required") for each in others[:4]],
        )


def _report_timer(timer: Timer, parts: list[_Part], play: Play, findings: Findings) -> None:
    advice = "raise its `steps`, or bring what it needs nearer to where it starts"
    cause = f"the timer '{timer.name}' runs out after {counted(timer.steps, 'step')}"
    endings = play.game.room.endings
    for issue in play.assessment.of_kind("unreachable-ending"):
        if not issue.stopped_by and set(endings[str(issue.evidence)]) & set(parts):
            labels = [Label(timer.name.span, "too short")]
            findings.add(
                UNREACHABLE_ENDING,
                issue.span,
                f"{issue.message}: {cause}",
                advice,
                secondary=labels,
            )
            return
    findings.add(
        UNBEATABLE_TIMER,
        timer.name.span,
        f"{cause}, always before a player can get to line {_place_of(parts[0]).line}",
        advice,
        secondary=[Label(_place_of(part), "never in time") for part in parts[:4]],
    )


def _check_timers_fire(play: Play, findings: Findings) -> None:
    timers = {each.transition: each for each in play.game.room.timers if not each.transition.ends}
    with suppress(OutOfBudgetError):
        for transition in never_firing(play.possible.problem, timers, play.deadline.share(0.25)):
            timer = timers[transition]
            findings.add(
                UNREACHABLE_TRANSITION,
                timer.name.span,
                f"'{timer.name}' never fires: it never runs for {counted(timer.steps, 'step')}",
                "lower its `steps`, or see what stops it",
            )


UNBEATABLE_TIMER = Rule(
    "unbeatable-timer",
    "warning",
    "A timer always runs out before something can be done that is possible without it.",
    why="""The room can be won all the same; otherwise the finding is `unwinnable`. A timer counts
    moves too, and with `steps: 2` the player gets two actions after the one that starts it.""",
    wrong='- {name: rust, steps: 1, trigger: "change_interact, item, bell, false"}',
    right='- {name: rust, steps: 9, trigger: "change_interact, item, bell, false"}',
    version=2,
    in_play=_check_guards,
    finds_errors=True,
)


def _unreachable_losses(play: Play, findings: Findings) -> None:
    losses = play.game.room.losses
    if not losses or not play.asks_prover(findings):
        return
    found = reachable_endings(play.game, play.deadline.share(0.25), loses=True)
    for name in (name for name, is_reached in found.items() if is_reached is False):
        if has_unreachable(findings) and play.possible.fired.keys().isdisjoint(losses[name]):
            continue
        findings.add(
            UNREACHABLE_LOSS,
            losses[name][0].ending.span,
            f"no order of actions reaches the loss '{name}'",
            "make what it needs possible before the game ends, or remove it",
        )


UNREACHABLE_LOSS = Rule(
    "unreachable-loss",
    "warning",
    "No player can reach an ending that loses.",
    why="""The danger is not real: what it requires never holds, or the game always ends first. The
    search has a quarter of the budget.""",
    wrong='requires: ["tool, taper, lit", "not, has, taper"]\nending: a bright flash',
    right="requires: tool, taper, lit\nending: a bright flash",
    version=2,
    in_play=_unreachable_losses,
)
