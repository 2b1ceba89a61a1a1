"""`export --escapebench`, as an author uses it."""

import json
from pathlib import Path

import pytest
import yaml

from escape_author import (
    FileFaultError,
    Game,
    export_escapebench,
    lint,
    lint_text,
    load_room,
    parse_room,
    replay,
)
from escape_author.engine.plain_export import comparison, lowering, projection
from escape_author.reference.chain import find_chain, read_chain
from tests.engine.random_rooms import as_room
from tests.engine.rooms import ending, extended, item, outcomes, scene, state, tool, when

CASES = Path(__file__).parents[1] / "fixtures" / "export"
LIGHTHOUSE = Path(__file__).parents[1] / "fixtures" / "extended" / "lighthouse.yaml"


def switch(name):
    return item(name, when("click", "change_state, 1"), when("click", "change_state, 0"))


def small_room(*more):
    door = state(ending("click", requires=["item, No, 1"]), neg_reward={"easy": "Try the switch."})
    return extended(scene("007", switch("No"), item("door", door), *more))


@pytest.mark.slow
def test_the_lighthouse_exports_clean_with_a_chain_for_all_three(tmp_path, monkeypatch):
    monkeypatch.setattr(comparison, "MOST_STEPS", 1000)
    export = export_escapebench(load_room(LIGHTHOUSE), budget=30)
    *rooms, chain = export.write(tmp_path)
    assert [path.stem for path in rooms] == ["lighthouse", "lighthouse-easy", "lighthouse-hard"]
    assert len(export.notes) == 2 and "a sample of" in export.notes[0]
    assert lint(rooms[0]) == []
    for path in rooms:
        assert find_chain(path) == chain and replay(load_room(path), read_chain(chain)).won
    assert ["as the hymn book" in path.read_text() for path in rooms] == [False, True, False]
    assert ["neg_reward" in path.read_text() for path in rooms] == [True, True, False]


def test_the_command_says_what_it_checked_and_overwrites_nothing(cli, tmp_path):
    (tmp_path / "vault.yaml").write_text(source := json.dumps(small_room()))
    done = cli("export", "vault-hard", "--escapebench", "--out", "plain")
    assert done.returncode == 0, done.stderr
    assert "in all 3 states" in done.stderr and "Progress totals may differ" in done.stderr
    assert yaml.safe_load((tmp_path / "plain/vault.yaml").read_text())[0]["name"] == "007"

    (tmp_path / "plain/vault-hard.yaml").write_text("mine")
    (tmp_path / "plain/vault.yaml").unlink()
    refused = cli("export", "vault", "--escapebench", "--out", "plain")
    assert (refused.returncode, (tmp_path / "plain/vault.yaml").exists()) == (2, False)
    refused = cli("export", "vault", "--escapebench", "--force")
    assert refused.returncode == 2 and "the room itself" in refused.stderr
    assert (tmp_path / "vault.yaml").read_text() == source


def test_a_tool_is_shown_only_once_since_escapebench_fails_on_one_that_is_collected():
    chest = item("chest", when("click", "change_visible, tool, key, True"))
    room = small_room(chest, tool("key", visible=False), item("gate", ending("apply, key")))
    text = export_escapebench(as_room(room)).files["text.yaml"]
    assert "late-trigger" not in {found.rule for found in lint_text(text)}
    actions = ["click(chest)", "click(key)", "click(chest)", "apply(key, gate)"]
    assert outcomes(Game.start(parse_room(text)), *actions) == ["success"] * 3 + ["won"]


def test_no_state_is_written_for_what_a_hidden_item_cannot_do():
    panel = item(
        "panel", when("click", "change_state, 1", "change_visible, item, dial, True"), state()
    )
    dial = item("dial", when("click", "change_state, 1"), state(), visible=False)
    door = item("door", ending("click", requires=["item, panel, 1", "item, dial, 1"]))
    text = export_escapebench(as_room(extended(scene("hall", panel, dial, door)))).files[
        "text.yaml"
    ]
    assert len(parse_room(text).item_named["panel"].states) == 2
    assert lint_text(text) == []


def test_what_escapebench_would_take_differently_is_noted():
    room = small_room(item("sign", state(neg_reward="The game ends at noon.")))
    assert any("[accidental-ending]" in note for note in export_escapebench(as_room(room)).notes)


def test_a_tool_that_its_own_use_spends_is_not_collected_again():
    text = export_escapebench(load_room(CASES / "spent-then-collected.yaml")).files[
        "spent-then-collected.yaml"
    ]
    assert "become_tool" not in text
    actions = ["click(handle)", "apply(handle, pump)"]
    assert outcomes(Game.start(parse_room(text)), *actions) == ["success", "won"]


def test_a_tool_that_may_be_spent_before_an_item_becomes_it_is_noted():
    pump = item("pump", when("click", "become_tool, handle"))
    gate = item("gate", when("apply, handle", "change_visible, item, way out, True"))
    way_out = item("way out", ending("click"), visible=False)
    room = extended(scene("yard", pump, gate, way_out, tool("handle")))
    (note,) = (each for each in export_escapebench(as_room(room)).notes if "late-trigger" in each)
    assert "'handle'" in note and "EscapeBench then raises" in note


