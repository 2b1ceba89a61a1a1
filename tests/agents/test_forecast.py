"""`--dry-run`, narrowed by earlier play."""

import pytest

from escape_author.agents import Benchmark, Price, Server, Settings, forecast, run_benchmark
from tests.agents.levers import lever_puller, write_rooms
from tests.agents.servers import chat

GAMES = ["rgk", "gbkr", "rrgkb", "kgb", "rgbkk", "bgrk", "gkrrb", "kkrg"]


def wordy(request):
    """It reasons at more length than a forecast with nothing to go on allows for."""
    usage = {"prompt_tokens": len(request.prompt), "completion_tokens": 3000}
    return chat(lever_puller(request), usage)


@pytest.fixture
def planned(serve, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    halls, server = write_rooms(tmp_path / "halls", GAMES), Server(serve(wordy).url)

    def plan(rooms=None, model="able", **settings):
        player = {"agents": ["base"], "models": [model], "prices": {model: Price(2, 10)}}
        rules = Settings(**{"stuck_steps": 2} | settings)
        return Benchmark(tasks=halls[:rooms], runs=1, server=server, settings=rules, **player)

    return plan


def spent(run):
    return sum(map(Price(2, 10).of, run.episodes))


def test_an_earlier_run_narrows_the_range_and_the_cost_falls_in_it(planned):
    blind = forecast(planned(), "runs/whole")
    assert "play a pilot" in str(blind) and blind.cost.most / blind.cost.least > 100
    run_benchmark(planned(4), "runs/pilot")
    found = forecast(planned(), "runs/whole")
    assert "from 4 episodes in runs/pilot" in str(found) and "play a pilot" not in str(found)
    assert found.cost.least < spent(run_benchmark(planned(), "runs/whole")) < found.cost.most
    assert found.cost.most / found.cost.least < 3
    for other in (planned(model="weak"), planned(reasoning_effort="high")):
        assert forecast(other, "runs/other").bases == {}


def test_a_pilot_that_finished_no_episode_gives_the_tokens_of_a_call(planned):
    assert run_benchmark(planned(), "out", jobs=1, max_cost=0.05).episodes == []
    found = forecast(planned(), "out")
    assert "Tokens are from 2 calls in out" in str(found)
    assert found.cost.least < spent(run_benchmark(planned(), "out")) < found.cost.most
    assert found.cost.most / found.cost.least < 40
