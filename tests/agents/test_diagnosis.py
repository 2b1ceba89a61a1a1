"""Why an agent was stuck, and whether it had insight."""

import json
import shutil
from dataclasses import replace

import pytest

from escape_author import load_room, prove
from escape_author.agents import chat_examples, diagnose_run, format_table, load_run
from tests.released.calls import folder_of

FILES = folder_of("0.1.0") / "files"

MUSEUM = """
- name: hall
  desc: A hall.
  scene_relations: {To the shed: shed, To the study: study}
  items:
  - item:
      name: safe
      states:
      - desc: It has a keypad.
        transitions:
        - wait_for: ["input, 4711"]
          trigger: ["change_visible, tool, key, true", "change_state, 1"]
          CLUES
      - desc: Open.
  - item:
      name: gate
      states:
      - desc: Locked.
        transitions: [{wait_for: ["apply, key"], reward: GAME END}]
  tools:
  - tool: {name: key, visible: false, states: [{desc: Iron., apply_to: [gate]}]}
- name: shed
  desc: A shed.
  scene_relations: {Back: hall}
  items:
  - item:
      name: bell
      states:
      - {desc: Brass., transitions: [{wait_for: [click], trigger: ["change_state, 1"]}]}
      - desc: Rung.
- name: study
  desc: NUMBER is chalked on the wall.
  scene_relations: {Back: hall}
"""
CHAIN = [("shed", "click(bell)"), ("hall", "input(4711, safe)")]
CHAIN += [("hall", "click(key)"), ("hall", "apply(key, gate)")]
RING = ["move(To the shed)", "click(bell)", "move(Back)"]
READ = ["move(To the study)", "move(Back)"]
OPEN, TAKE, LEAVE = ([action] for _, action in CHAIN[1:])


@pytest.fixture(params=[("4711", ""), ("One more than 4710", 'clues: ["scene, study"]')])
def museum(request, bench, serve, tmp_path):
    """Play a script in a room whose code is written out, or has to be worked out."""
    room = tmp_path / "museum.yaml"
    room.write_text(MUSEUM.replace("NUMBER", request.param[0]).replace("CLUES", request.param[1]))
    (tmp_path / "reference").mkdir()
    entries = (json.dumps({"position": at, "action_answer": action}) for at, action in CHAIN)
    (tmp_path / "reference/key_log_museum.txt").write_text("\n".join(entries))
    given = {"tasks": [room], "stuck_steps": 4}
    return lambda script, **more: bench("base", serve([*script, "I pass."]), **given, **more)


@pytest.mark.parametrize(
    ("script", "missing"),
    [
        (READ, ["scene", "memory", "tool", "idea"]),
        (RING, ["clue", "tool", "idea"]),
        (RING + READ + OPEN, ["tool", "idea"]),
        (RING + READ + OPEN + TAKE, ["idea"]),
    ],
)
def test_each_way_of_being_stuck_is_named(museum, script, missing):
    run = museum(script)
    [episode] = run.episodes
    assert [hint["missing"] for hint in episode["hinted"]] == missing
    assert episode["guessed"] == []
    [row] = json.loads(format_table([run], "json"))["rows"]
    assert row["metrics"]["missing_idea"]["mean"] == missing.count("idea")


def test_a_code_entered_before_its_clue_is_flagged(museum):
    run = museum(RING + OPEN + READ + TAKE + LEAVE)
    assert run.episodes[0]["guessed"] == [{"step": 3, "action": "input(4711, safe)"}]
    assert "input(4711, safe) at step 4 in museum" in format_table([run])


@pytest.mark.parametrize(
    ("tries", "insight"),
    [
        ("key", 100),
        ("oil key", 0),
        ("oil oil key", 0),
        ("oil rag key", -100),
        ("oil", -50),
        ("", 0),
    ],
)
def test_insight_is_how_early_the_right_tool_was_tried(bench, serve, tmp_path, tries, insight):
    gate = {"desc": "Shut.", "transitions": [{"wait_for": ["apply, key"], "reward": "GAME END"}]}
    uses = {"oil": [], "rag": [], "key": ["gate"]}
    tools = [
        {"tool": {"name": n, "states": [{"desc": n, "apply_to": to}]}} for n, to in uses.items()
    ]
    hall = {"name": "hall", "desc": "A hall.", "tools": tools}
    hall["items"] = [{"item": {"name": "gate", "states": [gate]}}]
    (tmp_path / "gate.yaml").write_text(json.dumps([hall]))
    script = [f"click({name})" for name in uses] + [f"apply({t}, gate)" for t in tries.split()]
    run = bench("base", serve([*script, "no"]), tasks=[tmp_path / "gate.yaml"], stuck_steps=5)
    assert run.episodes[0]["insight"] == insight


