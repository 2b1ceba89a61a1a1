"""Results by group, verdicts among many pairs, and interactions."""

import csv
import json
import random
import re
from dataclasses import asdict, replace
from pathlib import Path

import pytest

from escape_author import FileFaultError, UsageError, generate_room, save_generated_set
from escape_author.agents import (
    Run,
    Settings,
    format_page,
    format_table,
    load_experiment,
    load_run,
    run_benchmark,
)
from escape_author.agents.reports.leaderboard import leaderboards_of
from tests.agents.levers import lever_puller, write_rooms
from tests.released.calls import folder_of
from tests.released.calls import run as command


def made_up(hints, variant=None, steps=None, more=None, **settings):
    """A run with these hints, by model and room."""
    rooms = {room for each in hints.values() for room in each}
    facts = {"key_steps": 20, "tools": 5, "shortest": 30}
    tasks = {
        room: facts | {"game": game, "difficulty": level or "normal"}
        for room in sorted(rooms)
        for game, level in [re.fullmatch(r"(.*?)(?:-(easy|hard))?", room).groups()]
    }
    zeros = ("run", "invalid_steps", "calls", "prompt_tokens", "completion_tokens", "seconds")
    zeros += ("early_exit_progress", "tool_hints", "key_step_hints")
    episodes = [
        dict.fromkeys(zeros, 0)
        | {"agent": "base", "model": model, "room": room, "outcome": "escaped", "progress": 100}
        | {"hints": count, "steps": steps() if steps else 50 * count + 30}
        | {"caveats": [], "hinted": [], "curve": []}
        | (more or {})
        for model, each in hints.items()
        for room, count in each.items()
    ]
    return Run(
        Path("run"), "rooms", asdict(Settings(**settings)), tasks, episodes, [], variant=variant
    )


def report(run, by=None):
    return json.loads(format_table([run], "json", by=by))


def of_hints(entries):
    return [each for each in entries if each["metric"] == "hints"]


def test_a_gain_on_one_split_is_found_there_and_not_on_the_other(
    bench, serve, tmp_path, monkeypatch
):
    """`able` can pull red levers, of which only the training rooms have any."""
    splits = {
        "train": ["rrg", "rrrb", "rrk", "rrrg", "rrbk"],
        "test": ["gb", "bk", "gkb", "bb", "k"],
    }
    for split, games in splits.items():
        for seed, path in enumerate(write_rooms(tmp_path / "rooms", games)[: len(games)]):
            path.rename(path.with_stem(f"{split}-{seed}"))
    options = {"models": ["weak", "able"], "tasks": [tmp_path / "rooms"], "stuck_steps": 1}
    run = bench("base", serve(lever_puller), **options, jobs=1, escapebench_files=False)
    monkeypatch.chdir(tmp_path)
    found = json.loads(command("report out --by split --format json")[1])
    assert [row["group"] for row in found["rows"]] == [None, None, "train", "train", "test", "test"]
    assert [floor["group"] for floor in found["floors"]] == [None, "train", "test"]
    pairs = {each["group"]: each for each in of_hints(found["comparisons"])}
    assert {each["a"] for each in pairs.values()} == {"base on able"}
    assert [(pairs[g]["verdict"], pairs[g]["difference"]) for g in splits] == [
        ("a", -2.4),
        ("tie", 0),
    ]
    [between] = of_hints(found["group_differences"])
    assert (between["groups"], between["test"]) == (["train", "test"], "welch")
    assert (between["differs"], between["difference"]) == (True, -2.4)
    assert "differs in hints" in (tmp_path / "out/report.html").read_text()
    assert "unlike splits (train: 5, test: 5). `report --by split`" in format_table([run])


