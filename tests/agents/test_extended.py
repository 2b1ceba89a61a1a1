"""Rooms in the extended format, under both protocols."""

import pytest

from escape_author.agents import Episode, Settings

PUMP = """
version: 1
scenes:
- name: cellar
  desc: {normal: Damp., easy: Damp and easy., hard: Damp and hard.}
  items:
  - item: {name: red, states: [{desc: "Red, red, blue."}]}
  - item: {name: blue, states: [{desc: Blue.}]}
  - item:
      name: pump
      states:
      - desc: Dry.
        transitions:
        - wait_for: ["sequence, red, red, blue"]
          clues: ["item, red"]
          trigger: ["change_state, on"]
      - {name: "on", desc: Running.}
  - item:
      name: hatch
      states:
      - desc: Shut.
        transitions:
        - {wait_for: ["apply, spanner"], requires: ["item, pump, on"], ending: out}
  tools:
  - tool: {name: spanner, states: [{desc: Square.}]}
  - tool: {name: mop, states: [{desc: Wet.}]}
"""


@pytest.fixture
def pump(tmp_path):
    (tmp_path / "pump.yaml").write_text(PUMP)
    return tmp_path / "pump.yaml"


@pytest.mark.parametrize("protocol", ["paper", "walk"])
def test_each_difficulty_is_played_with_its_own_texts(bench, serve, pump, protocol):
    texts = {"pump": "Damp.", "pump-easy": "Damp and easy.", "pump-hard": "Damp and hard."}
    mock = serve(["I pass"])
    tasks = [pump.with_stem(name) for name in texts]
    run = bench("base", mock, tasks=tasks, protocol=protocol, stuck_steps=1, jobs=1)
    assert [(e["room"], e["outcome"]) for e in run.episodes] == [
        (name, "escaped") for name in texts
    ]
    firsts = [request.prompt for request in mock.requests if "This is step 1." in request.prompt]
    assert all(text in prompt for text, prompt in zip(texts.values(), firsts, strict=True))
    assert [facts["difficulty"] for facts in run.tasks.values()] == ["normal", "easy", "hard"]
    assert {facts["game"] for facts in run.tasks.values()} == {"pump"}


@pytest.mark.parametrize("protocol", ["paper", "walk"])
@pytest.mark.parametrize("habit", ["I pass", "click(blue)"])
def test_a_sequence_takes_one_hint_however_the_agent_meddles(pump, protocol, habit):
    episode = Episode(pump, Settings(protocol=protocol, stuck_steps=3, max_steps=200))
    while not episode.done:
        episode.step(habit)
    assert (episode.metrics["outcome"], episode.metrics["key_step_hints"]) == ("escaped", 2)


def test_a_transition_whose_conditions_are_unmet_gives_nothing_away(pump):
    episode = Episode(pump)
    tried = ["click(mop)", "apply(mop, hatch)", "click(red)", "click(red)", "click(blue)"]
    early, late = [episode.step(each).reply for each in [*tried, tried[1]]][1::4]
    assert ("need a tool" in early, "need a tool" in late) == (False, True)
