"""`mcp --bench`: the run that it serves, and the official client on both transports."""

import asyncio
import json
import subprocess
import sys
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor

import pytest

from escape_author import NoAnswerError, UsageError
from escape_author.agents import Benchmark, ServedRun, Settings, load_run
from escape_author.agents.runs.journal import JournalFile
from tests.agents.helpers import PROGRAMS, WORKSHOP_SOLUTION, by_step, launch, played, scores

mcp = pytest.importorskip("mcp")


@pytest.fixture
def served(workshop, tmp_path):
    def open_run(rooms=(workshop,), lease=0, runs=1, **settings):
        benchmark = Benchmark(tasks=rooms, agents=["a"], runs=runs, settings=Settings(**settings))
        return ServedRun(benchmark, tmp_path / "served", lease=lease)

    return open_run


async def call(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    if result.is_error:
        return result.content[0].text
    assert json.loads(result.content[0].text) == result.structured_content
    return result.structured_content


def test_the_official_client_gets_the_steps_and_hints_of_bench(bench, serve, workshop, tmp_path):
    arguments = ["mcp", "--bench", str(workshop), "--stuck-steps=3", f"--out={tmp_path}/served"]
    server = mcp.StdioServerParameters(command=str(PROGRAMS / "escape-author"), args=arguments)

    async def play():
        async with mcp.Client(server) as client:
            assert [tool.name for tool in (await client.list_tools()).tools] == ["start", "act"]
            assert not (await client.list_resources()).resources
            turn = await call(client, "start")
            name = turn["episode"]
            assert "no such episode" in await call(client, "act", episode="1", action="click(gate)")
            assert "at most" in await call(client, "act", episode=name, action="x" * 2_000_000)
            assert "action" in await call(client, "act", episode=name)
            while not turn.get("done"):
                turn = await call(client, "act", episode=name, action=by_step(turn["observation"]))
            assert turn["result"] == "escaped"
            assert "has ended" in await call(client, "act", episode=name, action="click(gate)")
            assert (await call(client, "start"))["episode"] is None

    asyncio.run(play())
    ours = bench("base", serve(lambda request: by_step(request.prompt)), stuck_steps=3)
    theirs = load_run(tmp_path / "served")
    assert played(theirs.folder) == played(ours.folder)
    assert theirs.episodes[0]["hinted"] == ours.episodes[0]["hinted"] != []
    assert theirs.episodes[0]["harness"] == "mcp"
    assert theirs.tasks["workshop"].keys() == ours.tasks["workshop"].keys()


def test_over_http_it_is_guarded_and_a_kill_loses_no_step(served, workshop, tmp_path):
    out = tmp_path / "served"
    options = ("--bench", workshop, "--out", out, "--agent", "a", "--http")
    with launch("mcp", *options, stdout=subprocess.PIPE) as process:
        try:
            address = process.stdout.readline().strip()

            async def play():
                async with mcp.Client(address) as first, mcp.Client(address) as second:
                    name = (await call(first, "start"))["episode"]
                    assert "is being played" in await call(second, "start")
                    await call(first, "act", episode=name, action=WORKSHOP_SOLUTION[0])

            asyncio.run(play())
            origin = address.rsplit("/", 2)[0]
            opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            for url, headers in [
                (f"{origin}/mcp", {}),
                (address, {"Origin": "http://elsewhere.invalid"}),
                (address, {"Host": "elsewhere.invalid"}),
            ]:
                with pytest.raises(urllib.error.HTTPError, match="403"):
                    opener.open(urllib.request.Request(url, b"{}", headers))
            with pytest.raises(UsageError, match="another benchmark is running"):
                served()
        finally:
            process.kill()
    assert [step[0] for step in played(out)] == WORKSHOP_SOLUTION[:1]


@pytest.mark.parametrize("protocol", ["paper", "walk"])
def test_a_run_that_is_reopened_at_every_step_is_the_same(served, bench, serve, protocol):
    settings, names, turn = {"stuck_steps": 3, "protocol": protocol, "max_steps": 30}, set(), {}
    while not turn.get("done"):
        with served(**settings) as run:
            names.add((turn := run.start())["episode"])
            turn = run.act(turn["episode"], by_step(turn["observation"]))
    ours = bench("base", serve(lambda request: by_step(request.prompt)), **settings)
    assert played(ours.folder.with_name("served")) == played(ours.folder)
    assert len(names) == 1


def test_there_is_no_second_try_and_no_skipping(served, workshop, tmp_path):
    with served([workshop, "tutorial"], max_steps=2) as run:
        first = run.start()
        assert not any(word in json.dumps(first) for word in ("workshop", "key", "magnet"))
        run.act(first["episode"], "click(gate)")
        again = run.start()
        assert again["episode"] == first["episode"]
        assert "Step 1: click(gate)" in again["observation"]
        assert run.act(first["episode"], "")["result"] == "out_of_steps"
    with served([workshop, "tutorial"], max_steps=2) as run:
        assert run.start()["episode"] not in (first["episode"], None)
        with pytest.raises(UsageError, match="has ended"):
            run.act(first["episode"], "click(gate)")
    with pytest.raises(UsageError, match="max-steps was 2"):
        served()


def test_clients_share_out_the_rooms_and_calls_at_once_lose_no_step(served, workshop, tmp_path):
    with served([workshop, "tutorial"], lease=300, runs=2, stuck_steps=-1) as run:
        names = [run.start()["episode"], run.start()["episode"]]
        with pytest.raises(UsageError, match="is being played"):
            run.start()
        with ThreadPoolExecutor(8) as pool:
            list(pool.map(lambda name: run.act(name, "click(gate)"), names * 20))
    assert len(set(names)) == 2
    assert len(played(tmp_path / "served")) == 40


def test_a_step_that_cannot_be_written_is_not_taken(served, monkeypatch, tmp_path):
    def full(self, record):
        raise OSError(28, "No space left on device")

    with served() as run:
        name = run.start()["episode"]
        with monkeypatch.context() as patch, pytest.raises(NoAnswerError, match="cannot save"):
            patch.setattr(JournalFile, "append", full)
            run.act(name, "click(gate)")
        for action in WORKSHOP_SOLUTION:
            run.act(name, action)
    assert [each["steps"] for each in scores(tmp_path / "served")] == [10]


def test_an_episode_without_a_hint_is_put_off_until_the_next_session(served, monkeypatch):
    def undecided(game):
        raise NoAnswerError("out of budget")

    settings = {"protocol": "walk", "stuck_steps": 0}
    with monkeypatch.context() as patch, served(**settings) as run:
        patch.setattr("escape_author.agents.rooms.hints.next_hint", undecided)
        with pytest.raises(NoAnswerError, match="put off"):
            run.act(run.start()["episode"], "click(gate)")
        assert run.start()["episode"] is None
    with served(**settings) as run:
        assert "This is step 2" in run.start()["observation"]


def test_other_commands_load_none_of_it():
    code = (
        "import sys; from escape_author.author.cli.app import build_app; build_app(); "
        "sys.exit(any(name.split('.')[0] == 'mcp' or '.mcp.' in name for name in sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