def test_among_six_equal_agents_a_pair_is_called_different_at_most_1_time_in_20():
    """Steps are drawn apart from hints, which gives a false verdict its best chance."""
    chance, trials, adjusted, plain = random.Random(0), 400, 0, 0
    for _ in range(trials):
        hardness = {f"game{n}": chance.gauss(20, 5) for n in range(8)}
        hints = {m: {g: round(chance.gauss(h, 2)) for g, h in hardness.items()} for m in "abcdef"}
        [board] = leaderboards_of([made_up(hints, steps=lambda: round(chance.gauss(900, 100)))])
        pairs = board.comparisons
        adjusted += any(pair.decision(board.ranking)[0] != "tie" for pair in pairs)
        plain += any(pair.decision(board.ranking, adjusted=False)[0] != "tie" for pair in pairs)
    print(adjusted / trials, plain / trials)
    assert adjusted / trials <= 0.06 and plain / trials > 0.4


def test_the_released_fields_stay_unadjusted_beside_the_verdict():
    level = dict.fromkeys("abcdef", 9)
    ahead = dict(zip("abcdef", [8, 9, 7, 8, 8, 9], strict=True))
    run = made_up({"ahead": ahead, "x": level, "y": level, "z": level})
    found = report(run)
    pair = of_hints(found["comparisons"])[0]
    assert pair["high"] < 0 and pair["p"] < 0.05 and pair["p_holm"] == pytest.approx(12 * pair["p"])
    assert (pair["better"], pair["verdict"]) == ("a", "tie")
    assert (found["rows"][0]["tied_with"], len(found["rows"][0]["tied_with_holm"])) == ([], 3)
    assert "A better" not in format_table([run]) and "1=" in format_table([run])


def test_difficulties_share_their_games_and_are_paired():
    gaps = {"-easy": [0, 1, 0, 1], "": [2, 2, 3, 3], "-hard": [6, 8, 7, 7]}
    weak = {f"g{n}{end}": 9 * n + gap for end, each in gaps.items() for n, gap in enumerate(each)}
    run = made_up({"weak": weak, "able": {room: 9 * int(room[1]) for room in weak}})
    found = of_hints(report(run, "difficulty")["group_differences"])
    assert [
        (each["groups"], each["test"], each["games"], each["difference"]) for each in found
    ] == [
        (["easy", "normal"], "paired", 4, 2),
        (["easy", "hard"], "paired", 4, 6.5),
        (["normal", "hard"], "paired", 4, 4.5),
    ]
    assert {row["group"] for row in report(run)["rows"]} == {None}
    assert any("unlike difficulties" in note for note in report(run)["notes"])
    lines = csv.DictReader(format_table([run], "csv", by="difficulty").splitlines())
    assert [(e["difficulty"], e["group"], e["rank"]) for e in lines][1:3] == [
        ("all", "", "2"),
        ("easy", "easy", "1"),
    ]


def test_runs_that_record_no_group_are_grouped_by_their_rooms_names():
    rooms = ["test-tier10-1", "train-tier2-7-hard", "test-3", "contest-4", "my-train-set"]
    run = made_up({"m": dict.fromkeys(rooms, 1)})
    by_split, by_tier = (
        {r["group"]: r["rooms"] for r in report(run, by)["rows"][1:]} for by in ("split", "tier")
    )
    assert by_split == {"train": rooms[1:2], "test": rooms[0:3:2], "other": rooms[3:]}
    assert list(by_tier.items()) == [("2", rooms[1:2]), ("10", rooms[:1]), ("other", rooms[2:])]
    assert "Hints by tier" in format_page([run], by="tier")
    with pytest.raises(UsageError, match="none of these rooms has a split"):
        format_table([load_run(folder_of("0.2.0") / "files/experiment")], by="split")


def test_a_sets_manifest_gives_the_split_and_the_tier_whatever_the_name(bench, tmp_path):
    manifest = save_generated_set([generate_room(0, size=3, split="test")], tmp_path / "set")
    data = json.loads(manifest.read_text())
    data["rooms"][0] |= {"file": "vault.yaml", "options": {"split": "test", "tier": 4}}
    manifest.write_text(json.dumps(data))
    (tmp_path / "set/manifest-of-another-program.json").write_text('{"rooms": 3}')
    (tmp_path / "set/test-0.yaml").rename(tmp_path / "set/vault.yaml")
    run = load_run(bench("oracle", tasks=[tmp_path / "set"]).folder)
    assert [report(run, by)["rows"][1]["group"] for by in ("split", "tier")] == ["test", "4"]


