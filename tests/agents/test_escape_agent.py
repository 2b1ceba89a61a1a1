"""Reflection, Foresight and free exploration, driven by a scripted model over HTTP."""

import re

import pytest

from escape_author import parse_room
from escape_author.agents import Episode
from tests.agents.helpers import DOOR, journal
from tests.agents.servers import chat

TO_SHED, TO_HALL = "move(Go to the shed)", "move(Go to the hall)"


@pytest.fixture
def play(bench, serve):
    def run(explore, steps, foresee=(), reflect=None, **settings):
        """`foresee` maps words of a Foresight prompt to the reply."""
        script = iter(explore)

        def answer(request):
            if request.prompt.startswith("Reflect"):
                return reflect or f"**Task:** Job {request.number}\nNeeds: a knack"
            if request.prompt.startswith("Look ahead"):
                replies = (
                    reply for words, reply in dict(foresee).items() if words in request.prompt
                )
                return next(replies, "Proposals: none")
            if trial := re.search("exactly this action now: (.*)", request.prompt):
                return trial[1]
            return next(script, "click(nothing)")

        mock = serve(answer)
        folder = bench("escape", mock, max_steps=steps, **settings).folder
        sights = journal(folder, "sight")
        played = journal(folder)
        for step in played:
            step["scene"] = sights[step["sight"]]["position"].split(" -> ")[-1]
        return played, [request.prompt for request in mock.requests]

    return run


def test_reflection_creates_updates_and_deletes_a_task(play):
    fetch = [TO_SHED, "click(magnet)", "click(stick)", "craft(stick, magnet)", TO_HALL]
    steps, prompts = play(["click(drain)", "input(7, drain)", *fetch, "apply(stick, drain)"], 9)
    task = "Job 1 (item: drain; scene: hall). Needs: a knack. Tried: click(drain)"
    assert [(n, step["tasks"]) for n, step in enumerate(steps) if "tasks" in step] == [
        (1, [f"{task}."]),
        (2, [f"{task}; input(7, drain)."]),
        (8, []),
    ]
    assert sum(prompt.startswith("Reflect") for prompt in prompts) == 1
    assert task in prompts[2]
    assert not any("Job 1" in prompt for prompt in prompts if "Your path" in prompt)


def test_a_partial_success_asks_for_a_new_task(play):
    steps, prompts = play(["click(gate)", TO_SHED, "click(oil)", TO_HALL, "apply(oil, gate)"], 6)
    assert sum(prompt.startswith("Reflect") for prompt in prompts) == 2
    [task] = steps[5]["tasks"]
    assert task.endswith("Tried: click(gate); apply(oil, gate), which helped.")


@pytest.mark.parametrize(("revision", "tasks"), [(1, []), (2, ["Solve gate"])])
def test_only_revision_1_lets_an_item_be_dismissed_as_scenery(play, revision, tasks):
    steps, prompts = play(["click(gate)"] * 3, 4, reflect="Task: none", revision=revision)
    assert [task[:10] for task in steps[1].get("tasks", [])] == tasks
    assert sum(prompt.startswith("Reflect") for prompt in prompts) == 1


def test_proposals_for_a_tool_are_tried_in_order_until_one_succeeds(play):
    proposals = """Not craft(oil, magnet). Proposals:
        apply(stick, gate)
        apply(stick, moon)
        craft(stick, oil)
        craft(Magnet, stick)
        apply(stick, drain)"""
    foresee = {"stick. Long": proposals, "stick. A magnet": "Proposals: apply(stick, drain)"}
    explore = ["click(gate)", "click(drain)", TO_SHED, "click(oil)", "click(magnet)"]
    steps, _ = play([*explore, "click(stick)"], 11, foresee)
    assert [(s["action"], s["scene"], s["outcome"], s.get("mode")) for s in steps[6:]] == [
        ("apply(stick, gate)", "hall", "nothing", "foresight"),
        ("craft(stick, oil)", "hall", "nothing", "foresight"),
        ("craft(magnet, stick)", "hall", "success", "foresight"),
        ("apply(stick, drain)", "hall", "success", "foresight"),
        ("click(nothing)", "hall", "invalid", None),
    ]


def test_each_proposal_for_a_task_is_a_call_and_a_step(play):
    tried = [*(f"input({n}, gate)" for n in range(11)), "click(gate)"]
    foresee = {"new task": "\n".join(["Proposals:", *tried, "click(drain)"])}
    steps, prompts = play(["click(gate)"], 14, foresee)
    assert [step["action"] for step in steps] == ["click(gate)", *tried, "click(nothing)"]
    assert sum("testing an idea" in prompt for prompt in prompts) == 12
    assert "=>" not in prompts[2], "Foresight for a task has no memory"


def test_musing_that_was_cut_off_proposes_nothing(play):
    musing = chat("Maybe input(1, gate), or", finish_reason="length")
    steps, _ = play(["click(gate)"], 2, {"new task": musing})
    assert steps[1]["action"] == "click(nothing)"


def test_without_foresight_the_tasks_are_shown_instead(play):
    _, prompts = play(["click(gate)", TO_SHED, "click(oil)"], 4, foresight=False)
    assert not any(prompt.startswith("Look ahead") for prompt in prompts)
    assert "Your open tasks:\n- Job 1 (item: gate" in prompts[-1]


def test_without_reflection_foresight_still_proposes_crafts(play):
    explore = ["click(gate)", TO_SHED, "click(magnet)", "click(stick)"]
    foresee = {"stick. Long": "Proposals: craft(stick, magnet)"}
    steps, prompts = play(explore, 5, foresee, reflection=False)
    assert not any(prompt.startswith("Reflect") for prompt in prompts)
    assert (steps[4]["action"], steps[4]["mode"]) == ("craft(stick, magnet)", "foresight")


def test_a_forced_trip_goes_next_door_first_and_then_to_the_oldest_seen():
    exits = {"a": "bcd", "b": "ef", "c": "", "d": "", "e": "", "f": ""}
    room = "\n".join(
        f"- {{name: {name}, desc: Bare., scene_relations: {dict(zip(ways, ways, strict=True))}}}"
        for name, ways in exits.items()
    )
    episode, visited = Episode(parse_room(f"{room[:-1]}, items: [{{item: {DOOR}}}]}}")), ""
    for _ in range(5):
        episode.travel()
        visited += episode.observation.view.scene
    assert visited == "becdf"


@pytest.mark.parametrize(
    ("protocol", "trip"),
    [("paper", ["apply(oil, drain)"]), ("walk", [TO_HALL, "apply(oil, drain)", TO_SHED])],
)
def test_the_agent_is_put_back_when_all_proposals_fail(play, protocol, trip):
    foresee = {"new tool: oil": "Proposals: apply(oil, drain)"}
    steps, _ = play(
        ["click(drain)", TO_SHED, "click(oil)"], 4 + len(trip), foresee, protocol=protocol
    )
    assert [step["action"] for step in steps[3:-1]] == trip
    assert steps[-1]["scene"] == "shed"


def test_exploration_recalls_failures_and_moves_on_after_ten_idle_steps(play):
    steps, prompts = play([f"click(thing {n})" for n in range(30)], 22)
    assert [step["scene"] for step in steps] == ["hall"] * 10 + ["shed"] * 11 + ["hall"]
    recalled = "; ".join(f"click(thing {n})" for n in range(4, 9))
    assert f"failed in this scene: {recalled}\n" in prompts[9]
    assert "not taken yet: Go to the shed" in prompts[9]
    assert [n for n, prompt in enumerate(prompts) if "could be crafted" in prompt] == [10, 21]
