"""The benchmark runner against a mock model server on loopback.

    python benchmarks/bench_runner.py

It prints two ratios: 16 jobs against one when each reply takes 50 ms, and the cost of the last
steps of a 4,000-step episode against that of the first.
"""

import multiprocessing
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from statistics import median

from escape_author.agents import Benchmark, Server, Settings, run_benchmark

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.agents.helpers import wanderer
from tests.agents.servers import MockServer

LATENCY = 0.05
EPISODES, STEPS = 16, 50
LONG_EPISODE, WINDOW = 4000, 1000


def serve(latency, addresses):
    def answer(request):
        time.sleep(latency)
        server.requests.clear()
        return wanderer(request)

    server = MockServer(answer)
    addresses.put(server.url)
    time.sleep(3600)


def start_server(latency):
    """In a process of its own, as a real server would be."""
    addresses = multiprocessing.Queue()
    multiprocessing.Process(target=serve, args=(latency, addresses), daemon=True).start()
    return Server(addresses.get())


def play(server, agent, folder, *, runs, steps, **options):
    benchmark = Benchmark(
        tasks=["tutorial"],
        agents=[agent],
        models=["mock"],
        runs=runs,
        server=server,
        settings=Settings(max_steps=steps, stuck_steps=-1),
    )
    started = time.perf_counter()
    run = run_benchmark(benchmark, folder, **options)
    assert [episode["steps"] for episode in run.episodes] == [steps] * runs
    return time.perf_counter() - started


def compare_jobs(scratch):
    server = start_server(LATENCY)
    play(server, "base", scratch / "imports", runs=1, steps=1, jobs=1)
    one, many = (
        play(server, "base", scratch / f"jobs-{jobs}", runs=EPISODES, steps=STEPS, jobs=jobs)
        for jobs in (1, 16)
    )
    print(f"{EPISODES} episodes of {STEPS} steps, {LATENCY * 1000:g} ms a reply")
    print(f"  1 job {one:.1f} s, 16 jobs {many:.2f} s: {one / many:.1f} times as fast")


def compare_early_and_late_steps(scratch):
    server = start_server(0)
    print(f"One episode of {LONG_EPISODE:,} steps; the runner's median processor time for a step")
    for agent in ("base", "escape"):
        samples = []

        def sample(progress, samples=samples):
            samples.append((progress.steps, time.process_time()))

        play(server, agent, scratch / agent, runs=1, steps=LONG_EPISODE, on_progress=sample)
        first, last = (
            median(
                1000 * (until - since) / (end - start)
                for (start, since), (end, until) in pairwise(samples)
                if low <= start < end < low + WINDOW
            )
            for low in (1, LONG_EPISODE - WINDOW)
        )
        print(
            f"  {agent}: first {WINDOW:,} steps {first:.2f} ms, last {WINDOW:,} {last:.2f} ms: "
            f"ratio {last / first:.2f}"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        compare_jobs(Path(folder))
        compare_early_and_late_steps(Path(folder))
