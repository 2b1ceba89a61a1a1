"""A save in a room that has been edited since."""

import copy
import json
from dataclasses import replace

import pytest

from escape_author import Source, read_playtests
from escape_author.author.play.saves import format_save
from escape_author.author.play.session import Session
from tests.engine.random_rooms import as_room
from tests.reference.rooms import item, on, scene, tool

ROOM = [
    scene("hall", item("bell", on("click")), tool("key"), to=["attic", "yard"]),
    scene("attic", tool("rope"), to=["hall"]),
    scene("yard", item("gate", on("click", reward="game end")), tool("spade"), to=["hall"]),
]
LINES = "click(cat); bell; key; undo; attic; rope; hall; yard; undo; yard; spade"


def resumed(edit, lines=LINES, *, as_released=False):
    """What the edited room makes of a save. Release 0.2.0 did not record where moves led."""
    first = Session(as_room(ROOM))
    for line in lines.split("; "):
        first.respond(line)
    saved = replace(first.as_saved(), scenes=()) if as_released else first.as_saved()
    edit(scenes := copy.deepcopy(ROOM))
    session = Session(as_room(scenes))
    restored = session.restore(saved)
    record = Source("record.json", format_save(session.as_saved()))
    [tester] = read_playtests(session.room, [record]).testers
    assert not tester.outdated
    assert tester.scene == str(session.respond("look")[0])
    return session.actions, restored.broken


def reword(scenes):
    scenes[0]["scene_relations"] = {"Step outside": "yard", "Climb the ladder": "attic"}


@pytest.mark.parametrize("as_released", [False, True])
def test_an_exit_may_be_reworded(as_released):
    actions, broken = resumed(reword, as_released=as_released)
    moves = [action for action in actions if action.startswith("move")]
    assert moves == ["move(Climb the ladder)", "move(to hall)", "move(Step outside)"]
    assert (actions[-1], broken) == ("click(spade)", [])


@pytest.mark.parametrize("as_released", [False, True])
def test_even_that_of_the_last_step(as_released):
    assert resumed(reword, "attic", as_released=as_released) == (["move(Climb the ladder)"], [])


def test_a_scene_may_be_put_in_the_way():
    def insert(scenes):
        scenes[0]["scene_relations"] = {"to attic": "stairs", "to yard": "yard"}
        scenes.append(scene("stairs", to=["attic", "hall"]))

    actions, broken = resumed(insert)
    assert actions[2:5] == ["move(to attic)", "move(to attic)", "click(rope)"]
    assert (actions[-1], broken) == ("click(spade)", [])


def test_a_step_that_failed_does_not_come_true():
    cat = item("cat", on("click", reward="game end"))
    actions, broken = resumed(lambda scenes: scenes[0]["items"].append(cat))
    assert (actions[0], actions[-1], broken) == ("click(bell)", "click(spade)", [])


def test_a_step_that_no_longer_works_costs_only_itself():
    actions, broken = resumed(lambda scenes: scenes[0].update(items=[]))
    assert ("click(bell)" in actions, actions[-1], broken) == (False, "click(spade)", [1])


def test_a_thing_is_followed_to_its_new_scene():
    actions, broken = resumed(lambda s: s[0]["tools"].append(s[1]["tools"].pop()), "attic; rope")
    assert (actions, broken) == (["move(to attic)", "move(to hall)", "click(rope)"], [])


def test_the_terminal_keeps_the_save_as_it_was_beside_the_mended_one(cli, tmp_path):
    (tmp_path / "room.yaml").write_text(json.dumps(ROOM))
    cli("play", "room", stdin="attic\nrope\n")
    before = (tmp_path / "saves/room.json").read_text()
    reword(scenes := copy.deepcopy(ROOM))
    (tmp_path / "room.yaml").write_text(json.dumps(scenes))
    assert "at step 2 of 2" in cli("play", "room", "--resume", stdin="back\n").stderr
    assert (tmp_path / "saves/room.1.json").read_text() == before
