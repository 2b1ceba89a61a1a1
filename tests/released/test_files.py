"""What users stored with a release opens whole, and goes on."""

import csv
import hashlib
import json
import re
import shlex
import sys
from contextlib import closing

import pytest

import escape_author as api
from escape_author.agents import format_page, format_table, load_run
from tests.agents.helpers import WORKSHOP_SOLUTION, journal, scores, wanderer
from tests.agents.servers import MockServer
from tests.released import calls
from tests.released.calls import folder_of, recorded, releases_with, run


def having(name):
    return pytest.mark.parametrize("release", releases_with(f"files/{name}"))


def each_of(names):
    pairs = [(release, name) for name in names for release in releases_with(f"files/{name}")]
    return pytest.mark.parametrize(("release", "name"), pairs)


def read_json(path):
    return json.loads(path.read_text("utf-8"))


def episodes_in(folder):
    return read_json(folder / "results.json")["episodes"]


def assert_kept(old, new):
    """Every value is as it was. Mappings may have gained keys."""
    if isinstance(old, dict):
        assert old.keys() <= new.keys()
        for key, value in old.items():
            assert_kept(value, new[key])
    elif isinstance(old, list):
        for was, now in zip(old, new, strict=True):
            assert_kept(was, now)
    else:
        assert new == (pytest.approx(old) if isinstance(old, float) else old)


@having("signal-box.yaml")
def test_an_extended_room_keeps_its_difficulties_endings_and_expectations(stored):
    assert [each for each in api.lint("signal-box.yaml") if each.severity == "error"] == []
    descs = {
        api.load_room(f"signal-box{end}.yaml").scenes[0].desc for end in ("", "-easy", "-hard")
    }
    assert len(descs) == 3
    room = api.load_room("signal-box.yaml")
    lengths = {ending: len(api.solve(room, ending=ending).plan.actions) for ending in room.endings}
    assert lengths == {"the night mail": 6, "the roof": 7}
    assert [check.status for check in api.check_expectations(room)] == ["holds"] * 3


def test_a_save_is_played_to_the_end(stored):
    rest = WORKSHOP_SOLUTION[4:]
    run("play workshop.yaml --save save.json --resume", "\n".join(rest))
    save = read_json(stored / "save.json")
    assert save["won"]
    assert [step["action"] for step in save["steps"]] == calls.SAVED_STEPS + rest


@having("records")
def test_a_save_goes_on_with_its_record(stored):
    old = read_json(stored / "records/terminal.json")
    run("play signal-box.yaml --save records/terminal.json --resume", "\n".join(calls.TO_WIN))
    new = read_json(stored / "records/terminal.json")
    assert (new["won"], new["id"], new["hints"]) == (True, old["id"], old["hints"])
    for field in ("steps", "events"):
        assert_kept(old[field], new[field][: -len(calls.TO_WIN)])


@having("records")
def test_playtest_records_are_read_whole(stored):
    sources = [api.Source(path.name, path.read_text()) for path in sorted(stored.glob("records/*"))]
    found = api.read_playtests(api.load_room("signal-box.yaml"), sources)
    assert [tester.finished for tester in found.testers] == [True, False] and not found.skipped
    assert "xyzzy" in api.format_playtest(found) and "1066" in api.format_playtest(found)


@each_of(["finished", "errands-run", "experiment"])
@pytest.mark.parametrize("results_alone", [False, True])
def test_a_finished_run_opens_whole(name, results_alone, stored):
    old = episodes_in(stored / name)
    if results_alone:
        results = (stored / name / "results.json").read_bytes()
        (stored / "alone").mkdir()
        (stored / "alone/results.json").write_bytes(results)
    opened = load_run(stored / ("alone" if results_alone else name))
    assert old and opened.complete
    assert_kept(old, opened.episodes)
    assert old[0]["agent"] in format_table([opened]) and old[0]["agent"] in format_page([opened])


@pytest.mark.parametrize("call", [calls.FINISHED, calls.ERRANDS])
def test_a_finished_run_takes_another_agent(call, stored):
    folder = stored / call.split()[-1]
    before = episodes_in(folder)
    code, said = run(f"{call} --agent random --max-steps 4000 --jobs 1")
    assert code == 0, said
    assert_kept(before, episodes_in(folder)[: len(before)])
    assert episodes_in(folder)[len(before)]["agent"] == "random"


@each_of(calls.UNFINISHED)
def test_an_unfinished_run_goes_on_and_pays_for_no_call_twice(release, name, stored):
    folder = stored / name
    paths = sorted(folder.rglob("journal.jsonl"))
    steps, paid = {path: journal(path.parent) for path in paths}, journal(folder, "call")
    assert any(steps.values()) and paid and load_run(folder).unfinished
    with closing(MockServer(wanderer)) as server:
        code, said = run(f"{calls.UNFINISHED[name]} {name}", url=server.url)
    assert code == 0, said
    assert not load_run(folder).unfinished
    for path, old in steps.items():
        assert_kept(old, journal(path.parent)[: len(old)])
    assert len(server.requests) == len(journal(folder, "call")) - len(paid) > 0
    if release in releases_with("resumed.json"):
        ended = recorded(release, "resumed")[name]
        assert calls.checksums(server.requests) == ended["requests"]
        unversioned = [
            {field: value for field, value in episode.items() if field != "package_version"}
            for episode in ended["episodes"]
        ]
        assert_kept(unversioned, scores(folder))


@having("report.json")
def test_a_report_has_the_figures_that_it_had(stored):
    old = read_json(stored / "report.json")
    del old["notes"]
    assert_kept(old, json.loads(run("report experiment --no-html --format json")[1]))
    old_lines = list(csv.reader((stored / "report.csv").read_text().splitlines()))
    lines = csv.reader(run("report experiment --no-html --format csv")[1].splitlines())
    assert [line[: len(old_lines[0])] for line in lines] == old_lines


@having("set")
def test_a_sets_manifest_makes_its_rooms_again(stored):
    rooms = read_json(stored / "set/manifest.json")["rooms"]
    for entry in rooms:
        text = api.generate_room(entry["seed"], **entry["options"]).text
        assert hashlib.sha256(text.encode()).hexdigest() == entry["sha256"]
        room = api.load_room(stored / "set" / entry["file"])
        assert api.replay(room, api.read_chain(stored / "set" / entry["chain"])).game.won
    code, said = run(calls.SET)
    assert code == 0, said
    assert_kept(rooms, read_json(stored / "set/manifest.json")["rooms"])


def test_a_pattern_file_makes_rooms(stored):
    rooms = (api.generate_room(seed, patterns=[stored / "patterns.yaml"]) for seed in range(40))
    made = next(each for each in rooms if "giant walnut" in each.text)
    assert api.solve(made.room).proof.verdict == "winnable"


@having("agent.py")
def test_a_program_of_the_first_protocol_plays(stored):
    agent = shlex.quote(f"cmd:{shlex.quote(sys.executable)} agent.py")
    with closing(MockServer(lambda request: WORKSHOP_SOLUTION[request.number])) as server:
        run(f"bench workshop.yaml --agent {agent} --model m --runs 1 --out out", url=server.url)
    (episode,) = episodes_in(stored / "out")
    assert (episode["outcome"], episode["steps"]) == ("escaped", len(WORKSHOP_SOLUTION))


def test_a_record_names_no_folder_of_the_computer_that_made_it(release):
    for path in filter(lambda each: each.is_file(), folder_of(release).rglob("*")):
        assert not re.search(rb"/(tmp|home|Users|var)/", path.read_bytes()), path
