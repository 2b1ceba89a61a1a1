import json
import signal
import subprocess
import threading

import pytest

from escape_author.agents import Benchmark, Settings, load_run, run_benchmark
from escape_author.agents.prompts import save_prompts
from escape_author.engine.errors import UsageError
from tests.agents.helpers import journal, launch, scores, wanderer

SETTINGS = {"stuck_steps": 6, "max_steps": 70}


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGINT])
def test_a_killed_run_resumes_to_the_same_result(bench, serve, workshop, tmp_path, how):
    whole = serve(wanderer)
    bench("escape", whole, out="whole", runs=2, **SETTINGS)
    reached, signalled = threading.Event(), threading.Event()

    def answer(request):
        if request.number == len(whole.requests) * 3 // 4:
            reached.set()
            signalled.wait(60)
        return wanderer(request)

    mock = serve(answer)
    process = launch(
        *("bench", workshop, "--agent", "escape", "--model", "m", "--base-url", mock.url),
        *("--runs", 2, "--jobs", 1, "--stuck-steps", 6, "--max-steps", 70),
        *("--out", tmp_path / "out"),
        stderr=subprocess.PIPE,
    )
    assert reached.wait(120)
    with pytest.raises(UsageError, match="another benchmark is running"):
        bench("escape", mock, runs=2, **SETTINGS)
    process.send_signal(how)
    threading.Timer(0.5, signalled.set).start()
    remarks = process.communicate(timeout=60)[1]
    if how == signal.SIGINT:
        assert (process.returncode, "run it again to resume" in remarks) == (130, True)
    halfway = load_run(tmp_path / "out")
    assert (len(halfway.episodes), len(halfway.unfinished)) == (1, 1)

    bench("escape", mock, runs=2, **SETTINGS)
    assert scores(tmp_path / "out") == scores(tmp_path / "whole")
    assert journal(tmp_path / "out") == journal(tmp_path / "whole")
    # Only a kill loses the call that is under way.
    assert len(mock.requests) == len(whole.requests) + (how == signal.SIGKILL)


