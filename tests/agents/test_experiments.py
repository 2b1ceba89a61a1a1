"""`bench --config`, prices and the dry run."""

import json
import re
import threading
from dataclasses import fields
from pathlib import Path

import pytest

from escape_author import FileFaultError, UsageError
from escape_author.agents import (
    Benchmark,
    Price,
    Settings,
    experiment_schema,
    forecast,
    format_table,
    load_experiment,
    load_run,
    run_benchmark,
)
from tests.agents.helpers import WORKSHOP_SOLUTION, journal, launch, wait_until
from tests.agents.levers import GAMES, hints_of, lever_puller, write_rooms
from tests.agents.servers import chat

ABLATION = """\
version: 1
rooms: [halls]
runs: 1
settings: {stuck_steps: 1}
prices:
  able: {input: 2, output: 10}
variants:
  full: &full
    agent: escape
    model: able
    server: FIRST
    key_variable: FIRST_KEY
  no foresight: {<<: *full, model: twin, settings: {foresight: false}}
  no reflection:
    agent: escape
    model: weak
    server: SECOND
    settings: {reflection: false}
  plain: {agent: base, model: weak, server: SECOND, key_variable: SECOND_KEY}
"""
KEYS = {"FIRST_KEY": "first-secret-key", "SECOND_KEY": "second-secret-key"}


@pytest.fixture
def ablation(tmp_path, serve, monkeypatch):
    for name, key in (KEYS | {"OPENAI_API_KEY": "the-usual-secret-key"}).items():
        monkeypatch.setenv(name, key)
    write_rooms(tmp_path / "halls")
    servers = serve(lever_puller), serve(lever_puller)
    text = ABLATION.replace("FIRST\n", servers[0].url + "\n")
    (tmp_path / "ablation.yaml").write_text(re.sub(r"SECOND\b", servers[1].url, text))
    return tmp_path / "ablation.yaml", *servers


@pytest.mark.slow
def test_an_ablation_is_killed_resumes_and_finds_the_planted_difference_and_tie(ablation, cli):
    config, first, second = ablation
    folder = config.parent / "runs/ablation"
    killed = threading.Event()
    first.answer = lambda request: (request.number < 20 or killed.wait()) and lever_puller(request)
    with launch("bench", "--config", config.name, cwd=config.parent) as process:
        wait_until(lambda: len(first.requests) > 20)
        process.kill()
    killed.set()
    assert load_run(folder).unfinished
    assert cli("bench", "--config", config.name).returncode == 0
    assert 0 <= len(first.requests + second.requests) - len(journal(folder, "call")) <= 4

    sent = [{request.headers["Authorization"] for request in s.requests} for s in (first, second)]
    assert sent[0] == {"Bearer first-secret-key"} and "Bearer second-secret-key" in sent[1]
    assert not any("usual" in key or "first" in key for key in sent[1])
    found = json.loads(cli("report", "--format", "json").stdout)
    assert not any("secret-key" in p.read_text() for p in folder.rglob("*") if p.is_file())

    rows = {row["label"]: row for row in found["rows"]}
    assert rows["full"]["metrics"]["hints"]["mean"] == sum(hints_of("able")) / len(GAMES)
    assert rows["full"]["tied_with"] == ["no foresight"]
    assert rows["no reflection"]["rank"] == rows["plain"]["rank"] == 3
    pairs = {frozenset([c["a"], c["b"]]): c for c in found["comparisons"] if c["metric"] == "hints"}
    real, tie = (
        pairs[frozenset(["full", "no reflection"])],
        pairs[frozenset(["full", "no foresight"])],
    )
    assert len(pairs) == 6 and real["high"] < 0 and tie["low"] < 0 < tie["high"]

    alone = config.parent / "alone"
    alone.mkdir()
    (alone / "results.json").write_bytes((folder / "results.json").read_bytes())
    assert format_table([load_run(alone)]) == format_table([load_run(folder)])


