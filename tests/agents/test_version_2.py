"""Agents in version 2 rooms: losses, timers, shut exits and `examine`."""

import json
from pathlib import Path

import pytest

from escape_author.agents import Episode, Settings, format_table, load_run
from tests.agents.helpers import journal, wanderer

OIL_STORE = Path(__file__).parents[1] / "fixtures/version-2/oil-store.yaml"
LOSING = ["click(taper)", "apply(taper, stove)", "apply(taper, oil drum)"]
STUDY = """
version: 2
scenes:
- name: study
  desc: Quiet.
  items:
  - {name: old globe, desc: Dusty., examine: Someone has scratched 4711 on it.}
  - name: safe
    desc: Shut.
    transitions: {wait_for: "input, 4711", ending: rich, reward: It opens.}
"""


@pytest.fixture
def study(tmp_path):
    path = tmp_path / "study.yaml"
    path.write_text(STUDY)
    return path


def test_examine_is_offered_only_where_it_shows_something(study, workshop, tmp_path):
    plain = tmp_path / "plain.yaml"
    plain.write_text(STUDY.replace("Dusty., examine: ", ""))
    for mode in ("text", "menu", "tools", "schema"):
        settings = Settings(actions=mode)
        prompt = Episode(study, settings).prompt
        assert "examine(tin trunk)" in prompt.system
        assert ("examine(old globe)" in prompt.user) == (mode == "menu")
        assert ("examine" in json.dumps(prompt.request_fields)) == (mode in ("tools", "schema"))
        for other in (Episode(room, settings).prompt for room in (plain, workshop)):
            assert "examine(" not in other.system + other.user
            assert "examine" not in json.dumps(other.request_fields)


@pytest.mark.parametrize(
    "reply",
    ["Action: **Examine**(`old_globe`)", '{"action": {"examine": {"name": "old globe"}}}'],
)
def test_examine_is_read_like_any_call_but_not_in_earlier_rooms(study, workshop, reply):
    assert "4711" in Episode(study).step(reply).reply
    assert Episode(workshop).step("I click(gate) before I examine(drain)").action == "click(gate)"


def test_the_explorer_reads_a_code_by_examining(bench, study):
    [episode] = bench("explorer", tasks=[study]).episodes
    assert (episode["outcome"], episode["hints"], episode["guessed"]) == ("escaped", 0, [])


def test_a_loss_is_an_outcome_of_its_own(bench, serve):
    run = bench("base", serve(LOSING), tasks=[OIL_STORE], max_steps=50)
    [episode] = load_run(run.folder).episodes
    assert (episode["outcome"], episode["steps"], episode["steps_to_escape"]) == ("lost", 3, 50)
    assert run.complete
    assert "base" in format_table([run])


@pytest.mark.parametrize("version", ["v0", "v1"])
def test_a_loss_terminates_an_environment(version):
    gymnasium = pytest.importorskip("gymnasium")
    room = {"room" if version == "v0" else "rooms": OIL_STORE}
    env = gymnasium.make(
        f"escape_author.agents.gym:EscapeRoom-{version}", **room, valid_actions=True
    )
    assert "examine(stove)" in env.reset()[1]["valid_actions"]
    steps = [env.step(action) for action in ["move(Climb the stairs)", *LOSING]]
    assert [step[2:4] for step in steps] == [(False, False)] * 3 + [(True, False)]
    assert sum(step[1] for step in steps) < 0.5


def test_a_shut_exit_is_offered_and_refuses():
    episode = Episode(OIL_STORE)
    assert episode.observation.destinations == {"Climb the stairs": "lamp room"}
    event = episode.step("move(Climb the stairs)")
    assert event.reply == "Nothing happens. The lamp takes exactly four pints."
    episode.travel()
    assert episode.observation.view.scene == "store"


@pytest.mark.parametrize("protocol", ["paper", "walk"])
@pytest.mark.parametrize("agent", ["oracle", "idle"])
def test_the_oracle_and_the_hints_beat_a_timer_on_foot(bench, tmp_path, agent, protocol):
    [episode] = bench(agent, tasks=[OIL_STORE], protocol=protocol, stuck_steps=3).episodes
    assert episode["outcome"] == "escaped"
    actions = [step["action"] for step in journal(tmp_path) if step["action"]]
    assert actions[-2:] == ["move(Climb the stairs)", "apply(taper, great lamp)"]


@pytest.mark.parametrize("agent", ["base", "escape", "explorer", "random"])
def test_hints_end_an_episode_whatever_the_agent_does_to_the_counters(bench, serve, agent):
    mock = serve(wanderer) if agent in ("base", "escape") else None
    [episode] = bench(agent, mock, tasks=[OIL_STORE], stuck_steps=5, max_steps=400).episodes
    assert episode["outcome"] in ("escaped", "lost")
    assert episode["free_trips"] == 0
