import pytest

from tests.agents.helpers import DOOR, WORKSHOP_SOLUTION

gymnasium = pytest.importorskip("gymnasium")

NAME = "escape_author.agents.gym:EscapeRoom-v0"
V1 = "escape_author.agents.gym:EscapeRoom-v1"


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("options", [{}, {"valid_actions": True, "room": "crumbs-hard"}])
def test_check_env(options):
    from gymnasium.utils.env_checker import check_env

    check_env(gymnasium.make(NAME, **options).unwrapped)


def test_progress_is_the_reward_and_a_win_terminates(workshop):
    env = gymnasium.make(NAME, room=workshop, max_steps=10)
    first, info = env.reset(seed=1, options={"valid_actions": True})
    assert info["valid_actions"] == ["click(gate)", "click(drain)", "move(Go to the shed)"]
    _, rewards, ended, cut_short, _ = zip(*map(env.step, WORKSHOP_SOLUTION), strict=True)
    assert (rewards[:2], sum(rewards)) == ((0, 0.125), 1)
    assert (ended, any(cut_short)) == ((False,) * 9 + (True,), False)
    again, info = env.reset(seed=1)
    assert (again, "valid_actions" in info) == (first, False)


def test_the_step_limit_truncates(workshop):
    env = gymnasium.make(NAME, room=workshop, max_steps=1)
    env.reset()
    assert env.step("叩く")[1:4] == (0, False, True)


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize(
    "options", [{"rooms": ["tutorial", "crumbs"]}, {"generator": {"size": 3, "split": "test"}}]
)
def test_v1_passes_the_check_and_the_seed_picks_the_room(options):
    from gymnasium.utils.env_checker import check_env

    env = gymnasium.make(V1, **options)
    check_env(env.unwrapped)
    first, again = ([env.reset(seed=seed) for seed in range(6)] for _ in range(2))
    assert first == again
    assert len({info["room"] for _, info in first}) > 1


def test_v1_tells_the_rules_and_reads_whole_replies(workshop):
    env = gymnasium.make(V1, rooms=workshop, max_steps=10)
    text, info = env.reset(seed=0)
    assert text.startswith("You are playing a text escape room")
    assert text == "\n\n".join(message["content"] for message in info["messages"])
    replies = [
        f"<think>click(gate)?</think>Action: {action}\nOr click(drain)."
        for action in WORKSHOP_SOLUTION
    ]
    _, rewards, ended, cut_short, _ = zip(*map(env.step, replies), strict=True)
    assert (rewards[:2], sum(rewards)) == ((0, 0.0625), 1)
    assert (ended, any(cut_short)) == ((False,) * 9 + (True,), False)


def test_v1_pays_more_for_the_barest_escape_than_for_all_else(tmp_path):
    pebbles = ", ".join(
        f"{{tool: {{name: pebble {n}, states: [{{desc: Grey.}}]}}}}" for n in range(20)
    )
    (tmp_path / "beach.yaml").write_text(
        f"[{{name: beach, desc: Wet., items: [{{item: {DOOR}}}], tools: [{pebbles}]}}]"
    )
    env = gymnasium.make(V1, rooms=tmp_path, max_steps=20)
    env.reset()
    steps = [env.step(f"click(pebble {n})") for n in range(20)]
    assert steps[-1][2:4] == (False, True)
    env.reset()
    assert env.step("click(door)")[1] == 1 > 2 * sum(step[1] for step in steps)


@pytest.mark.parametrize(
    ("name", "key", "context"),
    [(NAME, "room", "fork"), (V1, "rooms", "fork"), (V1, "rooms", "spawn")],
)
def test_async_vectors_give_what_sync_ones_do(workshop, name, key, context):
    workshop.write_text(workshop.read_text().replace("A shed.", "物置 🔑" * 200), "utf-8")
    seen = {}
    for mode, more in (("sync", {}), ("async", {"context": context})):
        envs = gymnasium.make_vec(name, 2, mode, more, **{key: workshop, "max_steps": 2})
        texts = [envs.reset(seed=0)[0]]
        texts += [envs.step((WORKSHOP_SOLUTION[0], "click(gate)"))[0] for _ in range(3)]
        envs.close()
        seen[mode] = texts
    assert seen["async"] == seen["sync"]
    assert "物置 🔑" in seen["async"][1][0]