def test_a_variant_that_was_played_cannot_change_but_more_can_join(ablation, tmp_path):
    config, *_ = ablation
    start = "version: 1\nrooms: [halls/hall0.yaml]\nout: out\nvariants:\n  one: {agent: oracle}\n"
    config.write_text(start)
    run_benchmark(load_experiment(config))
    for changed, words in [("oracle, settings: {memory: 1}", "memory was"), ("random", "oracle")]:
        config.write_text(start.replace("oracle", changed))
        with pytest.raises(UsageError, match=words):
            run_benchmark(load_experiment(config))
    config.write_text(start + "  two: {agent: random, settings: {memory: 1}}\n")
    run = run_benchmark(load_experiment(config))
    assert [episode["variant"] for episode in run.episodes] == ["one", "two"]
    with pytest.raises(UsageError, match="holds an experiment"):
        run_benchmark(load_experiment(config).variants["one"], tmp_path / "out")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("version: 1", "version: 2", "1:10: .*upgrade"),
        ("[halls]", "[hals]", "2:9: .*hals"),
        ("runs: 1", "runs: 0", "3:7: `runs` must be at least 1"),
        ("stuck_steps", "stuck-steps", "4:12: .*did you mean 'stuck_steps'"),
        ("  able:", "  abel:", "6:3: no variant has the model 'abel' .*'able'"),
        ("input: 2", "input: cheap", "6:17: `input` must be a number"),
        ("full\n    agent: escape", "full\n    agent: escap", "9:12: there is no agent 'escap'"),
        ("FIRST_KEY", "sk-abc123", "12:19: `key_variable` must be the name .* never the key$"),
        ("    server: http", "    server: htp", "11:13: a server's address"),
        ("foresight: false", "foresight: maybe", "13:.* must be true or false"),
        ("    model: weak\n", "", "15:12: the agent escape needs a `model`"),
        ("  plain:", "  full:", "19:3: 'full' is given twice"),
        ("agent: base,", "agent: base, prompts: nowhere,", "19:33: .*not a folder of prompt"),
    ],
)
def test_a_fault_in_the_file_has_its_line(ablation, old, new, message):
    config, *_ = ablation
    config.write_text(config.read_text().replace(old, new).replace("[halls]", "[halls/hall0.yaml]"))
    with pytest.raises(FileFaultError, match=rf"(?m)ablation\.yaml:{message}"):
        load_experiment(config)


def test_a_dry_run_needs_no_key_spends_nothing_and_writes_nothing(ablation, cli, monkeypatch):
    config, first, second = ablation
    monkeypatch.delenv("FIRST_KEY")
    refused = cli("bench", "--config", config)
    assert (refused.returncode, "FIRST_KEY holds no key" in refused.stderr) == (2, True)
    printed = cli("bench", "--config", config, "--dry-run").stdout
    assert "24 episodes to play" in printed and "no price given" in printed
    assert not (first.requests or second.requests or (config.parent / "runs").exists())
    assert cli("bench", "--config", config, "--dry-run", "--memory", "10").returncode == 2


def test_a_dry_run_refuses_what_the_server_could_not_be_sent(ablation):
    config, first, _ = ablation
    text = config.read_text().replace(first.url, f"{first.origin}/predict")
    config.write_text(text.replace("stuck_steps: 1", "actions: tools"))
    with pytest.raises(UsageError, match="takes only the prompt"):
        forecast(load_experiment(config, keys=False), config.parent / "out")


def test_the_manual_and_the_schema_have_every_setting(tmp_path):
    manual = (Path(__file__).parents[2] / "docs/experiments.md").read_text(encoding="utf-8")
    names = [field.name for field in fields(Settings)]
    assert sorted(experiment_schema()["properties"]["settings"]["properties"]) == sorted(names)
    assert all(f"`{name}`" in manual for name in names)
    (tmp_path / "a.yaml").write_text(re.search(r"```yaml\n(.*?)```", manual, re.DOTALL)[1])
    assert len(load_experiment(tmp_path / "a.yaml", keys=False).variants) == 4


@pytest.mark.parametrize("script", [WORKSHOP_SOLUTION, ["Hmm. " * 300]])
def test_the_forecast_holds_the_cost_of_the_best_and_the_worst(bench, serve, workshop, script):
    def answer(request):
        reply = script[request.number % len(script)]
        prompt = sum(len(message["content"]) for message in request.body["messages"])
        return chat(reply, {"prompt_tokens": prompt // 4, "completion_tokens": len(reply) // 4})

    options = {"tasks": [workshop], "agents": ["base"], "prices": {"m": Price(2, 10)}}
    benchmark = Benchmark(**options, models=["m"], runs=1, settings=Settings(stuck_steps=5))
    expected = forecast(benchmark, workshop.parent / "out").cost
    run = bench("base", serve(answer), stuck_steps=5, **options)
    [row] = json.loads(format_table([run], "json"))["rows"]
    assert expected.least < row["spent"] < expected.most
    assert min(row["spent"] / expected.least, expected.most / row["spent"]) < 4
    assert forecast(benchmark, run.folder).episodes == 0


def test_the_limit_on_cost_stops_the_run_and_counts_earlier_sittings(bench, serve):
    mock, prices = serve(WORKSHOP_SOLUTION), {"m": Price(input=900, output=10_000)}
    for limit, calls in [(2.5, 3), (2.5, 3), (6, 6)]:
        run = bench("base", mock, prices=prices, max_cost=limit)
        assert (len(mock.requests), "the limit is" in run.stopped) == (calls, True)
    with pytest.raises(UsageError, match="needs a price for the model m"):
        bench("base", mock, max_cost=100, out="other")
    run = load_run(bench("base", mock).folder)
    assert "cost 10.00 in all" in format_table([run])
    assert "cost 0.010 in all" in format_table([run.at_prices({"m": Price(1, 0)})])


def test_cached_input_has_its_own_price():
    usage = {"prompt_tokens": 3_000_000, "cached_tokens": 2_000_000, "completion_tokens": 500_000}
    assert (Price(2, 10).of(usage), Price(2, 10, 0.5).of(usage)) == (11, 8)
