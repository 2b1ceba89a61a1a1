"""What users stored with the release opens whole, and goes on."""

import json
import shlex
import sys
from contextlib import closing

import pytest

from escape_author import generate_room, solve
from escape_author.agents import format_page, format_table, load_run
from tests.agents.helpers import WORKSHOP_SOLUTION, journal, wanderer
from tests.agents.servers import MockServer
from tests.released import calls


def episodes_in(folder):
    return json.loads((folder / "results.json").read_text())["episodes"]


def assert_kept(old, new):
    assert len(old) == len(new) > 0
    for was, now in zip(old, new, strict=True):
        assert was.items() <= now.items()


def test_a_save_is_played_to_the_end(cli, stored):
    rest = WORKSHOP_SOLUTION[4:]
    cli("play", "workshop.yaml", "--save", "save.json", "--resume", stdin="\n".join(rest))
    save = json.loads((stored / "save.json").read_text())
    assert save["won"]
    assert [step["action"] for step in save["steps"]] == calls.SAVED_STEPS + rest


@pytest.mark.parametrize("name", ["finished", "errands-run"])
@pytest.mark.parametrize("results_alone", [False, True])
def test_a_finished_run_opens_whole(name, results_alone, stored):
    if results_alone:
        (stored / name / "run.json").unlink()
    run = load_run(stored / name)
    assert_kept(episodes_in(calls.FILES / name), run.episodes)
    assert "oracle" in format_table([run]) and "oracle" in format_page([run])


@pytest.mark.parametrize("call", [calls.FINISHED, calls.ERRANDS])
def test_a_finished_run_takes_another_agent(call, cli, stored):
    name = call.split()[-1]
    done = cli(*call.split(), "--agent", "random", "--max-steps", "4000")
    assert done.returncode == 0, done.stderr
    *old, added = episodes_in(stored / name)
    assert_kept(episodes_in(calls.FILES / name), old)
    assert added["agent"] == "random"


@pytest.mark.parametrize("agent", calls.UNFINISHED_BY_AGENT)
def test_an_unfinished_run_goes_on_and_pays_for_no_call_twice(agent, cli, stored):
    folder = stored / f"unfinished-{agent}"
    steps, paid = journal(folder), journal(folder, "call")
    assert steps and paid and load_run(folder).unfinished
    with closing(MockServer(wanderer)) as server:
        done = cli(*calls.UNFINISHED_BY_AGENT[agent].split(), "--base-url", server.url)
    assert done.returncode == 0, done.stderr
    assert not load_run(folder).unfinished
    assert_kept(steps, journal(folder)[: len(steps)])
    assert len(server.requests) == len(journal(folder, "call")) - len(paid) > 0


def test_a_pattern_file_makes_rooms(stored):
    rooms = (generate_room(seed, patterns=[stored / "patterns.yaml"]) for seed in range(40))
    made = next(each for each in rooms if "giant walnut" in each.text)
    assert solve(made.room).proof.verdict == "winnable"


def test_a_program_of_the_first_protocol_plays(cli, stored):
    agent = f"cmd:{shlex.quote(sys.executable)} agent.py"
    with closing(MockServer(lambda request: WORKSHOP_SOLUTION[request.number])) as server:
        options = ["--model", "m", "--base-url", server.url, "--runs", "1", "--out", "out"]
        cli("bench", "workshop.yaml", "--agent", agent, *options)
    (episode,) = episodes_in(stored / "out")
    assert (episode["outcome"], episode["steps"]) == ("escaped", len(WORKSHOP_SOLUTION))
