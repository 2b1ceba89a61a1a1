"""Episodes that are played outside `bench`, and kept as runs."""

import inspect
import pickle  # noqa: TID251 (process pools use it, and these tests load only their own)
from concurrent.futures import ThreadPoolExecutor

import pytest

from escape_author import UsageError
from escape_author.agents import Episode, RoomEnvironment, Settings, format_table, load_run
from tests.agents.helpers import WORKSHOP_SOLUTION, by_step, played, scores


def finished(episode):
    while not episode.done:
        episode.step(by_step(episode.prompt.user))
    return episode


def test_a_saved_episode_is_what_bench_would_have_written(bench, serve, workshop, tmp_path):
    bench("base", serve(lambda request: by_step(request.prompt)), stuck_steps=3)
    finished(Episode(workshop, Settings(stuck_steps=3))).save(tmp_path / "own", agent="mine")
    assert played(tmp_path / "own") == played(tmp_path / "out")
    [ours], [theirs] = scores(tmp_path / "out"), scores(tmp_path / "own")
    same = ("outcome", "steps", "hinted", "curve", "insight", "guessed", "hints_to_escape")
    assert [theirs[name] for name in same] == [ours[name] for name in same]
    assert theirs["harness"] == "python"
    table = format_table([load_run(tmp_path / "out"), load_run(tmp_path / "own")])
    assert "mine" in table


def test_saving_again_replaces_and_other_episodes_are_added(workshop, tmp_path):
    episode = Episode(workshop, Settings(stuck_steps=3))
    episode.step("click(gate)")
    assert episode.save(tmp_path / "run") == 0
    assert [each["outcome"] for each in load_run(tmp_path / "run").episodes] == ["stuck"]
    assert finished(episode).save(tmp_path / "run") == 0
    others = [Episode(workshop, Settings(stuck_steps=3)) for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(lambda each: each.save(tmp_path / "run"), others)) == [1, 2, 3, 4]
    assert [each["outcome"] for each in scores(tmp_path / "run")] == ["escaped"] + ["stuck"] * 4
    assert len(played(tmp_path / "run")) == episode.metrics["steps"]


def test_an_episode_is_never_mixed_into_an_unlike_run(bench, workshop, tmp_path):
    bench("oracle")
    with pytest.raises(UsageError, match="max-steps was 4000, and is now 9"):
        Episode(workshop, Settings(max_steps=9)).save(tmp_path / "out")
    with pytest.raises(UsageError, match="cannot name an outside agent"):
        Episode(workshop).save(tmp_path / "out", agent="oracle")
    Episode(workshop).save(tmp_path / "out")
    assert [each["agent"] for each in scores(tmp_path / "out")] == ["oracle", "own"]


@pytest.mark.parametrize("protocol", ["paper", "walk", "challenge"])
def test_a_pickled_episode_goes_on_as_the_original_does(workshop, protocol, tmp_path):
    episode = Episode(
        workshop, Settings(stuck_steps=-1 if protocol == "challenge" else 2, protocol=protocol)
    )
    for _ in range(6):
        episode.step(by_step(episode.prompt.user))
    copy = pickle.loads(pickle.dumps(episode))
    finished(copy).save(tmp_path / "copy")
    finished(episode).save(tmp_path / "original")
    assert played(tmp_path / "copy") == played(tmp_path / "original")


def test_a_gymnasium_environment_is_pickled_and_refuses_to_be_flattened(workshop):
    gymnasium = pytest.importorskip("gymnasium")
    env = gymnasium.make("escape_author.agents.gym:EscapeRoom-v1", rooms=workshop)
    env.reset(seed=0)
    assert pickle.loads(pickle.dumps(env)).step("click(gate)") == env.step("click(gate)")
    assert len(env.observation_space.sample()) <= 200 < env.observation_space.max_length
    with pytest.raises(UsageError, match="cannot be flattened"):
        gymnasium.wrappers.FlattenObservation(env)


def test_the_class_for_trl_as_its_trainer_uses_it(workshop, tmp_path):
    functions = dict(inspect.getmembers(RoomEnvironment, inspect.isfunction))
    assert [name for name in functions if name[0] != "_"] == ["act", "get_reward", "reset"]
    env = RoomEnvironment(out=tmp_path / "rollouts")
    rewards = []
    for length in (0, 4, len(WORKSHOP_SOLUTION)):
        assert "A bare hall" in env.reset(prompt=[{"content": ""}], room=str(workshop), id=7)
        told = [env.act(action=action) for action in WORKSHOP_SOLUTION[:length]]
        rewards.append(env.get_reward())
    assert rewards[0] == 0 < rewards[1] < 0.5 < rewards[2] == 1
    assert told[-1].endswith("The episode has ended: escaped.")
    assert [each["steps"] for each in scores(tmp_path / "rollouts")] == [0, 4, 10]
    with pytest.raises(UsageError, match="is over"):
        env.act("click(gate)")


def test_the_rollouts_of_one_row_share_a_generated_room():
    env = RoomEnvironment(generator={"size": 3})
    assert env.reset(seed=1) == env.reset(seed=1) != env.reset(seed=2)
    with pytest.raises(UsageError, match="needs a `seed`"):
        env.reset(prompt=[])
