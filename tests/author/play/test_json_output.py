import json
from pathlib import Path

ROOM = Path(__file__).parents[2] / "fixtures" / "version-2" / "oil-store.yaml"


def test_play_answers_each_line_with_its_steps_and_the_scene(cli):
    lines = [
        "take taper then use taper on stove",
        "xyzzy",
        "use taper on drum",
        "undo 2 then click oil tap then click funnel then undo",
    ]
    result = cli("play", ROOM, "--no-save", "--format", "json", stdin="\n".join(lines))
    opening, lit, unclear, lost, undone = turns = list(map(json.loads, result.stdout.splitlines()))
    assert [turn["input"] for turn in turns] == [None, *lines]
    assert (opening["view"]["exits"], opening["steps"]) == (["Climb the stairs"], [])
    assert [step["events"] for step in lit["steps"]] == [
        [{"kind": "gained", "tool": "taper"}],
        [{"kind": "fired", "text": "It catches. You have 2 steps."}],
    ]
    assert lit["view"]["bag"][0]["desc"] == "It burns fast."
    assert (unclear["steps"], unclear["view"]) == ([], lit["view"])
    assert (lost["lost"], lost["steps"][0]["events"][-1]["name"]) == (True, "a bright flash")
    assert [step["action"] for step in undone["steps"]] == ["click(oil tap)"]
    assert undone["view"]["desc"].startswith("The can holds 5 pints")
    assert (undone["lost"], undone["view"]["bag"][0]["desc"]) == (False, "A wax taper.")


def test_replay_gives_the_same_steps_and_scene(cli):
    actions = "click(taper)\nclick(oil tap)\nclick(moon)\n"
    steps = json.loads(cli("replay", ROOM, "-", "--format", "json", stdin=actions).stdout)["steps"]
    played = cli("play", ROOM, "--no-save", "--format", "json", stdin=actions).stdout.splitlines()
    for step, turn in zip(steps, map(json.loads, played[1:]), strict=True):
        assert step.items() >= (turn["steps"][0] | {"view": turn["view"]}).items()
    assert steps[2]["events"] == [{"kind": "refused", "reason": "no_thing", "name": "moon"}]