def test_a_result_too_large_for_the_budget_is_refused_before_it_is_written(monkeypatch):
    monkeypatch.setattr(lowering, "plain_text", None)
    with pytest.raises(FileFaultError) as refusal:
        export_escapebench(load_room(CASES / "export-swells.yaml"), budget=1)
    (fault,) = refusal.value.faults
    assert "more than the budget allows" in fault.message and "pass --budget" in fault.help


def test_a_chain_that_is_left_from_before_is_named(cli, tmp_path):
    (tmp_path / "vault.yaml").write_text(json.dumps(small_room()))
    export = export_escapebench(load_room(tmp_path / "vault.yaml"))
    export.write(tmp_path / "plain")
    assert export.old_chains(tmp_path / "plain") == []
    done = cli("export", "vault", "--escapebench", "--out", "plain", "--force", "--budget", "0")
    assert f"{Path('plain/reference/key_log_vault.txt')} is not from this export" in done.stderr


def refusal_of(data):
    room = as_room(data)
    with pytest.raises(FileFaultError) as refusal:
        export_escapebench(room)
    (fault,) = refusal.value.faults
    return fault.message, room.source.lines[fault.span.line - 1]


def test_too_many_combined_states_are_refused_at_the_condition(monkeypatch):
    monkeypatch.setattr(projection, "MOST_STATES", 100)
    door = item("door", ending("click", requires=[f"item, s{n}, 1" for n in range(7)]))
    message, line = refusal_of(extended(scene("hall", door, *(switch(f"s{n}") for n in range(7)))))
    assert "more than 100 combined states" in message and "item, s0, 1" in line


def test_what_a_plain_room_cannot_do_is_refused_at_its_line():
    statue = item("statue", when("sequence, No, No", "become_tool, idol"))
    message, line = refusal_of(small_room(statue, tool("idol", visible=False)))
    assert "takes 'statue' away" in message and "become_tool, idol" in line


def version_2(*things, **keys):
    door = item("door", when("click", reward="Out.", ending="out"))
    return {**extended(scene("hall", door, *things)), "version": 2, **keys}


def pusher(*triggers, **keys):
    return item("lever", when("click", *triggers, **keys))


COUNTER = {"counters": {"n": {"max": 2}}}
GATED_EXIT = {**scene("hall"), "scene_relations": {"On": {"to": "hall", "requires": "at, hall"}}}


@pytest.mark.parametrize(
    ("data", "feature", "line"),
    [
        (version_2(pusher("add, n, 1"), **COUNTER), "a counter", "add, n, 1"),
        (version_2(pusher(requires=["count, n = 1"]), **COUNTER), "a counter", "count, n = 1"),
        (version_2(pusher("move_player, hall")), "move_player", "move_player, hall"),
        (version_2(pusher(requires=["at, hall"])), "at, hall", "at, hall"),
        (version_2(pusher(requires=["not, has, key"]), tool("key")), "has, key", "has, key"),
        (version_2(pusher(requires=["tool, key, 0"]), tool("key")), "tool, key", "tool, key, 0"),
        (version_2(pusher(ending="doom", loses=True)), "`loses`", "doom"),
        (version_2(tool("key", reusable=True)), "`reusable`", "key"),
        (version_2(item("moth", requires="item, door, 0")), "on an item", "item, door, 0"),
        (version_2(tool("key", requires="item, door, 0")), "on a tool", "item, door, 0"),
        (version_2(scenes=[GATED_EXIT]), "on an exit", "at, hall"),
        (version_2(timers={"name": "fuse", "steps": 2, "ending": "out"}), "a timer", "fuse"),
    ],
)
def test_version_2_logic_is_refused_at_once_with_its_line(data, feature, line, monkeypatch):
    monkeypatch.setattr(Game, "start", None)
    message, written = refusal_of(data)
    assert feature in message and line in written


def test_what_version_2_has_beside_its_logic_is_dropped_and_noted():
    branches = [{"requires": "at, hall", "text": "Lit."}, {"text": "$n of $$n."}]
    card = item("card", state(desc=branches, examine="It says 4711."), aliases=["note"])
    safe = item(
        "safe", when(["input, 4711", "input, open"], reward="The game ends? No.", hints="Look.")
    )
    export = export_escapebench(as_room(version_2(card, safe, author="A. N. Other", **COUNTER)))
    notes = "\n".join(export.notes)
    for word in ("`examine`", "branches", "`$NAME`", "`aliases`", "`hints`", "`author`", "exactly"):
        assert word in notes
    assert "no clue to '4711'" in notes
    game = Game.start(parse_room(export.files["text.yaml"]))
    assert game.room.item_named["card"].states[0].desc == "0 of $n."
    actions = ["input(4711, safe)", "input(open, safe)", "click(door)"]
    assert outcomes(game, *actions) == ["success", "success", "won"]


def test_a_result_that_plays_differently_is_never_given_out(monkeypatch):
    def forgetful(*arguments):
        return plain_text(*arguments).replace("item, door, 0", "item, door, 1")

    plain_text = lowering.plain_text
    monkeypatch.setattr(lowering, "plain_text", forgetful)
    message, _ = refusal_of(small_room())
    assert message.endswith("after click(No), click(No), click(door)")
