import json

from escape_author.engine.play import events
from escape_author.engine.play.game import Step
from tests.engine.rooms import ending, item, play, scene, start, state, tool, when

GAME = start(
    scene(
        "shed",
        item("bench", state(when(["apply, saw", "apply, awl"], reward=""), neg_reward="Solid.")),
        item("hatch", ending("apply, lamp")),
        tool("saw", ["bench"]),
        tool("awl", ["bench"]),
        tool("oil", ["lamp"]),
        tool("wick", ["lamp"]),
        tool("lamp", {"wait_for": ["oil", "wick"]}, {"desc": "Lit.", "apply_to": ["hatch"]}),
        to=["yard"],
    ),
    scene("yard"),
)


def test_each_step_says_what_happened():
    game = play(GAME, "click(saw)", "click(awl)", "click(oil)", "click(wick)")
    for action, *expected in [
        ("dance", events.Refused("no_action")),
        ("apply(lamp, hatch)", events.Refused("is_tool", "lamp")),
        ("click(lamp)", events.Gained("lamp")),
        ("click(hatch)", events.NoEffect("click")),
        ("click(bench)", events.Answered("Solid.")),
        ("apply(saw, bench)", events.AppliedPartly("saw", "bench"), events.Spent("saw")),
        ("apply(awl, bench)", events.Fired(""), events.Spent("awl")),
        ("craft(oil, lamp)", events.CraftedPartly("lamp", "oil"), events.Spent("oil")),
        ("craft(lamp, wick)", events.Crafted("lamp", "wick", "Lit."), events.Spent("wick")),
        (
            "apply(lamp, hatch)",
            events.Fired("You are out. GAME END!"),
            events.Spent("lamp"),
            events.Ended(""),
        ),
        ("click(hatch)", events.Refused("over")),
    ]:
        step = game.step(action)
        assert list(step.events) == expected
        game = step.game


def test_events_are_plain_json():
    (event,) = GAME.step("move(to yard)").events
    assert json.loads(json.dumps(event._asdict())) == {"kind": "moved", "scene": "yard"}


def test_a_step_can_be_made_without_events():
    assert Step(None, "invalid", "No.", GAME).events == ()
