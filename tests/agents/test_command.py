import json
import re
import shutil

import pytest

from tests.agents.helpers import WORKSHOP_SOLUTION, scores
from tests.agents.servers import failure


def objects_in(path):
    return json.loads("[" + re.sub(r"\}\n\{", "},{", path.read_text()) + "]")


def test_with_no_options_it_plays_the_baselines_and_can_be_repeated(cli, workshop, tmp_path):
    first, second = cli("bench"), cli("bench")
    assert (first.returncode, second.returncode) == (0, 0)
    assert re.findall(r"^\w+(?= +- )", first.stdout, re.MULTILINE) == [
        "oracle",
        "explorer",
        "random",
    ]
    assert first.stdout == second.stdout
    assert "3 episodes in runs/rooms, 3 of them already done" in second.stderr
    oracle = json.loads((tmp_path / "runs/rooms/results.json").read_text())["episodes"][0]
    assert (
        oracle.items()
        >= {
            "agent": "oracle",
            "model": None,
            "room": "workshop",
            "run": 0,
            "outcome": "escaped",
            "steps": 10,
            "hints": 0,
            "progress": 100.0,
            "early_exit_progress": 100.0,
        }.items()
    )
    workshop.write_text(workshop.read_text().replace("A shed.", "A big shed."))
    third = cli("bench")
    assert "the room workshop has changed" in third.stderr
    assert len(scores(tmp_path / "runs/rooms-2")) == 3


def test_the_oracle_wins_the_room_whose_published_chain_cannot_be_walked(bench, published):
    [episode] = bench("oracle", tasks=[published / "data/game2-3-easy.yaml"]).episodes
    assert (episode["outcome"], episode["invalid_steps"]) == ("escaped", 0)


def test_escapebench_flags_secret_and_files(cli, serve, workshop, tmp_path):
    (tmp_path / "data").mkdir()
    for name in ("one", "two"):
        shutil.copy(workshop, tmp_path / f"data/{name}.yaml")
    mock = serve(lambda request: f"So: {WORKSHOP_SOLUTION[request.prompt.count('=>')]}")
    (tmp_path / "secret.json").write_text(json.dumps({"api_key": "k", "base_url": mock.url}))
    flags = "--games one two --models a b --max_steps 20 --memory 10 --use_cot --stuck_steps -1"
    flags += " --stuck_behavior help --output_suffix _x --overwrite --is_api --port 1"
    result = cli("bench", *flags.split(), "--agent", "base", "--runs", 1)
    assert result.returncode == 0, result.stderr
    played = [(e["room"], e["model"], e["steps"]) for e in scores(tmp_path / "runs/rooms-x")]
    assert played == [(room, model, 10) for room in ("one", "two") for model in "ab"]

    folder = tmp_path / "runs/rooms-x/episodes/base/a/one/run-0"
    rows = [line.split("\t") for line in (folder / "progress.csv").read_text().splitlines()]
    assert rows[0] == ["step", "ckpts", "tools", "progress", "help"]
    assert (rows[1], rows[-1]) == (["0", "0", "0", "0.0", "0"], ["9", "4", "4", "100.0", "0"])
    entry = objects_in(folder / "log.txt")[1]
    assert (entry["action"], entry["action_answer"]) == ("So: click(oil)", "click(oil)")
    assert (entry["position"], entry["tracking"]["tool_collected"]) == ("hall -> shed", 1)
    assert objects_in(folder / "args.json")[0]["max_steps"] == 20
    assert cli("replay", "one", folder / "key_log.txt").returncode == 0


def test_escapebenchs_scripts_run_from_src_with_the_stock_secret(cli, serve, workshop, tmp_path):
    for folder in ("data", "src"):
        (tmp_path / folder).mkdir()
    workshop.rename(tmp_path / "data/one.yaml")
    (tmp_path / "secret.json").write_text('{"api_key": "...", "base_url": "..."}')
    mock = serve(["click(gate)"])

    def script(flags, **env):
        flags += " --games one --use_cot --overwrite --stuck_behavior help --runs 1"
        return cli("bench", *flags.split(), cwd=tmp_path / "src", env=env)

    local = script(f"--models a --port {mock.server_port} --gpus 0 1 --max_steps 2")
    assert (local.returncode, "add --agent base or --agent escape." in local.stderr) == (0, True)
    assert "no model server" in script("--is_api --models a --max_steps 2").stderr
    (tmp_path / "secret.json").write_text(json.dumps({"api_key": "k", "base_url": "..."}))
    script("--is_api --models a --max_steps 2", OPENAI_BASE_URL=mock.url)
    assert mock.requests[-1].headers["Authorization"] == "Bearer k"
    flags = "--stuck_steps 0 --models test --port 00000 --max_steps 200 --memory 0"
    assert script(f"{flags} --output_suffix help").returncode == 0
    [episode] = scores(tmp_path / "src/runs/rooms-help")
    assert (episode["outcome"], episode["hints"], episode["steps"]) == ("escaped", 8, 81)


def test_the_options_for_models_reach_the_request(cli, serve, workshop):
    mock = serve(["click(gate)"])
    flags = "--agent escape --no-reflection --model m --runs 1 --max-steps 2 --actions schema"
    flags += " --reasoning-effort low --sampling-seed 3 --extra-request user=me"
    cli("bench", *flags.split(), "--extra-request", '{"a": {"b": false}}', "--base-url", mock.url)
    sent = {"reasoning_effort": "low", "seed": 3, "user": "me", "a": {"b": False}}
    assert len(mock.requests) == 2
    assert mock.requests[1].body.items() >= sent.items()
    assert "response_format" in mock.requests[1].body


def test_port_means_the_predict_server_and_a_failure_exits_with_3(cli, serve, workshop):
    mock = serve(["click(gate)", failure(500, "out of \x1b[31mmemory")])
    result = cli("bench", workshop, "--port", mock.server_port, "--retries", 0, "--jobs", 1)
    assert mock.requests[0].path == "/predict"
    assert result.returncode == 3
    assert "10 episodes in" in result.stderr
    assert "5 errors, left out of the means" in result.stdout
    assert "\x1b" not in result.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--agent base", "needs a model"),
        ("--agent wizard", "there is no agent 'wizard'"),
        ("--max-steps 0", "at least 1"),
        ("--model m --base-url 127.0.0.1:1", "must look like http"),
        ("--out workshop.yaml", "cannot write"),
        ("--model m --base-url http://a.invalid --base-url http://b.invalid", "more than once"),
        ("--extra-request top_p", "takes NAME=JSON"),
        ("--extra-request stream=true", "cannot be replaced"),
        ("--suite errands --actions menu", "have no menu"),
        ("workshp", "did you mean workshop"),
    ],
)
def test_a_wrong_call_exits_with_2(cli, workshop, arguments, message):
    result = cli("bench", *arguments.split())
    assert (result.returncode, message in result.stderr) == (2, True), result.stderr
