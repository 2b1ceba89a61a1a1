import asyncio
import os
import subprocess
import sys
from contextlib import aclosing

import pytest

from escape_author import NoAnswerError
from escape_author.author.workers.pool import WorkerPool

# It answers with its process id, and then does as the job's name says.
STAND_IN = """\
#!/bin/sh
while read -r job; do
    echo "{\\"pid\\": $$}"
    case $job in *endless*) exec sleep 60 ;; *fatal*) exit 1 ;; esac
    echo null
done
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
def test_abandoned_and_dead_workers_are_replaced_and_none_outlives_the_pool(tmp_path, monkeypatch):
    (python := tmp_path / "python").write_text(STAND_IN)
    python.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(python))

    async def use():
        workers, pids = WorkerPool("jobs", size=4, prestarted=3), set()
        for _ in range(5):  # More than may run at once.
            async with aclosing(workers.run("endless", {})) as results:
                pids.add((await anext(results))["pid"])
        with pytest.raises(NoAnswerError):
            [each async for each in workers.run("fatal", {})]
        (answer,) = [each async for each in workers.run("quick", {})]
        assert len(pids) == 5 and answer["pid"] not in pids
        await workers.close()
        return {*pids, answer["pid"]}

    for pid in asyncio.run(use()):
        with pytest.raises(ProcessLookupError):
            os.kill(pid, 0)


ENDLESS = """\
import sys
from escape_author.author.workers.process import serve

def compute(job):
    print("computing", file=sys.stderr, flush=True)
    while True:
        pass

serve(compute)
"""
POOL = """\
import asyncio
from escape_author.author.workers.pool import WorkerPool

async def main():
    await anext(WorkerPool("endless", size=1).run("job", {}))

asyncio.run(main())
"""
BATCH = """\
import multiprocessing, sys
from escape_author.author.solving import batch

def compute(*_):
    print("computing", file=sys.stderr, flush=True)
    while True:
        pass

multiprocessing.set_start_method("fork")
batch._solve_file = compute
list(batch.solve_files(["a", "b", "c"], None, 2))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs fork")
@pytest.mark.parametrize("script", [POOL, BATCH], ids=["pool", "batch"])
def test_workers_end_when_their_parent_is_killed(tmp_path, script):
    (tmp_path / "endless.py").write_text(ENDLESS)
    env = os.environ | {"PYTHONPATH": str(tmp_path)}
    with subprocess.Popen(
        [sys.executable, "-c", script], env=env, stderr=subprocess.PIPE
    ) as parent:
        assert parent.stderr.readline().startswith(b"computing")
        parent.kill()
        # The pipe stays open for as long as a worker lives.
        assert b"Traceback" not in parent.communicate(timeout=60)[1]


def test_on_windows_a_worker_is_kept_from_the_terminals_ctrl_c(monkeypatch):
    async def spawn(*_, creationflags, **__):
        raise OSError(f"flags {creationflags}")

    monkeypatch.setattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 512, raising=False)
    monkeypatch.setattr(asyncio, "create_subprocess_exec", spawn)
    with pytest.raises(OSError, match="flags 512"):
        asyncio.run(WorkerPool("jobs", size=1, prestarted=1).start())