def test_an_experiments_groups_may_be_named_after_it_was_played(tmp_path):
    write_rooms(tmp_path / "halls", ["r", "rg", "rgb"])
    write_rooms(tmp_path, ["g"])[0].rename(tmp_path / "extra.yaml")
    config, text = (
        tmp_path / "a.yaml",
        "version: 1\nrooms: [halls]\nvariants: {v: {agent: oracle}}\n",
    )

    def groups(more):
        config.write_text(text + more)
        run = load_run(run_benchmark(load_experiment(config), tmp_path / "out").folder)
        return {row["group"]: row["rooms"] for row in report(run, "group")["rows"][1:]}

    with pytest.raises(UsageError, match="name some under `groups`"):
        groups("")
    assert groups("groups: {short: ['hall[01]'], new: [extra.yaml]}") == {
        "short": ["hall0", "hall1"],
        "new": ["extra"],
        "other": ["hall2"],
    }
    assert groups("groups: {long: [hall2]}")["other"] == ["hall0", "hall1", "extra"]
    for wrong, said in [
        ("{a: [hall1], b: ['hall*']}", "hall1 is already in"),
        ("{a: [hal]}", "hal"),
    ]:
        with pytest.raises(FileFaultError, match=rf"a.yaml:4:\d+: .*{said}"):
            groups(f"groups: {wrong}")


@pytest.mark.parametrize(("together", "interact"), [(0, False), (5, True)])
def test_a_two_by_two_ablation_gets_its_interaction(together, interact):
    chance, variants = random.Random(2), []
    for name, off in {"neither": "rf", "no r": "r", "full": "", "no f": "f", "small": ""}.items():
        extra = 2 * ("r" in off) + 3 * ("f" in off) + together * (off == "rf")
        hints = {f"g{n}": 4 * n + extra + chance.randint(0, 1) for n in range(8)}
        settings = {"reflection": "r" not in off, "foresight": "f" not in off}
        variants.append(made_up({name if name == "small" else "m": hints}, name, **settings))
    run = Run.of_variants(Path("run"), variants)
    [found] = of_hints(report(run)["interactions"])
    assert found["rows"] == ["full", "no r", "no f", "neither"]
    assert found["changes"] == ["reflection false", "foresight false"]
    assert found["interact"] == interact and found["low"] < together < found["high"]
    assert ("interact in hints" in format_table([run])) == interact
    assert report(replace(run, variants=run.variants[1:]))["interactions"] == []


@pytest.mark.parametrize(("models", "pairs", "says"), [("abcde", 10, False), ("abcdefg", 6, True)])
def test_the_brief_report_has_all_pairs_or_says_which_it_has(models, pairs, says):
    run = made_up({model: {"a": n, "b": 2 * n} for n, model in enumerate(models)})
    text = format_table([run], brief=True)
    assert len(re.findall(r"^base on \w +base on \w", text, re.MULTILINE)) == pairs
    assert ("each row against the next. `report` has all 21 pairs" in text) == says


@pytest.mark.parametrize("form", ["text", "markdown", "latex", "csv", "json", "method", "page"])
def test_an_agent_that_played_outside_bench_is_marked_in_every_format(form):
    run = made_up({"m": {"a": 1}}, more={"harness": "mcp"})
    assert "via mcp" in (format_page([run]) if form == "page" else format_table([run], form))
    assert report(run)["rows"][0]["metrics"]["tokens"] is None


def test_a_lost_game_is_no_escape_and_is_penalised():
    run = made_up({"m": {"a": 0}}, more={"outcome": "lost", "progress": 40})
    means = {
        name: found and found["mean"] for name, found in report(run)["rows"][0]["metrics"].items()
    }
    assert (means["escaped"], means["hints_to_escape"], means["steps_to_escape"]) == (0, 15, 4000)
