import pytest

from tests.agents.helpers import WORKSHOP_SOLUTION

gymnasium = pytest.importorskip("gymnasium")

NAME = "escape_author.agents.gym:EscapeRoom-v0"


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
