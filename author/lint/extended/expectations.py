"""Entries of `expect` that are false, or vacuously true."""

from escape_author.author.lint.findings import Findings
from escape_author.author.lint.logic.play import Play, listed
from escape_author.author.lint.logic.verdict import UNDECIDED, WAY_ON
from escape_author.author.lint.rule import Rule
from escape_author.engine.assessment import SEVERITY
from escape_author.engine.format.room import WrittenAction
from escape_author.engine.play.game import Game
from escape_author.engine.solver import has_operator


def _check_expectations(play: Play, findings: Findings) -> None:
    for check in play.assessment.expectations:
        if check.status == "unknown":
            findings.add(UNDECIDED, check.span, check.message, WAY_ON[check.stopped_by or "time"])
        elif check.status == "fails" and not findings.has_error_in(check.expectation.span):
            advice = f"this play shows it: {listed(check.actions)}"
            findings.add(EXPECTATION_FAILED, check.span, check.message, advice)


EXPECTATION_FAILED = Rule(
    "expectation-failed",
    SEVERITY["expectation-failed"],
    "An entry of `expect` is false.",
    why="""The help line gives a play from the start that shows it. Either the room lets a player do
    what you meant to rule out, or the expectation is out of date. Every code counts as known.""",
    wrong="- item, pump, running",
    right="- item, valve, open\n- item, pump, running",
    extended=True,
    in_play=_check_expectations,
)


def _idle_expectations(play: Play, findings: Findings) -> None:
    for each in () if findings.doubts else play.game.room.expect:
        if each.action and not has_operator(play.game, each.action.action):
            message = f"{each.action.action} never succeeds, so this holds whatever comes first"
            advice = "name the action that `needs` should guard"
            findings.add(IDLE_EXPECTATION, each.action.text.span, message, advice)
        elif each.outcome in ("nothing", "invalid") and not findings.has_error_in(each.span):
            _check_walking(play.game, each.play[:-1], findings)


def _check_walking(game: Game, deeds: tuple[WrittenAction, ...], findings: Findings) -> None:
    room = game.room
    for deed in deeds:
        step, here = game.step(deed.action, numbers=False), room.scenes[game.position]
        name = deed.arguments[-1]
        thing = room.thing_named.get(name)
        home = room.scene_of[thing] if thing and deed.verb in ("click", "apply", "input") else here
        if step.outcome == "invalid" and home is not here:
            message = f"this is invalid: the player is in '{here.name}', not in '{home.name}'"
            advice = "add the `move` that leads there; as it is, this play tests nothing"
            findings.add(IDLE_EXPECTATION, deed.text.span, message, advice)
            return
        game = step.game


IDLE_EXPECTATION = Rule(
    "idle-expectation",
    "note",
    "An entry of `expect` holds for a reason that was not meant.",
    why="""Its action can never succeed, or its play uses a thing without walking to it. Such an
    expectation stays true however the puzzle is broken.""",
    wrong="- action: click(label)",
    right="- action: apply(spanner, hatch)",
    extended=True,
    in_play=_idle_expectations,
)
