import json

import pytest

from escape_author.engine.errors import FileFaultError
from escape_author.engine.format.reader import load_room
from escape_author.engine.play.game import Game
from escape_author.reference.replay import replay_actions
from tests.agents.helpers import WORKSHOP_SOLUTION, journal

KEY_ACTIONS = [action for action in WORKSHOP_SOLUTION if not action.startswith("move")]


def write_chain(room, actions):
    scenes = ["shed"] * 4 + ["hall"] * 4
    entries = [{"position": s, "action_answer": a} for s, a in zip(scenes, actions, strict=False)]
    (room.parent / "reference").mkdir()
    (room.parent / "reference/key_log_workshop.txt").write_text("\n".join(map(json.dumps, entries)))


@pytest.mark.parametrize(
    ("agent", "room", "steps", "hints"),
    [("base", "game2-1", 2701, 45), ("escape", "game1-3", 2281, 38)],
)
def test_a_useless_model_scores_as_on_escapebench(
    bench, serve, published, agent, room, steps, hints
):
    mock = serve(["click(door)"])
    run = bench(agent, mock, tasks=[published / f"data/{room}.yaml"], url=f"{mock.origin}/predict")
    [episode] = run.episodes
    assert (episode["steps"], episode["hints"], episode["outcome"]) == (steps, hints, "escaped")
    assert (episode["progress"], episode["early_exit_progress"]) == (100, 0)


@pytest.mark.parametrize("agent", ["base", "escape"])
def test_each_hint_costs_the_wait_and_ten_steps(bench, serve, workshop, agent):
    write_chain(workshop, KEY_ACTIONS)
    run = bench(agent, serve(["click(door)"]), stuck_steps=12)
    [episode] = run.episodes
    assert (episode["steps"], episode["hints"]) == (1 + 8 * (12 + 10), 8)
    assert (episode["tool_hints"], episode["key_step_hints"]) == (4, 4)
    assert [s["action"] for s in journal(run.folder) if s.get("mode") == "forced"] == KEY_ACTIONS


def test_a_hint_replaces_the_memory_and_ends_when_it_is_followed(bench, serve, workshop):
    write_chain(workshop, KEY_ACTIONS)
    mock = serve(["click(door)"] * 4 + ["click(magnet)", "click(oil)", "click(door)"])
    [episode] = bench("base", mock, stuck_steps=3, max_steps=7).episodes
    hinted = ["should be: click(oil)" in request.prompt for request in mock.requests]
    assert hinted == [False] * 4 + [True, True, False]
    assert "Scene: shed" in mock.requests[4].prompt
    assert "click(door)" not in mock.requests[4].prompt
    assert "click(door)" in mock.requests[6].prompt
    assert (episode["hints"], episode["early_exit_progress"], episode["progress"]) == (1, 0, 25)


def test_steps_already_done_are_not_hinted(bench, serve, workshop):
    write_chain(workshop, KEY_ACTIONS)
    played = [*WORKSHOP_SOLUTION[:4], "move(Go to the hall)", "craft(stick, magnet)", "nothing"]
    [episode] = bench("base", serve(played), stuck_steps=2, max_steps=9).episodes
    assert [hint["action"] for hint in episode["hinted"]] == ["apply(stick, drain)"]
    assert episode["early_exit_progress"] == 50


@pytest.mark.parametrize("agent", ["base", "escape"])
def test_under_walk_every_step_is_really_taken(bench, serve, workshop, agent):
    run = bench(agent, serve(["click(door)"]), protocol="walk", stuck_steps=11)
    actions = [step["action"] for step in journal(run.folder)]
    assert replay_actions(Game.start(load_room(workshop)), actions).won
    assert (run.episodes[0]["steps"], run.episodes[0]["free_trips"]) == (len(actions), 0)


@pytest.mark.parametrize(
    ("settings", "outcome", "steps"),
    [
        ({"stuck_steps": 5, "stuck_behavior": "exit"}, "stuck", 6),
        ({"stuck_steps": -1, "max_steps": 60}, "out_of_steps", 60),
    ],
)
def test_without_help(bench, serve, settings, outcome, steps):
    [episode] = bench("base", serve(["I have no idea."]), **settings).episodes
    assert (episode["outcome"], episode["steps"], episode["hints"]) == (outcome, steps, 0)
    assert episode["invalid_steps"] == steps


def test_memory_holds_the_latest_steps(bench, serve):
    mock = serve(lambda request: f"click(thing {request.number})")
    bench("base", mock, memory=2, max_steps=5)
    assert [f"thing {n}" in mock.requests[4].prompt for n in range(4)] == [0, 0, 1, 1]


def test_an_unwinnable_room_is_refused_before_any_call(bench, serve, workshop, tmp_path):
    broken = tmp_path / "broken.yaml"
    broken.write_text(workshop.read_text().replace("apply_to: [drain]", "apply_to: [gate]"))
    mock = serve(["click(door)"])
    with pytest.raises(FileFaultError, match=r"broken.yaml:\d+:\d+: the room cannot be won"):
        bench("base", mock, tasks=[workshop, broken])
    assert not mock.requests
    assert not (tmp_path / "out").exists()


def test_a_chain_that_does_not_win_is_replaced(bench, workshop):
    write_chain(workshop, KEY_ACTIONS[:3])
    remarks = []
    [episode] = bench("oracle", on_remark=remarks.append).episodes
    assert (episode["outcome"], episode["steps"]) == ("escaped", 10)
    assert "does not win the room" in remarks[0]


def test_baselines_end_on_every_sample_room_that_can_be_won(bench, sample_rooms):
    """Among them are toggles, softlocks, one-way exits and tools that stand in for each other."""
    expected = json.loads((sample_rooms / "expected.json").read_text())
    rooms = {name: facts for name, facts in expected.items() if facts.get("shortest")}
    tasks = [sample_rooms / f"{name}.yaml" for name in rooms]
    for protocol in ("paper", "walk"):
        agents = ["oracle", "random", "explorer"]
        options = {"protocol": protocol, "stuck_steps": 5, "escapebench_files": False}
        run = bench(out=protocol, agents=agents, tasks=tasks, **options)
        assert len(run.episodes) == 3 * len(rooms) > 15
        for episode in run.episodes:
            facts = rooms[episode["room"]]
            may_be_trapped = facts["softlock"] and episode["agent"] != "oracle"
            assert episode["outcome"] in ("escaped", "stuck" if may_be_trapped else ""), episode
            assert episode["invalid_steps"] == 0 or episode["agent"] != "oracle"


def test_the_explorer_wins_by_brute_force_alone(bench):
    run = bench("explorer", stuck_steps=-1)
    assert run.episodes[0]["outcome"] == "escaped"
    assert 10 < run.episodes[0]["steps"] < 50
    assert run.episodes[0]["invalid_steps"] == 0
