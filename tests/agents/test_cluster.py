import json
import subprocess
import threading

import pytest

from tests.agents.helpers import journal, launch, scores, wait_until, wanderer
from tests.agents.servers import failure

distributed = pytest.importorskip("distributed")

LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """A scheduler's address, and its two workers."""
    home = tmp_path_factory.mktemp("cluster")
    common = (*LOOPBACK, "--scheduler-file", home / "scheduler.json")
    options = {"program": "dask", "cwd": home, "stderr": subprocess.DEVNULL}
    processes = [launch("scheduler", *common, "--port", 0, **options)]
    try:
        for _ in range(2):
            processes.append(launch("worker", *common, "--no-nanny", "--nthreads", 1, **options))
        written = home / "scheduler.json"
        wait_until(lambda: written.exists() and written.read_text().endswith("}"))
        address = json.loads(written.read_text())["address"]
        with distributed.Client(address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
        yield address, processes[1:]
    finally:
        for process in processes:
            process.kill()
            process.wait()


@pytest.mark.slow
def test_a_run_that_loses_a_worker_equals_a_local_one(bench, serve, cluster, tmp_path):
    address, workers = cluster
    options = {"agents": ["base", "escape"], "runs": 2, "stuck_steps": 5, "max_steps": 40}
    local = serve(wanderer)
    bench(mock=local, out="local", **options)
    both_are_playing = threading.Barrier(2)

    def answer(request):
        if request.number in (20, 21) and both_are_playing.wait(120) == 0:
            workers[0].kill()
        return wanderer(request)

    mock = serve(answer)
    run = bench(mock=mock, scheduler=address, **options)
    assert workers[0].wait(10) < 0
    assert (len(run.episodes), run.stopped) == (4, None)
    assert scores(run.folder) == scores(tmp_path / "local")
    assert journal(run.folder) == journal(tmp_path / "local")
    assert len(mock.requests) <= len(local.requests) + 2


def test_errands_and_stops_on_a_cluster(bench, serve, cluster):
    address, _ = cluster
    errands = bench("oracle", out="a", suite="errands", tasks=["move-file"], scheduler=address)
    assert errands.episodes[0]["score"] == 1.5
    refused = bench("base", serve([failure(401)]), out="b", runs=3, jobs=1, scheduler=address)
    assert ("refused the key" in refused.stopped, len(refused.unfinished)) == (True, 2)
    mock = serve(["click(door)"])
    limited = bench("base", mock, out="c", max_tokens_total=3000, scheduler=address)
    assert "tokens are spent" in limited.stopped
    assert len(journal(limited.folder, "call")) == len(mock.requests) < 400
