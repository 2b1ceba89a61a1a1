"""Who is better: ranks, ties and differences, as `report` gives them."""

import json
from statistics import fmean

import pytest

from escape_author.agents import format_table, load_run
from tests.agents.helpers import WORKSHOP_SOLUTION
from tests.agents.levers import GAMES, hints_of, lever_puller, write_rooms
from tests.agents.servers import failure

QUITTER = """
class Quitter:
    def __init__(self, briefing):
        pass

    def act(self, observation):
        if "Painted k" in observation.text:
            raise RuntimeError("too hard")
        return f"click({observation.view.targets[-1]})"
"""


def report(*runs):
    found = json.loads(format_table(runs, "json"))
    found["rows"] = {row["label"]: row for row in found["rows"]}
    return found


def ranks(*runs):
    return {label: row["rank"] for label, row in report(*runs)["rows"].items()}


def between(found, a, b, metric="hints"):
    pairs = {(each["a"], each["b"], each["metric"]): each for each in found["comparisons"]}
    return pairs.get((a, b, metric))


@pytest.fixture
def halls(tmp_path):
    return write_rooms(tmp_path / "halls")


@pytest.fixture
def play(bench, serve, halls):
    def run(*models, **options):
        given = {"tasks": halls, "stuck_steps": 1, "jobs": 1} | options
        return bench("base", serve(lever_puller), models=models, **given)

    return run


def test_a_model_that_is_better_in_every_game_is_shown_so_though_the_means_overlap(play):
    run = play("weak", "able")
    found = report(run)
    able, weak = (found["rows"][f"base on {model}"] for model in ("able", "weak"))
    assert able["metrics"]["hints"]["high"] > weak["metrics"]["hints"]["mean"]
    assert (able["rank"], weak["rank"], able["tied_with"]) == (1, 2, [])
    pair = between(found, "base on able", "base on weak")
    assert pair["difference"] == pytest.approx(fmean(hints_of("able")) - fmean(hints_of("weak")))
    assert (pair["high"] < 0, pair["games"], pair["better"]) == (True, len(GAMES), "a")
    assert found["floors"][0]["metrics"]["steps"]["mean"] > 0
    assert "A better" in format_table([run]) and "floor" in format_table([run])


def test_a_difference_that_two_games_happen_to_share_is_flagged(play, halls):
    notes = report(play("weak", "able", tasks=halls[:2]))["notes"]
    assert any("the same in all the games" in note for note in notes)


def test_an_interval_that_leaves_out_0_is_not_rounded_to_it(play, halls):
    run = play("weak", "able", tasks=halls[:2])
    for episode, hints in zip(run.episodes, [1, 0, 1.168, 0], strict=True):
        episode["hints"] = hints
    assert "[-2.15 to -0.02]" in format_table([run])


def test_crashing_when_it_gets_hard_is_a_failure(play, bench, halls, tmp_path, monkeypatch):
    (tmp_path / "quitting.py").write_text(QUITTER)
    monkeypatch.syspath_prepend(tmp_path)
    folder = play("able").folder
    bench("quitting:Quitter", tasks=halls, stuck_steps=1)
    rows = report(load_run(folder))["rows"]
    quitter = rows["quitting:Quitter"]
    assert (quitter["crashes"], quitter["errors"], quitter["episodes"]) == (4, 0, 6)
    assert quitter["metrics"]["hints"]["mean"] == pytest.approx(22 / 6)
    assert quitter["metrics"]["escaped"]["mean"] == pytest.approx(100 / 3)
    assert quitter["metrics"]["steps"]["mean"] > 2000
    assert (rows["base on able"]["rank"], quitter["rank"]) == (1, 2)


@pytest.mark.parametrize("limit", [{"stuck_behavior": "exit"}, {"max_steps": 3}])
def test_stopping_early_earns_no_rank(bench, serve, limit):
    def answer(request):
        if request.body["model"] == "idler":
            return "I pass."
        answer.steps += 1
        return WORKSHOP_SOLUTION[answer.steps - 1]

    answer.steps = 0
    run = bench("base", serve(answer), models=["idler", "solver"], stuck_steps=5, **limit)
    assert [episode["hints"] for episode in run.episodes] == [0, 0]
    assert ranks(run) == {"base on solver": 1, "base on idler": 2}


def test_a_row_with_missing_episodes_has_no_rank_and_no_comparison(bench, serve, halls):
    def flaky(request):
        lost = request.body["model"] == "able" and "Painted k" in request.prompt
        return failure(500) if lost else lever_puller(request)

    run = bench("base", serve(flaky), models=["able", "weak"], tasks=halls[:3], stuck_steps=1)
    assert ranks(run) == {"base on weak": 1, "base on able": None}
    assert report(run)["comparisons"] == []


@pytest.mark.parametrize(("temperature", "distinct"), [(0, 1), (0.7, 3)])
def test_repeats_at_temperature_0_count_once_after_a_warning(play, halls, temperature, distinct):
    said = []
    run = play("able", tasks=halls[:1], runs=3, temperature=temperature, on_remark=said.append)
    [row] = report(run)["rows"].values()
    assert (row["episodes"], row["distinct"]) == (3, distinct)
    assert row["metrics"]["steps"]["units"] == distinct
    assert any("temperature 0" in remark for remark in said) == (temperature == 0)


def test_runs_are_compared_only_on_the_rooms_that_they_share(play, halls):
    first = play("able", out="a", tasks=halls[1:5])
    halls[1].write_text(halls[1].read_text().replace("A hall.", "A new hall."))
    second = play("weak", out="b", tasks=halls[:4])
    found = report(first, second)
    [pair] = [each for each in found["comparisons"] if each["metric"] == "hints"]
    assert (pair["games"], pair["difference"]) == (2, -1.5)
    assert any("the 2 rooms that all share (hall2, hall3)" in note for note in found["notes"])


@pytest.mark.parametrize("other", [{"stuck_steps": 2}, {"protocol": "walk"}, {"revision": 1}])
def test_other_protocols_are_never_compared(play, halls, other):
    runs = [
        play("able", tasks=halls[:2], out=out, **more) for out, more in [("a", {}), ("b", other)]
    ]
    found = report(*runs)
    assert (len(found["rows"]), found["comparisons"]) == (2, [])
    assert any("different protocols" in note for note in found["notes"])


def test_one_short_cut_does_not_swamp_the_ratio_to_the_shortest(bench, workshop, tmp_path):
    vault = tmp_path / "vault.yaml"
    vault.write_text(workshop.read_text().replace('["apply, key", "apply, oil"]', '["input, 93"]'))
    run = bench("oracle", tasks=[workshop, vault])
    ratios = [each["steps"] / run.tasks[each["room"]]["shortest"] for each in run.episodes]
    found = report(run)
    assert ratios[0] == 1 and ratios[1] > 5
    mean = found["rows"]["oracle"]["metrics"]["steps_over_shortest"]["mean"]
    assert mean == pytest.approx(ratios[1] ** 0.5)
    assert any("(vault) the shortest route assumes a code" in note for note in found["notes"])