@pytest.mark.parametrize("protocol", ["paper", "walk"])
def test_a_journal_torn_anywhere_resumes_to_the_same_result(bench, serve, protocol):
    mock = serve(wanderer)
    folder = bench("escape", mock, protocol=protocol, **SETTINGS).folder
    [path] = folder.rglob("journal.jsonl")
    whole, expected, steps = path.read_bytes(), scores(folder), journal(folder)
    for cut in (len(whole) // 3, len(whole) * 4 // 5, len(whole) - 1):
        path.write_bytes(whole[:cut])
        path.with_name("result.json").write_text("{")
        mock.requests.clear()
        bench("escape", mock, protocol=protocol, **SETTINGS)
        assert (scores(folder), journal(folder)) == (expected, steps)
        lost = whole[whole.rfind(b"\n", 0, cut) + 1 :]
        assert len(mock.requests) == lost.count(b'{"kind": "call"')


@pytest.mark.parametrize(
    "damage", [('"text"', '"txt"'), ('"sight": 0', '"sight": 9'), ("1000", '"x"')]
)
def test_a_journal_with_a_damaged_field_is_played_again_from_there(bench, serve, damage):
    mock = serve(wanderer)
    folder = bench("base", mock, max_steps=3).folder
    [path], expected = folder.rglob("journal.jsonl"), scores(folder)
    path.write_text(path.read_text().replace(*damage))
    path.with_name("result.json").unlink()
    assert scores(bench("base", mock, max_steps=3).folder) == expected


def test_the_token_limit_stops_the_run_ready_to_resume(bench, serve):
    mock = serve(["click(door)"])
    for _ in range(2):
        run = bench("base", mock, runs=2, max_steps=4, jobs=1, max_tokens_total=6000)
        assert (len(mock.requests), len(run.episodes), len(run.unfinished)) == (6, 1, 1)
        assert run.stopped == "6,060 tokens are spent, and the limit is 6,000"
    run = bench("base", mock, runs=2, max_steps=4)
    assert [episode["prompt_tokens"] for episode in run.episodes] == [4000, 4000]
    assert (len(mock.requests), run.stopped) == (8, None)


def test_changes_are_named_and_never_mixed_in(bench, serve, workshop, tmp_path):
    mock = serve(["click(door)"])
    before = scores(bench("base", mock, max_steps=2).folder)
    workshop.write_text(workshop.read_text().replace("A shed.", "A big shed."))
    save_prompts(tmp_path / "prompts")
    (tmp_path / "prompts/base_step.j2").write_text("Now what? {{ observation }}")
    changed = {"max_steps": 3, "prompts": tmp_path / "prompts"}
    with pytest.raises(UsageError) as refusal:
        bench("base", mock, **changed)
    assert str(refusal.value).splitlines()[1:-1] == [
        "  max-steps was 2, and is now 3",
        "  the prompt base_step.j2 of the agent base has changed",
        "  the room workshop has changed",
    ]
    assert scores(tmp_path / "out") == before
    assert bench("base", mock, overwrite=True, **changed).episodes[0]["steps"] == 3
    assert mock.requests[-1].prompt.startswith("Now what? Scene: hall")


def test_an_earlier_revision_is_kept_to_and_never_mixed(bench, serve, tmp_path):
    mock, remarks = serve(["click(door)"]), []
    bench("base", mock, max_steps=3, revision=1, max_tokens_total=1)
    run = bench("base", mock, max_steps=3, runs=2, on_remark=remarks.append)
    assert [episode["revision"] for episode in run.episodes] == [1, 1]
    assert (len(mock.requests), run.settings["revision"]) == (6, 1)
    assert not any("This is step" in request.prompt for request in mock.requests)
    assert any("began under revision 1" in remark for remark in remarks)
    with pytest.raises(UsageError, match="revision was 1, and is now 3"):
        bench("base", mock, max_steps=3, actions="menu")
    assert bench("base", mock, max_steps=3, runs=2, overwrite=True).settings["revision"] == 3


def test_new_work_does_not_join_an_earlier_revision_unasked(workshop, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def play(agent, **settings):
        run = run_benchmark(Benchmark(agents=[agent], settings=Settings(**settings)))
        return run.folder.name, run.settings["revision"]

    assert [play("oracle", revision=1), play("oracle")] == [("rooms", 1)] * 2
    assert play("explorer") == ("rooms-2", 3)


def test_a_room_saved_in_another_form_is_the_same_room(bench, workshop):
    first = bench("random").episodes
    workshop.write_bytes(workshop.read_text().replace("\n", "\r\n").encode("utf-16"))
    assert [e["seconds"] for e in bench("random").episodes] == [e["seconds"] for e in first]


def test_a_run_can_grow_and_overwrite_spares_other_episodes(bench):
    bench("oracle")
    folder = bench("random", runs=2).folder
    bench("random", overwrite=True)
    kept = sorted((episode["agent"], episode["run"]) for episode in scores(folder))
    assert kept == [("oracle", 0), ("random", 0), ("random", 1)]
    with pytest.raises(UsageError, match="would not play again"):
        bench("random", overwrite=True, seed=1)
    assert len(load_run(folder).episodes) == 3


def test_results_of_others_and_of_newer_versions_are_left_alone(bench, tmp_path):
    (tmp_path / "theirs").mkdir()
    (tmp_path / "theirs/results.json").write_text("{}")
    with pytest.raises(UsageError, match="name another folder"):
        bench("oracle", out="theirs")
    manifest = bench("oracle").folder / "run.json"
    manifest.write_text(json.dumps({"version": 2}))
    with pytest.raises(UsageError, match="newer escape-author"):
        bench("oracle")


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("base_step.j2", "\n{% if %}", r"base_step\.j2:2: "),
        ("base_step.j2", "{{ scene }}", "no variable 'scene'"),
        ("base.j2", "", "no agent uses"),
    ],
)
def test_a_faulty_prompt_is_refused_at_the_start(bench, tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(UsageError, match=message):
        bench("oracle", prompts=tmp_path)