def test_brute_force_scores_near_chance_and_the_oracle_at_the_top(bench):
    rooms = ["crumbs", "encore", "perigee", "sleeper"]
    run = bench(agents=["oracle", "explorer", "random"], tasks=rooms, escapebench_files=False)
    rows = json.loads(format_table([run], "json"))["rows"]
    insight = {row["agent"]: row["metrics"]["insight"]["mean"] for row in rows}
    assert insight["oracle"] == 100
    assert abs(insight["explorer"]) < 30 and abs(insight["random"]) < 30


def test_tools_that_are_found_in_the_order_of_use_give_the_explorer_no_insight(bench, tmp_path):
    names = [f"key {number}" for number in range(12)]
    items, tools = [], []
    for name in names:
        state = {"desc": "Shut.", "transitions": [{"wait_for": [f"apply, {name}"]}]}
        state["transitions"][0]["reward"] = "GAME END" if name == names[-1] else "Open."
        items.append({"item": {"name": f"lock for {name}", "states": [state]}})
        held = {"desc": "A key.", "apply_to": [f"lock for {name}"]}
        tools.append({"tool": {"name": name, "states": [held]}})
    hall = {"name": "hall", "desc": "A hall.", "items": items, "tools": tools}
    (tmp_path / "locks.yaml").write_text(json.dumps([hall]))
    options = {"tasks": [tmp_path / "locks.yaml"], "stuck_steps": -1}
    in_order, mixed = (bench("explorer", out=str(n), revision=n, **options) for n in (1, 2))
    assert in_order.episodes[0]["insight"] == 100
    assert abs(mixed.episodes[0]["insight"]) < 50


def test_a_released_run_is_diagnosed_only_in_the_room_that_it_played(tmp_path):
    room, run, said = tmp_path / "workshop.yaml", load_run(FILES / "finished"), []
    shutil.copy(FILES / "workshop.yaml", room)
    assert diagnose_run(run, [room]).episodes[0]["insight"] == 100
    room.write_text(room.read_text().replace("A shed.", "A hut."))
    assert diagnose_run(run, [room], said.append).episodes == run.episodes
    assert "the room workshop cannot be found" in said[0]


@pytest.mark.parametrize(
    ("script", "stop"),
    [
        (READ, {"scene": "shed", "action": "click(bell)", "missing": "scene"}),
        (RING, {"scene": "hall", "action": "input(4711, safe)", "missing": "clue"}),
    ],
)
def test_an_episode_that_ends_for_being_stuck_says_where_and_why(museum, script, stop, tmp_path):
    run = museum(script, stuck_behavior="exit")
    assert run.episodes[0]["stopped_at"] == stop
    assert stop.items() <= json.loads(format_table([run], "json"))["stops"][0].items()
    assert stop["action"] in format_table([run])
    earlier = {name: value for name, value in run.episodes[0].items() if name != "stopped_at"}
    found = diagnose_run(replace(run, episodes=[earlier]), [tmp_path / "museum.yaml"])
    assert found.episodes == run.episodes


def test_an_episode_that_trapped_itself_is_said_to_have_no_win_left(bench, serve):
    options = {"tasks": [FILES / "trap.yaml"], "stuck_steps": 1, "stuck_behavior": "exit"}
    softlock = prove(load_room(FILES / "trap.yaml")).softlock
    run = bench("base", serve([*map(str, softlock.actions), "no"]), **options)
    assert run.episodes[0]["stopped_at"]["missing"] == "win"
    assert "No win left" in format_table([run])


@pytest.mark.parametrize("sees_clue", [True, False])
def test_an_example_that_enters_a_code_shows_its_clue(museum, sees_clue, tmp_path):
    """The model's own prompts are of the mode `tools`, so the examples are written afresh."""
    run = museum(RING + READ * sees_clue + OPEN + TAKE + LEAVE, actions="tools", log_prompts=True)
    examples = {
        each["messages"][2]["content"]: each["messages"][1] for each in chat_examples([run])
    }
    assert ("Action: input(4711, safe)" in examples) == sees_clue
    assert all('end with "Action:"' in prompt["content"] for prompt in examples.values())
    with_clue = [reply for reply, prompt in examples.items() if "chalked" in prompt["content"]]
    assert with_clue == ["Action: move(Back)", "Action: input(4711, safe)"] * sees_clue


def test_an_example_shows_a_clue_that_was_in_the_bag_whole(bench, serve, tmp_path):
    (room := tmp_path / "note.yaml").write_text("""
version: 2
scenes:
  name: hall
  desc: A hall.
  items:
  - {name: stove, desc: Hot., transitions: {wait_for: "apply, note", reward: It burns.}}
  - {name: safe, desc: A keypad., transitions: {wait_for: "input, 4711", ending: out}}
  tools:
  - {name: match, desc: Red.}
  - name: note
    states: [{desc: Blank., wait_for: match}, {desc: "It says 4711.\\n\\nBurn this."}]
""")
    script = ["click(note)", "click(match)", "craft(note, match)", "apply(note, stove)"]
    server = serve([*script, "input(4711, safe)"])
    run = bench("base", server, tasks=[room], actions="tools", memory=0)
    *_, last = chat_examples([run])
    assert "It says 4711.\n\nBurn this." in last["messages"][1]["content"]
