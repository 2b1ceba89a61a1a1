import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.engine.rooms import item, scene, when


def solved(cli, *arguments):
    result = cli("solve", *arguments, "--format", "json")
    return result.returncode, json.loads(result.stdout)["rooms"]


def test_json_keeps_the_order_of_rooms_and_one_bad_file_stops_no_other(cli, sample_rooms):
    names = ["kite_hill", "vending_hall", "tram_depot", "pirate_cabin"]
    code, rooms = solved(cli, *(sample_rooms / f"{name}.yaml" for name in names))
    kite, vending, tram, pirate = rooms
    assert code == 1
    assert (kite["verdict"], len(kite["actions"]), kite["optimal"]) == ("winnable", 8, True)
    assert (kite["softlock"], kite["figures"]["shortest_length"]) == (None, 8)
    assert vending["softlock"]["actions"][-1] == "click(cancel button)"
    assert (tram["verdict"], "inspecton pit" in tram["error"]) == ("unknown", True)
    assert (pirate["verdict"], pirate["actions"], pirate["softlock"]) == ("unwinnable", None, None)


def test_verify_adds_a_field_and_names_the_second_method(cli):
    assert "verified" not in solved(cli, "tutorial")[1][0]
    code, (room,) = solved(cli, "tutorial", "--verify")
    assert (code, room["verified"], room["disagreement"]) == (0, True, None)
    assert solved(cli, "tutorial", "--verify", "--budget", "0")[1][0]["verified"] is None


def test_endings_and_expectations(cli, tmp_path):
    doors = [
        item(name, when("click", ending=name), visible=name != "cellar")
        for name in ("roof", "cellar")
    ]
    room = {"version": 1, "scenes": [scene("hall", *doors)], "expect": [{"shortest_at_least": 1}]}
    (tmp_path / "two.yaml").write_text(json.dumps(room))
    code, (found,) = solved(cli, "two", "--ending", "Roof")
    assert (code, found["ending"], found["actions"]) == (0, "roof", ["click(roof)"])
    assert found["endings"] == {"roof": True, "cellar": False}
    lost, unknown = (cli("solve", "two", "--ending", name) for name in ("cellar", "attic"))
    assert (lost.returncode, "'cellar' cannot be reached" in lost.stdout) == (1, True)
    assert (unknown.returncode, "its endings are 'roof', 'cellar'" in unknown.stderr) == (2, True)
    (tmp_path / "two.yaml").write_text(json.dumps(room | {"expect": [{"shortest_at_least": 2}]}))
    code, (found,) = solved(cli, "two")
    (check,) = found["expectations"]
    assert (code, check["status"], check["actions"]) == (1, "fails", ["click(roof)"])


def test_with_no_budget_only_a_winning_chain_gives_an_answer(cli, sample_rooms):
    code, (room,) = solved(cli, "tutorial", "--budget", "0")
    assert (code, room["verdict"], room["softlock"]) == (3, "winnable", "unknown")
    code, (room,) = solved(cli, sample_rooms / "gym.yaml", "--budget", "0")
    assert (code, room["verdict"], room["softlock"]) == (3, "unknown", "unknown")


def test_the_walkthrough_is_grouped_by_scene_and_marks_guesses(cli, sample_rooms):
    result = cli("solve", sample_rooms / "gym.yaml")
    assert result.returncode == 0
    assert "  changing room\n     1  input(4827, door keypad)  [assumed known]\n" in result.stdout


@pytest.mark.parametrize("command", [["solve"], ["graph", "--out", "a.svg"], ["replay"], ["lint"]])
@pytest.mark.parametrize(
    ("content", "code", "words"),
    [(None, 2, "cannot open"), ("", 1, "is empty"), ("- name: [a\n", 1, "bad.yaml:")],
)
def test_a_file_that_is_no_room_gets_one_message(cli, tmp_path, command, content, code, words):
    if content is not None:
        (tmp_path / "bad.yaml").write_text(content)
    result = cli(*command, "bad.yaml")
    assert (result.returncode, (result.stdout + result.stderr).count(words)) == (code, 1)


def test_a_chain_is_written_replays_and_overwrites_nothing(cli, tmp_path, sample_rooms):
    shutil.copy(sample_rooms / "kite_hill.yaml", tmp_path)
    chain = tmp_path / "reference" / "key_log_kite_hill.txt"
    write = ["solve", "kite_hill", "--goal", "complete", "--write-reference", chain]
    assert cli(*write).returncode == cli("replay", "kite_hill").returncode == 0
    chain.write_text("my own work")
    assert (cli(*write).returncode, chain.read_text()) == (2, "my own work")
    assert cli(*write, "--force").returncode == cli("replay", "kite_hill").returncode == 0


def test_a_chain_goes_into_a_new_folder_and_never_over_a_room(cli, tmp_path, sample_rooms):
    room = Path(shutil.copy(sample_rooms / "gym.yaml", tmp_path))
    assert cli("solve", "gym", "--write-reference", "reference/").returncode == 0
    assert (tmp_path / "reference" / "key_log_gym.txt").is_file()
    assert cli("solve", "--write-reference", "gym.yaml", "--force").returncode == 2
    assert room.read_bytes() == (sample_rooms / "gym.yaml").read_bytes()


def test_a_budget_must_be_a_number(cli):
    assert cli("solve", "tutorial", "--budget", "nan").returncode == 2


def test_output_that_cannot_be_written_does_not_blame_the_room():
    command = [Path(sys.executable).parent / "escape-author", "schema"]
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe, Path(os.devnull).open("rb") as read_only:
        closed, refused = (
            subprocess.run(command, stdout=out, stderr=subprocess.PIPE) for out in (pipe, read_only)
        )
    assert (closed.returncode, closed.stderr) == (2, b"")
    assert (refused.returncode, refused.stderr) == (2, b"error: bad file descriptor\n")


def test_room_text_cannot_drive_the_terminal(cli, tmp_path, sample_rooms):
    text = (sample_rooms / "gym.yaml").read_text().replace("changing room", '"red\\e[31m room"')
    (tmp_path / "room.yaml").write_text(text)
    output = cli("solve", env={"LC_ALL": "C", "PYTHONUTF8": "0"}).stdout
    assert "red\ufffd[31m room" in output


def test_export_writes_a_domain_and_a_problem(cli, tmp_path):
    assert cli("export", "tutorial", "--pddl", "--out", "task").returncode == 0
    assert "(:action click-" in (tmp_path / "task" / "tutorial-domain.pddl").read_text()
    assert "(:goal (won-" in (tmp_path / "task" / "tutorial-problem.pddl").read_text()
